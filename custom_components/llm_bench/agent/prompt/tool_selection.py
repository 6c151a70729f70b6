"""Applies the setting `tools`. The fixed lists separate a list's effect from a router's."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
import re
import time
import zlib

from homeassistant.helpers import llm

from ..guard.hearing import Hearing
from ..guard.timers import SCHEDULE, START
from ..settings import AgentSettings, Oracle, Padding, ToolList
from ..tools.registry import ToolRegistry, get_bare_name
from .tool_router import route_tools

CLASSIC = (
    *("HassTurnOn", "HassTurnOff", "HassLightSet", "HassClimateSetTemperature", "HassSetPosition"),
    *("HassSetVolume", "HassSetVolumeRelative", "HassMediaPause", "HassVacuumStart"),
    *("HassListAddItem", "HassStartTimer", "HassCancelTimer", "GetLiveContext"),
)
"""Enough for the suite `commands`."""


@dataclass(frozen=True)
class ToolSelection:
    """The tools that a model was shown, if they were not all. The field names are stored."""

    tools: tuple[str, ...]
    """Their bare names."""
    of: int
    seconds: float

    def has_all(self, required: Collection[str]) -> bool:
        """Return True if the selection has every tool in `required`."""
        return map_to_offered_tools(required, self.tools) <= {*self.tools}


def select_tools(
    tool_registry: ToolRegistry, settings: AgentSettings, context: Hearing | None
) -> tuple[ToolRegistry, ToolSelection | None]:
    """Return the registry with the tools that `settings` select. Routing needs a `context`."""
    tools, started = tool_registry.get_visible_tools(), time.perf_counter()
    match settings.tools:
        case ToolList.ROUTED if context:
            names = route_tools(context, tools)
        case ToolList.CLASSIC:
            names = {name for name in tools if get_bare_name(name) in CLASSIC}
        case ToolList.ORACLE:
            names = _select_oracle_tools(tools, settings.oracle)
        case ToolList.NONE:
            names = set()
        case _:
            return tool_registry, None
    bare_names = tuple(sorted(map(get_bare_name, names)))
    selection = ToolSelection(bare_names, len(tools), time.perf_counter() - started)
    return tool_registry.restrict_to(names), selection


def map_to_offered_tools(required: Collection[str], offered: Collection[str]) -> set[str]:
    """Return a reference's tools by bare name. Stock Assist of 2026.10 schedules with a timer."""
    return {START if name == SCHEDULE and name not in offered else name for name in required}


def _select_oracle_tools(tools: Mapping[str, llm.Tool], oracle: Oracle) -> set[str]:
    """Return the required tools and some padding. A longer list contains every shorter one."""
    bare_names = map_to_offered_tools(oracle.needed, [*map(get_bare_name, tools)])
    required = {name for name in tools if get_bare_name(name) in bare_names}
    # A case that needs no tool is padded around the most common one.
    anchors = required or {name for name in tools if get_bare_name(name) == CLASSIC[0]}
    sign = -1 if oracle.padding is Padding.SIMILAR else 1

    def get_rank(name: str) -> tuple[float, int]:
        similarities = (_compute_similarity(tools[name], tools[anchor]) for anchor in anchors)
        return sign * max(similarities, default=0), zlib.crc32(get_bare_name(name).encode())

    padding = sorted(tools.keys() - required, key=get_rank)
    return required | set(padding[: max(oracle.size - len(required), 0)])


def _compute_similarity(first: llm.Tool, second: llm.Tool) -> float:
    """Return the ratio of words that two tools have in common, plus 1 if both are intents."""
    first_words, second_words = (
        set(
            map(
                str.lower,
                re.findall(r"[A-Za-z][a-z]{2,}", f"{get_bare_name(tool.name)} {tool.description}"),
            )
        )
        for tool in (first, second)
    )
    are_intents = isinstance(first, llm.IntentTool) and isinstance(second, llm.IntentTool)
    return len(first_words & second_words) / (len(first_words | second_words) or 1) + are_intents
