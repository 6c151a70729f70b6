"""Runs plans, and keeps the books of what was done, what failed and what is still owed."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import batched, groupby
from operator import attrgetter
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.helpers import intent, llm
from homeassistant.helpers.json import json_dumps

from ..language.clauses import Mood
from ..language.meanings import Mark, Verb
from ..llama.chat import ToolCall
from .calls.stop import Reason, Stop
from .calls.tools import TEXT_KEYS, Step
from .conduct import fell_short
from .guard import timers
from .guard.hearing import Hearing
from .guard.plan import Plan
from .guard.values import said_amounts
from .home.index import Devices
from .home.naming import said_lemmas
from .home.scope import Scope
from .tools.registry import ToolRegistry

_STARTED_AT_ONCE = 10


@dataclass
class Ledger:
    """The books of one turn."""

    hearing: Hearing
    tool_registry: ToolRegistry
    done: list[Step] = field(default_factory=list)
    failed: list[Step] = field(default_factory=list)
    unavailable: list[Step] = field(default_factory=list)
    unable: list[Step] = field(default_factory=list)
    timers: list[Plan] = field(default_factory=list)
    others: dict[str, bool] = field(default_factory=dict)
    """Whether the last call of each script or other API's tool succeeded."""
    stops: list[Stop] = field(default_factory=list)
    awaiting_yes: list[Step] = field(default_factory=list)
    has_looked: bool = False
    """The model has seen states: in its note, or from a tool that only reads."""
    _served: dict[Scope, Devices] = field(default_factory=dict)

    @property
    def has_acted(self) -> bool:
        """Tell whether anything was done."""
        return bool(self.done or self.timers) or any(self.others.values())

    @property
    def misfired(self) -> list[Step]:
        """Return the steps that were let through and did not work."""
        return [*self.failed, *self.unavailable, *self.unable]

    @property
    def has_tried(self) -> bool:
        """Tell whether anything was run, or stopped."""
        return bool(self.has_acted or self.misfired or self.others or self.stops)

    async def async_run(self, plan: Plan) -> llm.ToolResult:
        """Run what a plan lets through, and return the result for the model."""
        self.stops += plan.stops
        self.awaiting_yes += plan.awaiting_yes
        if plan.direct is not None:
            return await self._async_run_direct(plan, plan.direct)
        if not plan.steps:
            return llm.ToolResult(plan.stops[0].as_result_data(), error=True)
        self._note_served(plan)
        worked: dict[Step, bool] = {}
        # One device at a time, because an intent may blame the wrong one of several.
        for _, group in groupby(sorted(plan.steps, key=_is_setting), attrgetter("tool")):
            steps = list(group)
            worked |= zip(steps, await self._async_side_by_side(steps), strict=True)
        return self._merge(worked)

    async def _async_side_by_side(self, steps: Sequence[Step]) -> list[bool]:
        """Start a few at a time, so that a whole house does not hold up the event loop."""
        async with asyncio.TaskGroup() as group:
            tasks = []
            for batch in batched(steps, _STARTED_AT_ONCE, strict=False):
                tasks += [group.create_task(self._async_step(step)) for step in batch]
                await asyncio.sleep(0)
        return [task.result() for task in tasks]

    async def _async_run_direct(self, plan: Plan, arguments: dict[str, Any]) -> llm.ToolResult:
        result = await self.tool_registry.async_call_safely(
            ToolCall(plan.call.name, json_dumps(arguments))
        )
        if self.tool_registry.is_read_only(plan.call.name):
            self.has_looked |= not result.error
            return result
        if plan.tool not in timers.ASKED_BY:
            self.others[plan.call.name] = not fell_short(result)
        elif result.error:
            self.stops.append(Stop(Reason.BAD_ARGUMENTS, str(result.data)))
        else:
            self.timers.append(plan)
            self._note_served(plan)
        return result

    async def _async_step(self, step: Step) -> bool:
        # Home Assistant skips an unavailable device and reports success.
        if (state := self.hearing.state(step.device)).state == STATE_UNAVAILABLE:
            self.unavailable.append(step)
            return False
        result = await self.tool_registry.async_run_action(step, state)
        # The device lacks the feature, or is not in the state for it.
        if result.data.get("error") == intent.MatchFailedError.__name__:
            self.unable.append(step)
        else:
            (self.failed if fell_short(result) else self.done).append(step)
        return not fell_short(result)

    def _merge(self, worked: dict[Step, bool]) -> llm.ToolResult:
        if not any(worked.values()):
            is_away = all(step in self.unavailable for step in worked)
            cause = "is unavailable" if is_away else "could not do this"
            return llm.ToolResult(
                {"error": "failed", "error_text": f"Not done. The device {cause}."}, error=True
            )
        names: dict[str, Any] = defaultdict(list)
        for device, did in dict.fromkeys((step.device, did) for step, did in worked.items()):
            names["success" if did else "failed"].append(device.device.names[0])
        return llm.ToolResult(data=dict(names))

    def _note_served(self, plan: Plan) -> None:
        for scope, meant in plan.serves.items():
            self._served[scope] = self._served.get(scope, frozenset()) | meant

    def would_serve(self, plans: Sequence[Plan]) -> bool:
        """Tell whether some plans would do all that was asked. This spends the ledger."""
        for plan in plans:
            self.done += plan.steps
            self._note_served(plan)
        return all(map(self._is_served_in_full, self.hearing.scopes))

    def unserved(self) -> list[Scope]:
        """Return the orders that nothing was tried for, and that raised no question."""
        settled = {*self._served, *(stop.scope for stop in self.stops if stop.is_final)}
        return [
            scope
            for scope in self.hearing.scopes
            if scope.request.mood is Mood.ORDER
            and scope not in settled
            and None not in settled
            and not any(step.device in scope.devices for step in self.awaiting_yes)
        ]

    def open_choice(self) -> Stop | None:
        """Return the first choice among equals that is still the user's to make."""
        ran = {step.device for step in (*self.done, *self.misfired)}
        choices = (stop for stop in self.stops if stop.reason is Reason.AMBIGUOUS)
        return next((stop for stop in choices if ran.isdisjoint(stop.devices)), None)

    def is_complete(self) -> bool:
        """Tell whether the model can have nothing to add: every word has been dealt with."""
        scopes, asked = self.hearing.scopes, {stop.scope for stop in self.stops if stop.is_final}
        if (
            self.others
            or (self.unable and not self.done)
            or self.hearing.index.lexicon.language is None
        ):
            return False
        if any(scope.request.mood is Mood.QUESTION for scope in scopes):
            return False
        active = [scope for scope in scopes if scope.request.is_active and scope not in asked]
        if None in asked and len(active) <= 1:
            return True
        if not active:
            return bool(asked)
        is_served = all(map(self._is_served_in_full, active))
        return is_served and not self.lacks_undoing() and not self.has_unread_words()

    def has_open_request(self) -> bool:
        """Return True if a command that names a device has not been carried out in full."""
        return self.lacks_undoing() or any(
            scope.request.mood is Mood.ORDER and scope.things and not self._is_served_in_full(scope)
            for scope in self.hearing.scopes
        )

    def lacks_undoing(self) -> bool:
        """Tell whether something was switched «на пять минут», and nothing will switch it back."""
        return not self.timers and any(
            meant and scope.request.durations for scope, meant in self._served.items()
        )

    def _is_served_in_full(self, scope: Scope) -> bool:
        steps = [step for step in (*self.done, *self.misfired) if scope.fits(step.device)]
        is_definite = scope.request.mood is Mood.ORDER or not scope.request.has(Mark.WISH)
        if scope not in self._served or not is_definite:
            return False
        if not (meant := self._served[scope]):
            return True
        request, values = scope.request, {key for step in steps for key in step.values}
        lacks_level = any(
            said_amounts(self.hearing, request, step) for step in steps[:1]
        ) and not values - {"color"}
        lacks_colour = any(
            term.colours and not term.is_thing for term in request.terms
        ) and not values & {"color", "temperature"}
        lacks_change = bool(request.verbs & {Verb.MORE, Verb.LESS}) and not values
        reached = {scope.devices.get(step.device) for step in steps}
        return (
            bool(scope.things)
            and not (lacks_level or lacks_colour or lacks_change)
            and meant - scope.spared <= {step.device for step in steps}
            and set(scope.devices.values()) <= reached
        )

    def has_unread_words(self) -> bool:
        """Tell whether some words are neither known nor part of what was done."""
        quoted = [
            str(step.values[key]) for step in self.done for key in TEXT_KEYS if key in step.values
        ]
        quoted += [str((plan.direct or {}).get("name", "")) for plan in self.timers]
        quoted += [name for step in self.done for name in step.device.device.names]
        known = said_lemmas(
            self.hearing.index.lexicon.terms(self.hearing.index.lexicon.words(" ".join(quoted)))
        )
        return any(
            term.is_unexplained and known.isdisjoint(term.lemmas)
            for term in self.hearing.reading.terms
        )


def _is_setting(step: Step) -> bool:
    return bool(step.values)
