"""One reading of an utterance, which the repair, the guard and the speech all use."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from .clauses import Clause, Mood
from .gaps import LastTurn, as_answer, from_earlier, from_last_turn, inherit, share_between
from .lexicon import Lexicon
from .meanings import Mark
from .moods import TOLD_FORMS, understand_clauses
from .numbers import join_numbers
from .request import Reading, Request, is_fragment, is_value
from .term import Term
from .words import Form, Word

type NameMarker = Callable[[list[Term]], None]
"""Marks the terms that belong to a house's names."""


def find_terms(
    words: Sequence[Word], lexicon: Lexicon, mark_names: NameMarker | None = None
) -> list[Term]:
    """Return the terms of some words, with numbers joined and names marked."""
    terms = join_numbers(lexicon.terms(words))
    if mark_names:
        mark_names(terms)
    preposition = None
    for term in terms:
        if Mark.PREPOSITION in term.marks:
            preposition = term
        elif preposition:
            term.governed, term.inside = True, Mark.INSIDE in preposition.marks
            goes_on = term.is_small or term.words[0].form in (Form.QUALITY, Form.OTHER)
            if term.numbers or Mark.BREAK in term.marks or not goes_on:
                preposition = None
    return terms


def read(terms: Sequence[Term], last: LastTurn | None = None) -> Reading:
    """Work out the requests of an utterance."""
    clauses = understand_clauses(terms)
    exceptions = _take_exceptions(clauses)
    _skip_asides(clauses)
    clauses = [clause for clause in clauses if clause.terms or Mark.CORRECTION in clause.openers]
    requests: list[Request] = []
    for index, clause in enumerate(clauses):
        if Mark.CORRECTION in clause.openers and requests:
            requests += _corrected(requests.pop(), clause)
        elif request := _request(clauses, index):
            requests.append(from_earlier(request, requests[-1]) if requests else request)
    requests = share_between(requests) or [Request(mood=_bare_mood(clauses), terms=tuple(terms))]
    reading = Reading(
        tuple(terms),
        tuple(replace(request, exceptions=exceptions) for request in requests),
        tuple(clauses),
    )
    return replace(reading, requests=tuple(_continued(reading, clauses, last))) if last else reading


def _skip_asides(clauses: Sequence[Clause]) -> None:
    """Make «нет, это много, давай 24» correct with its last part."""
    for at, clause in enumerate(clauses):
        is_aside = not _says_what(clause) and clause.mood is not Mood.NEGATION
        later = filter(_says_what, clauses[at + 1 :])
        if Mark.NO in clause.openers and is_aside and (other := next(later, None)):
            other.openers.add(Mark.CORRECTION)
            clause.openers -= {Mark.CORRECTION, Mark.NO}


def _says_what(clause: Clause) -> bool:
    return bool(clause.verbs) or is_fragment(clause.terms)


def _continued(reading: Reading, clauses: Sequence[Clause], last: LastTurn) -> list[Request]:
    if last.asked_back and reading.is_yes and not any(clause.verb for clause in clauses):
        active = [request for request in last.requests if request.is_active]
        return [*last.offer, *active] or [Request(mood=Mood.WISH)]
    terms = reading.terms
    if any(Mark.AGAIN in term.marks for term in terms) and all(term.is_small for term in terms):
        again = [replace(old, outright=False) for old in last.requests if old.is_active]
        return again or list(reading.requests)
    # Without «а» or a question to answer, «дверь?» is a question of its own.
    linked = last.asked_back or any(clause.openers for clause in clauses[:1])
    if not any(clause.mood or _is_remark(clause) for clause in clauses):
        return [
            answer
            for request in reading.requests
            for answer in (as_answer(request, last) if linked or request.is_active else [request])
        ]
    return [from_last_turn(request, last) for request in reading.requests]


def _bare_mood(clauses: Sequence[Clause]) -> Mood:
    """Return the mood of an utterance that names nothing and has no known verb."""
    forms = {term.words[0].form for clause in clauses for term in clause.terms}
    if any(clause.in_question for clause in clauses):
        return Mood.QUESTION
    if not clauses or any(clause.has(Mark.TALK, Mark.NO, Mark.YES) for clause in clauses):
        return Mood.TALK
    # «Пойду почитаю» and «режим чтения» may call for a lamp.
    names_a_mode = any(clause.has(Mark.ROUTINE) for clause in clauses)
    if forms & {Form.OWN, Form.ORDER} or (names_a_mode and forms.isdisjoint(TOLD_FORMS)):
        return Mood.WISH
    return Mood.UNCLEAR


def _request(clauses: Sequence[Clause], index: int) -> Request | None:
    """Make a clause a request. A fragment takes the verb of the clause that it belongs to."""
    clause = head = clauses[index]
    terms = clause.terms
    is_bare_wish = clause.mood is Mood.WISH and not (clause.has(Mark.WISH) or clause.verbs)
    if clause.mood is None or is_bare_wish:
        head = _head_of(clauses, index) or clause
        # «Пожалуйста, включи» and «можешь, включить» only lead in.
        if not _names_something(clause) and (clause.mood is None or head is not clause):
            return None
        if head in clauses[index + 1 :] and _only_tells_a_number(clause, head):
            return None
        terms = [*terms, *(term for term in head.terms if head is not clause and term.verb_form)]
    # «Через час, пожалуйста, выключи» puts the delay in a clause of its own.
    delays = [
        other
        for at, other in enumerate(clauses)
        if other.later
        and not other.verb
        and other is not clause
        and not other.mentions
        and not any(t.is_unexplained and t.words[0].form is Form.INFINITIVE for t in other.terms)
        and _head_of(clauses, at) is head
    ]
    return Request(
        mood=head.mood or _lone_mood(clause),
        verbs=clause.verbs or head.verbs,
        terms=(*terms, *(term for other in delays for term in other.terms if term.seconds)),
        later=head.later or clause.later or bool(delays),
        outright=head.outright,
    )


