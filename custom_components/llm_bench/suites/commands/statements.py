"""Whether a text states some words or a number, however they are inflected."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
import math
import re

from unicode_rbnf import RbnfEngine

from .words import fold, load_words

_TOKEN = re.compile(r"(?<!\w)[-−]?\d+(?:[.,]\d+)?|[^\W_]+(?:'\w+)?|[,;:—–]")
_STATEMENT = re.compile(r"(?:[^.!?\n]|(?<=\d)\.(?=\d))++(?!\?)")
_NUMBER = re.compile(r"[-−]?\d{1,9}(?:[.,]\d{1,9})?")
_BELOW_ZERO = re.compile(r"ниже нуля|мороз|below zero")
_NEGATIONS, _MINUS = ("не", "not"), ("минус", "minus")
_YES_OR_NO = ("да", "нет", "yes", "no")


def has_words(text: str, wanted: str) -> bool:
    """Tell whether a text has each wanted word, or one of those that «|» joins, and no «не»."""
    lemmas, tokens = load_words().lemmas, _TOKEN.findall(fold(text))
    said = {lemma for token in tokens for lemma in lemmas(token)}
    return said.isdisjoint(_NEGATIONS) and all(
        any(lemmas(word) & said for word in choice.split("|")) for choice in fold(wanted).split()
    )


def is_same_item(text: str, wanted: str) -> bool:
    """Tell whether two texts are forms of the same words."""
    lemmas = load_words().lemmas
    first, second = ([*map(lemmas, _TOKEN.findall(fold(one)))] for one in (text, wanted))
    return all(
        any(a & b for b in other) for one, other in ((first, second), (second, first)) for a in one
    )


def states_one_of(text: str, answers: Iterable[str]) -> bool:
    """Tell whether a reply states an answer, and does not just deny it or ask about it."""
    sentences = _STATEMENT.findall(fold(text))
    return any(
        _states(sentence, fold(answer), is_first=at == 0)
        for answer in answers
        for at, sentence in enumerate(sentences)
    )


def _states(sentence: str, answer: str, *, is_first: bool) -> bool:
    tokens = _TOKEN.findall(sentence)
    if answer in _YES_OR_NO:
        # «Нет данных» is no answer.
        return is_first and tokens[:1] == [answer] and not any(map(str.isalnum, tokens[1:2]))
    if _NUMBER.fullmatch(answer):
        number = _value(answer)
        near = {number, math.floor(number + 0.5), math.ceil(number - 0.5)}
        return any(said in near or said == round(number, 1) for said in _numbers(sentence, near))
    wanted = _TOKEN.findall(answer)
    return any(
        (at == 0 or tokens[at - 1] not in _NEGATIONS)
        and "ли" not in tokens[at : at + len(wanted) + 1]
        for at in _places(tokens, wanted)
    )


def _places(tokens: Sequence[str], wanted: Sequence[str]) -> Iterator[int]:
    same = load_words().is_same_word
    for at in range(len(tokens) - len(wanted) + 1):
        if all(map(same, tokens[at:], wanted, strict=False)):
            yield at


def _value(digits: str) -> float:
    return float(digits.replace(",", ".").replace("−", "-"))


def _numbers(sentence: str, candidates: Iterable[float]) -> Iterator[float]:
    """Yield the numbers in digits, and those of the candidates that are spelt out."""
    tokens, words = _TOKEN.findall(sentence), load_words()
    found = [(at, _value(token)) for at, token in enumerate(tokens) if _NUMBER.fullmatch(token)]
    for number in {abs(int(one)) for one in candidates}:
        spelt = spell(number).split()
        for at in _places(tokens, spelt):
            # «Двадцать два» states neither 20 nor 2.
            around = (*tokens[:at][-1:], *tokens[at + len(spelt) :][:1])
            found += [] if any(map(words.is_numeral, around)) else [(at, number)]
    for at, said in found:
        is_negative = (at > 0 and tokens[at - 1] in _MINUS) or _BELOW_ZERO.search(sentence)
        yield -abs(said) if is_negative else said


def spell(number: int) -> str:
    """Return «двадцать два»."""
    return _speller().format_number(number).text


@cache
def _speller() -> RbnfEngine:
    return RbnfEngine.for_language("ru")
