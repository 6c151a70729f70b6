"""Joins number words into numbers, and numbers with their units."""

from collections.abc import Sequence
from itertools import pairwise

from .meanings import Mark, Unit
from .term import Term
from .words import Form, Word

SECONDS_IN: dict[str, int] = {"hours": 3600, "minutes": 60, "seconds": 1}
_MAX_DIGITS = 12
_QUARTER = 0.25
_TEN, _SIXTY, _HUNDRED, _THOUSAND = 10, 60, 100, 1000


def join_numbers(terms: Sequence[Term]) -> list[Term]:
    """Return the terms with each number or duration as one."""
    for term in terms:
        _read_digits(term)
    joined: list[Term] = []
    for term in _join_units(_number_first(_join_tenths(_join_digits(terms)))):
        if term.seconds is None or not _extend_duration(joined, term):
            joined.append(term)
    for before, term in zip([Term([]), *joined], joined, strict=False):
        if term.numbers == {_QUARTER} and not term.units and term.text.isalpha():
            term.numbers, term.levels = set(), {_HUNDRED * _QUARTER}
        whole = [number for number in term.numbers | term.ordinals if number.is_integer()]
        is_value = Mark.PREPOSITION in before.marks and not term.ordinals
        if whole and not term.units:
            term.is_label = not is_value
            # So that «вторая», «два» and «2» are one word in a name.
            digits = f"{whole[0]:.0f}"
            term.words = [Word(digits, {digits: Form.OTHER}, Form.OTHER)]
    return joined


def split_length(seconds: int) -> dict[str, int]:
    """Return the hours, minutes and seconds of a length, without those that are zero."""
    counts = {}
    for unit, size in SECONDS_IN.items():
        counts[unit], seconds = divmod(seconds, size)
    return {unit: count for unit, count in counts.items() if count}


def value_of(term: Term) -> float | None:
    """Return the number that a term states, unless it is a duration."""
    return next(iter(term.numbers or term.levels), None) if term.seconds is None else None


def _read_digits(term: Term) -> None:
    text = term.text
    if ":" in text and text[0].isdigit():
        term.marks.add(Mark.DAY_PART)
    elif text[0].isdecimal() and len(text) <= _MAX_DIGITS:
        number, _, divisor = text.replace(",", ".").partition("/")
        term.numbers = {float(number) / (float(divisor or 1) or 1)}
    elif text == "-":
        term.number_words.add("minus")


def _join_digits(terms: Sequence[Term]) -> list[Term]:
    joined: list[Term] = []
    for term in terms:
        last = joined[-1] if joined else Term([])
        before = joined[-2] if len(joined) > 1 else Term([])
        value, previous = next(iter(term.numbers | term.ordinals), None), _cardinal(last)
        if "and_a_half" in term.number_words and previous is not None:
            _absorb(last, term, previous + 0.5)
        elif share := _share(previous, term):
            last.words += term.words
            last.numbers, last.levels = set(), {share}
        elif value is not None and previous is not None and (total := _sum(previous, value, term)):
            _absorb(last, term, total)
        elif value is not None and "point" in last.number_words and _cardinal(before) is not None:
            joined.pop()
            _absorb(before, term, min(before.numbers) + value / 10 ** len(f"{value:.0f}"))
        elif value is not None and "minus" in last.number_words:
            joined[-1] = Term([*last.words, *term.words], numbers={-value})
        else:
            joined.append(term)
    return joined


def _join_tenths(terms: list[Term]) -> list[Term]:
    """Read «на двадцать два и пять» as 22.5."""
    for at in reversed(range(1, len(terms) - 2)):
        before, whole, link, tenths, after = [*terms[at - 1 : at + 4], *[Term([])] * 2][:5]
        count, digit = _cardinal(whole) or 0, _cardinal(tenths) or 0
        is_setting = bool(before.marks & {Mark.BY, Mark.UP_TO}) and "and" in link.number_words
        ends = not after.words or after.units == {Unit.DEGREES} or Mark.BREAK in after.marks
        if is_setting and ends and count > _TEN > digit > 0 and not (count % 1 or digit % 1):
            whole.words += link.words
            _absorb(whole, tenths, count + digit / _TEN)
            del terms[at + 1 : at + 3]
    return terms


