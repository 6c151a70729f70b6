"""Holds the orders that reached devices against those that a case expects."""

from collections.abc import Sequence
from enum import Enum, auto
import math
from typing import Any

from ...twin.house import Values
from ...twin.transcript import Effect
from .cases import Outcome
from .statements import has_words, is_same_item

# A second such order makes a second thing, where a second «turn on» changes nothing.
_ADDITIVE = ("added", "scheduled", "started", "called")
_ITEMS = ("added", "completed", "removed")
_POSITIONS = {"open": 100, "closed": 0}


class Fit(Enum):
    """How some orders compare with one outcome, from the best to the worst."""

    WHOLE = auto()
    PART = auto()
    NOTHING = auto()
    WRONG = auto()


def compare(outcome: Outcome, allow: Outcome, effects: Sequence[Effect]) -> Fit:
    """Tell how much of an outcome was ordered, or that something else was."""
    wanted = [
        (device, key, one)
        for device, values in outcome.items()
        for key, value in _by_position(values).items()
        for one in (value if isinstance(value, list) and key in _ADDITIVE + _ITEMS else [value])
    ]
    missing, keys = list(wanted), {(device, key) for device, key, _ in wanted}
    for effect in effects:
        device, allowed = effect.device, _by_position(allow.get(effect.device, {}))
        for key, value in _by_position(effect.values).items():
            fitting = [w for w in wanted if w[:2] == (device, key) and fits(key, w[2], value)]
            if new := [one for one in fitting if one in missing]:
                missing.remove(new[0])
            elif fitting and key not in _ADDITIVE:
                continue
            elif (device, key) in keys or (
                not (key in allowed and fits(key, allowed[key], value))
                and not (
                    # Only a value that nobody asked about may be restated without harm.
                    (device in outcome or device in allow) and effect.before.get(key) == value
                )
            ):
                return Fit.WRONG
    return Fit.NOTHING if missing == wanted else Fit.PART if missing else Fit.WHOLE


def _by_position(values: Values) -> Values:
    """Make opening a cover the same as setting it to 100."""
    if (state := values.get("state")) not in _POSITIONS:
        return values
    return {"position": _POSITIONS[state]} | {k: v for k, v in values.items() if k != "state"}


def fits(key: str, wanted: Any, value: Any) -> bool:
    """Tell whether a value is one that a case wants."""
    if isinstance(wanted, dict):
        low, high = wanted.get("min", -math.inf), wanted.get("max", math.inf)
        return isinstance(value, int | float) and bool(low <= value <= high)
    if isinstance(wanted, list) and key != "rgb":
        values = value if isinstance(value, list) else [value]
        is_complete = not isinstance(value, list) or len(value) == len(wanted)
        return is_complete and all(any(fits(key, w, one) for w in wanted) for one in values)
    if not isinstance(wanted, str) or not isinstance(value, str):
        return bool(wanted == value)
    if key in ("scheduled", "played"):
        # Stock Assist's example is English, and a translation can't be checked.
        return has_words(value, wanted) or (value.isascii() and not wanted.isascii())
    if key in _ITEMS:
        return not wanted or is_same_item(value, wanted)
    return wanted.casefold() == value.strip().casefold()
