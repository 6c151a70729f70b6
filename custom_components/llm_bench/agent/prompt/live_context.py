"""The tool that finds devices and their states."""

from typing import Any, override

import probatio

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm

from ...language.lexicon import lexicon_for
from ...language.words import fold
from ..calls.targets import find_place
from ..home.index import Devices, Index, async_get_index
from ..home.labels import TargetCatalog
from ..home.naming import find_named
from . import token_budget
from .entity_list import StateDetail, describe_targets

_MAX_FILTER_LENGTH = 200


class LiveContextTool(llm.Tool):
    """Replaces Assist's own, which needs exact names and may return the whole house."""

    name = "homeassistant__GetLiveContext"
    description = "Find devices and their current states"
    annotations = llm.ToolAnnotations(read_only=True, open_world=False)
    integration = "homeassistant"
    parameters = probatio.Schema(
        {probatio.Optional(key): str for key in ("name", "area", "domain")}
    )

    def __init__(self, catalog: TargetCatalog) -> None:
        """Initialize the tool, which answers with the labels of `catalog`."""
        self._catalog = catalog

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        filters = {key: _parse_filter(value) for key, value in tool_input.tool_args.items()}
        written = " ".join([*filters.get("name", ()), *filters.get("area", ())])
        language = llm_context.language or hass.config.language
        lexicon = lexicon_for(written, language)
        index = await async_get_index(hass, self._catalog.index.house, lexicon, with_sensors=True)
        target = self._catalog.by_label.get(next(iter(filters.get("name", ())), ""))
        matches = frozenset(index.by_id.values())
        if target and not index.named(filters["name"][0]):
            matches = frozenset(index.by_id[entity.entity_id] for entity in target.entities)
            del filters["name"]
        for key, find in (
            ("area", _find_by_location),
            ("floor", _find_by_location),
            ("domain", _find_by_domain),
            ("name", _find_by_name),
        ):
            if texts := filters.get(key):
                matches &= frozenset().union(*(find(index, text) for text in texts))
                if not matches:
                    return llm.ToolResult({"error": f"Nothing has {key} {texts}."}, error=True)
        entity_ids = sorted(entity.entity_id for entity in matches)
        targets = [self._catalog.by_entity_id[entity_id] for entity_id in entity_ids]
        max_tokens = token_budget.RESULT * 2 // 3
        return llm.ToolResult(
            {"result": describe_targets(hass, self._catalog, targets, max_tokens, StateDetail.FULL)}
        )


def _parse_filter(value: Any) -> list[str]:
    items = value if isinstance(value, list) else [value]
    return [
        str(item).strip()[:_MAX_FILTER_LENGTH]
        for item in items[:_MAX_FILTER_LENGTH]
        if str(item or "").strip()
    ]


def _find_by_location(index: Index, text: str) -> Devices:
    return index.in_areas(find_place(index, text))


def _find_by_domain(index: Index, text: str) -> Devices:
    domain = fold(text)
    return frozenset(d for d in index.by_id.values() if domain in (d.domain, d.device.device_class))


def _find_by_name(index: Index, text: str) -> Devices:
    if exact := index.named(text) or frozenset(filter(None, [index.by_id.get(fold(text))])):
        return exact
    terms = index.terms(text)
    words = [word for term in terms if not term.is_small for word in term.words]
    matches = frozenset(
        device
        for device in index.by_id.values()
        if words and all(not device.lemmas.isdisjoint(word.forms) for word in words)
    )
    device_terms = [term for term in terms if term.is_thing]
    return matches or frozenset(
        find_named(index, terms, device_terms).devices if device_terms else ()
    )
