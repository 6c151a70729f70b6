"""Locks, gates and valves open only on evidence for it."""

from dataclasses import dataclass

from ...language.clauses import Mood
from ...language.meanings import Mark, Verb
from ..calls.stop import CONFIRM, Reason, Stop
from ..calls.tools import MOVING_DOMAINS, SET_POSITION, Step
from ..home import kinds
from ..home.naming import is_misheard
from ..home.profile import Profile
from ..home.scope import Scope
from .choice import may_be_another
from .hearing import Hearing
from .values import current_level
from .verbs import CLOSING, OPENING

_DOORS = {"door", "front_door", "lock", "wicket"}
# They are switched on as naturally as they are opened.
_FLOWS = {"valve", "water", "gas", "irrigation"}
UNNAMED = "This opens only when the user names it and asks for it."


@dataclass(frozen=True)
class Caution:
    """The user's settings for sensitive devices."""

    added: frozenset[str] = frozenset()
    always_asks: bool = False

    def covers(self, device: Profile) -> bool:
        """Tell whether a device is sensitive, or is a scene or a group with one that is."""
        reached = (device.device, *device.device.members)
        return device.sensitive or any(one.entity_id in self.added for one in reached)

    def may_open(self, device: Profile, verbs: frozenset[Verb]) -> bool:
        """Tell whether a command with these verbs may open something sensitive."""
        stops = device.kinds & _FLOWS and device.entity_id not in self.added
        safe = CLOSING | {Verb.OFF, Verb.STOP} if stops else CLOSING
        return self.covers(device) and not (verbs and verbs <= safe)

    def is_risky(self, hearing: Hearing, step: Step) -> bool:
        """Tell whether a step may open something sensitive."""
        device, verb = step.device, step.verb
        if not self.covers(device) or verb in CLOSING | {Verb.STOP}:
            return False
        if step.tool == SET_POSITION:
            now = current_level("position", hearing.state(device)) or 0
            return bool(step.values["position"] > now)
        if device.domain in kinds.PUSH_DOMAINS:
            return verb is Verb.ON and not (
                device.verbs and device.verbs <= CLOSING and not device.device.members
            )
        if verb is Verb.OFF and device.entity_id not in self.added:
            # A magnetic lock opens when its relay goes off.
            return bool(device.kinds & _DOORS or device.device.members)
        return True


def check_opening(
    hearing: Hearing, scope: Scope, step: Step, *, may_be_certain: bool
) -> Stop | None:
    """Return why a risky step may not run at once, if it may not."""
    request, device = scope.request, step.device
    if not scope.things or not _is_named(scope, device):
        return Stop(Reason.SENSITIVE, UNNAMED, frozenset({device}))
    is_certain = (
        may_be_certain
        and request.mood is Mood.ORDER
        and request.outright
        and (bool(request.things) or not request.recalled)
        and _asks_for_it(scope, step)
        and scope.devices[device] >= set(scope.things)
        and not any(term.is_unexplained for term in request.terms)
        # «Придёт курьер, открой калитку».
        and not any(word.future for word in hearing.words)
        and not is_misheard(request.terms)
        and not _may_be_taken_back(hearing, scope)
        and not may_be_another(hearing, scope, device)
        # The only valve need not be the gas's.
        and not (
            scope.stand_ins and not scope.placed and any("gas" in t.kinds for t in scope.things)
        )
    )
    if is_certain:
        return None
    return Stop(Reason.NEEDS_YES, CONFIRM, scope=scope)


def _may_be_taken_back(hearing: Hearing, scope: Scope) -> bool:
    """Tell whether a «нет» or a «погоди» follows the words that name the device."""
    terms = hearing.reading.terms
    last = max((at for at, term in enumerate(terms) if term in scope.things), default=len(terms))
    return any(Mark.CORRECTION in term.marks for term in terms[last:])


def _is_named(scope: Scope, device: Profile) -> bool:
    """Tell «ворота» from a word that merely takes in every switch."""
    return any(
        term.kinds - {"outlet"} or not device.lemmas.isdisjoint(term.lemmas)
        for term in scope.devices[device]
    )


def _asks_for_it(scope: Scope, step: Step) -> bool:
    verbs, device = scope.request.verbs, step.device
    if not verbs or Verb.ANY in verbs:
        return step.tool == SET_POSITION and bool(scope.request.values)
    if device.domain == "lock":
        return verbs <= OPENING
    if device.domain in MOVING_DOMAINS and not device.kinds & _FLOWS:
        return verbs <= OPENING | {Verb.RAISE} or bool(step.values and scope.request.values)
    # A relay that is switched on for «запри» may just as well release.
    return not (step.verb is Verb.ON and verbs <= CLOSING)
