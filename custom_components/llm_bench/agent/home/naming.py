"""Which devices some words name, before the speaker's room or any state is considered."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...language.meanings import Mark
from ...language.term import Term
from . import kinds
from .index import Devices, Index
from .places import best_explained, devices_at, find_areas, numbers_a_place
from .profile import Profile


@dataclass(frozen=True)
class Named:
    """The devices that fit some words best."""

    devices: dict[Profile, frozenset[Term]] = field(default_factory=dict)
    """Each with the terms that it accounts for. Those with the same terms are rivals."""
    stand_ins: bool = False
    """None is of the kind that was said, but each may be one."""
    placed: bool = False


def find_named(
    index: Index, terms: Sequence[Term], things: Sequence[Term], among: Devices | None = None
) -> Named:
    """Return the devices that fit the things, in the place that the terms name."""
    among = index.things if among is None else among
    area_ids = find_areas(index, terms)
    if area_ids is not None:
        among &= devices_at(index, terms, area_ids)
    # «Подсветка телевизора» is no television.
    lit = {
        term
        for before, term in pairwise(terms)
        if before.kinds & kinds.LIGHTS and _is_genitive(term)
    }
    heads = [term for term in things if not term.governed and term not in lit] or list(things)
    if any(term.kinds for term in heads):
        heads = [term for term in heads if term.kinds]
    # «Вытяжной вентилятор»: the exact kind decides what may stand in.
    heads = [term for term in heads if term.kinds - kinds.GENERAL] or heads
    anchors = {term: _anchored(index, term) & among for term in heads}
    stand_ins = not any(anchors.values())
    if stand_ins:
        anchors = {term: _stand_ins(index, term) & among for term in heads}
    for term, found in anchors.items():
        # «Дверь» is no more the «Задняя дверь» than it is the lock with no such word.
        if "door" in term.kinds and all(d.has_unsaid_quality(said_lemmas(terms)) for d in found):
            anchors[term] = found | _stand_ins(index, term) & among
    best = _best(index, terms, things, anchors)
    return replace(best, stand_ins=stand_ins, placed=area_ids is not None)


def _is_genitive(term: Term) -> bool:
    word = term.words[0]
    return word.genitive and not word.plural and len(word.forms) > 1


def _anchored(index: Index, term: Term) -> Devices:
    if not term.kinds:
        return index.with_words(term)
    return frozenset().union(*(index.by_kind.get(kind, ()) for kind in term.kinds))


def _stand_ins(index: Index, term: Term) -> Devices:
    found = set()
    for kind in term.kinds & kinds.STAND_INS.keys():
        domain, near = kinds.STAND_INS[kind]
        mode = kinds.NEEDED_MODES.get(kind)
        found |= {
            device
            for device in index.by_domain.get(domain, ())
            if device.stated_kinds <= kinds.GENERAL
            and (mode is None or mode in device.device.hvac_modes)
            and (kind in kinds.OPENINGS or not device.sensitive)
        }
        found.update(*(index.by_kind.get(other, ()) for other in near))
    # «Ворота» on a light, where no gate is exposed, is that light.
    return frozenset(found) or frozenset(
        device for device in index.with_words(term) if not device.stated_kinds
    )


def _best(
    index: Index, terms: Sequence[Term], things: Sequence[Term], anchors: dict[Term, Devices]
) -> Named:
    candidates = frozenset().union(*anchors.values())
    labels = [term for term in terms if term.is_label and not numbers_a_place(index, terms, term)]
    holders = {
        term: anchors.get(term) or _anchored(index, term) | index.with_words(term)
        for term in (*things, *labels)
    }
    # A name that only another kind of device has is no name of these: «лампа Филипс».
    best = best_explained(
        {
            device: frozenset(term for term, held in holders.items() if device in held)
            for device in candidates
        }
    )
    if _numbers_another(terms, labels, best):
        return Named()
    return Named(best)


def _numbers_another(
    terms: Sequence[Term], labels: Sequence[Term], best: dict[Profile, frozenset[Term]]
) -> bool:
    """Tell whether the words ask for «лампа 3» where there are only 1 and 2."""
    words = [term for term in terms if not term.is_small]
    own = [
        label
        for label in labels
        for at in [words.index(label)]
        for neighbours in [words[at + 1 :][:1] if label.ordinals else words[:at][-1:]]
        if any(term.kinds for term in neighbours)
    ]
    return bool(own) and all(
        said.isdisjoint(own) and any(term.is_label for term in device.names[0])
        for device, said in best.items()
    )


def said_lemmas(terms: Sequence[Term]) -> set[str]:
    """Return the dictionary forms of all the words."""
    return {lemma for term in terms for lemma in term.lemmas}


def is_misheard(terms: Sequence[Term]) -> bool:
    """Tell whether a name among the terms was only nearly said."""
    return any(Mark.MISHEARD in term.marks for term in terms)
