"""What a device's names, domain and class say about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ...language.lexicon import Lexicon, languages, lexicon_for, load_lexicon
from ...language.meanings import Mark, Trait, Verb
from ...language.reading import find_terms
from ...language.term import Term
from . import kinds
from .snapshot import Device

_SENSITIVE_DOMAINS = ("lock", "valve")
_GARAGE_DOOR = "gate"


@dataclass(frozen=True, eq=False)
class Profile:
    """A device with its names read."""

    device: Device
    names: tuple[tuple[Term, ...], ...]
    """The terms of each name, without prepositions and punctuation."""
    kinds: frozenset[str]
    stated_kinds: frozenset[str]
    """Those that its names or its class state."""
    verbs: frozenset[Verb]
    """Those in its name, as in «Открыть ворота»."""
    sensitive: bool

    @property
    def entity_id(self) -> str:
        """Return its id."""
        return self.device.entity_id

    @property
    def domain(self) -> str:
        """Return its domain."""
        return self.device.domain

    @cached_property
    def lemmas(self) -> frozenset[str]:
        """Return the dictionary forms of all its names' words."""
        return frozenset(
            lemma
            for name in self.names
            for term in name
            if not term.is_small
            for lemma in term.lemmas
        )

    def is_said_in_full(self, lemmas: set[str]) -> bool:
        """Tell whether the lemmas hold every word of one of its names.

        Places are left aside, except where a mistake would open the wrong door.
        """
        return any(
            (words := [w for t in name if self.sensitive or not t.is_place for w in t.words])
            and all(not lemmas.isdisjoint(word.forms) for word in words)
            for name in self.names
        )

    def has_unsaid_quality(self, lemmas: set[str]) -> bool:
        """Tell whether each of its names sets it apart by a word that was not said."""
        return all(
            any(
                not (term.kinds or term.is_place or term.is_small)
                and lemmas.isdisjoint(term.lemmas)
                for term in name
            )
            for name in self.names
        )


def name_terms(name: str, lexicon: Lexicon) -> tuple[Term, ...]:
    """Return the terms of a name that can tell it from another."""
    linking = {Mark.PREPOSITION, Mark.ARTICLE, Mark.BREAK}
    return tuple(
        term for term in find_terms(lexicon.words(name), lexicon) if not term.marks & linking
    )


def read_device(device: Device, lexicon: Lexicon) -> Profile:
    """Read a device's names for a speaker of the lexicon's language."""
    own = [name_terms(name, lexicon_for(name, lexicon.language or "en")) for name in device.names]
    stated = {kind for name in own for kind in _head_kinds(name)}
    if not stated and lexicon.language == "uk":
        # The letters do not tell a Ukrainian speaker's Russian names apart.
        russian = (name_terms(name, load_lexicon("ru")) for name in device.names)
        stated = {kind for name in russian for kind in _head_kinds(name)}
    if device.domain == "light" and stated & kinds.OPENINGS:
        stated -= kinds.OPENINGS
    by_domain = kinds.OF_DOMAIN.get(device.domain, set())
    if device.domain == "light" and any(Trait.INDICATOR in term.traits for term in own[0]):
        stated, by_domain = set(), set()
    if kind := kinds.OF_CLASS.get(device.device_class or ""):
        stated.add(kind)
    broader = {wider for kind in stated for wider in kinds.BROADER.get(kind, ())}
    if "heat" in device.hvac_modes and stated <= kinds.GENERAL:
        broader.add("heating")
    return Profile(
        device,
        tuple(name_terms(name, lexicon) for name in device.names),
        frozenset(stated | broader | by_domain),
        frozenset(stated),
        frozenset(verb for term in own[0] if not term.kinds for verb in term.verbs),
        any(map(_is_sensitive, (device, *device.members))),
    )


def _head_kinds(name: Sequence[Term]) -> set[str]:
    """Return what a name calls the device: «Подсветка телевизора» is no television."""
    found = {kind for term in name if not term.governed for kind in term.kinds}
    if not found and all(_GARAGE_DOOR in term.aspects or term.verb_form for term in name):
        found = {_GARAGE_DOOR for term in name if _GARAGE_DOOR in term.aspects}
    return found & kinds.LIGHTS or found


def _is_sensitive(device: Device) -> bool:
    if device.domain in _SENSITIVE_DOMAINS:
        return True
    if device.domain == "cover" and kinds.OF_CLASS.get(device.device_class or "") in kinds.OPENINGS:
        return True
    if device.domain not in kinds.RELAY_DOMAINS | kinds.PUSH_DOMAINS | {"cover"}:
        return False
    # In every language, since the speaker's need not be that of the names.
    return any(_opens_in_any_language(name) for name in device.names)


@lru_cache(maxsize=4096)
def _opens_in_any_language(name: str) -> bool:
    # Ukrainian endings would make «полити» of the Russian «пол».
    is_russian = all(
        word.in_dictionary for word in load_lexicon("ru").words(name) if word.text.isalpha()
    )
    return any(
        _names_an_opening(
            name_terms(name, load_lexicon(language)), by_verb=language == "ru" or not is_russian
        )
        for language in languages()
    )


def _names_an_opening(name: Sequence[Term], *, by_verb: bool) -> bool:
    opens = by_verb and any(term.verbs & {Verb.OPEN, Verb.UNLOCK} for term in name)
    if opens and any((term.kinds | term.aspects) & kinds.OPENINGS for term in name):
        return True
    if by_verb and any(term.verbs == {Verb.UNLOCK} for term in name):
        return True
    head = _head_kinds(name) - {"outlet"}
    if not head and any("outlet" in term.kinds for term in name):
        # «Реле для ворот».
        head = {kind for term in name for kind in term.kinds} - {"outlet"}
    return bool(head) and head <= kinds.OPENINGS
