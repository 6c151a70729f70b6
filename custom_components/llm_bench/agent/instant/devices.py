"""The steps for an utterance that only orders devices about."""

from dataclasses import replace

from ...language.clauses import Mood
from ...language.meanings import Mark, Trait, Verb
from ...language.request import Request
from ...language.term import Term
from ...language.words import Form
from ..calls.support import is_supported
from ..calls.tools import Step
from ..guard.choice import Chooser, means_many, rooms_of
from ..guard.hearing import Hearing
from ..guard.verbs import CLOSING
from ..home import kinds
from ..home.index import Devices, prefer
from ..home.profile import Profile
from ..home.scope import Scope, find_scope
from .accounting import having, require, require_all_used
from .matching import may_be_unlisted_here, naming_terms, so_called
from .steps import TOPICS, Ask

_TOLD = (Form.PAST, Form.FINITE, Form.PARTICIPLE)
_ENDING = CLOSING | {Verb.OFF, Verb.PAUSE}
_PLAYING = {Verb.PAUSE, Verb.RESUME, Verb.NEXT, Verb.PREVIOUS}


def device_steps(hearing: Hearing) -> list[Step]:
    """Return the steps in the order said, or raise Doubt."""
    used: set[Term] = set()
    seen: list[set[Term]] = []
    found: list[dict[Profile, list[Step]]] = []
    for scope in hearing.scopes:
        _require_an_order(scope.request, hearing.reading.requests)
        # «Включи, пожалуйста, чайник» is read as two requests with the same words.
        own = {term for term in scope.request.terms if not term.is_small}
        if own not in seen:
            seen.append(own)
            found.append(_Resolver(hearing, scope, used).steps())
    require_all_used(hearing.reading.terms, used)
    kept = []
    for steps in found:
        for device, steps_of_device in steps.items():
            rivals = [one for one in found if one is not steps and _clash(steps, one, device)]
            # «Выключи свет и включи торшер» leaves the lamp to its own order.
            require(all(len(one) != len(steps) for one in rivals), "two orders for one device")
            kept += steps_of_device if all(len(one) > len(steps) for one in rivals) else []
    return kept


def _clash(own: dict[Profile, list[Step]], other: dict[Profile, list[Step]], one: Profile) -> bool:
    """Tell whether two requests contend for a device. Switching on goes with any setting."""
    if one not in other:
        return False
    verbs = {own[one][-1].verb, other[one][-1].verb}
    are_two_settings = verbs == {Verb.SET} and own[one][-1].values.keys().isdisjoint(
        other[one][-1].values
    )
    return verbs != {Verb.ON, Verb.SET} and not are_two_settings


def _require_an_order(request: Request, requests: tuple[Request, ...]) -> None:
    verbs = [term for term in request.terms if term.verb_form]
    is_terse = request.mood is Mood.WISH and not request.verbs
    require(request.mood is Mood.ORDER or is_terse, "no order")
    require(not (request.later or request.durations or request.exceptions), "a condition")
    require(len(verbs) <= 1 and not any(term.verb_form in _TOLD for term in verbs), "a story")
    # «Музыка на паузе» tells, and «на паузу» orders.
    words = [term.words[0] for term in request.terms if term.modifiers and term.governed]
    require(not any(word.in_dictionary and word.locative for word in words), "a state")
    for other in requests:
        has_own_verb = any(term.verb_form and term not in verbs for term in other.terms)
        require(not (has_own_verb and {*request.values} & {*other.values}), "a shared number")


