"""Tells orders from questions, negations and stories."""

from collections.abc import Sequence
from itertools import pairwise

from .clauses import DIRECT_FORMS, SUBORDINATE, Clause, Mood, split_clauses
from .directions import directions, is_later
from .meanings import Mark, Verb
from .term import Term
from .words import Form

TOLD_FORMS = (Form.PAST, Form.OWN, Form.FINITE)
_NO_STATES = {Verb.MORE, Verb.LESS, Verb.NEXT, Verb.PREVIOUS}


def understand_clauses(terms: Sequence[Term]) -> list[Clause]:
    """Return the clauses with their own verbs and moods."""
    clauses = split_clauses(terms)
    for clause in clauses:
        clause.verbs = directions(clause)
        clause.later = is_later(clause.terms)
        verb = clause.verb
        clause.mood = _verb_mood(clause, verb) if verb else _verbless_mood(clause)
        if clause.mood is Mood.NEGATION and not verb and _does_without(clause):
            clause.mood, clause.verbs = Mood.WISH, frozenset({Verb.OFF})
        clause.outright = bool(verb and verb.verb_form in DIRECT_FORMS)
    _demote_exemptions(clauses)
    _demote_quotations(clauses)
    _demote_subordinates(clauses)
    return clauses


def _does_without(clause: Clause) -> bool:
    names = any(term.is_thing or term.aspects for term in clause.terms)
    return names and clause.has(Mark.NEED) and not clause.verbs and not clause.has(Mark.LEAVE)


def _asks(clause: Clause) -> bool:
    first = next((term for term in clause.terms if not term.is_small), Term([]))
    return clause.has(Mark.QUESTION) or Mark.QUESTION_START in first.marks


def _verbless_mood(clause: Clause) -> Mood | None:
    wants = clause.has(Mark.POLITE, Mark.LET)
    # «Как холодно!» exclaims; «как дела» and «в спальне холодно?» ask.
    feels = clause.has(Mark.WISH) and not clause.has(Mark.QUESTION)
    # «Музыка на паузе?» asks about a state, and «а погромче?» for a change.
    is_state = feels or (clause.verbs - _NO_STATES and not clause.has(Mark.PLEASE))
    if (_asks(clause) and not feels) or (clause.in_question and is_state and not wants):
        return Mood.QUESTION
    is_memory = feels and not (wants or clause.verbs) and clause.tells_of_the_past
    if clause.has(Mark.STORY) or is_memory:
        return Mood.STORY
    if clause.has(Mark.LEAVE) and any(term.levels or term.units for term in clause.terms):
        # «Оставь половину яркости» sets a level.
        return Mood.WISH
    if _leaves_alone(clause):
        return Mood.NEGATION
    if clause.verbs and not clause.has(Mark.NEGATION):
        return Mood.ORDER
    # «Надо бы шторы постирать» wants something that no call does.
    is_chore = any(t.is_unexplained and t.words[0].form is Form.INFINITIVE for t in clause.terms)
    is_chore &= not any(term.aspects for term in clause.terms)
    if wants and is_chore and not feels and any(term.is_thing for term in clause.terms):
        return Mood.UNCLEAR
    return Mood.WISH if wants or feels or clause.verbs else None


def _leaves_alone(clause: Clause) -> bool:
    """Tell «не надо», «не буди» and «оставь»."""
    forbids = any(
        Mark.NEGATION in term.marks and following.words[0].form is Form.ORDER
        for term, following in pairwise(clause.terms)
    )
    declines = clause.has(Mark.NEGATION) and clause.has(Mark.POLITE)
    return forbids or declines or clause.has(Mark.LEAVE)


def _verb_mood(clause: Clause, verb: Term) -> Mood:
    before = clause.terms[: clause.terms.index(verb)]
    marks = {mark for term in before for mark in term.marks}
    if before and Mark.SUBJECT in before[-1].marks:
        verb.verb_form = Form.FINITE
    if marks & {Mark.STORY, Mark.QUOTING}:
        return Mood.STORY
    if _is_question(clause, verb, marks):
        return Mood.QUESTION
    if _is_negated(clause, verb, before):
        return Mood.NEGATION
    wanted = bool(marks & {Mark.POLITE, Mark.LET})
    if verb.verb_form is Form.INFINITIVE:
        # «Собирался включить» tells.
        told = any(term.words[0].form in TOLD_FORMS and term.is_unexplained for term in before)
        return Mood.STORY if told and not wanted else Mood.ORDER
    wished = Mark.LET in marks or (wanted and verb.verb_form is not Form.PAST)
    return Mood.ORDER if verb.verb_form in DIRECT_FORMS or wished else Mood.STORY


