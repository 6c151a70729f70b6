"""Whether the words name a device exactly, and not merely something like it."""

from collections.abc import Iterable, Sequence

from ...language.meanings import Mark, Trait
from ...language.term import Term
from ...language.words import Form
from ..guard.choice import may_be_another, rooms_of
from ..guard.hearing import Hearing
from ..home import kinds
from ..home.index import Devices
from ..home.naming import said_lemmas
from ..home.places import find_areas, names_floor, names_room, numbers_a_place
from ..home.profile import Profile
from ..home.scope import Scope
from .accounting import having, require, with_objects

# The only lock may be called a door, but the only lamp is not therefore a chandelier.
_SURE_STAND_INS = {"door", "front_door", "lock", "air_conditioner"}
# A hood is of the domain `fan`, and nobody calls it one.
_SAID_OF_NO_SPECIALIST = {"fan", "climate", "valve", "outlet"}
# Most rooms have one, known to Home Assistant or not.
_OF_EVERY_ROOM = {"chandelier", "hood", "window"}
# From a kitchen or a hall, «в комнате» means another.
_LIVING_ROOMS = {"living_room", "bedroom", "nursery", "study", "guest_room", "dining_room"}
_OF_PLACES = (Form.THING, Form.QUALITY, Form.OTHER)
_MAX_BRAND_WORDS = 1


def naming_terms(hearing: Hearing, scope: Scope, devices: Devices) -> set[Term]:
    """Return the words that name some devices and their place, or raise Doubt."""
    terms = scope.request.terms
    require(not any(may_be_another(hearing, scope, one) for one in devices), "it is elsewhere")
    # Its rooms aside, a house has far fewer names than devices.
    unlike = {(one.device.names, one.kinds, one.domain): one for one in devices}.values()
    own = [_own_terms(scope, device) for device in unlike]
    for term, following in with_objects(terms):
        is_beside = following.is_place and not following.inside and Mark.BY not in term.marks
        is_meant = all(term in one for one in own) or names_floor(hearing.index, following)
        require(is_meant or not is_beside, "beside a place")
    if any(term.kinds == {"light"} for term in scope.things) and not scope.is_wide:
        rooms = hearing.index.in_areas(filter(None, rooms_of(devices)))
        is_narrowed = len(scope.request.things) > 1
        require(is_narrowed or not any(map(_may_be_a_light, rooms)), "a relay may be the light")
    staying = (one for one in devices if one.domain not in kinds.ROAMING_DOMAINS)
    return set(place_terms(hearing, terms, staying)).union(*own)


def may_be_unlisted_here(hearing: Hearing, things: Sequence[Term]) -> bool:
    """Tell whether «верхний свет» may be this room's, although only another's is so called."""
    return bool(hearing.speaker_area) and any(term.kinds & _OF_EVERY_ROOM for term in things)


def so_called(scope: Scope) -> Devices:
    """Return the devices that fit, without «Тюль» for «шторы» where its room has both."""
    rivals = frozenset(scope.devices)
    things = [term for term in scope.request.things if term.kinds]
    # «Обогреватели» may take in the fireplace, but «шторы» is the name of one thing.
    if scope.is_wide or any(t.words[-1].plural and "curtain" not in t.kinds for t in things):
        return rivals
    exact = {one for one in rivals if any(term.lemmas & one.lemmas for term in things)}
    rooms = rooms_of(frozenset(exact))
    return frozenset(
        one
        for one in rivals
        if one.device.area_id not in rooms or all(_is_its_word(term, one) for term in things)
    )


def _may_be_a_light(device: Profile) -> bool:
    name = device.names[0]
    says_no_more = all(t.is_place or t.is_label or t.kinds <= {"outlet"} for t in name)
    is_relay = device.domain == "switch" and having(name, Trait.WALL_SWITCH)
    return bool(is_relay) and says_no_more


