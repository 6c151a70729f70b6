"""Tools that are described as the real ones are, and only write down that they were called."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, override

import probatio

from homeassistant.components.llm import DATA_PLATFORMS, LLMTools
from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm

from ..agent.tools.registry import get_bare_name
from .house import TOOLS, House, RecordedOffer, RecordedTool
from .transcript import Effect

type Platforms = dict[str, Any]


class _Tool(llm.Tool):
    def __init__(self, recorded: RecordedTool, journal: list[Effect]) -> None:
        self.name, self.description = recorded.name, recorded.description
        self.integration = recorded.integration
        self.annotations = llm.ToolAnnotations(read_only=recorded.read_only)
        self.json_schema, self._journal = recorded.schema, journal
        with suppress(probatio.SchemaError):
            self.parameters = probatio.from_openapi(recorded.schema)

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        if self.annotations.read_only:
            return llm.ToolResult({"result": "Nothing was found."})
        self._journal.append(Effect(TOOLS, {"called": get_bare_name(self.name)}))
        return llm.ToolResult({"success": True})


@dataclass(frozen=True)
class _Platform:
    offer: RecordedOffer
    journal: list[Effect]

    def async_get_tools(self, *_: object, **__: object) -> LLMTools:
        return LLMTools([_Tool(tool, self.journal) for tool in self.offer.tools], self.offer.prompt)


@dataclass(slots=True, kw_only=True)
class _Api(llm.API):
    platform: _Platform

    @override
    async def async_get_api_instance(self, llm_context: llm.LLMContext) -> llm.APIInstance:
        offer = self.platform.async_get_tools()
        return llm.APIInstance(self, offer.prompt or "", llm_context, offer.tools)


def add_recorded_tools(hass: HomeAssistant, house: House, journal: list[Effect]) -> None:
    """Offer a house's recorded tools where the real ones are offered."""
    for api_id, offer in house.apis.items():
        api = _Api(hass=hass, id=api_id, name=api_id, platform=_Platform(offer, journal))
        llm.async_register_api(hass, api)
    if house.assist_offers:
        recorded = {key: _Platform(offer, journal) for key, offer in house.assist_offers.items()}
        change_platforms(hass, lambda own: own | recorded)


def change_platforms(hass: HomeAssistant, change: Callable[[Platforms], Platforms]) -> None:
    """Alter the integrations that Assist gathers its tools from."""
    own = hass.data[DATA_PLATFORMS]

    async def async_get_platforms() -> Platforms:
        return change(await own.async_get_platforms())

    changed: Any = SimpleNamespace(async_get_platforms=async_get_platforms)
    hass.data[DATA_PLATFORMS] = changed
