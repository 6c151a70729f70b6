"""What the speech benchmark plays: words, the right call for them, and its opposite."""

from dataclasses import dataclass
from typing import Any

from custom_components.llm_bench.llama.chat import ToolCall
from custom_components.llm_bench.twin.house import House, Situation, Values

_PAIRS = (
    ("HassTurnOn", "HassTurnOff"),
    ("HassMediaPause", "HassMediaUnpause"),
    ("HassMediaNext", "HassMediaPrevious"),
    ("HassMediaPlayerMute", "HassMediaPlayerUnmute"),
    ("HassVacuumStart", "HassVacuumReturnToBase"),
    ("HassIncreaseTimer", "HassDecreaseTimer"),
    ("HassPauseTimer", "HassUnpauseTimer"),
)
OPPOSITES = dict(_PAIRS) | {second: first for first, second in _PAIRS}

_ON: Values = {"state": "on"}
_STARTS: dict[str, dict[str, Values]] = {
    "HassTurnOn": {"media_player": {"state": "off"}},
    "HassTurnOff": {
        **dict.fromkeys(("climate", "fan", "light", "switch"), _ON),
        **{domain: {"position": 100} for domain in ("cover", "valve")},
    },
    "HassLightSet": {"light": _ON},
    "HassMediaUnpause": {"media_player": {"state": "paused"}},
    "HassMediaPlayerUnmute": {"media_player": {"muted": True}},
    "HassVacuumReturnToBase": {"vacuum": {"state": "cleaning"}},
}


@dataclass(frozen=True)
class Attempt:
    """A call, and the situation in which the model makes it."""

    situation: Situation
    call: ToolCall


@dataclass(frozen=True, kw_only=True)
class Row:
    """An utterance of a data set."""

    source: str
    part: str
    id: str
    say: str


@dataclass(frozen=True, kw_only=True)
class Case:
    """A row that has a right call."""

    row: Row
    house: House
    right: Attempt
    opposite: Attempt | None
    explicit: bool
    """The words hold a verb for the right call's direction, and none for the other."""
    has_open_amount: bool = False
    """The words give a direction and no number, so the right call's is only an example."""


@dataclass(frozen=True)
class LeftOut:
    """A row that is not counted."""

    row: Row
    reason: str
    noise: bool = False
    """The label is at fault. Otherwise the label is right, and no single call is."""


def starting_values(house: House, tool: str, **levels: Any) -> dict[str, Values]:
    """Return a state in which a tool has something to change, so that doing nothing shows.

    Players are taken to be playing in the house itself. A level is given by domain.
    """
    starts = _STARTS.get(tool, {})
    given = {}
    for entity_id in house.devices:
        domain = entity_id.partition(".")[0]
        if values := starts.get(domain, {}) | levels.get(domain, {}):
            given[entity_id] = values
    return given
