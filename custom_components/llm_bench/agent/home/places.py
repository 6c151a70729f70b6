"""Which rooms, and which devices in them, some words mean."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence

from ...language.meanings import Mark
from ...language.term import Term
from .index import Devices, Index

_FLOOR_MARKS = {Mark.FLOOR, Mark.UPSTAIRS, Mark.DOWNSTAIRS}

type _Names = Sequence[Sequence[Term]]


def best_explained[Key: Hashable](
    explained: Mapping[Key, frozenset[Term]],
) -> dict[Key, frozenset[Term]]:
    """Keep the keys whose terms are not a mere part of another key's."""
    sets = set(explained.values()) - {frozenset()}
    best = {terms for terms in sets if not any(terms < other for other in sets)}
    return {key: terms for key, terms in explained.items() if terms in best}


def find_areas(index: Index, terms: Sequence[Term]) -> frozenset[str] | None:
    """Return the ids of the rooms that the terms name, or None if they name no place."""
    # «Здесь внизу» is the speaker's room.
    is_here = any(Mark.HERE in term.marks for term in terms)
    vague = {Mark.UPSTAIRS, Mark.DOWNSTAIRS} if is_here else set()
    places = [term for term in terms if term.is_place and not term.marks & vague]
    if not places:
        return None
    labels = _labels_beside(terms, lambda term: term.is_place and Mark.FLOOR not in term.marks)
    rooms = _best_places(index.area_names, [t for t in places if Mark.FLOOR not in t.marks], labels)
    explained = {term for key in rooms for term in places if _names(index.area_names[key], term)}
    on_floor = [term for term in places if term not in explained and names_floor(index, term)]
    if not on_floor:
        return frozenset(rooms)
    floors = _find_floors(index, on_floor, _labels_beside(terms, on_floor.__contains__))
    areas = frozenset(key for key, area in index.house.areas.items() if area.floor_id in floors)
    return areas if len(on_floor) == len(places) else areas & rooms


def devices_at(index: Index, terms: Sequence[Term], area_ids: Iterable[str]) -> Devices:
    """Return the devices in the rooms, and those whose own names hold the place."""
    found = index.in_areas(area_ids)
    first, *others = (index.with_words(term) for term in terms if term.is_place)
    by_name = first.intersection(*others)
    # «Спальня 1» must not bring in «Свет в спальне 2», which has a room of its own.
    rivals = {
        key
        for key, names in index.area_names.items()
        if any(_names(names, t) for t in terms if t.is_place)
    }
    return found | {device for device in by_name if device.device.area_id not in rivals}


def numbers_a_place(index: Index, terms: Sequence[Term], label: Term) -> bool:
    """Tell the number in «на первом этаже» and «в спальне 2» from a device's."""
    at = terms.index(label)
    return any(
        Mark.FLOOR in term.marks
        or (
            term.is_place
            and any(_names(n, term) and _names(n, label) for n in index.area_names.values())
        )
        for term in terms[max(at - 1, 0) : at + 2]
    )


def names_room(index: Index, area_id: str | None, term: Term) -> bool:
    """Tell whether a term is part of a room's name."""
    return _names(index.area_names.get(area_id or "", ()), term)


def names_floor(index: Index, term: Term) -> bool:
    """Tell whether a term speaks of a floor."""
    is_named = any(_names(names, term) for names in index.floor_names.values())
    return is_named or bool(term.marks & _FLOOR_MARKS)


def _labels_beside(terms: Sequence[Term], is_anchor: Callable[[Term], bool]) -> list[Term]:
    words = [term for term in terms if not term.is_small]
    return [
        term
        for at, term in enumerate(words)
        if term.is_label and any(map(is_anchor, words[max(at - 1, 0) : at + 2]))
    ]


def _names(names: _Names, term: Term) -> bool:
    return any(_spells(own, term) or own.rooms & term.rooms for name in names for own in name)


def _spells(own: Term, term: Term) -> bool:
    return all(not own.lemmas.isdisjoint(word.forms) for word in term.words)


def _best_places(
    candidates: Mapping[str, _Names], places: Sequence[Term], labels: Sequence[Term]
) -> set[str]:
    named = {
        key: names for key, names in candidates.items() if any(_names(names, t) for t in places)
    }
    best = best_explained(
        {
            key: frozenset(term for term in (*places, *labels) if _names(names, term))
            for key, names in named.items()
        }
    )
    found: set[str] = set()
    for said in set(best.values()):
        rivals = [key for key, terms in best.items() if terms == said]
        if labels and said.isdisjoint(labels) and all(_is_numbered(named[key]) for key in rivals):
            continue
        # «Спальня» before «Гостевая спальня», and both before a synonym.
        spelt = [key for key in rivals if _holds(named[key], said, any)]
        found.update([key for key in rivals if _holds(named[key], said, all)] or spelt or rivals)
    return found


def _is_numbered(names: _Names) -> bool:
    return any(term.is_label for term in names[0])


def _holds(names: _Names, said: Iterable[Term], share: Callable[[Iterable[bool]], bool]) -> bool:
    return any(
        share(any(_spells(own, term) for term in said) for own in name if not own.is_small)
        for name in names
    )


def _find_floors(index: Index, places: Sequence[Term], labels: Sequence[Term]) -> set[str]:
    own_words = [term for term in (*places, *labels) if Mark.FLOOR not in term.marks]
    if named := _best_places(index.floor_names, own_words, ()):
        return named
    levels = {
        key: floor.level for key, floor in index.house.floors.items() if floor.level is not None
    }
    marks = {mark for term in places for mark in term.marks}
    lowest = min((level for level in levels.values() if level >= 0), default=0)
    numbers = {number for term in labels for number in term.numbers | term.ordinals}
    return {
        key
        for key, level in levels.items()
        if level in numbers
        or (Mark.UPSTAIRS in marks and level > lowest)
        or (Mark.DOWNSTAIRS in marks and level == lowest)
    }