class _Resolver:
    """Finds one request's devices, and notes the words that this uses."""

    def __init__(self, hearing: Hearing, scope: Scope, used: set[Term]) -> None:
        self._hearing, self._request, self._used = hearing, scope.request, used
        self._scope = scope if scope.things else self._of_cleaning(scope)
        self._known: dict[Profile, tuple[list[Step], list[Term]]] = {}

    def _of_cleaning(self, scope: Scope) -> Scope:
        """Read «убери на кухне» as a request for the vacuum."""
        request = scope.request
        is_somewhere = scope.placed or request.has(Mark.HERE, Mark.EVERYWHERE)
        require(having(request.terms, Trait.TIDY) and is_somewhere, "no device")
        vacuums = self._hearing.index.by_domain.get("vacuum", ())
        return replace(scope, devices=dict.fromkeys(vacuums, frozenset()), inferred=True)

    def steps(self) -> dict[Profile, list[Step]]:
        hearing, scope, request = self._hearing, self._scope, self._request
        require(len(set(scope.devices.values())) == 1, "no one meaning")
        rivals = so_called(scope)
        near = rivals if scope.placed or scope.is_wide else rivals & hearing.here or rivals
        # What is only implied, or is to be dimmed, means the devices that can do it.
        if not request.things or (means_many(scope) and self._is_adjusted()):
            able = frozenset(filter(self._steps_of, near))
            if not able and scope.devices.keys() <= hearing.index.by_kind.get("player", set()):
                able = frozenset(filter(self._steps_of, rivals))
            if Verb.ON not in request.verbs:
                # With a lamp lit, a setting is no request to light others.
                lamps = frozenset(one for one in near if one.domain == "light")
                lit = frozenset(one for one in lamps if hearing.state(one).state == "on")
                able = able & lit if lit else prefer(able, lambda d: not _is_dark(hearing, d))
            require(able, "no device can do this")
            chosen = self._choose(able, rivals)
        else:
            chosen = self._choose(rivals, rivals)
        require(all(map(self._steps_of, chosen)), "no one step")
        is_dimming = request.verbs & {Verb.LESS, Verb.LOWER}
        require(not (is_dimming and any(_is_dark(hearing, one) for one in chosen)), "it is off")
        self._used |= naming_terms(hearing, scope, chosen)
        self._used.update(*(self._known[device][1] for device in chosen))
        self._note_reach(chosen, rivals)
        return {one: self._steps_of(one) for one in sorted(chosen, key=lambda d: d.entity_id)}

    def _is_adjusted(self) -> bool:
        request = self._request
        is_player = any(term.kinds == {"player"} for term in request.things)
        has_setting = any(term.colours for term in request.terms) or any(
            not term.is_label or having(request.terms, *TOPICS) for term in request.values
        )
        return bool(is_player or has_setting or request.verbs & {Verb.MORE, Verb.LESS})

    def _steps_of(self, device: Profile) -> list[Step]:
        if device not in self._known:
            steps = (ask := Ask(self._hearing, self._request, device)).steps()
            is_able = all(is_supported(self._hearing.hass, step) for step in steps)
            self._known[device] = steps if is_able else [], ask.used()
        return self._known[device][0]

    def _choose(self, able: Devices, rivals: Devices) -> Devices:
        hearing, scope, request = self._hearing, self._scope, self._request
        sample = next(filter(None, map(self._steps_of, able & hearing.here or able)), None)
        require(sample, "no one step")
        assert sample
        chooser = Chooser(hearing, scope, sample[-1], able)
        choice = chooser.choose(able)
        chosen, verb = choice.devices, sample[-1].verb
        require(chosen and not choice.is_open, "several devices fit")
        if len(chosen) > 1:
            self._require_all_meant(chosen, verb)
        if not request.things and not request.places and verb not in _PLAYING:
            # «Потише» beside a silent speaker may be about what plays next door.
            playing = {one for one in rivals if hearing.state(one).state == "playing"}
            require(not playing or not playing.isdisjoint(chosen), "another one is playing")
        if any(term.kinds == {"player"} for term in request.things):
            is_meant = request.places or chosen <= hearing.here
            require(
                is_meant or not any("tv" in one.kinds for one in chosen), "a television's music"
            )
        if any(device.sensitive for device in chosen) and means_many(scope):
            require(chosen == rivals, "others like it would stay as they are")
        if having(request.terms, Trait.OWN):
            is_light = any("light" in term.kinds for term in scope.things)
            require(chosen == rivals or is_light, "whose?")
            self._used.update(having(request.terms, Trait.OWN))
        if not (chosen <= hearing.here or scope.is_wide or request.places or verb in _PLAYING):
            self._require_meant_from_afar(chooser, chosen, rivals)
        return chosen

    def _require_all_meant(self, chosen: Devices, verb: Verb) -> None:
        things, request = self._scope.things, self._request
        # «Яркость лампы» is one lamp's, although «лампы» alone is a plural.
        may_be_of_one = having(request.terms, *TOPICS)
        is_counted = request.has(Mark.ALL, Mark.EVERYWHERE) or any(
            word.plural and not (word.genitive and (may_be_of_one or term.governed))
            for term in request.things
            for word in term.words[-1:]
        )
        is_mass = any(term.kinds & {"light", "blind", "water", "gas"} for term in things)
        require(is_counted or is_mass or verb is Verb.PAUSE, "one of several")
        require(not any(one.stated_kinds & kinds.ESSENTIAL for one in chosen), "an essential one")
        # «Включи весь свет» may mean this room's.
        is_vague = self._scope.is_wide and not (
            request.places or request.has(Mark.EVERYWHERE, Mark.HOME)
        )
        require(not is_vague or verb in _ENDING or chosen <= self._hearing.here, "how far?")

    def _require_meant_from_afar(self, chooser: Chooser, chosen: Devices, rivals: Devices) -> None:
        """Doubt a device in another room, unless nothing here could be meant."""
        hearing, request = self._hearing, self._request
        if request.recalled and not request.things:
            require({device.entity_id for device in chosen} == hearing.touched, "which of them?")
            return
        if request.shared_places:
            rivals = frozenset(
                find_scope(hearing.index, replace(request, shared_places=())).devices
            )
            if _shares_a_verb(request, hearing) or _opens_with_a_place(hearing):
                return
        require(rivals.isdisjoint(hearing.here), "one here fits too")
        # «Кондиционер» is as true of the one that is called «Daikin».
        is_generic = all(term.kinds for term in request.things) and len(rooms_of(rivals)) > 1
        if request.things and is_generic and chosen != rivals:
            is_likely = all(map(chooser.is_in_likely_room, chosen))
            require(is_likely or chooser.stands_out(rivals, chosen), "other rooms have one too")
        require(not may_be_unlisted_here(hearing, request.things), "this room may have its own")
        if not request.things:
            # One thermostat serves the house, but one lamp or one cooler does not.
            require(
                all(
                    one.domain in kinds.ROAMING_DOMAINS
                    or (one.domain == "climate" and one.stated_kinds <= kinds.GENERAL)
                    or hearing.state(one).state == "playing"
                    for one in chosen
                ),
                "it is in another room",
            )

    def _note_reach(self, chosen: Devices, rivals: Devices) -> None:
        request = self._request
        if chosen == rivals or self._scope.is_wide or request.places or request.has(Mark.HERE):
            wide = {Mark.ALL, Mark.EVERYWHERE, Mark.HOME}
            self._used.update(term for term in request.terms if term.marks & wide)
        is_recalled = {device.entity_id for device in chosen} == self._hearing.touched
        is_in_one_breath = not self._scope.inferred and len(self._hearing.scopes) > 1
        if is_recalled or is_in_one_breath:
            self._used.update(term for term in request.terms if Mark.PRONOUN in term.marks)


def _is_dark(hearing: Hearing, device: Profile) -> bool:
    return device.domain == "light" and hearing.state(device).state == "off"


def _shares_a_verb(request: Request, hearing: Hearing) -> bool:
    """Tell «выключи свет и вентилятор на кухне» from two orders with a verb each."""
    verbs = {term for term in request.terms if term.verb_form}
    return any(other.places and verbs & {*other.terms} for other in hearing.reading.requests)


def _opens_with_a_place(hearing: Hearing) -> bool:
    """Tell «в спальне закрой шторы и включи свет», where the one place leads both orders."""
    first, *others = [term for term in hearing.reading.terms if not term.is_small]
    has_contrast = any(Mark.CONTRAST in term.marks for term in others)
    return first.is_place and not has_contrast and not any(term.is_place for term in others)
