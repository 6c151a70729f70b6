"""Repairs and checks all the calls of a reply, and runs none of them."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from homeassistant.helpers import llm
from homeassistant.helpers.json import json_dumps

from ...language.clauses import Mood
from ...language.meanings import Unit, Verb
from ...language.numbers import SECONDS_IN, value_of
from ...language.words import fold
from ...llama.chat import ToolCall
from ..calls.arguments import sort_arguments
from ..calls.queries import repair_names
from ..calls.stop import CONFIRM, SAY_WHICH, Reason, Stop
from ..calls.support import is_supported
from ..calls.targets import Target, find_targets
from ..calls.tools import CLEAN_AREA, DEVICE_TOOLS, TEXT_KEYS, TURN_ON, Step, steps_for
from ..home import kinds
from ..home.index import Devices
from ..home.profile import Profile
from ..home.scope import Scope
from ..tools.registry import ToolRegistry, get_bare_name
from . import timers
from .choice import rooms_of
from .devices import LATER, NOT_ASKED, Ruling, rule_on
from .free_speech import is_free_speech
from .hearing import Hearing
from .routines import check_routine
from .second_look import Opinion, SecondLook
from .sensitive import Caution
from .values import without_inventions

_MAX_REPEATS = 10
_AS_NEAR_AS_A_QUESTION = Stop(Reason.AMBIGUOUS, "").rank


@dataclass(eq=False)
class Plan:
    """What one call comes to: steps on devices, a call to run as it is, or a stop."""

    call: ToolCall
    tool: str = ""
    """The intent's name, or else the tool's bare one."""
    steps: list[Step] = field(default_factory=list)
    direct: dict[str, Any] | None = None
    """The arguments of a tool that takes no devices."""
    stops: list[Stop] = field(default_factory=list)
    awaiting_yes: list[Step] = field(default_factory=list)
    serves: dict[Scope, Devices] = field(default_factory=dict)
    repairs: list[str] = field(default_factory=list)


@dataclass
class _Draft:
    plan: Plan
    hearing: Hearing
    tool: str
    values: dict[str, Any]
    targets: list[Target]


class Planner:
    """Plans the replies of one turn, and remembers what it has let through."""

    def __init__(
        self,
        hearing: Hearing,
        tool_registry: ToolRegistry,
        caution: Caution,
        confirmed: Sequence[Step] = (),
    ) -> None:
        """Take `confirmed` to be the steps that the user has just said yes to."""
        self._hearing, self._tool_registry, self._caution = hearing, tool_registry, caution
        self._confirmed = set(map(_identity, confirmed))
        self._passed: Counter[str] = Counter()
        self._reached: Devices = frozenset()
        self._items: list[str] = []

    def plan(self, calls: Sequence[ToolCall]) -> list[Plan]:
        """Return a plan for each call."""
        plans, drafts = [Plan(call) for call in calls], []
        given = (call.parsed_arguments() or {} for call in calls)
        self._items += [str(arguments["item"]) for arguments in given if "item" in arguments]
        for plan in plans:
            try:
                drafts += self._repair(plan)
            except Stop as stop:
                plan.stops.append(stop)
        proposed = self._reached.union(*(draft.targets[0].devices for draft in drafts))
        for draft in drafts:
            self._check_devices(draft, proposed)
            self._reached |= {step.device for step in draft.plan.steps}
        return plans

    def as_agreed(self, step: Step) -> Plan:
        """Return the plan for a step that the user has said yes to."""
        if step.device.domain == "script" and step.values:
            name = self._tool_registry.resolve(step.device.entity_id.replace(".", "__")) or ""
            return Plan(ToolCall(name, json_dumps(step.values)), direct=dict(step.values))
        call = ToolCall(
            self._tool_registry.get_intent_tool_name(step.tool) or "", json_dumps(step.arguments)
        )
        serves: dict[Scope, Devices] = dict.fromkeys(self._hearing.scopes, frozenset())
        return Plan(call, step.tool, [step], serves=serves)

    def _repair(self, plan: Plan) -> list[_Draft]:
        """Settle a call that takes no devices, or draft one that does."""
        tool_registry, call = self._tool_registry, plan.call
        if (name := tool_registry.resolve(call.name)) is None:
            raise Stop(
                Reason.UNKNOWN_TOOL,
                f"No such tool. Nearest: {tool_registry.list_similar_names(call.name)}.",
            )
        if name != call.name:
            plan.repairs.append(f'read the tool "{call.name}" as "{name}"')
            plan.call = ToolCall(name, call.arguments)
        if (arguments := call.parsed_arguments()) is None:
            raise Stop(Reason.BAD_ARGUMENTS, "The arguments are not a JSON object.")
        if get_bare_name(name) == timers.START and (
            command := arguments.get("conversation_command")
        ):
            name = tool_registry.resolve(timers.SCHEDULE) or name
            lengths = {key: value for key, value in arguments.items() if key in SECONDS_IN}
            arguments = {"command": command, **lengths}
            plan.call = ToolCall(name, json_dumps(arguments))
        tool = tool_registry.get_tool(name)
        plan.tool = (
            tool.intent_type if isinstance(tool, llm.IntentTool) else get_bare_name(tool.name)
        )
        if isinstance(tool, llm.IntentTool) and plan.tool in DEVICE_TOOLS:
            return [self._draft(plan, arguments)]
        if isinstance(tool, llm.IntentTool) or tool_registry.is_assist_tool(name):
            arguments = self._check_direct(plan, tool, arguments)
        elif not tool.annotations.read_only and (stop := self._repeat(repr((name, arguments)))):
            raise stop
        plan.direct = arguments
        return []

    def _check_direct(
        self, plan: Plan, tool: llm.Tool, arguments: dict[str, Any]
    ) -> dict[str, Any]:
        hearing, note = self._hearing, plan.repairs.append
        domain, _, object_id = tool.name.partition("__")
        if domain == "script" and (script := hearing.index.by_id.get(f"script.{object_id}")):
            step = Step(TURN_ON, script, arguments)
            stop = self._check_routine(step, tool.description or "")
            if stop := stop or self._repeat(_identity(step)):
                plan.awaiting_yes += [step] if stop.reason is Reason.NEEDS_YES else []
                raise stop
            return arguments
        arguments = repair_names(hearing.index, plan.tool, arguments, note)
        if tool.annotations.read_only:
            return arguments
        if plan.tool in timers.ASKED_BY:
            arguments = timers.repair_timer(arguments, hearing.language, note)
            quoted = hearing.without(str(arguments.get("name", "")), keeping="timer")
            is_plain_start = plan.tool == timers.START and is_free_speech(hearing)
            if is_plain_start and SecondLook(hearing, frozenset()).allows_timer(
                timers.length_of(arguments)
            ):
                about_timers = (s for s in hearing.scopes if not s.devices or s.request.durations)
                plan.serves = dict.fromkeys(about_timers, frozenset())
            else:
                timers.check_timer(quoted, plan.tool, arguments, self._caution)
            with suppress(Stop):
                served = timers.check_timer(hearing, plan.tool, arguments, self._caution)
                plan.serves = dict.fromkeys(served, frozenset())
        elif isinstance(tool, llm.IntentTool):
            _check_other_intent(hearing, arguments)
        rest = {key: value for key, value in arguments.items() if key not in SECONDS_IN}
        length = timers.length_of(arguments) if plan.tool in timers.ASKED_BY else arguments
        if stop := self._repeat(fold(repr((plan.tool, length, sorted(rest.items()))))):
            raise stop
        return arguments

    def _check_routine(self, step: Step, description: str = "") -> Stop | None:
        if _identity(step) in self._confirmed:
            return None
        return check_routine(self._hearing, step, description, self._caution)

    def _draft(self, plan: Plan, given: dict[str, Any]) -> _Draft:
        arguments = sort_arguments(plan.tool, given, self._hearing.language, plan.repairs.append)
        hearing = _unquoted(self._hearing, arguments.values)
        if "item" in arguments.values:
            # In «купи лампочки и батарейки», neither is a device.
            for item in filter(str(arguments.values["item"]).__ne__, self._items[-_MAX_REPEATS:]):
                hearing = replace(
                    hearing.without(item, keeping="list"), is_abridged=hearing.is_abridged
                )
        tool, values = without_inventions(hearing, plan.tool, arguments.values)
        if dropped := arguments.values.keys() - values.keys():
            plan.repairs.append(f"dropped {', '.join(sorted(dropped))}, which nobody asked for")
        if plan.tool == CLEAN_AREA:
            values = repair_names(hearing.index, tool, values, plan.repairs.append)
        try:
            targets = find_targets(hearing.index, plan.tool, arguments)
        except Stop as stop:
            if stop.reason is not Reason.NOT_FOUND:
                raise
            targets = [_only_device_named(hearing, stop)]
        return _Draft(plan, hearing, tool, values, targets)

    def _check_devices(self, draft: _Draft, proposed: Devices) -> None:
        """Take the first reading of the target that the words allow, or else the nearest miss."""
        plan, (literal, *others) = draft.plan, draft.targets
        attempts = [self._rule(draft, literal, proposed)]
        if is_free_speech(self._hearing):
            # Here the model is the better judge, so no other device is put in the place of its own.
            self._look_again(attempts[0], literal, proposed)
            others = [target for target in others if not literal.named]
        elif literal.named and all(_is_said_by_name(draft.hearing, one) for one in literal.devices):
            # Nor is one that both the user and the model have named.
            others = [
                target for target in others if _have_one_name(target.devices | literal.devices)
            ]
        for target in others:
            if any(ruling.stop is None for ruling in attempts[-1].values()):
                break
            attempts.append(rulings := self._rule(draft, target, proposed))
            for step, ruling in rulings.items():
                is_swapped = step.device not in literal.devices and not ruling.stop
                if is_swapped and self._caution.is_risky(draft.hearing, step):
                    ruling.stop = Stop(Reason.NEEDS_YES, CONFIRM)
        rulings = max(attempts, key=lambda tried: max(map(_nearness, tried.values()), default=-1))
        for step, ruling in rulings.items():
            stop = ruling.stop
            if stop and stop.reason is Reason.NEEDS_YES and _identity(step) in self._confirmed:
                ruling.serves = {stop.scope: frozenset()} if stop.scope else {}
                stop = None
            if stop := stop or self._repeat(_identity(step)):
                # The ledger knows only the requests of the whole utterance.
                stop.scope = (
                    None
                    if draft.hearing.is_abridged and stop.reason is not Reason.ABSENT
                    else stop.scope
                )
                plan.stops.append(stop)
                plan.awaiting_yes += [step] if stop.reason is Reason.NEEDS_YES else []
            else:
                plan.steps.append(step)
                self._note_served(draft, step, ruling)
        _sum_up(plan, draft.targets[0])

    def _look_again(self, rulings: dict[Step, Ruling], target: Target, proposed: Devices) -> None:
        """Lift the stops that rest on a poor reading, where a call names a device or one room."""
        hearing, devices = self._hearing, {step.device for step in rulings}
        is_narrow = len(devices) == 1 if target.named else len(rooms_of(target.devices)) == 1
        if not is_narrow or target.of_any_kind or target.loose:
            return
        if any(ruling.stop is None for ruling in rulings.values()):
            return
        look = SecondLook(hearing, proposed)
        for step, ruling in rulings.items():
            device = step.device
            is_singled_out = target.named or device.domain in ("light", "cover")
            if not (is_singled_out and is_supported(hearing.hass, step)):
                continue
            is_essential = step.verb is Verb.OFF and device.stated_kinds & kinds.ESSENTIAL
            is_ordinary = not (is_essential or self._caution.is_risky(hearing, step))
            opinion = look.opinion_of(step)
            if opinion is Opinion.MEANT and is_ordinary:
                ruling.stop = None
                ruling.serves = dict.fromkeys(look.left_to_serve(step), frozenset())
            elif opinion is (Opinion.POSSIBLE if is_ordinary else Opinion.MEANT):
                # A hint from a poor reading would lead the model astray, so the user decides.
                assert ruling.stop
                if (is_ordinary or target.named) and ruling.stop.rank < _AS_NEAR_AS_A_QUESTION:
                    ruling.stop = Stop(Reason.NEEDS_YES, CONFIRM)

    def _rule(self, draft: _Draft, target: Target, proposed: Devices) -> dict[Step, Ruling]:
        hearing = draft.hearing
        steps = [
            step
            for device in sorted(target.devices, key=lambda device: device.entity_id)
            for step in steps_for(draft.tool, draft.values, device)
            if self._tool_registry.get_intent_tool_name(step.tool)
        ]
        routines = [step for step in steps if step.device.domain in kinds.ROUTINE_DOMAINS]
        others = [step for step in steps if step.device.domain not in kinds.ROUTINE_DOMAINS]
        if not others:
            several = Stop(Reason.AMBIGUOUS, SAY_WHICH, target.devices)
            near = [step for step in routines if step.device.device.area_id == hearing.speaker_area]
            routines = near if len(near) == 1 and hearing.speaker_area else routines
            return {
                step: Ruling(self._check_routine(step) or (several if routines[1:] else None))
                for step in routines
            }
        rulings = rule_on(hearing, others, target, proposed, self._caution)
        for step, ruling in rulings.items():
            if not ruling.stop and not is_supported(hearing.hass, step):
                ruling.stop = _unsupported(frozenset({step.device}))
        return rulings

    def _note_served(self, draft: _Draft, step: Step, ruling: Ruling) -> None:
        serves = ruling.serves
        if draft.hearing.is_abridged or step.device.domain in kinds.ROUTINE_DOMAINS:
            words = " ".join([*map(str, step.values.values()), *step.device.device.names])
            lemmas = {lemma for term in self._hearing.index.terms(words) for lemma in term.lemmas}
            serves = {
                scope: frozenset()
                for scope in self._hearing.scopes
                if not scope.things or any(term.lemmas & lemmas for term in scope.request.terms)
            }
        for scope, meant in serves.items():
            if not meant <= (known := draft.plan.serves.setdefault(scope, meant)):
                draft.plan.serves[scope] = known | meant

    def _repeat(self, identity: str) -> Stop | None:
        """Let a call through once, or as many times as the words say."""
        if self._passed[identity] and self._passed[identity] >= _times_asked(self._hearing):
            return Stop(Reason.REPEATED, "This call has been made already. Do not repeat it.")
        self._passed[identity] += 1
        return None


def _is_said_by_name(hearing: Hearing, device: Profile) -> bool:
    return "light" not in device.kinds and device.is_said_in_full(hearing.lemmas)


def _have_one_name(devices: Devices) -> bool:
    return bool(set.intersection(*({*map(fold, one.device.names)} for one in devices)))


def _identity(step: Step) -> str:
    return fold(repr((step.tool, step.device.entity_id, sorted(step.values.items()))))


def _nearness(ruling: Ruling) -> float:
    return ruling.stop.rank if ruling.stop else float("inf")


def _unsupported(devices: Devices) -> Stop:
    return Stop(Reason.UNSUPPORTED, "The device can't do this with this tool.", devices)


def _sum_up(plan: Plan, written: Target) -> None:
    """Keep the stops that matter. Leaving out part of a wide target is a repair."""
    if not plan.steps:
        worst = max(plan.stops, key=lambda stop: stop.rank, default=_unsupported(written.devices))
        plan.stops = [worst]
        return
    left_out = Counter(stop.reason.value for stop in plan.stops)
    plan.stops = [
        stop for stop in plan.stops if stop.reason in (Reason.AMBIGUOUS, Reason.NEEDS_YES)
    ][:1]
    if left_out:
        plan.repairs.append(f"narrowed the target, leaving out {dict(left_out)}")
    if tools := {step.tool for step in plan.steps} - {plan.tool}:
        plan.repairs.append(f"used {', '.join(sorted(tools))}")
    spelt = plan.call.parsed_arguments() or {}
    names = {name for step in plan.steps for name in step.device.device.names}
    if (
        len(plan.steps) > 1
        or spelt.keys() & {"area", "floor"}
        or str(spelt.get("name")) not in names
    ):
        ids = dict.fromkeys(step.device.entity_id for step in plan.steps)
        plan.repairs.append(f"resolved the target to {', '.join(ids)}")


def _unquoted(hearing: Hearing, values: dict[str, Any]) -> Hearing:
    texts = [str(values[key]) for key in TEXT_KEYS if key in values]
    return hearing.without(texts[0], keeping="list") if texts else hearing


def _only_device_named(hearing: Hearing, miss: Stop) -> Target:
    """Return the one device that a plain order names, for a call whose own target was not found."""
    active = [scope for scope in hearing.scopes if scope.request.is_active]
    if len(active) == 1 and active[0].is_missing:
        raise Stop(Reason.ABSENT, "What the user named does not exist.", scope=active[0])
    if len(active) != 1 or not active[0].request.is_plain or len(active[0].devices) != 1:
        raise miss
    return Target(frozenset(active[0].devices), named=True)


def _check_other_intent(hearing: Hearing, arguments: dict[str, Any]) -> None:
    """Check a broadcast, or an intent of the user's own, which may as well answer a question."""
    unquoted = _unquoted(hearing, arguments)
    requests = unquoted.reading.requests
    if all(request.mood in (Mood.NEGATION, Mood.STORY) for request in requests):
        raise Stop(Reason.NOT_ASKED, NOT_ASKED)
    if "message" not in arguments:
        return
    if all(request.later for request in requests):
        raise Stop(Reason.LATER, LATER)
    was_dictated = len(hearing.words) - len(unquoted.words) > 1
    if not was_dictated and not any(r.is_active and not r.things for r in requests):
        raise Stop(Reason.NOT_ASKED, NOT_ASKED)


def _times_asked(hearing: Hearing) -> float:
    """Return the count in «дважды» and in «пропусти три трека»."""
    counts = [
        value_of(term) or 1
        for request in hearing.reading.requests
        for term in request.values
        if Unit.TIMES in term.units or request.verbs & {Verb.NEXT, Verb.PREVIOUS}
    ]
    return min(max(counts, default=1), _MAX_REPEATS)
