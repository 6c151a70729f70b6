"""Finds a house's devices and rooms by the words of their names."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import chain

from homeassistant.core import HomeAssistant

from ...const import DOMAIN
from ...language.lexicon import Lexicon, lexicon_for
from ...language.meanings import Mark
from ...language.reading import find_terms
from ...language.term import Term
from ...language.words import Form, Word, fold
from . import kinds
from .profile import Profile, name_terms, read_device
from .snapshot import Place, Snapshot
from .spelling import Speller

type Devices = frozenset[Profile]

# Without word lists, shorter words are likely to be prepositions.
_MIN_UNLISTED_LENGTH = 4
_CHANGE_NO_NAME = {Mark.TALK, Mark.WISH, Mark.DAY_PART, Mark.DONE}


class Index:
    """One house in one language. Building it reads files and takes a while."""

    def __init__(self, house: Snapshot, lexicon: Lexicon, *, with_sensors: bool = False) -> None:
        """Read the names of what can be switched, or of everything."""
        self.house, self.lexicon = house, lexicon
        self.by_id = {
            device.entity_id: read_device(device, lexicon)
            for device in house.devices
            if with_sensors or device.domain in kinds.CONTROLLED_DOMAINS
        }
        self.area_names = {key: self._read_place(area) for key, area in house.areas.items()}
        self.floor_names = {key: self._read_place(floor) for key, floor in house.floors.items()}
        self._place_lemmas = {
            lemma
            for names in (*self.area_names.values(), *self.floor_names.values())
            for name in names
            for term in name
            if not (term.is_small or term.is_label)
            for lemma in term.lemmas
        }
        everything = self.by_id.values()
        for name in (name for device in everything for name in device.names):
            self._mark_places(name)
        things = [device for device in everything if device.domain not in kinds.ROUTINE_DOMAINS]
        self.things = frozenset(things)
        self.by_name = _group((fold(n), d) for d in everything for n in d.device.names)
        self.by_area = _group((device.device.area_id, device) for device in things)
        self.by_domain = _group((device.domain, device) for device in everything)
        self.by_kind = _group((kind, device) for device in things for kind in device.kinds)
        self.by_lemma = _group((lemma, device) for device in things for lemma in device.lemmas)
        self._name_lemmas = {
            lemma
            for device in things
            for name in device.names
            for term in name
            if not (term.is_place or term.is_small)
            for lemma in term.lemmas
        }
        self._phrases = self._long_names(things)
        names = chain(*self.area_names.values(), *(device.names for device in things))
        self._speller = Speller(
            lexicon,
            self._name_lemmas | self._place_lemmas,
            (word for term in chain(*names) for word in term.words),
        )

    def terms(self, text: str) -> list[Term]:
        """Return the terms of a text, with this house's names marked."""
        return self.terms_of(self.lexicon.words(text))

    def terms_of(self, words: Sequence[Word]) -> list[Term]:
        """Return the terms of some words, with this house's names marked."""
        heard = self._speller.respell(words)
        terms = find_terms([word for word, _ in heard], self.lexicon, self._mark_names)
        slips = {id(word) for word, is_guess in heard if is_guess}
        for term in terms:
            if any(id(word) in slips for word in term.words):
                term.marks.add(Mark.MISHEARD)
        return terms

    def with_words(self, term: Term) -> Devices:
        """Return the devices that have all of a term's words in their names."""
        first, *others = (
            frozenset().union(*(self.by_lemma.get(lemma, ()) for lemma in word.forms))
            for word in term.words
        )
        return first.intersection(*others)

    def named(self, name: str) -> Devices:
        """Return the devices that have exactly this name or alias."""
        return self.by_name.get(fold(name), frozenset())

    def in_areas(self, area_ids: Iterable[str | None]) -> Devices:
        """Return the devices in some rooms."""
        return frozenset().union(*(self.by_area.get(area_id, ()) for area_id in area_ids))

    def room_name(self, device: Profile) -> str | None:
        """Return the name of a device's room."""
        area = self.house.areas.get(device.device.area_id or "")
        return area.names[0] if area else None

    def _read_place(self, place: Place) -> list[tuple[Term, ...]]:
        names = [name_terms(name, self.lexicon) for name in place.names]
        for text, name in zip(place.names, names, strict=True):
            # So that "kitchen" finds «Кухня».
            own = name_terms(text, lexicon_for(text, self.lexicon.language or "en"))
            if len(name) == len(own):
                for term, own_term in zip(name, own, strict=True):
                    term.rooms |= own_term.rooms
        return names

    def _mark_places(self, terms: Sequence[Term]) -> None:
        for term in terms:
            if self._may_name(term) and not term.kinds and _is_among(term, self._place_lemmas):
                term.marks.add(Mark.PLACE)

    def _mark_names(self, terms: list[Term]) -> None:
        self._mark_places(terms)
        for index, term in enumerate(terms):
            if self._may_name(term) and not term.is_place and _is_among(term, self._name_lemmas):
                term.marks.add(Mark.NAME)
            for lemma in term.words[0].forms:
                for phrase in self._phrases.get(lemma, ()):
                    _claim(phrase, terms[index : index + len(phrase)])

    def _may_name(self, term: Term) -> bool:
        if self.lexicon.language is None:
            return len(term.text) >= _MIN_UNLISTED_LENGTH or term.text.upper() == term.text.strip()
        has_job = term.verb_form or term.units or term.modifiers or term.particles
        is_number = term.numbers or term.ordinals
        return not (has_job or is_number or term.marks - _CHANGE_NO_NAME - {Mark.MISHEARD})

    def _long_names(self, things: Iterable[Profile]) -> Mapping[str, list[list[Term]]]:
        """Collect the names that hold a word with another job, as «Лампа для чтения ночью» does."""
        phrases = defaultdict(list)
        for text in {text for device in things for text in device.device.names}:
            name = find_terms(self.lexicon.words(text), self.lexicon)
            has_job = any(
                not (term.is_small or term.is_label or self._may_name(term)) for term in name
            )
            if has_job and not name[0].verb_form and (len(name) > 1 or not self.lexicon.language):
                for lemma in name[0].words[0].forms:
                    phrases[lemma].append(name)
        return phrases


