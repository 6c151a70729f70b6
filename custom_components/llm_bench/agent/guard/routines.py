"""Scripts and scenes, of which only the names and descriptions can be seen."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.json import json_dumps

from ...language.clauses import Mood
from ...language.meanings import Mark, Verb
from ...language.request import Request
from ...language.term import Term
from ..calls.stop import CONFIRM, Reason, Stop
from ..calls.tools import Step
from ..home import kinds
from ..home.naming import is_misheard, said_lemmas
from ..home.places import find_areas
from ..home.profile import Profile
from . import verbs
from .devices import LATER, NOT_ASKED
from .hearing import Hearing
from .sensitive import UNNAMED, Caution

_STARTING = {Verb.ON, Verb.SET, Verb.ANY}


def check_routine(hearing: Hearing, step: Step, description: str, caution: Caution) -> Stop | None:
    """Return why a script or a scene may not run, if it may not."""
    device = step.device
    rest = _without_name(hearing, device)
    if rest is not None:
        stop = _check_named(rest, step)
        is_certain = _is_only_small(rest) or any(r.outright for r in rest.reading.requests)
        # A bare «ворота» names them, and asks for nothing.
        is_certain &= not (_is_only_small(rest) and device.stated_kinds and not device.verbs)
    else:
        about = hearing.index.terms(description)
        stops = [_check_hinted(hearing, r, step, about) for r in hearing.reading.requests]
        stop = None if None in stops else max(filter(None, stops), key=lambda one: one.rank)
        is_certain = any(_orders_this(request, device) for request in hearing.reading.requests)
    if stop or not caution.is_risky(hearing, step):
        return stop
    if rest is None and not any(_shares(r.terms, device, ()) for r in hearing.reading.requests):
        return Stop(Reason.SENSITIVE, UNNAMED, frozenset({device}))
    is_certain &= not is_misheard(hearing.reading.terms) and not _has_rival(hearing, device)
    if is_certain and not caution.always_asks:
        return None
    return Stop(Reason.NEEDS_YES, CONFIRM)


def _without_name(hearing: Hearing, device: Profile) -> Hearing | None:
    """Return the rest of the words, if they hold a whole name."""
    # «Я открыл ворота» is not the name «Открыть ворота».
    rests = (hearing.without_name(name, inflected=not device.verbs) for name in device.device.names)
    return next(filter(None, rests), None)


def _is_only_small(rest: Hearing) -> bool:
    return all(term.is_small and term.text != "?" for term in rest.reading.terms)


def _check_named(rest: Hearing, step: Step) -> Stop | None:
    if _is_only_small(rest):
        return None if step.verb is Verb.ON else Stop(Reason.OPPOSITE, "The user asked to run it.")
    requests, device = rest.reading.requests, step.device
    asks = any(word.text == "?" for word in rest.words)
    if any(r.mood is Mood.NEGATION and not r.things for r in requests):
        return Stop(Reason.NOT_ASKED, NOT_ASKED)
    active = [r for r in requests if r.is_active or (r.mood is Mood.TALK and not asks)]
    if not active:
        is_query = all(r.mood is not Mood.STORY and not r.verbs for r in requests)
        is_about_it = (
            any(r.has(Mark.ROUTINE) for r in requests) or device.verbs or device.stated_kinds
        )
        answers = is_query and device.domain == "script" and not is_about_it
        return None if answers else Stop(Reason.NOT_ASKED, NOT_ASKED)
    if all(request.later for request in active):
        return Stop(Reason.LATER, LATER)
    if any(
        verbs.allows(r.verbs, step) or (step.verb is Verb.ON and r.verbs & _STARTING)
        for r in active
    ):
        return None
    return Stop(Reason.OPPOSITE, "The user asked for something else.")


def _check_hinted(
    hearing: Hearing, request: Request, step: Step, about: Sequence[Term]
) -> Stop | None:
    device, index = step.device, hearing.index
    shares = _shares(request.terms, device, about)
    if not request.is_active:
        is_query = request.mood is Mood.QUESTION and device.domain == "script" and not device.verbs
        is_about_it = request.verbs or request.has(Mark.ROUTINE)
        if (
            is_query
            and not is_about_it
            and (shares or returns_data(hearing.hass, device.entity_id))
        ):
            return None
        is_greeting = request.mood is Mood.TALK and shares
        return None if is_greeting else Stop(Reason.NOT_ASKED, NOT_ASKED)
    own_areas = find_areas(index, device.names[0])
    said_areas = find_areas(index, request.terms)
    is_elsewhere = own_areas and said_areas is not None and own_areas.isdisjoint(said_areas)
    # «Выключи всё» is no reason to disable an automation.
    needs_a_name = step.verb is not Verb.ON or any(term.kinds for term in request.things)
    if is_elsewhere or (not shares and (needs_a_name or _names_a_routine(hearing))):
        return Stop(Reason.OTHER_DEVICE, "The user asked for something else than this routine.")
    is_started = request.has(Mark.ROUTINE) and request.verbs & _STARTING and step.verb is Verb.ON
    # A script with no verb in its name may do anything: «Пылесос» with a field for the action.
    is_open = device.domain == "script" and not device.verbs and shares and step.verb is Verb.ON
    if not (is_started or is_open or verbs.allows(request.verbs, step)):
        return Stop(Reason.OPPOSITE, "The user asked for something else.")
    # A script may take the time as a field: a reminder, an alarm clock.
    return Stop(Reason.LATER, LATER) if request.later and not step.values else None


def _names_a_routine(hearing: Hearing) -> bool:
    return any(
        other.is_said_in_full(hearing.lemmas)
        for domain in kinds.ROUTINE_DOMAINS
        for other in hearing.index.by_domain.get(domain, ())
    )


def _shares(said: Sequence[Term], device: Profile, about: Sequence[Term]) -> bool:
    """Tell whether the words and a routine's name or description have a subject in common."""
    own = [term for name in (*device.names, about) for term in name if not term.is_small]
    return any(
        (term.kinds | term.aspects) & (other.kinds | other.aspects | device.kinds)
        or (_is_telling(term) and term.lemmas & other.lemmas)
        for term in said
        for other in own
        if not term.is_small
    )


