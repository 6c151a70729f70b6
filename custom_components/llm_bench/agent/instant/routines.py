"""A script, a scene, a button or a mode that is called by its whole name."""

from ...language.meanings import Mark, Trait, Verb
from ...language.term import Term
from ...language.words import Form
from ..calls.tools import TURN_OFF, TURN_ON, Step
from ..guard.hearing import Hearing, split
from ..guard.routines import needs_its_own_tool
from ..home import kinds
from ..home.profile import Profile
from .accounting import is_idle, require

_DECLINABLE = (Form.THING, Form.PERSON, Form.QUALITY, Form.ORDER, Form.UNKNOWN)


def routine_step(hearing: Hearing) -> Step | None:
    """Return the step if the words are a routine's name and no more, or raise Doubt."""
    lemmas = {lemma for word in hearing.words for lemma in word.forms}
    called = [
        device
        for domain in kinds.PUSH_DOMAINS - {"automation"} | kinds.RELAY_DOMAINS
        for device in hearing.index.by_domain.get(domain, ())
        if not device.lemmas.isdisjoint(lemmas)
        and (domain in kinds.PUSH_DOMAINS or _is_a_mode(hearing, device))
        and any(_is_called(hearing, device, name) for name in device.device.names)
    ]
    if not called:
        return None
    near = [device for device in called if device.device.area_id == hearing.speaker_area]
    device, *others = near or called
    require(not others, "several routines fit")
    is_script = device.domain == "script"
    require(not (is_script and needs_its_own_tool(hearing.hass, device.entity_id)), "its data")
    is_off = device.domain in kinds.RELAY_DOMAINS and Verb.OFF in _verbs(hearing)
    return Step(TURN_OFF if is_off else TURN_ON, device)


def _verbs(hearing: Hearing) -> set[Verb]:
    return {verb for term in hearing.reading.terms for verb in term.verbs}


def _is_a_mode(hearing: Hearing, relay: Profile) -> bool:
    """Tell «Гостевой режим», whose words name no device, said with one plain verb."""
    is_named_so = any(Mark.ROUTINE in term.marks for term in relay.names[0])
    return is_named_so and not relay.verbs and _verbs(hearing) in ({Verb.ON}, {Verb.OFF})


def _is_called(hearing: Hearing, device: Profile, name: str) -> bool:
    if (rest := hearing.without_name(name, inflected=True)) is None:
        return False
    own = {word.text for word in split(hearing.index, name) if word.text.isalnum()}
    left = {word.text for word in rest.words}
    # «Я уйду» is not «Я ушёл».
    changed = [
        word for word in hearing.words if word.text not in own | left and word.text.isalnum()
    ]
    terms = [term for term in rest.reading.terms if not is_idle(term)]
    verbs = [term for term in terms if _switches(term, device)]
    return (
        all(word.form in _DECLINABLE for word in changed)
        and all(term in verbs or Mark.ROUTINE in term.marks for term in terms)
        and (len(verbs) == 1 or (not verbs and (len(own) > 1 or bool(terms))))
        and "?" not in left
    )


def _switches(term: Term, device: Profile) -> bool:
    starts = Verb.ON in term.verbs or Trait.MAKE in term.traits
    ends = Verb.OFF in term.verbs and device.domain in kinds.RELAY_DOMAINS
    return (starts or ends) and term.verb_form in (Form.ORDER, Form.INFINITIVE)