def _only_tells_a_number(clause: Clause, head: Clause) -> bool:
    """Tell «на улице тридцать, поставь на 22» from «на кухне на 30, а в зале на 50 поставь»."""
    values = [term for term in clause.terms if is_value(term) and term.seconds is None]
    has_own = any(is_value(term) and term.seconds is None for term in head.terms)
    is_addressed = any(term.is_thing for term in clause.terms) or (
        clause.mentions and all(term.governed for term in values)
    )
    return bool(values) and has_own and not is_addressed


def _names_something(clause: Clause) -> bool:
    return is_fragment(term for term in clause.terms if not (clause.later and term.seconds))


def _take_exceptions(clauses: Sequence[Clause]) -> tuple[tuple[Term, ...], ...]:
    """Move the words of «кроме люстры» and «а не люстру» out of their clauses."""
    found, excepting = [], False
    for clause in clauses:
        excepting = Mark.EXCEPT in clause.openers or (excepting and _goes_on_excepting(clause))
        start = 0 if excepting else _denial_start(clause)
        ends = [at for at, term in enumerate(clause.terms) if term.verb_form and at >= start]
        end = min(ends, default=len(clause.terms))
        if any(not term.is_small for term in clause.terms[start:end]):
            found.append(tuple(clause.terms[start:end]))
            del clause.terms[start:end]
    return tuple(found)


def _goes_on_excepting(clause: Clause) -> bool:
    """Tell «кроме люстры, торшера» from «кроме люстры, на 40 процентов»."""
    names = clause.mentions or any(term.is_unexplained or term.is_label for term in clause.terms)
    return names and clause.mood is None and Mark.CONTRAST not in clause.openers


def _denial_start(clause: Clause) -> int:
    if clause.mood in (None, Mood.ORDER):
        for index, term in enumerate(clause.terms):
            rest = [other for other in clause.terms[index + 1 :] if not other.is_small]
            if Mark.NEGATION in term.marks and is_fragment(rest[:1]):
                return index
    return len(clause.terms)


def _head_of(clauses: Sequence[Clause], index: int) -> Clause | None:
    """Find the clause whose verb a fragment shares."""
    clause = clauses[index]
    is_aside = not clause.mentions and any(term.is_unexplained for term in clause.terms)
    if _is_remark(clause) or (is_aside and clause.has(Mark.HERE)):
        return None

    def is_head(other: Clause) -> bool:
        return bool(other.verbs) or other.mood in (Mood.QUESTION, Mood.STORY, Mood.NEGATION)

    before = next(filter(is_head, reversed(clauses[:index])), None)
    after = next(filter(is_head, clauses[index + 1 :]), None)
    if not before or not after:
        return before or after
    if any(term.marks >= {Mark.AFTER, Mark.CORRECTION} for term in clause.terms):
        # «Подожди минуту» puts off what follows it.
        return after
    # «…, а люстру и торшер включи»: the verb comes last.
    first_word = next((term for term in after.terms if not term.is_small), Term([]))
    looks_back = first_word.is_thing or not after.mentions or clause.later
    opens_anew = clause.sentence != before.sentence or Mark.CONTRAST in clause.openers
    return after if opens_anew and looks_back and Mark.CONTRAST not in after.openers else before


def _is_remark(clause: Clause) -> bool:
    """Tell «люстра нравится» and «чайник сломался» from a bare «и люстру»."""
    if any(term.numbers or term.colours or term.levels for term in clause.terms):
        return False
    return any(
        term.words[0].form in TOLD_FORMS or (Mark.SUBJECT in term.marks and not term.is_small)
        for term in clause.terms
        if not term.is_thing and not term.is_place
    )


def _lone_mood(clause: Clause) -> Mood:
    if clause.in_question:
        return Mood.QUESTION
    if clause.has(Mark.PLEASE) or any(term.words[0].form is Form.ORDER for term in clause.terms):
        return Mood.WISH
    if _is_remark(clause):
        return Mood.STORY
    # «Здесь неуютно» complains.
    if clause.has(Mark.HERE) and not clause.mentions and not clause.has(Mark.TALK):
        return Mood.WISH
    has_value = any(t.levels or t.colours or (t.numbers and not t.is_label) for t in clause.terms)
    says_more = any(term.is_unexplained or Mark.TALK in term.marks for term in clause.terms)
    return Mood.UNCLEAR if says_more and not has_value else Mood.WISH


def _corrected(old: Request, clause: Clause) -> list[Request]:
    """Return what «нет, …» makes of the last request."""
    terms = tuple(clause.terms)
    if clause.mood is Mood.NEGATION and clause.mentions:
        return [old, Request(mood=Mood.NEGATION, verbs=clause.verbs, terms=terms)]
    if clause.mood is Mood.NEGATION or not (clause.verbs or is_fragment(terms)):
        takes_back = clause.mood is Mood.NEGATION or not terms or clause.has(Mark.NEGATION, Mark.NO)
        takes_back |= Mark.NO in clause.openers
        return [replace(old, mood=Mood.NEGATION, verbs=frozenset()) if takes_back else old]
    new = Request(
        mood=clause.mood if clause.verb and clause.mood else old.mood,
        verbs=clause.verbs or old.verbs,
        terms=terms,
        later=old.later or clause.later,
        outright=old.outright,
    )
    return [inherit(new, old, places=True)]
