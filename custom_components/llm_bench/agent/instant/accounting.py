"""Whether any word is left over."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from ...language.meanings import Mark, Trait
from ...language.term import Term
from ...language.words import Form

_PLAIN_PREPOSITIONS = {Mark.INSIDE, Mark.UP_TO, Mark.BY}


class Doubt(Exception):  # noqa: N818 - no error: the model takes over
    """The words are for the model. The argument says why, for the trace."""


def require(condition: object, doubt: str) -> None:
    """Leave the words to the model unless something holds."""
    if not condition:
        raise Doubt(doubt)


def having(terms: Sequence[Term], *traits: Trait) -> list[Term]:
    """Return the terms that have any of these traits."""
    return [term for term in terms if not term.traits.isdisjoint(traits)]


def is_idle(term: Term) -> bool:
    """Tell whether a term is punctuation or a courtesy. «У меня» is neither."""
    if Mark.BREAK in term.marks and not term.text[0].isalnum():
        return True
    is_free = not term.governed or Mark.SPEAKER not in term.marks
    return Trait.COURTESY in term.traits and is_free and term.words[0].form is not Form.PAST


def is_plain_preposition(term: Term) -> bool:
    """Tell «в», «на» and «до» from «возле» and «за», which point beside a thing."""
    return not term.marks.isdisjoint(_PLAIN_PREPOSITIONS)


def with_objects(terms: Sequence[Term]) -> Iterator[tuple[Term, Term]]:
    """Yield each preposition with the next word that counts, or an empty term."""
    words = [term for term in terms if not is_idle(term) or Mark.BREAK in term.marks]
    for term, following in pairwise([*words, Term([])]):
        if Mark.PREPOSITION in term.marks:
            yield term, following


def require_all_used(terms: Sequence[Term], used: Collection[Term]) -> None:
    """Raise Doubt over the first word that is neither used nor idle."""
    at_work = [at for at, term in enumerate(terms) if term in used]
    # Recognised speech may be cut off: «включи свет на».
    leads_on = {
        term
        for term, following in with_objects(terms)
        if following in used and (is_plain_preposition(term) or Trait.OF in term.traits)
    }
    for at, term in enumerate(terms):
        links = Trait.LINK in term.traits and at_work and at_work[0] < at < at_work[-1]
        is_clear = Trait.DOUBT not in term.traits or Mark.NAME in term.marks
        is_known = term in used or term in leads_on or links or is_idle(term)
        require(is_known and is_clear and Mark.MISHEARD not in term.marks, f'"{term.text}"')
    last = next((term for term in reversed(terms) if term.text[0].isalnum()), Term([]))
    require(last.marks.isdisjoint({Mark.BREAK, Mark.CONTRAST}), "the words break off")
