"""Whether some words point at a device at all, going by their sound and not by their grammar."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from ...language.term import Term
from ...language.words import Form
from ..home import kinds
from ..home.profile import Profile
from .hearing import Hearing

_MIN_LETTERS, _MIN_LIKENESS, _MAX_PIECES = 5, 0.8, 3


def sounds_like(terms: Sequence[Term], names: Iterable[Sequence[Term]]) -> bool:
    """Tell «полотенчик», «конвертор» and «против ток» for words of the names."""
    own = {
        lemma
        for name in names
        for term in name
        if not term.is_small
        for lemma in term.lemmas
        if len(lemma) >= _MIN_LETTERS - 1
    }
    return any(
        (len(lemma) >= _MIN_LETTERS and heard.startswith(lemma[:_MIN_LETTERS]))
        or SequenceMatcher(None, heard, lemma).ratio() >= _MIN_LIKENESS
        for heard in set(_heard(terms))
        for lemma in own
        if heard[0] == lemma[0] or heard[-2:] == lemma[-2:]
    )


def _heard(terms: Sequence[Term]) -> Iterator[str]:
    """Yield each word that is no verb, and each run with an unknown piece as one word."""
    for at, term in enumerate(terms):
        if not (term.verb_form or term.is_small) and len(term.text) >= _MIN_LETTERS:
            yield from (term.text, *term.lemmas)
        for end in range(at + 2, min(at + _MAX_PIECES, len(terms)) + 1):
            if any(piece.is_unexplained for piece in terms[at:end]):
                yield "".join(word.text for piece in terms[at:end] for word in piece.words)


def is_named(terms: Sequence[Term], device: Profile) -> bool:
    """Tell whether the words hold a part of a device's name, or something that sounds like one."""
    names = [[term for term in name if not term.is_place] for name in device.names]
    own = {
        lemma
        for name in names
        for t in name
        if not (t.is_small or t.is_label)
        for lemma in t.lemmas
    }
    # A word that the house has in some name has been understood, and is no slip for another.
    unclear = [t for t in terms if t.is_unexplained or t.is_small or (t.kinds and not t.marks)]
    return any(own & term.lemmas for term in terms if not term.is_small) or sounds_like(
        unclear, names
    )


def is_of_a_kind_said(terms: Sequence[Term], device: Profile) -> bool:
    """Tell whether a word names or implies the device's kind, or one that it can stand in for."""
    said = {kind for term in terms for kind in term.kinds | term.aspects}
    near = {other for kind in said for other in kinds.STAND_INS.get(kind, ("", ()))[1]}
    return not device.kinds.isdisjoint(said | near)


def is_in_a_place_said(hearing: Hearing, terms: Sequence[Term], device: Profile) -> bool:
    """Tell whether any of the words is, or sounds like, the device's room or floor."""
    index, area_id = hearing.index, device.device.area_id or ""
    area = index.house.areas.get(area_id)
    names = [
        *index.area_names.get(area_id, ()),
        *index.floor_names.get((area and area.floor_id) or "", ()),
    ]
    own = [term for name in names for term in name if not (term.is_small or term.is_label)]
    own += [term for name in device.names for term in name if term.is_place]
    places = [term for term in terms if term.is_place]
    return any(
        said.rooms & term.rooms or said.lemmas & term.lemmas - {"этаж"}
        for said in places
        for term in own
    ) or sounds_like([term for term in terms if not (term.is_place or term.is_thing)], names)


def has_unknown_verb(terms: Iterable[Term]) -> bool:
    """Tell whether an imperative is one that no list has."""
    return any(term.is_unexplained and term.words[0].form is Form.ORDER for term in terms)
