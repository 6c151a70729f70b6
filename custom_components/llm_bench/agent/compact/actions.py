"""The actions of the compact notation, and the tool that each one calls."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from ..calls import tools
from ..guard import timers
from ..home import kinds

LIVE_CONTEXT, DATE_TIME, READ_LIST = "GetLiveContext", "GetDateTime", "get_items"


REPEATABLE_TOOLS = ("HassMediaNext", "HassMediaPrevious")
PARTIAL_MOVES = ("open_to", "close_by")
"""Other wordings of `position`, which are accepted and never taught."""
_SETTINGS = {
    **dict.fromkeys(("position", *PARTIAL_MOVES, "clean_area"), "state"),
    **dict.fromkeys(("louder", "quieter"), "volume_level"),
    **dict.fromkeys(("mute", "unmute"), "mute"),
    **dict.fromkeys(("pause", "resume"), "playback"),
    **dict.fromkeys(("read", "check"), "query"),
}


class ValueType(Enum):
    """What follows an action's word."""

    NONE = auto()
    PERCENT = auto()
    DEGREES = auto()
    STEP = auto()
    """An optional amount by which a level changes."""
    COLOR = auto()
    MODE = auto()
    AREA = auto()
    TEXT = auto()
    DURATION = auto()


@dataclass(frozen=True)
class LineAction:
    """One use of a tool. `key` selects its words in the prompt templates."""

    key: str
    tool: str
    domains: frozenset[str] = frozenset()
    """Empty for an action that applies to any entity, or to a timer."""
    value_type: ValueType = ValueType.NONE
    argument: str = ""
    default_step: float = 0
    """The signed change of a STEP action that gives no amount."""

    @property
    def setting(self) -> str | None:
        """Return what the action changes. None means that several such lines may share a target."""
        if self.value_type is ValueType.TEXT:
            return None
        return _SETTINGS.get(self.key) or self.argument or "state"

    def applies_to(self, domain: str) -> bool:
        """Return True if an entity of `domain` takes this action."""
        return not self.domains or domain in self.domains

    def matches_call(self, tool: str, arguments: dict[str, Any]) -> bool:
        """Return True if a call of `tool` with `arguments` is written with this action."""
        if tool != self.tool or (self.argument and arguments.get(self.argument) in (None, "")):
            return False
        if tool != tools.STEP_VOLUME:
            return self.value_type is not ValueType.STEP and self.key not in PARTIAL_MOVES
        step = arguments[self.argument]
        return (step == "down" or str(step).startswith("-")) == (self.default_step < 0)


def _build_action(  # noqa: PLR0913 - one row of the table
    key: str,
    tool: str,
    value_type: ValueType = ValueType.NONE,
    *,
    domains: Collection[str] = (),
    argument: str = "",
    step: float = 0,
) -> LineAction:
    spec = tools.DEVICE_TOOLS[tool]
    argument = argument or spec.required or ""
    return LineAction(key, tool, frozenset(domains or spec.domains), value_type, argument, step)


_TRIGGERED_DOMAINS = kinds.PUSH_DOMAINS - {"automation"}
_POWERED_DOMAINS = (
    tools.DEVICE_TOOLS[tools.TURN_ON].domains - tools.MOVING_DOMAINS - _TRIGGERED_DOMAINS - {"lock"}
)
_PERCENT, _STEP, _TEXT = ValueType.PERCENT, ValueType.STEP, ValueType.TEXT

DEVICE_ACTIONS = (
    _build_action("turn_on", tools.TURN_ON, domains=_POWERED_DOMAINS),
    _build_action("turn_off", tools.TURN_OFF, domains=_POWERED_DOMAINS),
    _build_action("open", tools.TURN_ON, domains=tools.MOVING_DOMAINS),
    _build_action("close", tools.TURN_OFF, domains=tools.MOVING_DOMAINS),
    _build_action("lock", tools.TURN_ON, domains=["lock"]),
    _build_action("unlock", tools.TURN_OFF, domains=["lock"]),
    _build_action("run", tools.TURN_ON, domains=_TRIGGERED_DOMAINS),
    _build_action("abort", tools.TURN_OFF, domains=["script"]),
    _build_action("stop", "HassStopMoving"),
    _build_action("position", tools.SET_POSITION, _PERCENT),
    _build_action("open_to", tools.SET_POSITION, _PERCENT),
    _build_action("close_by", tools.SET_POSITION, _PERCENT),
    _build_action("brightness", tools.LIGHT_SET, _PERCENT, argument="brightness"),
    _build_action("brighter", tools.LIGHT_SET, _STEP, argument="brightness", step=25),
    _build_action("dimmer", tools.LIGHT_SET, _STEP, argument="brightness", step=-25),
    _build_action("color", tools.LIGHT_SET, ValueType.COLOR, argument="color"),
    _build_action("temperature", tools.SET_TEMPERATURE, ValueType.DEGREES),
    _build_action("warmer", tools.SET_TEMPERATURE, _STEP, step=2),
    _build_action("cooler", tools.SET_TEMPERATURE, _STEP, step=-2),
    _build_action("fan_mode", "HassClimateSetFanMode", ValueType.MODE),
    _build_action("speed", tools.FAN_SPEED, _PERCENT),
    _build_action("humidity", "HassHumidifierSetpoint", _PERCENT),
    _build_action("mode", "HassHumidifierMode", ValueType.MODE),
    _build_action("volume", "HassSetVolume", _PERCENT),
    _build_action("louder", tools.STEP_VOLUME, _STEP, step=1),
    _build_action("quieter", tools.STEP_VOLUME, _STEP, step=-1),
    _build_action("mute", "HassMediaPlayerMute"),
    _build_action("unmute", "HassMediaPlayerUnmute"),
    _build_action("pause", "HassMediaPause"),
    _build_action("resume", "HassMediaUnpause"),
    _build_action("next", "HassMediaNext"),
    _build_action("previous", "HassMediaPrevious"),
    _build_action("play", tools.SEARCH_AND_PLAY, _TEXT),
    _build_action("clean", "HassVacuumStart"),
    _build_action("clean_area", tools.CLEAN_AREA, ValueType.AREA),
    _build_action("dock", "HassVacuumReturnToBase"),
    _build_action("mow", "HassLawnMowerStartMowing"),
    _build_action("dock_mower", "HassLawnMowerDock"),
    _build_action("add", "HassListAddItem", _TEXT),
    _build_action("complete", "HassListCompleteItem", _TEXT),
    _build_action("remove", "HassListRemoveItem", _TEXT),
    LineAction("read", READ_LIST, frozenset({"todo"})),
    LineAction("check", LIVE_CONTEXT),
)
TIMER_ACTIONS = (
    LineAction("cancel_all_timers", timers.CANCEL_ALL),
    LineAction("cancel_timer", "HassCancelTimer"),
    LineAction("increase_timer", "HassIncreaseTimer", value_type=ValueType.DURATION),
    LineAction("decrease_timer", "HassDecreaseTimer", value_type=ValueType.DURATION),
    LineAction("pause_timer", "HassPauseTimer"),
    LineAction("resume_timer", "HassUnpauseTimer"),
    LineAction("check_timer", "HassTimerStatus"),
)
LINE_TOOLS = frozenset(
    {action.tool for action in (*DEVICE_ACTIONS, *TIMER_ACTIONS)}
    | {timers.START, timers.SCHEDULE, DATE_TIME}
)
"""Every other tool is written as its label and its arguments in JSON."""
