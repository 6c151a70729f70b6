"""Compares extracted data with the right data, field by field."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import partial
from itertools import product
import re
from typing import Any

from ...llama.schemas.checking import Schema
from ..commands.words import fold, load_words

TOLERANCE = 0.01

_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_NEGATIONS = {"не", "ни", "нет", "без", "no", "not", "without"}
_LEAST_LIKENESS = 0.85
_MISSING: Any = object()
"""Stands for a whole object or item that the answer lacks, so that even its nulls are wrong."""


@dataclass(frozen=True)
class Field:
    """One value of the right data, or one that should not be there."""

    path: str
    expected: Any
    given: Any
    is_right: bool
    is_extra: bool = False


def compare_fields(expected: Any, given: Any, shape: Schema) -> list[Field]:
    """Return every field. The shape is the schema made safe, which tells names from codes."""
    return [*_compare(expected, _MISSING if given is None else given, [shape], "$")]


def _compare(expected: Any, given: Any, shapes: Sequence[Any], path: str) -> Iterator[Field]:
    shapes = [*_ways(shapes)]
    if isinstance(expected, dict) and expected:
        own = given if isinstance(given, dict) else dict.fromkeys(expected, _MISSING)
        for key in expected | {key: value for key, value in own.items() if not _is_empty(value)}:
            inner = [
                one.get("properties", {}).get(key, one.get("additionalProperties"))
                for one in shapes
            ]
            if key in expected:
                yield from _compare(expected[key], own.get(key), inner, f"{path}.{key}")
            else:
                yield Field(f"{path}.{key}", None, own[key], False, is_extra=True)
    elif isinstance(expected, list) and expected:
        yield from _compare_lists(expected, given if isinstance(given, list) else [], shapes, path)
    elif given is _MISSING:
        yield Field(path, expected, None, False)
    else:
        is_a_code = any("enum" in one or "pattern" in one for one in shapes)
        yield Field(path, expected, given, _is_same(expected, given, is_a_code=is_a_code))


def _ways(shapes: Sequence[Any]) -> Iterator[Schema]:
    for shape in filter(None, shapes):
        yield from _ways(shape["anyOf"]) if "anyOf" in shape else [shape]


def _is_empty(value: Any) -> bool:
    return value is None or value in ([], {})


def _compare_lists(
    expected: list[Any], given: list[Any], shapes: Sequence[Schema], path: str
) -> Iterator[Field]:
    """Pair the items in any order, the likest first. Those of a tuple keep their places."""
    places = next((one["prefixItems"] for one in shapes if "prefixItems" in one), None)

    def fields(at: int, item: Any) -> list[Field]:
        inner = places[at : at + 1] if places else [one.get("items") for one in shapes]
        return [*_compare(expected[at], item, inner, f"{path}[{at}]")]

    pairs = [
        (at, other, fields(at, given[other]))
        for at, other in product(range(len(expected)), range(len(given)))
        if not places or at == other
    ]
    pairs.sort(key=lambda pair: sum(not one.is_right for one in pair[2]) / len(pair[2]))
    paired, used = dict[int, list[Field]](), set[int]()
    for at, other, compared in pairs:
        if at not in paired and other not in used:
            paired[at] = compared
            used.add(other)
    for at in range(len(expected)):
        yield from paired.get(at) or fields(at, _MISSING)
    for other, item in enumerate(given):
        if other not in used:
            yield Field(f"{path}[+]", None, item, False, is_extra=True)


def _is_same(expected: Any, given: Any, *, is_a_code: bool) -> bool:
    if isinstance(expected, str) and isinstance(given, str):
        return expected == given or (not is_a_code and is_same_name(expected, given))
    if type(expected) in (int, float) and type(given) in (int, float):
        return bool(round(abs(expected - given), 9) <= TOLERANCE)
    if isinstance(expected, list | dict):
        return _is_empty(given)
    return expected is given


def is_same_name(expected: str, given: str) -> bool:
    """Allow another order, case or ending, a typo, and up to half of the words' letters more."""
    fewer, more = sorted((_TOKEN.findall(fold(text)) for text in (expected, given)), key=len)
    letters = sum(map(len, more))
    for word in fewer:
        match = max(more, key=partial(_likeness, word))
        if _likeness(word, match) < _LEAST_LIKENESS:
            return False
        more.remove(match)
    changes_the_sense = any(word.isdigit() or word in _NEGATIONS for word in more)
    return bool(fewer) and not changes_the_sense and 2 * sum(map(len, more)) <= letters


def _likeness(first: str, second: str) -> float:
    if first == second or first.isdigit() or second.isdigit():
        return first == second
    if first.removeprefix("не") == second.removeprefix("не"):
        return 0
    if load_words().is_same_word(first, second):
        return 0.99
    return SequenceMatcher(None, first, second).ratio()