def _own_terms(scope: Scope, device: Profile) -> list[Term]:
    terms, said = scope.request.terms, scope.devices[device]
    things = [term for term in scope.request.things if term in said]
    require(not scope.stand_ins or all(t.kinds <= _SURE_STAND_INS for t in things), "a stand-in")
    require(all(_is_its_word(term, device) for term in things), "another sort of device")
    require(not things or _is_whole(things, device, said_lemmas(terms)), "only part of a name")
    # «Розетку» must not cut off the fridge that is in it.
    essential = device.stated_kinds & kinds.ESSENTIAL
    require(not essential or any(term.kinds & essential for term in terms), "an essential one")
    own = [term for term in terms if not term.lemmas.isdisjoint(device.lemmas)]
    # «Лампа возле дивана» is «Лампа у дивана», but «свет у гаража» is not the garage's.
    links = [term for term, following in with_objects(terms) if following in own]
    named = [t for t in own if t.is_place or t.is_unexplained or t.is_small or t.colours]
    return [*said, *links, *named]


def _is_its_word(term: Term, device: Profile) -> bool:
    if not term.kinds or not term.lemmas.isdisjoint(device.lemmas):
        return True
    if Trait.PARTICULAR in term.traits:
        return term.kinds == {"outlet"} == {device.device.device_class} and not device.stated_kinds
    if term.kinds <= _SAID_OF_NO_SPECIALIST and device.stated_kinds - term.kinds:
        return False
    others = [own for name in device.names for own in name if own.kinds & term.kinds]
    return term.kinds <= {"player"} or len(having(others, Trait.PARTICULAR)) < max(len(others), 1)


def _is_whole(things: Sequence[Term], device: Profile, lemmas: set[str]) -> bool:
    """Tell «диван» from «Лампа у дивана», and «пылесос» from the switch «Пылесос без звука»."""
    said_kinds = {kind for term in things for kind in term.kinds}
    if said_kinds and (device.domain not in kinds.RELAY_DOMAINS or said_kinds & kinds.GENERAL):
        return True
    for name in device.names:
        unsaid = [
            term
            for term in name
            if any(lemmas.isdisjoint(word.forms) for word in term.words)
            and not (term.is_place or term.is_small or term.is_label)
            and not (term.kinds and term.kinds <= said_kinds | {"outlet"})
            and not (said_kinds and _only_qualifies(term))
        ]
        is_brand = len(unsaid) <= _MAX_BRAND_WORDS and all(t.text.isascii() for t in unsaid)
        if not unsaid or (said_kinds and is_brand):
            return True
    return False


def _only_qualifies(term: Term) -> bool:
    """Tell «Насос скважины» and «Дренажный насос» from «Насос блокировка»."""
    word = term.words[0]
    is_owner = word.genitive and word.text != next(iter(word.forms)) and not term.governed
    return (word.form is Form.QUALITY or (is_owner and not term.kinds)) and not term.modifiers


def place_terms(
    hearing: Hearing, terms: Sequence[Term], devices: Iterable[Profile] = ()
) -> list[Term]:
    """Return the words that name the one room or floor that is meant, or raise Doubt."""
    index, places = hearing.index, [term for term in terms if term.is_place]
    area_ids = find_areas(index, terms) or frozenset()
    is_floor = any(names_floor(index, term) for term in places)
    is_plural = any(term.words[0].plural and term.inside for term in places)
    require(len(area_ids) <= 1 or is_floor or is_plural, "several rooms fit")
    floors = {index.house.areas[key].floor_id for key in area_ids}
    require(len(floors) <= 1 or is_plural, "several floors fit")
    used = [
        term
        for term in places
        if (area_ids and names_floor(index, term))
        or any(names_room(index, key, term) for key in area_ids)
    ]
    # In «Маша, выключи свет», she is not her room.
    is_a_place = any(t.governed or t.rooms or t.words[0].form in _OF_PLACES for t in places)
    require(is_a_place or not places, "a person")
    used += [t for t in terms if t.is_label and used and numbers_a_place(index, terms, t)]
    is_here = hearing.speaker_area is not None and hearing.here.issuperset(devices)
    if is_here and not places:
        used += [term for term in terms if Mark.HERE in term.marks]
    # «В моей комнате» may be any, and a room may be called «Комната».
    is_a_name = any(all(t.is_small for t in name) for n in index.area_names.values() for name in n)
    own_name = index.area_names.get(hearing.speaker_area or "", [()])[0]
    is_a_room = all(term.rooms <= _LIVING_ROOMS for term in own_name)
    if places or (is_here and is_a_room and not having(terms, Trait.OWN) and not is_a_name):
        used += [term for term in having(terms, Trait.ROOM) if not term.words[0].plural]
    return used
