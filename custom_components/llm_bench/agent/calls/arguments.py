"""Sorts a call's arguments into filters and values, and puts each in its proper form."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from homeassistant.util.color import COLORS

from ...language.lexicon import lexicon_for
from ...language.meanings import Verb
from ...language.numbers import value_of
from ...language.reading import find_terms
from ...language.term import Term
from .stop import Reason, Stop
from .tools import CLEAN_AREA, DEVICE_TOOLS, FULL, LIGHT_SET, MIN_KELVIN, PERCENT_KEYS, TURN_ON

type Note = Callable[[str], None]
"""Writes down a repair."""

_MAX_TEXT = 200
_FILTERS = ("name", "area", "floor", "domain", "device_class")
_ALIASES = {
    alias: key
    for key, aliases in {
        "name": "entity_id entity entity_name device device_name target list todo_list list_name",
        "area": "room room_name area_id area_name areas location zone",
        "floor": "floor_id floor_name",
        "domain": "domains type device_type",
        "brightness": "brightness_pct",
        "color": "colour color_name",
        "temperature": "temp degrees target_temperature kelvin color_temp color_temp_kelvin",
        "percentage": "speed percent level value",
        "volume_level": "volume",
        "volume_step": "step direction",
        "search_query": "query",
    }.items()
    for alias in aliases.split()
}
_KNOWN = sorted({*_FILTERS, *_ALIASES, *(key for t in DEVICE_TOOLS.values() for key in t.keys)})
_BLANKS = ("", "none", "null")


@dataclass
class Arguments:
    """The arguments of a device tool."""

    filters: dict[str, list[str]] = field(default_factory=dict)
    values: dict[str, Any] = field(default_factory=dict)
    lost_a_key: bool = False
    """An unknown key was dropped, and may have been meant to narrow the call."""


def sort_arguments(tool: str, given: Mapping[str, Any], language: str, note: Note) -> Arguments:
    """Return the repaired arguments, or raise Stop with the one that is past repair."""
    spec, found = DEVICE_TOOLS[tool], Arguments()
    for written, value in _pairs(given):
        key = _meant_key(written)
        if key in PERCENT_KEYS and tool != TURN_ON:
            key = next((own for own in spec.keys if own in PERCENT_KEYS), key)
        if key != written:
            note(f'read the key "{written}" as "{key}"' if key else f'dropped the key "{written}"')
        if key is None:
            found.lost_a_key |= isinstance(value, str | list)
        elif key in _FILTERS and (tool, key) != (CLEAN_AREA, "area"):
            items = value if isinstance(value, list) else [value]
            found.filters[key] = [str(item).strip()[:_MAX_TEXT] for item in items if _is_set(item)]
        elif key in spec.keys or (
            tool == TURN_ON and key in (*PERCENT_KEYS, "color", "temperature")
        ):
            proper = _proper_value(tool, key, value, language)
            if proper != {key: value}:
                note(f"read {key}={value!r} as {proper}")
            found.values |= proper
    if spec.required and spec.required not in found.values:
        raise Stop(Reason.BAD_ARGUMENTS, f'{tool} needs "{spec.required}".')
    return found


def _pairs(given: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Yield what is not blank, also from inside a wrapper such as `target`."""
    for key, value in given.items():
        inner = value.items() if isinstance(value, dict) else [(key, value)]
        yield from ((name, item) for name, item in inner if _is_set(item))


def _is_set(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_is_set, value))
    return value is not None and str(value).strip().lower() not in _BLANKS


def _meant_key(written: str) -> str | None:
    key = written.strip().lower()
    if key not in _KNOWN:
        key = next(iter(get_close_matches(key[:_MAX_TEXT], _KNOWN, 1, 0.75)), "")
    return _ALIASES.get(key, key) or None


def _proper_value(tool: str, key: str, value: Any, language: str) -> dict[str, Any]:
    if isinstance(value, list) and len(value) == 1:
        value = value[0]
    if key == "color" or (key == "temperature" and tool == LIGHT_SET):
        return _colour(key, value, language)
    if key == "volume_step":
        return {key: _volume_step(value, language)}
    if key not in (*PERCENT_KEYS, "temperature"):
        return {key: str(value).strip()}
    if (number := read_number(value, language)) is None:
        raise Stop(Reason.BAD_ARGUMENTS, f'"{key}" must be a number.')
    if key == "temperature":
        return {key: number}
    if not 0 <= number <= FULL:
        raise Stop(Reason.BAD_ARGUMENTS, f'"{key}" is a percentage, from 0 to 100.')
    return {key: round(number * FULL if number < 1 else number)}


def _terms(value: Any, language: str) -> list[Term]:
    text = str(value)[:_MAX_TEXT]
    lexicon = lexicon_for(text, language)
    return find_terms(lexicon.words(text), lexicon)


def read_number(value: Any, language: str) -> float | None:
    """Return the one number in a value such as 50, "50%" or «двадцать два градуса»."""
    if type(value) in (int, float):
        return float(value)
    terms = _terms(value, language)
    numbers = [n for term in terms for n in term.numbers or [value_of(term)] if n is not None]
    return numbers[0] if len(numbers) == 1 else None


def _colour(key: str, value: Any, language: str) -> dict[str, Any]:
    if (name := str(value).replace(" ", "").replace("_", "").lower()) in COLORS:
        return {"color": name}
    if names := [name for term in _terms(value, language) for name in term.colours]:
        return {"temperature": int(names[-1])} if names[-1].isdigit() else {"color": names[-1]}
    kelvin = read_number(value, language)
    if kelvin == 0:
        return {}
    if kelvin is None or kelvin < MIN_KELVIN or name.startswith("#"):
        form = "an English CSS colour name" if key == "color" else "in kelvin, such as 2700"
        raise Stop(Reason.BAD_ARGUMENTS, f'"{key}" must be {form}.')
    return {"temperature": round(kelvin)}


def _volume_step(value: Any, language: str) -> str | int:
    ways = {
        verb
        for term in _terms(value, language)
        for verb in term.verbs | term.modifiers | term.particles
    }
    up, down = ways & {Verb.MORE, Verb.RAISE}, ways & {Verb.LESS, Verb.LOWER}
    if (number := read_number(value, language)) and abs(number) <= FULL:
        percent = round(number * FULL if abs(number) < 1 else number)
        return -abs(percent) if down else percent
    if bool(up) == bool(down):
        raise Stop(Reason.BAD_ARGUMENTS, '"volume_step" must be "up", "down" or from -100 to 100.')
    return "up" if up else "down"
