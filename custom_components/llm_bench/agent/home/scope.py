"""The devices that one request may reach."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...language.clauses import Mood
from ...language.meanings import Mark, Trait, Unit, Verb
from ...language.request import Request
from ...language.term import Term
from . import kinds
from .index import Devices, Index
from .naming import Named, find_named, said_lemmas
from .places import devices_at, find_areas
from .profile import Profile

_MOVING = {Verb.OPEN, Verb.CLOSE, Verb.LOCK, Verb.UNLOCK, Verb.RAISE, Verb.LOWER}
_LIST_VERBS = {Verb.ADD, Verb.REMOVE, Verb.COMPLETE}


@dataclass(frozen=True, kw_only=True, eq=False)
class Scope:
    """A request, with what its words name in this house."""

    request: Request
    things: tuple[Term, ...] = ()
    """The words that name or imply devices. With none, it may reach any."""
    devices: dict[Profile, frozenset[Term]] = field(default_factory=dict)
    """Each with the terms that it accounts for. Those with the same terms are rivals."""
    at_place: Devices | None = None
    """All that is in the place that it names."""
    placed: bool = False
    inferred: bool = False
    """The devices follow from other words or an earlier turn, and were not named."""
    stand_ins: bool = False
    spared: Devices = frozenset()
    spares_unknown: bool = False
    """An exception names something that can't be found."""

    @property
    def is_missing(self) -> bool:
        """Tell whether it names something that the house does not have."""
        return not self.devices if self.things else self.at_place == frozenset()

    @property
    def is_wide(self) -> bool:
        """Tell whether it reaches past the speaker's room without naming another."""
        request = self.request
        spares_place = any(term.is_place for terms in request.exceptions for term in terms)
        is_house = request.has(Mark.HOME) and request.mood is Mood.ORDER and self.things
        is_wide = request.has(Mark.EVERYWHERE, Mark.ALL) or spares_place or is_house
        return bool(is_wide) and not request.has(Mark.HERE)

    def fits(self, device: Profile) -> bool:
        """Tell whether its words allow for a device, wherever the speaker is."""
        if self.things:
            return device in self.devices
        return self.at_place is None or device in self.at_place or _travels(device)


def find_scope(index: Index, request: Request) -> Scope:
    """Work out what a request's words name."""
    scope = _own_scope(index, request)
    names_nothing_new = not request.things and not any(
        not term.governed for term in request.leftovers
    )
    if request.recalled and names_nothing_new:
        scope = _recalled_scope(index, scope) or scope
    if scope.is_missing and request.mood is not Mood.ORDER and request.has(Mark.WISH):
        # «Солнце бьёт в окно» is about the curtains.
        scope = Scope(request=request, at_place=scope.at_place, placed=scope.placed)
    spared = [_spared(index, terms, scope) for terms in request.exceptions]
    # «Вместо двадцати» spares no device.
    is_unknown = any(
        not devices and not any(term.numbers or term.colours for term in terms)
        for devices, terms in zip(spared, request.exceptions, strict=True)
    )
    return replace(scope, spared=frozenset().union(*spared), spares_unknown=is_unknown)


def _travels(device: Profile) -> bool:
    return device.domain in kinds.ROAMING_DOMAINS


def _own_scope(index: Index, request: Request) -> Scope:
    terms, things = list(request.terms), request.things
    if request.verbs & _LIST_VERBS and any("list" in term.kinds for term in things):
        things = [term for term in things if term.kinds <= {"list"}]
    implied = _implied_things(index, request)
    inferred = bool(implied) and not any(term.kinds or not term.aspects for term in things)
    if inferred:
        things = [*things, *implied]
    named = _find(index, request, terms, things) if things else Named()
    if things and not named.devices:
        # The place is where it is to work, not where it stands.
        anywhere = _find(index, request, [term for term in terms if not term.is_place], things)
        named = anywhere if anywhere.devices and all(map(_travels, anywhere.devices)) else named
    area_ids = find_areas(index, terms)
    return Scope(
        request=request,
        things=tuple(things),
        devices=named.devices,
        at_place=None if area_ids is None else devices_at(index, terms, area_ids),
        placed=named.placed if things else area_ids is not None,
        inferred=inferred and area_ids is None,
        stand_ins=named.stand_ins,
    )


def _find(index: Index, request: Request, terms: Sequence[Term], things: Sequence[Term]) -> Named:
    named = find_named(index, terms, things)
    garage = [term for term in terms if term.is_place and term.aspects & kinds.OPENINGS]
    if not named.devices and garage:
        # A garage door is often in no room.
        unplaced = [term for term in terms if term not in garage]
        among = frozenset(
            device
            for device in index.by_domain.get("cover", ())
            if device.device.device_class == "garage"
        )
        named = replace(find_named(index, unplaced, things, among), placed=True)
    if not named.placed and request.shared_places and not request.has(Mark.HERE, Mark.EVERYWHERE):
        shared = find_named(index, [*terms, *request.shared_places], things)
        # «Свет над столом» is not every light of the neighbour's room.
        said, said_there = (
            {t for own in one.devices.values() for t in own} for one in (named, shared)
        )
        return shared if shared.devices and said_there >= said else named
    return named


def _implied_things(index: Index, request: Request) -> list[Term]:
    """Return a term for the kinds that «громче», «22 градуса» or «открой гараж» imply."""
    implied: set[str] = set()
    for term in request.terms:
        # A lamp may be called «Треки».
        if term.is_thing and index.named(term.text):
            continue
        if not term.is_place or (request.verbs & _MOVING and not term.inside):
            implied |= term.aspects
    if not implied and any(Unit.DEGREES in term.units for term in request.terms):
        implied = {"climate", "boiler"}
    feels = request.mood is not Mood.ORDER and request.has(Mark.WISH)
    if not implied or feels:
        return []
    words = next(term.words for term in request.terms if term.aspects or term.units)
    return [Term(words, kinds=implied)]


def _recalled_scope(index: Index, own: Scope) -> Scope | None:
    """Return the earlier devices that fit what the request itself implies."""
    request, devices, things = own.request, dict[Profile, frozenset[Term]](), list[Term]()
    for earlier in request.recalled:
        if request.places:
            kept = tuple(term for term in earlier.terms if not term.is_place)
            scope = find_scope(index, replace(earlier, terms=(*kept, *request.places)))
        else:
            scope = find_scope(index, earlier)
        if fitting := {device: said for device, said in scope.devices.items() if own.fits(device)}:
            devices |= fitting
            things += scope.things
            own = replace(own, placed=own.placed or scope.placed or scope.is_wide)
    return replace(own, things=tuple(things), devices=devices, inferred=True) if devices else None


def _spared(index: Index, terms: Sequence[Term], scope: Scope) -> Devices:
    if things := [term for term in terms if term.is_thing]:
        ungoverned = [
            replace(term, governed=False) if term is things[0] else term for term in things
        ]
        named = find_named(index, terms, ungoverned).devices
        lemmas = said_lemmas(terms)
        # «Кроме лампы» spares what is called one, if anything in reach is.
        spelt = {device for device in named if scope.fits(device) and device.lemmas & lemmas}
        is_general = all(
            (term.kinds and term.kinds <= {"lamp", "outlet"}) or Trait.PARTICULAR in term.traits
            for term in things
        )
        return frozenset(spelt if spelt and is_general else named)
    area_ids = find_areas(index, terms)
    return frozenset() if area_ids is None else devices_at(index, terms, area_ids)
