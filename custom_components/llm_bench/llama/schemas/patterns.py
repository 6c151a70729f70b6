"""Rewrites a regular expression into the few forms that llama.cpp's grammar reads rightly.

The result matches nothing that the original does not. The grammar applies it to the JSON text
of a string, so it holds no character that JSON would escape.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
import re
from re import _parser  # type: ignore[attr-defined]
from typing import Any

MAX_REPEAT = 1900
"""Some builds drop a whole grammar that repeats anything 2,000 times."""

# The server follows every way of sharing a text out among repeats, so several get less room.
_SHARED_REPEAT, _OUTER_REPEAT = 100, 8
_WRITABLE = ((0x20, 0x21), (0x23, 0x5B), (0x5D, 0x7E), (0xA0, 0xD7FF), (0xE000, 0xFFFF))
# What a dot, a negated class or `\w` may be: the scripts and signs of a European house.
_ALPHABET = (
    *map(chr, (*range(0x20, 0x7F), *range(0xC0, 0x180), *range(0x400, 0x460))),
    *"Ґґ«»°–—„“”’…№€₽₴",
)
_CATEGORIES = {"DIGIT": r"\d", "SPACE": r"\s", "WORD": r"\w"}
_STARTS, _REPEATS = ("AT_BEGINNING", "AT_BEGINNING_STRING"), ("MAX_REPEAT", "MIN_REPEAT")

type _Items = Sequence[tuple[Any, Any]]

_ANY_TEXT: _Items = list(_parser.parse(".*"))


class PatternError(Exception):
    """A pattern has no form that the grammar takes."""


@dataclass(frozen=True)
class SafePattern:
    """An anchored pattern, with the lengths of what it matches."""

    text: str
    shortest: int
    longest: int


def make_pattern_safe(
    pattern: str, room: int, min_length: int = 0, max_length: int | None = None
) -> SafePattern:
    """Give each repeat at most `room` more characters than it needs, or raise PatternError."""
    try:
        parsed = _parser.parse(pattern)
        if parsed.state.flags != re.UNICODE or "[:" in pattern:
            raise PatternError
        tree, shortest = _anchored(parsed), parsed.getwidth()[0]
        if max_length is not None:
            room = max(min(room, max_length - shortest), 0)
        writer = _Writer(min(room, _SHARED_REPEAT), 0)
        if sum(1 for _ in _elastic(tree)) == 1:
            lacking = max(min_length - shortest, 0)
            writer = _Writer(max(room, lacking), lacking)
        text = f"^{writer.write(tree)}$"
        return SafePattern(text, *_parser.parse(text).getwidth())
    except (re.error, RecursionError, OverflowError) as err:
        raise PatternError from err


def _anchored(items: _Items, *, start: bool = True, end: bool = True) -> _Items:
    """Drop the anchors at the open ends, and allow any text where there is none."""
    items = list(items)
    while start and items and str(items[0][1]) in _STARTS:
        items, start = items[1:], False
    while end and items and str(items[-1][1]) == "AT_END":
        items, end = items[:-1], False
    if len(items) == 1 and _has_an_anchor(items) and (ways := _ways(*items[0])):
        return [("BRANCH", (None, [_anchored(way, start=start, end=end) for way in ways]))]
    if start and (ways := _ways(*items[0]) if items else []) and _has_an_anchor(items[:1]):
        items[0], start = ("BRANCH", (None, [_anchored(way, end=False) for way in ways])), False
    if end and (ways := _ways(*items[-1]) if items else []) and _has_an_anchor(items[-1:]):
        items[-1], end = ("BRANCH", (None, [_anchored(way, start=False) for way in ways])), False
    return [*(_ANY_TEXT if start else ()), *items, *(_ANY_TEXT if end else ())]


def _ways(code: Any, value: Any) -> list[_Items]:
    """Return the alternatives of a group. Anything else has none."""
    if str(code) == "SUBPATTERN" and not any(value[1:3]):
        return [value[3]]
    return list(value[1]) if str(code) == "BRANCH" else []


def _has_an_anchor(items: _Items) -> bool:
    return any(
        str(code) == "AT" or any(map(_has_an_anchor, _ways(code, value))) for code, value in items
    )


def _elastic(items: _Items) -> Iterator[None]:
    """Yield once for each repeat whose length can vary by more than one."""
    for code, value in items:
        is_repeat = str(code) in _REPEATS
        if is_repeat and value[1] - value[0] > 1:
            yield
        for way in [value[2]] if is_repeat else _ways(code, value):
            yield from _elastic(way)


@dataclass(frozen=True)
class _Writer:
    room: int
    lacking: int
    """Characters that the one elastic repeat must add."""

    def write(self, items: _Items) -> str:
        return "".join(self._item(str(code), value) for code, value in items)

    def _item(self, code: str, value: Any) -> str:
        if code in _REPEATS:
            return self._repeat(*value)
        if ways := _ways(code, value):
            written = [*dict.fromkeys(map(self.write, ways))]
            return f"({'|'.join(written)})" if any(written) else ""
        match code:
            case "LITERAL":
                is_plain = chr(value).isascii() and chr(value).isalnum()
                return chr(value) if is_plain else _as_class([(code, value)])
            case "NOT_LITERAL":
                return _as_class([("NEGATE", None), ("LITERAL", value)])
            case "ANY":
                return _as_class([("NEGATE", None)])
            case "IN":
                return _as_class([(str(kind), member) for kind, member in value])
        raise PatternError

    def _repeat(self, least: int, most: int, items: Any) -> str:
        if most - least > 1:
            width = max(items.getwidth()[0], 1)
            more = max(self.room // width, self.room > 0)
            more = min(more, _OUTER_REPEAT) if any(True for _ in _elastic(items)) else more
            most = min(most, least + more, max(least, MAX_REPEAT))
            least = min(least - self.lacking // -width, most)
        if most > MAX_REPEAT:
            raise PatternError
        if not (most and (body := self.write(items))):
            return ""
        body = body if len(items) == 1 and str(items[0][0]) not in _REPEATS else f"({body})"
        return f"{body}{{{least}}}" if least == most else f"{body}{{{least},{most}}}"


def _as_class(members: list[tuple[str, Any]]) -> str:
    spans = [
        value if kind == "RANGE" else (value, value)
        for kind, value in members
        if kind in ("RANGE", "LITERAL")
    ]
    categories = [
        re.compile(escape.upper() if "NOT" in str(value) else escape)
        for kind, value in members
        if kind == "CATEGORY"
        for escape in [_CATEGORIES[str(value).rpartition("_")[2]]]
    ]
    codes = {ord(one) for one in _ALPHABET if any(known.match(one) for known in categories)}
    if members[0][0] == "NEGATE":
        others = {*map(ord, _ALPHABET)} - codes
        codes = {code for code in others if not any(low <= code <= high for low, high in spans)}
        spans = []
    for _, group in groupby(enumerate(sorted(codes)), lambda pair: pair[1] - pair[0]):
        run = [code for _, code in group]
        spans.append((run[0], run[-1]))
    written = "".join(
        _character(first) if first == last else f"{_character(first)}-{_character(last)}"
        for low, high in spans
        for floor, ceiling in _WRITABLE
        if (first := max(low, floor)) <= (last := min(high, ceiling))
    )
    if not written:
        raise PatternError
    return f"[{written}]"


def _character(code: int) -> str:
    character = chr(code)
    if character.isprintable() and character not in "[]^-&~|:":
        return character
    return f"\\x{code:02x}" if character.isascii() else f"\\u{code:04x}"
