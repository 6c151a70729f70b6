"""Whether a step's number, direction and colour are those that were said."""

from collections.abc import Iterator
from typing import Any

from homeassistant.core import State

from ...language.meanings import Mark, Unit, Verb
from ...language.numbers import value_of
from ...language.request import Request
from ...language.term import Term
from ..calls.stop import Reason, Stop
from ..calls.targets import find_place
from ..calls.tools import (
    CLEAN_AREA,
    FAN_SPEED,
    FULL,
    LIGHT_SET,
    MIN_KELVIN,
    MOVING_DOMAINS,
    PERCENT_KEYS,
    TURN_ON,
    Step,
)
from ..home.places import find_areas
from .hearing import Hearing
from .verbs import DOWN, UP

# Each level's attribute, and what its full value is there.
_ATTRIBUTES = {
    "brightness": ("brightness", 255),
    "position": ("current_position", FULL),
    "percentage": ("percentage", FULL),
    "volume_level": ("volume_level", 1),
    "volume_step": ("volume_level", 1),
    "humidity": ("humidity", FULL),
    "temperature": ("temperature", FULL),
}
_SILENCING = {Verb.OFF, Verb.MUTE, Verb.STOP}
_ADJUSTING = UP | DOWN | {Verb.SET, Verb.ANY, Verb.ON, Verb.UNMUTE, Verb.RETURN}
DIAL_STEPS = 10
_WARM_BELOW = 3500
_NEAR_COLOURS = (
    ("purple", "violet", "magenta", "indigo", "lavender", "orchid", "plum"),
    ("blue", "cyan", "aqua", "turquoise", "teal", "navy", "azure"),
    ("red", "crimson", "maroon"),
    ("green", "lime"),
    ("yellow", "gold"),
    ("pink", "magenta", "fuchsia"),
)


def without_inventions(
    hearing: Hearing, tool: str, values: dict[str, Any]
) -> tuple[str, dict[str, Any]]:
    """Drop the settings that a model added where no word can have asked for them."""
    requests = [request for request in hearing.reading.requests if request.is_active]
    terms = [term for request in requests for term in request.terms]
    if tool not in (TURN_ON, LIGHT_SET, FAN_SPEED) or any(
        term.is_unexplained or term.colours or Mark.WISH in term.marks for term in terms
    ):
        return tool, values
    has_amount = any(not term.is_label or term.levels for r in requests for term in r.values)
    only_switches = tool == TURN_ON or all(request.verbs == {Verb.ON} for request in requests)
    is_said = any(term.aspects or term.numbers & set(values.values()) for term in terms)
    if (
        only_switches
        and not (has_amount or is_said)
        and (tool == TURN_ON or 0 not in values.values())
    ):
        return TURN_ON, {}
    if "brightness" in values and not any((value_of(term) or 0) >= MIN_KELVIN for term in terms):
        return tool, {"brightness": values["brightness"]}
    return tool, values


def check_values(hearing: Hearing, request: Request, step: Step) -> Stop | None:
    """Return why a step's values go against a request, if they do."""
    if step.tool == CLEAN_AREA:
        said = find_areas(hearing.index, request.terms)
        if said is not None and said.isdisjoint(find_place(hearing.index, step.values["area"])):
            return Stop(Reason.OTHER_VALUE, "The user named another area.")
    if step.tool == LIGHT_SET and (wanted := _other_colour(request, step)):
        return Stop(Reason.OTHER_VALUE, f"The user asked for the colour {wanted}.")
    key = level_key(step)
    amounts = said_amounts(hearing, request, step)
    if key:
        return _check_level(
            request, step, key, amounts, current_level(key, hearing.state(step.device))
        )
    ends = {value_of(term) for term in amounts}
    if step.device.domain in MOVING_DOMAINS and ends - {0, FULL} and step.verb is not Verb.STOP:
        return Stop(
            Reason.OTHER_VALUE,
            "The user gave a position. Call HassSetPosition.",
            expected={"position": min(filter(None, ends - {FULL}), default=0)},
        )
    if step.verb is Verb.SET and request.verbs and request.verbs.isdisjoint(_ADJUSTING):
        return Stop(Reason.OPPOSITE, "The user asked for no setting.")
    return None


def level_key(step: Step) -> str | None:
    """Return the argument that is the step's level."""
    keys = (*PERCENT_KEYS, "volume_step", *(() if step.tool == LIGHT_SET else ("temperature",)))
    return next((key for key in keys if key in step.values), None)


def current_level(key: str, state: State) -> float | None:
    """Return a device's level now, in the tool's own unit."""
    attribute, full = _ATTRIBUTES[key]
    value = state.attributes.get(attribute)
    return value * FULL / full if isinstance(value, int | float) else None


def said_amounts(hearing: Hearing, request: Request, step: Step) -> list[Term]:
    """Return the numbers that may be this step's level: not «лампа 2», nor a colour temperature."""
    names = hearing.index.area_names.get(step.device.device.area_id or "", ())
    labels = step.device.lemmas.union(*(term.lemmas for name in names for term in name))
    unit = Unit.DEGREES if step.device.domain == "climate" else Unit.PERCENT
    return [
        term
        for before, term, after in _with_neighbours(request)
        if term in request.values
        and term.units <= {unit}
        and not (term.is_label and term.text in labels)
        and Mark.FLOOR not in before.marks | after.marks
        and not (term.levels and unit is Unit.DEGREES)
        and (value_of(term) or 0) < MIN_KELVIN
    ]