def _is_question(clause: Clause, verb: Term, marks_before: set[Mark]) -> bool:
    opened = _asks(Clause(clause.terms[: clause.terms.index(verb)]))
    if verb.verb_form in (Form.ORDER, Form.REQUEST):
        # Without a dictionary an order and a question may have one form: "did you lock".
        return opened and (not verb.words[0].in_dictionary or verb.verb_form is Form.REQUEST)
    if opened:
        return True
    if marks_before & {Mark.POLITE, Mark.LET}:
        return clause.in_question and verb.verb_form in (Form.PARTICIPLE, Form.FINITE)
    # Recognised speech may lack the mark of «шторы открыты?».
    return clause.in_question or clause.has(Mark.QUESTION) or verb.verb_form is Form.PARTICIPLE


def _is_negated(clause: Clause, verb: Term, before: Sequence[Term]) -> bool:
    if any(Mark.LEAVE in term.marks for term in before):
        return True
    # «Не» stands straight before a Russian imperative: «не вижу включи свет» is an order.
    is_imperative = verb.verb_form is Form.ORDER and verb.words[0].in_dictionary
    near = [term for term in before if not term.is_small][-1:] if is_imperative else before
    if any(Mark.NEGATION in term.marks for term in near):
        return verb.verb_form is not Form.REQUEST
    after = clause.terms[len(before) + 1 :]
    return any(
        Mark.NEGATION in term.marks and (Mark.POLITE in following.marks or not following.words)
        for term, following in pairwise([*after, Term([])])
    )


def _demote_exemptions(clauses: Sequence[Clause]) -> None:
    """Make «гирлянда пусть горит» after «выключи свет» leave it alone."""
    said: frozenset[Verb] = frozenset()
    for clause in clauses:
        lets_be = clause.has(Mark.LET) and clause.mentions and not clause.verbs
        if lets_be and said & {Verb.OFF, Verb.STOP} and not clause.openers & SUBORDINATE:
            clause.mood = Mood.NEGATION
        said = clause.verbs or said


def _demote_quotations(clauses: Sequence[Clause]) -> None:
    """Make no order of «мама сказала: выключи свет» and of «как сказать "открой дверь"»."""
    goes_on = False
    for before, clause in pairwise(clauses):
        last = before.terms[-1] if before.terms else Term([])
        starts = Mark.QUOTING in last.marks | clause.openers
        repeats = goes_on and clause.verbs == before.verbs
        goes_on = (starts or repeats) and before.sentence == clause.sentence
        if goes_on and clause.mood is Mood.ORDER:
            clause.mood = before.mood = Mood.STORY


def _demote_subordinates(clauses: Sequence[Clause]) -> None:
    """Make reasons and conditions no orders, and mark the orders that depend on them."""
    main = [clause for clause in clauses if not clause.openers & SUBORDINATE]
    has_order = any(other.mood is Mood.ORDER and other.mentions for other in main)
    for clause in clauses:
        if clause in main:
            continue
        if clause.has(Mark.LET) and not has_order:
            # «Хочу, чтобы ты выключил» has its order here, and «не хочу, чтобы» its negation.
            lead = clauses[max(clauses.index(clause) - 1, 0)].mood
            clause.mood = lead if lead in (Mood.NEGATION, Mood.QUESTION) else clause.mood
            continue
        # «Будет хорошо, если ты включишь» asks, and «что будет, если ты включишь» does not.
        may_ask = all(other.mood in (None, Mood.WISH) for other in main)
        holds_order = _holds_order(clause, as_request=may_ask) and not has_order
        for order in [clause] if holds_order else main:
            if order.sentence == clause.sentence:
                order.later |= Mark.WHEN in clause.openers
                order.outright &= Mark.CONDITION not in clause.openers
        if not holds_order and (main or clause.mood not in (Mood.QUESTION, Mood.WISH)):
            clause.mood = Mood.STORY


def _holds_order(clause: Clause, *, as_request: bool) -> bool:
    """Tell whether a clause runs on into its order: «когда стемнеет включи свет»."""
    verb = clause.verb
    forms = (Form.ORDER, Form.REQUEST) if as_request else (Form.ORDER,)
    return bool(verb and verb.verb_form in forms) and clause.mood is Mood.ORDER
