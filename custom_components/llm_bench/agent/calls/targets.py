"""Which exposed devices a call's name, room and other filters mean."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from ...language.lexicon import lexicon_for
from ...language.meanings import Mark
from ...language.words import fold
from ..home import kinds
from ..home.index import Devices, Index, prefer
from ..home.naming import find_named, said_lemmas
from ..home.places import find_areas
from ..home.profile import Profile, name_terms
from .arguments import Arguments
from .stop import Reason, Stop, list_candidates
from .tools import DEVICE_TOOLS, TURN_OFF, TURN_ON

_NEAR_ENOUGH = 0.5


@dataclass(frozen=True)
class Target:
    """One way to read a call's filters."""

    devices: Devices
    named: bool = False
    """The model picked them by name."""
    of_any_kind: bool = False
    """It gave only a place."""
    loose: bool = False
    """A filter was dropped, so the user's words must name the devices."""


def find_targets(index: Index, tool: str, arguments: Arguments) -> list[Target]:
    """Return the readings of the filters, the most literal first, or raise Stop."""
    filters = arguments.filters
    if filters.keys() == {"name"} and filters["name"] and index.by_id.keys() >= {*filters["name"]}:
        return [Target(frozenset(index.by_id[key] for key in filters["name"]), named=True)]
    names = [name for name in filters.get("name", ()) if not _means_all(index, name)]
    places = [filters.get("area", []), filters.get("floor", [])]
    targets = list(_by_name(index, tool, names, places, arguments)) if names else []
    # A room given as a name.
    if names and not targets and all(_is_only_a_place(index, name) for name in names):
        names, places = [], [names, *places]
    if not names:
        targets = _by_place(index, tool, places, arguments)
    if not targets:
        raise Stop(Reason.NOT_FOUND, _describe_miss(index, names, places))
    return targets


def find_place(index: Index, written: str) -> frozenset[str]:
    """Return the ids of the rooms that a room's or a floor's name means."""
    house, text = index.house, fold(written)
    if areas := {k for k, area in house.areas.items() if text in (k, *map(fold, area.names))}:
        return frozenset(areas)
    if floors := {k for k, floor in house.floors.items() if text in (k, *map(fold, floor.names))}:
        return frozenset(key for key, area in house.areas.items() if area.floor_id in floors)
    return find_areas(index, index.terms(written)) or frozenset()


def _means_all(index: Index, name: str) -> bool:
    if fold(name) in index.by_name:
        return False
    terms = name_terms(name, lexicon_for(name, index.lexicon.language or "en"))
    return all(term.marks & {Mark.ALL, Mark.EVERYWHERE} or term.is_small for term in terms)


def _is_only_a_place(index: Index, name: str) -> bool:
    terms = index.terms(name)
    return all(t.is_place or t.is_small or t.is_label for t in terms) and bool(
        find_place(index, name)
    )


def _at(index: Index, places: Sequence[Sequence[str]]) -> frozenset[str] | None:
    """Return the rooms of the first filter that names any: a room is narrower than a floor."""
    for written in places:
        if area_ids := frozenset[str]().union(*(find_place(index, one) for one in written)):
            return area_ids
    return None


def _by_name(
    index: Index,
    tool: str,
    names: Sequence[str],
    places: Sequence[Sequence[str]],
    arguments: Arguments,
) -> Iterator[Target]:
    exact = [_spelt(index, name) for name in names]
    worded = [_worded(index, name) for name in names]
    area_ids = _at(index, places)
    is_kind = any(term.kinds & kinds.MASS for name in names for term in index.terms(name))
    readings = [(exact, True)] if all(exact) else []
    if all(either := [words or own for words, own in zip(worded, exact, strict=True)]):
        readings.append((either, not is_kind))
    for placed in (True, False) if area_ids else (False,):
        for found, named in readings:
            devices = frozenset[Profile]().union(*found)
            if placed:
                devices = frozenset(d for d in devices if d.device.area_id in (area_ids or ()))
            # «Свет» without the room that came with it would be a wider target.
            if devices and (placed or named or not any(places)):
                devices = prefer(devices, lambda d: d.domain in DEVICE_TOOLS[tool].domains)
                devices = _narrowed(devices, arguments)[0]
                yield Target(devices, named=named or len(devices) == 1)


def _spelt(index: Index, name: str) -> Devices:
    text = fold(" ".join(name.split()))
    if device := index.by_id.get(text):
        return frozenset({device})
    by_object_id = (index.by_id.get(f"{domain}.{text}") for domain in index.by_domain)
    return index.by_name.get(text) or frozenset(filter(None, by_object_id))


def _worded(index: Index, name: str) -> Devices:
    """Read a name as a speaker's words are read. Every word must fit."""
    terms = index.terms(name)
    things = [term for term in terms if term.is_thing]
    if things and not any(term.is_unexplained for term in terms):
        named = find_named(index, terms, things).devices
        if found := frozenset(device for device, said in named.items() if said >= set(things)):
            return found
    words = [word for term in terms if not term.is_small for word in term.words]
    holders = frozenset(
        device
        for domain in kinds.PUSH_DOMAINS
        for device in index.by_domain.get(domain, ())
        if words and all(not device.lemmas.isdisjoint(word.forms) for word in words)
    )
    lemmas = said_lemmas(terms)
    return prefer(holders, lambda device: device.is_said_in_full(lemmas))


def _by_place(
    index: Index, tool: str, places: Sequence[Sequence[str]], arguments: Arguments
) -> list[Target]:
    switches = tool in (TURN_ON, TURN_OFF)
    has_kind = any(arguments.filters.get(key) for key in ("domain", "device_class"))
    if switches and not has_kind and not any(places):
        raise Stop(Reason.BAD_ARGUMENTS, f'{tool} needs "name", or "area" with "domain".')
    area_ids = _at(index, places)
    if area_ids is None and any(places):
        return []
    devices = index.things if area_ids is None else index.in_areas(area_ids)
    if not switches:
        domains = DEVICE_TOOLS[tool].domains | set(arguments.filters.get("domain", ()))
        devices = frozenset(device for device in devices if device.domain in domains)
    devices, dropped = _narrowed(devices, arguments)
    loose = arguments.lost_a_key or (switches and dropped)
    return [Target(devices, of_any_kind=switches and not has_kind, loose=loose)] if devices else []


def _narrowed(devices: Devices, arguments: Arguments) -> tuple[Devices, bool]:
    """Apply the domain and the class where they leave anything. Tell if neither did."""
    given, applied = False, False
    for key in ("domain", "device_class"):
        # Models mix the two up.
        if wanted := {fold(value) for value in arguments.filters.get(key, ())}:
            left = frozenset(d for d in devices if {d.domain, d.device.device_class} & wanted)
            devices, given, applied = left or devices, True, applied or bool(left)
    return devices, given and not applied


def _describe_miss(index: Index, names: Sequence[str], places: Sequence[Sequence[str]]) -> str:
    if not names and any(places) and _at(index, places) is None:
        rooms = [area.names[0] for area in index.house.areas.values()]
        written = next(one for group in places for one in group)
        return (
            f'No area "{written}". Nearest: {", ".join(get_close_matches(written, rooms, 5, 0))}.'
        )
    if not names:
        return "There is no such device there."
    spellings = get_close_matches(fold(names[0]), index.by_name, 3, _NEAR_ENOUGH)
    near = {device for spelling in spellings for device in index.by_name[spelling]}
    near.update(*(index.with_words(term) for term in index.terms(names[0]) if term.is_thing))
    nearest = f" Nearest: {list_candidates(index, near)}." if near else ""
    return f'No device "{names[0]}".{nearest}'
