"""Whether the words' direction allows what a step does."""

from collections.abc import Set as AbstractSet

from homeassistant.core import State

from ...language.meanings import Verb
from ...language.request import Request
from ..calls.tools import MOVING_DOMAINS, SEARCH_AND_PLAY, Step
from ..home import kinds

UP = frozenset({Verb.MORE, Verb.RAISE, Verb.ADD, Verb.OPEN})
DOWN = frozenset({Verb.LESS, Verb.LOWER, Verb.REMOVE, Verb.CLOSE})
OPENING = frozenset({Verb.OPEN, Verb.UNLOCK})
CLOSING = frozenset({Verb.CLOSE, Verb.LOCK})
_MOVING = OPENING | CLOSING | {Verb.RAISE, Verb.LOWER}

_ASKED_BY: dict[Verb, AbstractSet[Verb]] = {
    Verb.ON: UP | {Verb.ON, Verb.SET, Verb.RESUME, Verb.RETURN},
    Verb.OFF: DOWN | {Verb.OFF, Verb.STOP},
    Verb.OPEN: {Verb.OPEN, Verb.UNLOCK, Verb.RAISE, Verb.ON, Verb.MORE, Verb.REMOVE},
    Verb.CLOSE: {Verb.CLOSE, Verb.LOCK, Verb.LOWER, Verb.OFF, Verb.LESS},
    Verb.LOCK: CLOSING | {Verb.ON, Verb.SET},
    Verb.UNLOCK: OPENING | {Verb.OFF, Verb.REMOVE},
    Verb.STOP: {Verb.STOP, Verb.PAUSE, Verb.OFF},
    Verb.PAUSE: {Verb.PAUSE, Verb.STOP, Verb.OFF, Verb.MUTE, Verb.REMOVE},
    Verb.RESUME: {Verb.RESUME, Verb.ON, Verb.SET, Verb.RETURN},
    Verb.NEXT: {Verb.NEXT, Verb.REMOVE},
    Verb.PREVIOUS: {Verb.PREVIOUS, Verb.RETURN},
    Verb.MUTE: {Verb.MUTE, Verb.OFF, Verb.STOP, Verb.REMOVE, Verb.LESS},
    Verb.UNMUTE: {Verb.UNMUTE, Verb.ON, Verb.RETURN, Verb.RESUME, Verb.MORE},
    Verb.CLEAN: {Verb.CLEAN, Verb.ON, Verb.SET, Verb.RESUME, Verb.REMOVE},
    Verb.RETURN: {Verb.RETURN, Verb.STOP, Verb.OFF, Verb.PAUSE},
    Verb.ADD: {Verb.ADD, Verb.SET, Verb.ON, Verb.RETURN},
    Verb.COMPLETE: {Verb.COMPLETE, Verb.REMOVE, Verb.STOP, Verb.CLOSE},
    Verb.REMOVE: {Verb.REMOVE, Verb.COMPLETE, Verb.CLEAN},
}
_ALSO_ASKED_BY: dict[tuple[str, Verb], AbstractSet[Verb]] = {
    # Warmer and cooler each start one device and stop another.
    ("climate", Verb.ON): {Verb.LESS},
    ("climate", Verb.OFF): {Verb.MORE},
    ("fan", Verb.ON): {Verb.LESS},
    ("heating", Verb.ON): {Verb.MORE},
    ("valve", Verb.CLOSE): {Verb.STOP},
    # An awning comes down as it opens.
    ("awning", Verb.OPEN): {Verb.LOWER},
    ("awning", Verb.CLOSE): {Verb.RAISE, Verb.REMOVE},
    # A relay may lock or unlock either way.
    ("lock", Verb.ON): CLOSING | OPENING,
    ("door", Verb.ON): OPENING,
    ("gate", Verb.OFF): CLOSING,
}
_FAMILIES = (
    {Verb.ON, Verb.SET, Verb.RESUME, Verb.CLEAN},
    {Verb.OFF, Verb.STOP, Verb.PAUSE, Verb.REMOVE},
    OPENING | {Verb.RAISE},
    CLOSING | {Verb.LOWER},
    {Verb.MORE, Verb.RAISE, Verb.ADD},
    {Verb.LESS, Verb.LOWER},
)
_RESULTING_STATES = {
    Verb.OFF: ("off",),
    Verb.OPEN: ("open", "opening"),
    Verb.CLOSE: ("closed", "closing"),
    Verb.LOCK: ("locked", "locking"),
    Verb.UNLOCK: ("unlocked", "unlocking", "open"),
    Verb.PAUSE: ("paused", "idle", "off"),
    Verb.RESUME: ("playing",),
    Verb.CLEAN: ("cleaning", "mowing"),
    Verb.RETURN: ("docked", "returning"),
}


def allows(said: AbstractSet[Verb], step: Step) -> bool:
    """Tell whether some verbs may ask for a step. A level is checked with its number."""
    verb, device = step.verb, step.device
    if (
        device.domain in kinds.PUSH_DOMAINS
        and verb is Verb.ON
        and (device.verbs or device.sensitive)
    ):
        return not said or Verb.ANY in said or not device.verbs or are_alike(said, device.verbs)
    if not said or Verb.ANY in said or verb is Verb.SET:
        return True
    if step.tool == SEARCH_AND_PLAY and said & {Verb.NEXT, Verb.PREVIOUS}:
        return True
    also = (_ALSO_ASKED_BY.get((kind, verb), ()) for kind in device.kinds)
    return not said.isdisjoint(_ASKED_BY[verb]) or any(not said.isdisjoint(more) for more in also)


def falls_short(request: Request, step: Step) -> bool:
    """Tell a pause for «выключи телевизор» from one for «выключи музыку»."""
    # A silent speaker is as good as off.
    enough = {Verb.PAUSE: {"player"}, Verb.MUTE: {"player", "speaker"}}.get(step.verb)
    if enough is None or request.verbs != {Verb.OFF}:
        return False
    return any(term.kinds - enough for term in request.things)


def suits_kind(said: AbstractSet[Verb], step: Step) -> bool:
    """Tell whether verbs alone may mean a device: «закрой всё» is not about the lamps."""
    moves = step.device.domain in MOVING_DOMAINS | {"lock"} or step.device.sensitive
    if moves:
        return not said or not said <= {Verb.ON, Verb.OFF}
    return not said or not said <= OPENING | CLOSING


def moves_things(said: AbstractSet[Verb]) -> bool:
    """Tell whether the verbs open or close."""
    return not said.isdisjoint(_MOVING)


def are_alike(first: AbstractSet[Verb], second: AbstractSet[Verb]) -> bool:
    """Tell whether two wordings go the same way."""
    return bool(first & second) or any(first & family and second & family for family in _FAMILIES)


def is_so_already(verb: Verb, state: State) -> bool:
    """Tell whether a device is as a verb would leave it."""
    if verb is Verb.ON:
        return state.state not in ("off", "unavailable", "unknown", "closed", "docked", "unlocked")
    return state.state in _RESULTING_STATES.get(verb, ())
