"""What an utterance asks of which things."""

from collections.abc import Iterable
from dataclasses import dataclass

from .clauses import Clause, Mood
from .meanings import Mark, Verb
from .numbers import value_of
from .term import Term
from .words import Form

_CONTENT_FORMS = (Form.THING, Form.PERSON, Form.QUALITY, Form.UNKNOWN)


@dataclass(frozen=True, kw_only=True, eq=False)
class Request:
    """What one part of an utterance says about some devices."""

    mood: Mood
    verbs: frozenset[Verb] = frozenset()
    terms: tuple[Term, ...] = ()
    """Its own words, with the things and values that it takes from its neighbours."""
    shared_places: tuple[Term, ...] = ()
    """A neighbour's place, which may be meant: «свет и вентилятор на кухне»."""
    recalled: tuple[Request, ...] = ()
    """Earlier requests whose devices it may mean: «выключи его»."""
    exceptions: tuple[tuple[Term, ...], ...] = ()
    later: bool = False
    outright: bool = False
    """An unconditional imperative whose verb and things were said, not inferred."""

    def has(self, *marks: Mark) -> bool:
        """Tell whether any term has any of these marks."""
        return any(not term.marks.isdisjoint(marks) for term in self.terms)

    @property
    def things(self) -> list[Term]:
        """Return the terms that name devices."""
        return [term for term in self.terms if term.is_thing]

    @property
    def places(self) -> list[Term]:
        """Return the terms that name rooms and floors."""
        return [term for term in self.terms if term.is_place]

    @property
    def values(self) -> list[Term]:
        """Return the numbers that may be settings."""
        return [term for term in self.terms if is_value(term) and term.seconds is None]

    @property
    def durations(self) -> list[float]:
        """Return the lengths of time, in seconds."""
        return [term.seconds for term in self.terms if term.seconds is not None]

    @property
    def leftovers(self) -> list[Term]:
        """Return the words that may name or narrow something, and that no list knows."""
        return [
            term
            for term in self.terms
            if term.is_unexplained and term.words[0].form in _CONTENT_FORMS
        ]

    @property
    def is_active(self) -> bool:
        """Tell whether it may call for an action."""
        return self.mood in (Mood.ORDER, Mood.WISH, Mood.UNCLEAR)

    @property
    def is_plain(self) -> bool:
        """Tell whether it is an order with one direction and no unknown word."""
        return (
            self.mood is Mood.ORDER
            and len(self.verbs) == 1
            and not any(term.is_unexplained for term in self.terms)
        )


@dataclass(frozen=True)
class Reading:
    """A whole utterance."""

    terms: tuple[Term, ...]
    requests: tuple[Request, ...]
    """Never empty."""
    clauses: tuple[Clause, ...] = ()
    """Without their exceptions."""

    @property
    def is_yes(self) -> bool:
        """Tell whether it agrees, and asks for nothing else."""
        allowed = {Mark.YES, Mark.FILLER, Mark.BREAK, Mark.PRONOUN}
        return any(Mark.YES in term.marks for term in self.terms) and all(
            (term.marks & allowed and term.text != "?") or term.verb_form is Form.ORDER
            for term in self.terms
        )

    @property
    def is_no(self) -> bool:
        """Tell whether it declines, and asks for nothing else."""
        return any(Mark.NO in term.marks for term in self.terms) and not any(
            term.is_thing or term.is_place or term.is_unexplained for term in self.terms
        )


def is_value(term: Term) -> bool:
    """Tell whether a term is a number or a duration that belongs to no name."""
    named = term.is_label and (term.is_thing or term.is_place)
    return (value_of(term) is not None and not named) or term.seconds is not None


def is_fragment(terms: Iterable[Term]) -> bool:
    """Tell whether the words hold anything that a verb could apply to."""
    return any(
        term.is_thing
        or term.is_place
        or term.aspects | term.colours
        or term.units
        or term.numbers | term.levels | term.ordinals
        or term.marks & {Mark.EVERYWHERE, Mark.HERE}
        for term in terms
    )
