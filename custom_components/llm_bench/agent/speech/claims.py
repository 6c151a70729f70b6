"""Tells the sentences that say that something was done."""

from enum import Enum, auto

from ...language.meanings import Mark, Verb
from ...language.term import Term
from ...language.words import Form

_VAGUE = {Verb.ANY}
_TOLD_OF_ITSELF = (Form.OWN, Form.PAST, Form.PARTICIPLE)
_SHORT = 6


class Saying(Enum):
    """What a sentence of the model's does."""

    CLAIM = auto()
    """«Включил», «выключаю», «готово»."""
    STATE = auto()
    """«Свет включён», which is a claim after an order and an answer after a question."""
    ERRAND = auto()
    """«Такси вызвано», which is a claim after a request for an errand."""
    QUESTION = auto()
    REFUSAL = auto()
    OTHER = auto()


def classify(terms: list[Term]) -> Saying:
    """Classify one sentence by its strongest clause."""
    found, clause = set(), list[Term]()
    # «Варите десять минут, и готово» is advice.
    says_more = any(term.is_unexplained for term in terms)
    for term in [*terms, Term([], {Mark.BREAK})]:
        if term.marks & {Mark.BREAK, Mark.CONTRAST}:
            found.add(_clause_saying(clause, asks=term.text == "?", says_more=says_more))
            clause = []
        else:
            clause.append(term)
    return next(saying for saying in Saying if saying in found or saying is Saying.OTHER)


def is_a_tale(terms: list[Term]) -> bool:
    """Tell whether a sentence is about someone else, or about no device."""
    words = [term for term in terms if not term.is_small]
    if not any(term.is_unexplained for term in words):
        return False
    return words[0].is_unexplained or not any(term.is_thing for term in words)


def _clause_saying(terms: list[Term], *, asks: bool, says_more: bool) -> Saying:
    if asks:
        return Saying.QUESTION
    marks = {mark for term in terms for mark in term.marks}
    if marks & {Mark.NEGATION, Mark.UNABLE}:
        # «Вода больше не течёт» refuses nothing.
        describes = any(t.words[0].in_dictionary and t.words[0].form is Form.FINITE for t in terms)
        return (
            Saying.OTHER if describes and not marks & {Mark.UNABLE, Mark.ABLE} else Saying.REFUSAL
        )
    if marks & {Mark.CONDITION, Mark.WHEN, Mark.STORY, Mark.ABLE} and Mark.DONE not in marks:
        return Saying.OTHER
    if marks & {Mark.QUESTION, Mark.ASKING}:
        return Saying.QUESTION
    names_things = any(term.is_thing or (term.aspects and not term.is_place) for term in terms)
    for at, term in enumerate(terms):
        if saying := _verb_saying(terms[:at], term, terms[at + 1 :], names_things=names_things):
            return saying
    if Mark.DONE in marks:
        return Saying.STATE if names_things or says_more else Saying.CLAIM
    if Mark.CHANGED in marks and (names_things or any(term.modifiers for term in terms)):
        return Saying.STATE
    is_errand = any(Mark.ERRAND in t.marks and t.words[0].form in _TOLD_OF_ITSELF for t in terms)
    return Saying.ERRAND if is_errand and len(terms) <= _SHORT else Saying.OTHER


def _verb_saying(
    before: list[Term], verb: Term, after: list[Term], *, names_things: bool
) -> Saying | None:
    # Tales are full of people who open and add, so a claim is short or names a device.
    is_bare = all(
        term.is_small or term.marks & {Mark.PRONOUN, Mark.ALL} or term.numbers for term in after
    )
    if not verb.verb_form or not (names_things or (is_bare and verb.verbs != _VAGUE)):
        return None
    is_own = all(
        term.is_small
        or term.is_thing
        or term.is_place
        or term.marks & {Mark.SPEAKER, Mark.PROMISE, Mark.TALK}
        or (Mark.PRONOUN in term.marks and any(Mark.SPEAKER in other.marks for other in before))
        for term in before
    )
    promises = any(Mark.PROMISE in term.marks for term in before)
    if is_own and (verb.verb_form in (Form.OWN, Form.PAST) or promises):
        follows_thing = any(term.is_thing for term in before) and verb.verb_form is Form.PAST
        return Saying.STATE if follows_thing else Saying.CLAIM
    is_told = verb.verb_form in (Form.PARTICIPLE, Form.PAST, Form.FINITE, Form.OWN)
    return Saying.STATE if is_told else None
