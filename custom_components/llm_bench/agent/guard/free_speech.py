"""Tells speech that is too free to be read as requests, and reads its clauses one by one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ...language.clauses import Clause, Mood
from ...language.meanings import Mark, Trait, Verb
from ...language.request import Request
from ...language.term import Term
from ..home.index import Devices
from ..home.scope import Scope, find_scope
from .hearing import Hearing

_MANY = 3


@dataclass(frozen=True, eq=False)
class Part:
    """A clause, read without its neighbours."""

    clause: Clause
    scope: Scope
    is_withdrawn: bool

    @property
    def terms(self) -> list[Term]:
        """Return its words."""
        return self.clause.terms

    @property
    def is_order(self) -> bool:
        """Tell whether it is an order that still stands."""
        return self.clause.mood is Mood.ORDER and not self.is_withdrawn

    @property
    def forbids(self) -> bool:
        """Tell whether it is a negation."""
        return self.clause.mood is Mood.NEGATION

    @cached_property
    def named(self) -> Devices:
        """Return the devices that its own words name."""
        return frozenset(self.scope.devices) if self.scope.request.things else frozenset()


def is_free_speech(hearing: Hearing) -> bool:
    """Tell whether an utterance says more than its reading can have caught."""
    terms, clauses = hearing.reading.terms, hearing.reading.clauses
    if not hearing.index.lexicon.has_dictionary:
        return False
    unknown = sum(term.is_unexplained for term in terms)
    parts = [one for one in clauses if any(not term.is_small for term in one.terms)]
    # These lean on the clauses around them.
    leans = any(
        one.has(Mark.PRONOUN, Mark.NEGATION, Mark.QUESTION_START, Mark.HERE) for one in parts
    )
    is_long = len(parts) + len(hearing.reading.requests[0].exceptions) > 1
    return (
        max(unknown, len(parts)) >= _MANY
        or (is_long and (leans or unknown > 0))
        or any(map(kept_terms, parts))
    )


def read_apart(hearing: Hearing) -> list[Part]:
    """Return each clause with what it names by itself."""
    clauses = hearing.reading.clauses
    return [
        Part(
            clause,
            find_scope(hearing.index, _alone(clause)),
            _is_withdrawn(clause, clauses[at + 1 :]),
        )
        for at, clause in enumerate(clauses)
    ]


def _alone(clause: Clause) -> Request:
    return Request(mood=clause.mood or Mood.WISH, verbs=clause.verbs, terms=tuple(clause.terms))


def _is_withdrawn(clause: Clause, following: Sequence[Clause]) -> bool:
    """Tell whether a later «нет, …» replaces what a clause names or sets."""
    starts = [at for at, other in enumerate(following) if Mark.CORRECTION in other.openers]
    if not starts or clause.mood is Mood.NEGATION:
        return False
    after = [term for other in following[starts[0] :] for term in other.terms]
    return not any(Verb.ADD in term.verbs for term in clause.terms) and (
        not after
        or Mark.NO in following[starts[0]].openers
        or any(t.is_thing or t.is_place or t.numbers or t.colours or t.verb_form for t in after)
        or any(other.has(Mark.NEGATION) for other in following[starts[0] :])
    )


def kept_terms(clause: Clause) -> list[Term]:
    """Return what follows «только» in «оставь только ночник» and «пусть горит только он»."""
    starts = [at for at, term in enumerate(clause.terms) if Trait.ONLY in term.traits]
    keeps = clause.has(Mark.LEAVE, Mark.LET) and not (clause.verbs or clause.has(Mark.NEGATION))
    kept = clause.terms[starts[-1] + 1 :] if starts and keeps else []
    return kept if any(term.is_thing for term in kept) else []
