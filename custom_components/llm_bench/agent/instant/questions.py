"""Answers to plain questions about states. The hearing's index must hold sensors too."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from homeassistant.components.sensor import async_rounded_state
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT, STATE_UNAVAILABLE, STATE_UNKNOWN

from ...language.clauses import Mood
from ...language.meanings import Mark, Trait, Unit, Verb
from ...language.request import Request
from ...language.term import Term
from ...language.words import Form
from ..guard.choice import is_where_implied, rooms_of
from ..guard.hearing import Hearing
from ..home import kinds
from ..home.index import Devices, prefer
from ..home.places import devices_at, find_areas
from ..home.profile import Profile
from ..home.scope import find_scope
from ..speech.wording import Wording
from .accounting import having, require, require_all_used
from .lists import open_items
from .matching import may_be_unlisted_here, naming_terms, place_terms

_ASKING = (Trait.WHAT, Trait.WHICH, Trait.HOW_MANY, Trait.WHETHER, Trait.THERE_IS, Trait.STATE)
_MAX_NAMED, _MAX_ITEMS = 4, 15
_SWITCHED = {"light", "switch", "input_boolean", "fan", "humidifier", "climate", "media_player"}
_DOORS = {"door", "front_door"}
_CONTACTS = {"door", "window", "garage_door", "opening"}
_OPENING_STATES = {
    "open": Verb.OPEN,
    "closed": Verb.CLOSE,
    "locked": Verb.LOCK,
    "unlocked": Verb.UNLOCK,
}
_IS_TRUE_OF = {
    Verb.ON: {Verb.ON},
    Verb.OFF: {Verb.OFF},
    Verb.OPEN: {Verb.OPEN, Verb.UNLOCK},
    Verb.CLOSE: {Verb.CLOSE, Verb.LOCK},
    Verb.LOCK: {Verb.LOCK},
    Verb.UNLOCK: {Verb.UNLOCK},
}
_SORTS = ({Verb.ON, Verb.OFF}, {Verb.OPEN, Verb.CLOSE, Verb.LOCK, Verb.UNLOCK})
# «Окна закрыты?» is true only of all, and «окна открыты?» of any.
_AT_REST = {Verb.OFF, Verb.CLOSE, Verb.LOCK}
_MEASURES = {
    Trait.TEMPERATURE: ("temperature", "current_temperature", "degrees"),
    Trait.HUMIDITY: ("humidity", "current_humidity", "percent"),
}


def answer(hearing: Hearing, wording: Wording) -> str:
    """Return the answer, or raise Doubt."""
    terms = hearing.reading.terms
    require(all(request.mood is not Mood.ORDER for request in hearing.reading.requests), "an order")
    asks_degrees = any(Unit.DEGREES in term.units and not term.numbers for term in terms)
    measures = {trait for term in terms for trait in term.traits & _MEASURES.keys()}
    measures |= {Trait.TEMPERATURE} if asks_degrees else set()
    if measures:
        require(len(measures) == 1, "two readings")
        return _reading(hearing, wording, measures.pop())
    return _states(hearing, wording)


def _reading(hearing: Hearing, wording: Wording, measure: Trait) -> str:
    terms, index = hearing.reading.terms, hearing.index
    device_class, attribute, unit = _MEASURES[measure]
    asking = [
        *having(terms, measure, Trait.GAUGE, *_ASKING),
        *(term for term in terms if Unit.DEGREES in term.units and not term.numbers),
    ]
    named = [t for t in terms if (t.is_thing or t.likely_rooms) and t not in asking]
    named = [term for term in named if not term.is_place]
    sensors = frozenset(
        one for one in index.by_domain.get("sensor", ()) if one.device.device_class == device_class
    )
    found = sensors | index.by_domain.get("climate", frozenset())
    found = frozenset(one for one in found if all(_is_in_name(term, one) for term in named))
    if (area_ids := find_areas(index, terms)) is not None:
        found &= devices_at(index, terms, area_ids)
    elif not named:
        found &= hearing.here
    # A kettle's, a processor's or a floor's temperature is not the room's.
    found = frozenset(
        one
        for one in prefer(found, sensors.__contains__)
        if (_is_all_said(one, terms) if one in sensors else named or not _heats_a_thing(one))
    )
    require(len(found) == 1, "no one sensor")
    (device,) = found
    require_all_used(
        terms, {*asking, *named, *place_terms(hearing, terms, found), *_own(terms, device)}
    )
    state = hearing.state(device)
    value = state.attributes.get(attribute)
    if device in sensors:
        require(state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) != "K", "kelvins")
        value = async_rounded_state(hearing.hass, device.entity_id, state)
    require(value not in (None, STATE_UNAVAILABLE, STATE_UNKNOWN), "no reading")
    return wording.reading(round(float(str(value)), 1), unit)


def _heats_a_thing(climate: Profile) -> bool:
    return bool(
        climate.kinds & {"warm_floor", "boiler"} or having(climate.names[0], Trait.PARTICULAR)
    )


def _own(terms: Sequence[Term], device: Profile) -> list[Term]:
    return [term for term in terms if term.is_place and term.lemmas & device.lemmas]


def _is_in_name(term: Term, device: Profile) -> bool:
    likely = {room for name in device.names for own in name for room in own.likely_rooms}
    return bool(
        term.lemmas & device.lemmas or term.kinds & device.kinds or term.likely_rooms & likely
    )


def _is_all_said(sensor: Profile, terms: Sequence[Term]) -> bool:
    plain = {Trait.GAUGE, *_MEASURES}
    return any(
        all(
            own.traits & plain
            or (own.is_place and not own.likely_rooms)
            or any(own.lemmas & t.lemmas or own.likely_rooms & t.likely_rooms for t in terms)
            or (own.is_small and not own.likely_rooms)
            # A brand, as in «Датчик Aqara».
            or (own.text.isascii() and having(name, Trait.GAUGE))
            for own in name
        )
        for name in sensor.names
    )


def _states(hearing: Hearing, wording: Wording) -> str:
    terms = hearing.reading.terms
    stating = {term: verb for term in terms if (verb := _state_named(hearing, term))}
    asking = having(terms, *_ASKING)
    is_question = any(request.mood is Mood.QUESTION for request in hearing.reading.requests)
    is_question |= bool(having(terms, Trait.THERE_IS, Trait.STATE, Trait.RUNNING))
    require(is_question and len(stating) <= 1, "no question")
    rest = tuple(term for term in terms if term not in stating and term not in asking)
    scope = find_scope(hearing.index, Request(mood=Mood.QUESTION, terms=rest))
    require(scope.request.things and len(set(scope.devices.values())) == 1, "no one meaning")
    devices, asked = frozenset(scope.devices), next(iter(stating.values()), None)
    if any("garage" in term.likely_rooms for term in scope.things):
        devices = prefer(devices, partial(is_where_implied, hearing, scope))
    if asked in (Verb.LOCK, Verb.UNLOCK):
        # A contact can't tell whether a door is locked.
        devices = frozenset(device for device in devices if device.domain == "lock")
        require(devices, "no lock")
    counts = having(terms, Trait.WHICH, Trait.HOW_MANY) if asked else []
    is_general = counts or having(terms, Trait.THERE_IS) or scope.is_wide or scope.placed
    is_plural = any(term.words[-1].plural and "light" not in term.kinds for term in scope.things)
    if scope.request.has(Mark.HERE) or not (is_general or is_plural):
        devices = prefer(devices, hearing.here.__contains__)
        is_light = hearing.speaker_area and any("light" in term.kinds for term in scope.things)
        is_local = (is_light and not scope.things[1:]) or may_be_unlisted_here(
            hearing, scope.things
        )
        require(devices <= hearing.here or not is_local, "this room may have its own")
    used = {
        *stating,
        *asking,
        *(t for t in terms if t.marks & {Mark.ALL, Mark.EVERYWHERE, Mark.HOME}),
    }
    used |= naming_terms(hearing, scope, devices)
    require_all_used(terms, used | {*having(terms, Trait.OWN)} if len(devices) == 1 else used)
    if asked is None:
        return _describe(hearing, wording, devices)
    require(not having(terms, Trait.WHAT), "how?")
    if asked in (Verb.OPEN, Verb.CLOSE) and any(one.kinds & _DOORS for one in devices):
        # A door that is shut and not locked must not pass for closed.
        rooms, is_all = rooms_of(devices), is_plural and not scope.placed
        locks = hearing.index.by_domain.get("lock", frozenset())
        devices |= {lock for lock in locks if is_all or lock.device.area_id in rooms}
    return _check(wording, _grouped(hearing, devices), asked, terms, is_count=bool(counts))


def _state_named(hearing: Hearing, term: Term) -> Verb | None:
    """Return the state in «включён», «открытые» and «горит»."""
    word = term.words[0]
    if Trait.RUNNING in term.traits:
        return Verb.ON if word.form is Form.FINITE and not word.future else None
    if word.form not in (Form.PARTICIPLE, Form.QUALITY) and term.verb_form is not Form.PARTICIPLE:
        return None
    # As an infinitive, an adjective such as «включённый» finds its verb.
    (verb,) = hearing.index.lexicon.terms(
        [replace(word, forms=dict.fromkeys(word.forms, Form.INFINITIVE))]
    )
    is_plain = len(verb.verbs) == 1 and verb.verbs <= _IS_TRUE_OF.keys()
    return min(verb.verbs) if is_plain and Trait.LOOSE not in verb.traits else None


def _grouped(hearing: Hearing, devices: Devices) -> dict[Verb, list[Profile]]:
    """Sort devices by the verb that would leave them as they are."""
    groups = defaultdict(list)
    for device in devices:
        state, verb = hearing.state(device).state, None
        if device.domain in ("cover", "valve", "lock"):
            verb = _OPENING_STATES.get(state)
        elif device.domain == "binary_sensor" and _is_a_contact(device):
            verb = {"on": Verb.OPEN, "off": Verb.CLOSE}.get(state)
        elif device.domain in _SWITCHED and not device.sensitive:
            verb = Verb.OFF if state in ("off", "standby") else Verb.ON
        require(verb and state not in (STATE_UNAVAILABLE, STATE_UNKNOWN), "no plain state")
        assert verb
        groups[verb].append(device)
    return groups


def _is_a_contact(sensor: Profile) -> bool:
    stated = sensor.device.device_class
    return stated in _CONTACTS if stated else bool(sensor.kinds & {"window", "door"})


def _tell(wording: Wording, groups: Mapping[Verb, Collection[Profile]]) -> str:
    reports = wording.phrases.reports
    return " ".join(wording.about(reports[verb], groups[verb]) for verb in sorted(groups))


def _describe(hearing: Hearing, wording: Wording, devices: Devices) -> str:
    """Answer «что с дверью» and «что в списке»."""
    terms, things = hearing.reading.terms, hearing.scopes[0].request.things
    is_inside = any(term.inside for term in things)
    if all(device.domain in kinds.ROAMING_DOMAINS for device in devices) and is_inside:
        (device, *others), answers = devices, wording.phrases.answers
        require(device.domain == "todo" and not others and having(terms, Trait.WHAT), "a list")
        items = open_items(hearing, device)
        require(len(items) <= _MAX_ITEMS, "a long list")
        return wording.about(answers["items" if items else "empty"], devices, text=", ".join(items))
    # «Что по телевизору» and «какой телевизор» are about something else.
    is_state = having(terms, Trait.STATE) or (
        having(terms, Trait.WHAT) and having(terms, Trait.ABOUT)
    )
    require(is_state and len(devices) <= _MAX_NAMED, "no plain question")
    return _tell(wording, _grouped(hearing, devices))


def _check(
    wording: Wording,
    groups: dict[Verb, list[Profile]],
    asked: Verb,
    terms: Sequence[Term],
    *,
    is_count: bool,
) -> str:
    require(all(any({asked, verb} <= sort for sort in _SORTS) for verb in groups), "another state")
    so = {verb: group for verb, group in groups.items() if verb in _IS_TRUE_OF[asked]}
    not_so = {verb: group for verb, group in groups.items() if verb not in so}
    answers, count = wording.phrases.answers, sum(map(len, so.values()))
    if is_count:
        if having(terms, Trait.HOW_MANY):
            return answers["count"].format(count=count, total=sum(map(len, groups.values())))
        require(count <= _MAX_NAMED, "too many to name")
        return _tell(wording, so) if so else answers["none"]
    of_any = having(terms, Trait.THERE_IS) or (
        asked not in _AT_REST and not any(Mark.ALL in term.marks for term in terms)
    )
    is_true = bool(so) if of_any else not not_so
    return f"{answers['affirm' if is_true else 'deny']} {_tell(wording, so if is_true else not_so)}"
