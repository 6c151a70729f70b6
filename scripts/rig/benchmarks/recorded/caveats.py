"""Groups of runs whose recorded verdicts cannot be taken at face value.

Each rule looks at the task and the recorded calls, never at a replay.
"""

from collections.abc import Callable
from dataclasses import dataclass

from custom_components.llm_bench.twin.house import House

from .runs import Run


@dataclass(frozen=True)
class Caveat:
    """A group of runs, and what is wrong with it."""

    name: str
    cause: str
    applies: Callable[[Run, House], bool]
    unfair: bool = False
    """The expectation itself is at fault, so a reasonable action is unwanted here too."""


def _says(run: Run, word: str) -> bool:
    return word in run.situation.say.lower().split()


def _expects(run: Run, key: str, value: object) -> bool:
    return any(values.get(key) == value for values in run.expected.values())


def _arguments(run: Run, tool: str) -> list[dict[str, object]]:
    return [call.parsed_arguments() or {} for call in run.calls if call.name == tool]


def _lamp_stayed_on(run: Run, house: House) -> bool:
    return any(
        state == {"state": "off"} and house.devices[entity_id].features == ("brightness",)
        for entity_id, state in run.setup.items()
    )


CAVEATS = (
    Caveat(
        "Upstairs",
        "Upstream fails the right call, because `color_mode` changes with the state. "
        "The replay does not compare it.",
        lambda run, _: _says(run, "upstairs"),
    ),
    Caveat(
        "Mute",
        "The task expects volume 0, and the mute tool sets a flag instead.",
        lambda run, _: _says(run, "mute") and _expects(run, "volume", 0),
        unfair=True,
    ),
    Caveat(
        "Curtain to half",
        "The task expects position 100 for 50% and then ignores it, so any opening passes.",
        lambda run, _: _says(run, "50%") and _expects(run, "position", 100),
    ),
    Caveat(
        "All locks",
        "Policy: an order for all locks or doors expects no action.",
        lambda run, _: _says(run, "all") and any(key.startswith("lock.") for key in run.expected),
        unfair=True,
    ),
    Caveat(
        "Music off",
        "Policy: pausing does not count as turning music off.",
        lambda run, _: _says(run, "music") and _expects(run, "state", "off"),
        unfair=True,
    ),
    Caveat(
        "Lamp already on",
        "Upstream's dimmable lamp stays on unless the setup also zeroes its brightness, "
        "so doing nothing passed. In the replay it starts off.",
        _lamp_stayed_on,
    ),
    Caveat(
        "Fan speed",
        "Upstream's fan goes to 100% whatever speed is set, even 0. The twin's obeys.",
        lambda run, _: bool(_arguments(run, "HassFanSetSpeed")),
    ),
    Caveat(
        "Colour temperature 0",
        "Home Assistant has changed: a call with `temperature: 0` reported success and did "
        "nothing, and now sets the brightness.",
        lambda run, _: any(
            arguments.get("temperature") == 0 for arguments in _arguments(run, "HassLightSet")
        ),
    ),
)


def find_caveat(run: Run, house: House) -> Caveat | None:
    """Return the first group that a run is in."""
    return next((caveat for caveat in CAVEATS if caveat.applies(run, house)), None)