def _share(count: float | None, term: Term) -> float | None:
    """Return the per cent in «три четверти» and «две пятых»."""
    parts = next(iter(term.ordinals), None) or (4 if term.numbers == {_QUARTER} else None)
    is_fraction = count and parts and count % 1 == 0 and count < parts <= _TEN
    return round(_HUNDRED * count / parts) if count and parts and is_fraction else None


def _cardinal(term: Term) -> float | None:
    return None if term.units else next(iter(term.numbers), None)


def _sum(previous: float, value: float, term: Term) -> float | None:
    """Return what two number words in a row make, if they make one number."""
    if term.text[0].isdigit() or not value:
        return None
    if value in (_HUNDRED, _THOUSAND) and 0 < previous % _THOUSAND < min(value, _HUNDRED):
        return previous // _THOUSAND * _THOUSAND + previous % _THOUSAND * value
    place = 10 ** len(f"{value:.0f}")
    is_round = previous % place == 0 and previous > _TEN
    return previous + value if is_round else None


def _absorb(first: Term, second: Term, value: float) -> None:
    first.words += second.words
    first.numbers, first.ordinals = (set(), {value}) if second.ordinals else ({value}, set())
    first.marks.clear()


def _number_first(terms: list[Term]) -> list[Term]:
    """Put the rough «минут сорок» and «минут через пять» in the usual order."""
    for at in range(len(terms) - 1):
        unit, word = terms[at], terms[at].words[0]
        is_counted = unit.numbers or (at and _cardinal(terms[at - 1]) is not None)
        if not unit.units or is_counted or not (word.genitive or not word.in_dictionary):
            continue
        end = at + 1 + bool(terms[at + 1].marks & {Mark.PREPOSITION, Mark.AFTER})
        number, following = [*terms[end : end + 2], Term([]), Term([])][:2]
        if _cardinal(number) is not None and not following.units and word.text.isalpha():
            terms[at : end + 1] = [*terms[at + 1 : end + 1], unit]
    return terms


def _join_units(terms: Sequence[Term]) -> list[Term]:
    joined: list[Term] = []
    for term, following in pairwise([*terms, Term([])]):
        last = joined[-1] if joined else Term([])
        if last.seconds and not following.units and (rest := _rest_of(last, term)):
            last.seconds += rest
            continue
        if last.levels and not term.numbers and term.units & SECONDS_IN.keys():
            # «Три четверти часа».
            last.numbers, last.levels = {level / _HUNDRED for level in last.levels}, set()
        if term.units and not term.numbers and _cardinal(last) is not None:
            joined.pop()
            term.words, term.numbers = last.words + term.words, last.numbers
        if _is_one_unit(last, term):
            term.numbers = {1.0}
        if length := next((SECONDS_IN[unit] for unit in term.units if unit in SECONDS_IN), None):
            term.seconds = length * next(iter(term.numbers), 1)
        joined.append(term)
    return joined


def _is_one_unit(before: Term, term: Term) -> bool:
    """Tell «на градус» from «сколько градусов»."""
    word = term.words[0]
    is_bare = Unit.DEGREES in term.units and not term.numbers and word.in_dictionary
    return is_bare and Mark.BY in before.marks and not (word.plural or word.genitive)


def _rest_of(duration: Term, term: Term) -> float | None:
    """Return the seconds that end «час с половиной» and «час двадцать»."""
    unit = min(SECONDS_IN[unit] for unit in duration.units)
    if "and_a_half" in term.number_words:
        return unit / 2
    if "and_a_quarter" in term.number_words:
        return unit / 4
    count = _cardinal(term)
    return count * unit // _SIXTY if count and count < _SIXTY else None


def _extend_duration(joined: list[Term], term: Term) -> bool:
    """Add «и 15 минут» to the hours before it."""
    linked = bool(joined) and "and" in joined[-1].number_words
    previous = joined[-1 - linked] if len(joined) > linked else Term([])
    if previous.seconds is None or term.seconds is None:
        return False
    if min(map(SECONDS_IN.__getitem__, previous.units)) <= max(
        map(SECONDS_IN.__getitem__, term.units)
    ):
        return False
    del joined[len(joined) - linked :]
    previous.words += term.words
    previous.units |= term.units
    previous.seconds += term.seconds
    return True