def _with_neighbours(request: Request) -> Iterator[tuple[Term, Term, Term]]:
    terms, edge = request.terms, Term([])
    return zip((edge, *terms), terms, (*terms[1:], edge), strict=False)


def _check_level(
    request: Request, step: Step, key: str, amounts: list[Term], now: float | None
) -> Stop | None:
    verbs, value = request.verbs, step.values[key]
    way = bool(verbs & UP) - bool(verbs & DOWN)
    if key == "volume_step":
        change = {"up": DIAL_STEPS, "down": -DIAL_STEPS}.get(value, value)
        now = FULL / 2 if now is None else now
        level = now + change
    else:
        level, change = value, None if now is None else value - now
    if amounts and not (way and isinstance(value, str) and not _is_absolute(request, amounts)):
        wanted = [n for term in amounts for n in _levels_meant(request, term, key, now, way)]
        slack = 0.01 if key == "temperature" else 1
        if not wanted or any(abs(_clamped(key, level) - n) <= slack for n in wanted):
            return None
        expected = {"volume_level" if key == "volume_step" else key: round(wanted[0], 1)}
        return Stop(
            Reason.OTHER_VALUE, f"The user's number calls for {expected}.", expected=expected
        )
    if verbs and verbs.isdisjoint(_ADJUSTING):
        goes_silent = level <= 0 and verbs & _SILENCING
        return None if goes_silent else Stop(Reason.OPPOSITE, "The user asked for no setting.")
    if key != "temperature" and level <= 0 and verbs & (UP | {Verb.ON, Verb.UNMUTE}) and way >= 0:
        return Stop(Reason.OPPOSITE, "Zero switches it off or closes it.")
    if key != "temperature" and level >= FULL and way < 0 and "awning" not in step.device.kinds:
        return Stop(Reason.OPPOSITE, "100 is fully on or open.")
    # A cooler works harder at a lower temperature, so «посильнее» has no direction there.
    cools = key == "temperature" and "cool" in step.device.device.hvac_modes
    is_plain_way = not cools or any("climate" in term.aspects for term in request.terms)
    if (
        now
        and change
        and way * round(change, 1) < 0
        and is_plain_way
        and "awning" not in step.device.kinds
    ):
        asked = "more" if way > 0 else "less"
        return Stop(Reason.OPPOSITE, f"The user asked for {asked}, and it is at {now:.0f} now.")
    return None


def _is_absolute(request: Request, amounts: list[Term]) -> bool:
    return any(term.levels or follows(request, term, Mark.UP_TO) for term in amounts)


def follows(request: Request, term: Term, mark: Mark) -> bool:
    """Tell whether a term comes after a preposition of some sort."""
    before = request.terms[: request.terms.index(term)]
    prepositions = [other for other in before[-2:] if Mark.PREPOSITION in other.marks]
    return bool(prepositions) and mark in prepositions[-1].marks


def _levels_meant(
    request: Request, term: Term, key: str, now: float | None, way: int
) -> list[float]:
    """Return the levels that a number may mean, the likeliest first. None means any."""
    number = value_of(term) or 0
    sizes = [number]
    if not term.units and 0 < number <= DIAL_STEPS and key != "temperature":
        # A fan's speeds are its own, and a dial may go from one to ten.
        if key == "percentage":
            return []
        sizes.append(number * DIAL_STEPS)
    absolute = [*sizes, *([FULL - number] if way < 0 and key != "temperature" else [])]
    if not way or follows(request, term, Mark.UP_TO) or (key == "position" and term.levels):
        return absolute if key == "position" else sizes
    if now is None:
        return [] if key == "temperature" or follows(request, term, Mark.BY) else absolute
    relative = [_clamped(key, now + way * size) for size in sizes]
    if key != "temperature":
        relative.append(_clamped(key, now * (1 + way * number / FULL)))
    if key == "position" or term.levels:
        return [*absolute, *relative]
    # «Прибавь на 22 градуса» can only be a setting.
    is_step = follows(request, term, Mark.BY) and (key != "temperature" or number < DIAL_STEPS)
    return relative if is_step else [*sizes, *relative]


def _clamped(key: str, level: float) -> float:
    return level if key == "temperature" else min(max(level, 0), FULL)


def _other_colour(request: Request, step: Step) -> str | None:
    """Return the colour that was said, if the step sets another."""
    own = step.device.lemmas
    said = [name for term in request.terms if own.isdisjoint(term.lemmas) for name in term.colours]
    kelvins = [n for term in request.values if (n := value_of(term) or 0) >= MIN_KELVIN]
    colour, kelvin = step.values.get("color"), step.values.get("temperature")
    if kelvins and kelvin:
        return None if kelvin in kelvins else f"temperature {kelvins[0]:g}"
    if not said or not (colour or kelvin):
        return None
    if any(_is_that_colour(name, colour or "", kelvin) for name in said):
        return None
    return f"temperature {said[0]}" if said[0].isdigit() else said[0]


def _is_that_colour(name: str, colour: str, kelvin: float | None) -> bool:
    if name.isdigit():
        return (kelvin < _WARM_BELOW) == (int(name) < _WARM_BELOW) if kelvin else "white" in colour
    if not colour:
        return name == "white"
    near = {other for family in _NEAR_COLOURS for one in family if one in name for other in family}
    return any(other in colour for other in {name, *near})
