"""Holds the steps of one call against each request of the utterance."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...language.clauses import Mood
from ...language.meanings import Mark, Trait, Verb
from ..calls.stop import SAY_WHICH, Reason, Stop, list_candidates
from ..calls.targets import Target
from ..calls.tools import DEVICE_TOOLS, Step
from ..home import kinds
from ..home.index import Devices, prefer
from ..home.profile import Profile
from ..home.scope import Scope
from . import verbs
from .choice import Choice, Chooser, rooms_of
from .doubts import find_doubt
from .hearing import Hearing
from .sensitive import UNNAMED, Caution, check_opening
from .values import check_values

NOT_ASKED = "The user asked for no such action. Answer in words."
LATER = "The user wants this later, not now. Schedule the command, or say that you can't."
_DIRECTIONS = (
    "The user asked for something else. HassTurnOn switches on, opens covers and locks locks. "
    "HassTurnOff switches off, closes covers and unlocks locks."
)


@dataclass
class Ruling:
    """What becomes of a step."""

    stop: Stop | None
    serves: dict[Scope, Devices] = field(default_factory=dict)
    """The requests that it answers, each with all the devices that it means along with this."""


def rule_on(
    hearing: Hearing, steps: Sequence[Step], target: Target, proposed: Devices, caution: Caution
) -> dict[Step, Ruling]:
    """Rule on each step. One request that asks for it is enough, unless a narrower one objects."""
    rulings = {step: Ruling(Stop(Reason.NOT_ASKED, NOT_ASKED)) for step in steps}
    for scope in hearing.scopes:
        is_list_remark = scope.request.mood is Mood.STORY and steps[0].device.domain == "todo"
        if not (scope.request.is_active or is_list_remark):
            continue
        check = _RequestCheck(hearing, scope, target, proposed, caution)
        for step, ruling in rulings.items():
            outcome = check.run(step)
            if not isinstance(outcome, Stop):
                ruling.stop, ruling.serves[scope] = None, outcome
            elif ruling.stop and outcome.rank >= ruling.stop.rank:
                ruling.stop = outcome
    return rulings


def _sort_of(device: Profile) -> frozenset[str]:
    """Return what makes another device of its domain as good: any lamp is, but not any relay."""
    return frozenset() if device.domain in ("light", "media_player") else device.kinds


class _RequestCheck:
    """One request against one call."""

    def __init__(
        self, hearing: Hearing, scope: Scope, target: Target, proposed: Devices, caution: Caution
    ) -> None:
        self._hearing, self._scope, self._target = hearing, scope, target
        self._proposed, self._caution = proposed | target.devices, caution
        self._choices: dict[object, Choice] = {}
        self._misses: dict[Devices, Stop] = {}
        self._named = frozenset(scope.devices) if scope.things else scope.at_place or frozenset()

    def run(self, step: Step) -> Stop | Devices:
        """Return why the request does not ask for a step, or all the devices that it means."""
        hearing, scope, request = self._hearing, self._scope, self._scope.request
        if not scope.fits(step.device) or (self._target.loose and not scope.things):
            return self._miss(self._named)
        if not verbs.allows(self._verbs_for(step), step) or verbs.falls_short(request, step):
            return Stop(Reason.OPPOSITE, _DIRECTIONS)
        chooser = Chooser(hearing, scope, step, self._proposed)
        choice = self._choose(step, chooser) if scope.things else self._sweep(step, chooser)
        if isinstance(choice, Stop):
            return choice
        if step.device in scope.spared or self._is_overruled(step):
            return Stop(Reason.EXCEPTED, "The user said to leave this device alone.")
        if step.device not in choice.devices:
            return self._miss(choice.devices)
        if request.later:
            return Stop(Reason.LATER, LATER)
        return (
            check_values(hearing, request, step)
            or self._ask(step, chooser, choice)
            or choice.devices
        )

    def _verbs_for(self, step: Step) -> frozenset[Verb]:
        """Return its verbs. A complaint takes those of the orders that fit: «слепит, закрой»."""
        request = self._scope.request
        if request.has(Mark.LET) and any(Trait.RUNNING in term.traits for term in request.terms):
            return request.verbs or frozenset({Verb.ON})
        if request.verbs or self._scope.things:
            return request.verbs
        orders = (one for one in self._hearing.scopes if one.request.mood is Mood.ORDER)
        return frozenset().union(*(one.request.verbs for one in orders if one.fits(step.device)))

    def _ask(self, step: Step, chooser: Chooser, choice: Choice) -> Stop | None:
        hearing, scope, caution = self._hearing, self._scope, self._caution
        is_risky = caution.is_risky(hearing, step)
        is_one_of_several = is_risky and len(choice.devices) > 1 and not scope.is_wide
        if choice.is_open or is_one_of_several:
            return Stop(Reason.AMBIGUOUS, SAY_WHICH, choice.devices, scope)
        if is_risky:
            alone = len(choice.devices) == 1 and not self._was_guessed(step)
            may_be_certain = alone and not caution.always_asks
            return check_opening(hearing, scope, step, may_be_certain=may_be_certain)
        doubt = find_doubt(hearing, scope, step, chooser)
        if scope.request.mood is Mood.STORY:
            doubt = "The words may ask for nothing."
        return Stop(Reason.NEEDS_YES, doubt, scope=scope) if doubt else None

    def _was_guessed(self, step: Step) -> bool:
        """Tell whether only a state or the last turn set this device apart from its rivals."""
        rivals = self._rivals(step)
        rivals = rivals & self._hearing.here or rivals
        chooser = Chooser(self._hearing, self._scope, step, rivals)
        return chooser.choose(rivals).devices != {step.device}

    def _miss(self, meant: Devices) -> Stop:
        if meant not in self._misses:
            scope = self._scope
            if scope.is_missing or (scope.things and not meant):
                stop = Stop(Reason.ABSENT, "What the user named does not exist.", scope=scope)
            else:
                hint = (
                    f" The words fit: {list_candidates(self._hearing.index, meant)}."
                    if meant
                    else ""
                )
                stop = Stop(
                    Reason.OTHER_DEVICE,
                    f"The user did not mean this device.{hint}",
                    candidates=meant,
                )
            self._misses[meant] = stop
        return self._misses[meant]

    def _rivals(self, step: Step) -> Devices:
        scope, said = self._scope, self._scope.devices[step.device]
        domains = DEVICE_TOOLS[step.tool].domains
        return frozenset(
            device
            for device, terms in scope.devices.items()
            if terms == said and device.domain in domains and device not in scope.spared
        )

    def _choose(self, step: Step, chooser: Chooser) -> Choice:
        key = (self._scope.devices[step.device], step.tool, step.verb)
        if key not in self._choices:
            self._choices[key] = chooser.choose(self._rivals(step))
        return self._choices[key]

    def _sweep(self, step: Step, chooser: Chooser) -> Stop | Choice:
        """Choose where the words name no device: «выключи всё», «мне холодно»."""
        request, device, target = self._scope.request, step.device, self._target
        if self._caution.is_risky(self._hearing, step):
            return Stop(Reason.SENSITIVE, UNNAMED, frozenset({device}))
        is_recalled = device.entity_id in self._hearing.touched and target.named
        is_light = "light" in device.kinds or verbs.moves_things(request.verbs)
        needs_a_name = self._caution.covers(device) or device.domain in kinds.PUSH_DOMAINS
        if not is_recalled and (
            not verbs.suits_kind(request.verbs, step)
            or (needs_a_name and not target.named and not request.verbs & verbs.CLOSING)
            or (device.domain in kinds.PUSH_DOMAINS and not target.named)
            # A gate that is stopped while closing stays open.
            or (step.verb is Verb.STOP and not request.verbs & {Verb.STOP, Verb.PAUSE})
            or (step.verb is Verb.OFF and device.stated_kinds & kinds.ESSENTIAL)
            or (target.of_any_kind and not is_light and not request.has(Mark.ALL))
        ):
            return Stop(Reason.OTHER_DEVICE, "The user did not name this device.")
        key = (device.domain, _sort_of(device), step.tool)
        if key not in self._choices:
            self._choices[key] = self._unnamed_choice(step, chooser)
        return self._choices[key]

    def _unnamed_choice(self, step: Step, chooser: Chooser) -> Choice:
        hearing, scope, request = self._hearing, self._scope, self._scope.request
        sort = _sort_of(step.device)
        peers = frozenset(
            device
            for device in hearing.index.by_domain[step.device.domain]
            if _sort_of(device) == sort
        )
        if scope.placed or scope.is_wide or step.device.domain == "todo":
            return Choice(peers & self._proposed)
        picked = peers & self._proposed
        touched = frozenset(device for device in picked if device.entity_id in hearing.touched)
        if touched and self._target.named:
            return Choice(touched)
        if hearing.touched and request.has(Mark.PRONOUN) and not request.leftovers:
            return Choice(frozenset(filter(None, map(hearing.index.by_id.get, hearing.touched))))
        busy = chooser.prefer_busy(peers)
        if busy == picked and len(busy) == 1:
            return Choice(picked)
        near = peers & hearing.here or busy
        is_bare = request.mood is Mood.ORDER and all(
            term.is_small or term.verb_form or Mark.PRONOUN in term.marks for term in request.terms
        )
        is_guess = is_bare and len(near) > 1 and not (near <= picked and near <= hearing.here)
        if is_guess and not chooser.stands_out(near, picked & near):
            return Choice(near, is_open=True)
        chosen = prefer(near, picked.__contains__)
        return Choice(chosen, is_open=len(rooms_of(chosen)) > 1)

    def _is_overruled(self, step: Step) -> bool:
        """Tell whether a narrower request says otherwise: «выключи свет, а торшер не трогай»."""
        own = len(self._named) if self._scope.things else float("inf")
        for other in self._hearing.scopes:
            request = other.request
            if other is self._scope or not (other.things or other.placed):
                continue
            size = len(other.devices if other.things else other.at_place or ())
            if not other.fits(step.device) or size > own:
                continue
            agrees = verbs.allows(request.verbs, step)
            if request.mood is Mood.NEGATION and (agrees or request.has(Mark.LEAVE)):
                return True
            if request.is_active and size < own and not agrees and not request.later:
                return True
        return False
