"""Finds calques, loans, native markers and stray scripts in a text. This blocks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
import re

from ...language.morphology import dictionary_of
from .tongue import WORD, load_tongue, tidied

_TOKEN = re.compile(rf"{WORD.pattern}|[^\w\s*]")
_HAN = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# A hyphen joins scripts rightly, as in «USB-порт».
_STRAY = re.compile(f"[{_HAN}]|[\u0400-\u04ff]'?[A-Za-z]|[A-Za-z][\u0400-\u04ff]")
_GAP, _LONGEST_ADDRESS = ("*",), 3


class Sort(StrEnum):
    """What a hit is."""

    CALQUE = "calques"
    ANGLICISM = "anglicisms"
    MARKER = "markers"
    STRAY = "stray"


@dataclass(frozen=True)
class Hit:
    """A span of the tidied text."""

    sort: Sort
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class _Token:
    start: int
    end: int
    text: str
    lemmas: frozenset[str]

    def fits(self, ways: Sequence[str]) -> bool:
        text = self.text
        return any(
            text == way[1:]
            if way[0] == "="
            else text.endswith(way[1:])
            if way[0] == "~"
            else text.startswith(way[:-1])
            if way[-1] == "~"
            else way in self.lemmas
            for way in ways
        )


type _Phrase = tuple[tuple[str, ...], ...]


@cache
def _phrases(language: str) -> list[tuple[Sort, _Phrase]]:
    tongue = load_tongue(language)
    lists = {
        Sort.CALQUE: tongue.calques,
        Sort.ANGLICISM: tongue.anglicisms,
        Sort.MARKER: tongue.markers,
    }
    return [
        (sort, tuple(tuple(word.split("|")) for word in _fold(line).split()))
        for sort, lines in lists.items()
        for line in lines
    ]


def _fold(text: str) -> str:
    return text.lower().replace("ё", "е")


def find_hits(text: str, language: str) -> list[Hit]:
    """Return the hits in order. Those of one sort never overlap."""
    text, parse = tidied(text), dictionary_of(language).parse
    tokens = [
        _Token(
            *found.span(), word, frozenset({word, *(_fold(one.normal_form) for one in parse(word))})
        )
        for found in _TOKEN.finditer(text)
        for word in [_fold(found[0])]
    ]
    hits, taken = [], dict.fromkeys(Sort, 0)
    for at, token in enumerate(tokens):
        ends = [(sort, _end_of(phrase, tokens, at)) for sort, phrase in _phrases(language)]
        ends += [(Sort.STRAY, token.end)] if _STRAY.search(token.text) else []
        for sort, end in ends:
            if end and token.start >= taken[sort]:
                hits.append(Hit(sort, token.start, end, text[token.start : end]))
                taken[sort] = end
    if load_tongue(language).has_vocative:
        hits += _vocatives(text, language)
    return sorted(hits, key=lambda hit: hit.start)


def _end_of(phrase: _Phrase, tokens: Sequence[_Token], at: int) -> int | None:
    if not phrase:
        return tokens[at - 1].end
    if at == len(tokens):
        return None
    if phrase[0] == _GAP:
        is_a_word = tokens[at].text[0].isalpha()
        skipping = _end_of(phrase[1:], tokens, at + 1) if is_a_word else None
        return _end_of(phrase[1:], tokens, at) or skipping
    return _end_of(phrase[1:], tokens, at + 1) if tokens[at].fits(phrase[0]) else None


def _vocatives(text: str, language: str) -> Iterator[Hit]:
    """Yield addresses: a few words between punctuation marks, the last in a form of its own."""
    for found in re.finditer(r"[^,.!?:;\n—–«»\"()]+", text):
        words = [*WORD.finditer(text, *found.span())]
        if not 0 < len(words) <= _LONGEST_ADDRESS:
            continue
        tags = [
            [one.tag for one in dictionary_of(language).parse(word[0].lower()) if one.is_known]
            for word in words
        ]
        if (
            all(any("voct" in tag or "ADJF" in tag or "NPRO" in tag for tag in own) for own in tags)
            and any("voct" in tag and "anim" in tag for tag in tags[-1])
            and not any("nomn" in tag or tag.POS not in ("NOUN", None) for tag in tags[-1])
        ):
            start, end = words[0].start(), words[-1].end()
            yield Hit(Sort.MARKER, start, end, text[start:end])