def _is_telling(term: Term) -> bool:
    has_job = term.verb_form or term.marks - {Mark.NAME, Mark.TALK, Mark.WISH, Mark.DAY_PART}
    return not (has_job or term.is_place)


def _orders_this(request: Request, device: Profile) -> bool:
    said = {kind for term in request.things for kind in term.kinds}
    return (
        request.mood is Mood.ORDER
        and request.outright
        and bool(said or (device.verbs and device.is_said_in_full(said_lemmas(request.terms))))
        and said <= device.kinds
        and bool(request.verbs & (verbs.OPENING | verbs.CLOSING | {Verb.ON}))
        and all(term.lemmas & device.lemmas for term in request.terms if term.is_unexplained)
    )


def _has_rival(hearing: Hearing, device: Profile) -> bool:
    """Tell whether «открой ворота» fits another routine as well."""
    if device.is_said_in_full(hearing.lemmas):
        return False
    return any(
        other is not device
        and other.verbs == device.verbs
        and other.stated_kinds & device.stated_kinds
        for domain in kinds.PUSH_DOMAINS
        for other in hearing.index.by_domain.get(domain, ())
    )


def needs_its_own_tool(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether a script takes fields or answers, so that merely starting it won't do."""
    return bool(_config(hass, entity_id).get("fields")) or returns_data(hass, entity_id)


def returns_data(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether a script ends with an answer, as those written for questions do."""
    config = json_dumps(_config(hass, entity_id))
    return '"stop"' in config and '"response_variable"' in config


def _config(hass: HomeAssistant, entity_id: str) -> Mapping[str, Any]:
    script = hass.data[DATA_INSTANCES]["script"].get_entity(entity_id)
    return getattr(script, "raw_config", None) or {}