def prefer(devices: Devices, test: Callable[[Profile], object]) -> Devices:
    """Return the devices that pass a test, or all of them if none does."""
    return frozenset(filter(test, devices)) or devices


def _claim(phrase: Sequence[Term], terms: Sequence[Term]) -> None:
    """Make the terms parts of a name and nothing else, if they spell it."""
    if len(terms) == len(phrase) and all(
        term.lemmas & listed.lemmas for term, listed in zip(terms, phrase, strict=True)
    ):
        for term in terms:
            if not (term.is_small or term.is_place or term.is_label):
                term.marks, term.verbs, term.modifiers = {Mark.NAME}, set(), set()
                term.particles, term.verb_form, term.seconds = set(), None, None


def _is_among(term: Term, lemmas: set[str]) -> bool:
    return term.words[0].form not in (Form.PAST, Form.OWN, Form.FINITE) and all(
        not lemmas.isdisjoint(word.forms) for word in term.words
    )


def _group[Key: Hashable](pairs: Iterable[tuple[Key, Profile]]) -> dict[Key, Devices]:
    groups = defaultdict(set)
    for key, device in pairs:
        groups[key].add(device)
    return {key: frozenset(devices) for key, devices in groups.items()}


async def async_get_index(
    hass: HomeAssistant, house: Snapshot, lexicon: Lexicon, *, with_sensors: bool = False
) -> Index:
    """Return the index of a house, which is built anew only when the house has changed."""
    builds: dict[object, tuple[Snapshot, asyncio.Future[Index]]] = hass.data.setdefault(
        f"{DOMAIN}_indexes", {}
    )
    key = (lexicon.language, with_sensors)
    if key not in builds or builds[key][0] != house:
        build = partial(Index, house, lexicon, with_sensors=with_sensors)
        builds[key] = house, hass.async_add_executor_job(build)
    # Others may be waiting for the same build.
    return await asyncio.shield(builds[key][1])
