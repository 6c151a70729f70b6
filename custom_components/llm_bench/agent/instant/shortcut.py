"""Tries each way of answering without the model."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from hassil.recognize import RecognizeResult

from homeassistant.components import conversation
from homeassistant.helpers import intent, llm
from homeassistant.helpers.json import json_dumps

from ...language.meanings import Mark
from ...language.phrases import Phrases
from ...language.words import Form
from ...llama.chat import ToolCall
from ..calls.stop import Reason
from ..calls.tools import Step
from ..guard.hearing import Hearing
from ..guard.other_languages import async_recognise
from ..guard.plan import Plan, Planner
from ..guard.sensitive import Caution
from ..ledger import Ledger
from ..listening import async_with_sensors
from ..speech.wording import Wording
from ..tools.registry import ToolRegistry
from . import sentences
from .accounting import Doubt, require
from .delays import delayed_call
from .devices import device_steps
from .lists import list_steps
from .questions import answer
from .routines import routine_step
from .timers import STATUS, Call, Status, start_of, timer_call, timers_asked_about

MAX_WORDS = 40


@dataclass(frozen=True)
class Shortcut:
    """One utterance, with tools that need no prompt."""

    hearing: Hearing
    tool_registry: ToolRegistry
    caution: Caution
    phrases: Phrases
    user_input: conversation.ConversationInput
    chat_log: conversation.ChatLog

    async def async_take(self) -> list[Plan] | str | intent.IntentResponse:
        """Return plans to run, an answer to say, or what a sentence did. Or raise Doubt."""
        hearing, last = self.hearing, self.hearing.last
        require(0 < len(hearing.words) <= MAX_WORDS, "too long")
        # The words may answer a question, and mean something else than they would alone.
        is_answer = last and last.asked_back and any(one.is_active for one in last.requests)
        is_prompted = self.user_input.extra_system_prompt or self.chat_log.extra_system_prompt
        require(not (is_answer or is_prompted), "an answer")
        matches = None
        if await sentences.async_has_custom_sentences(hearing.hass, self.user_input.language):
            matches = await async_recognise(self.user_input, self.chat_log)
            for match in filter(sentences.is_custom, matches[:1]):
                require(sentences.may_run_as_written(hearing, match, self.caution), "sensitive")
                return await self._async_run(match)
        try:
            return await self._async_read()
        except Doubt:
            if matches is None:
                matches = await async_recognise(self.user_input, self.chat_log)
            if matches:
                with suppress(Doubt):
                    return await self._async_follow(matches)
            raise

    async def _async_read(self) -> list[Plan] | str:
        hearing, terms = self.hearing, self.hearing.reading.terms
        require(hearing.index.lexicon.language and self.phrases.speech, "no word lists")
        if routine := routine_step(hearing):
            with suppress(Doubt):
                # A scene may be called «Свет».
                rivals = {step.device for step in device_steps(hearing)} - {routine.device}
                is_contested = rivals and not routine.device.verbs
                routine = None if is_contested else routine
            require(routine, "a routine or a device")
            assert routine
            return self._planned([routine])
        if any(term.is_about_timers for term in terms):
            return await self._async_timer()
        if not any(request.is_active and request.verbs for request in hearing.reading.requests):
            with suppress(Doubt):
                among_all = await async_with_sensors(hearing)
                return answer(among_all, self._wording(among_all))
        if any(Mark.AFTER in term.marks for term in terms):
            return self._guarded([delayed_call(hearing)])
        if any(one.domain == "todo" for scope in hearing.scopes for one in scope.devices):
            return self._planned(list_steps(hearing))
        return self._planned(device_steps(hearing))

    def _wording(self, hearing: Hearing) -> Wording:
        assert self.phrases.speech
        return Wording(self.phrases.speech, self.phrases.language, hearing.index)

    async def _async_timer(self) -> list[Plan] | str:
        result = await self.tool_registry.async_call_safely(ToolCall(STATUS, "{}"))
        require(isinstance(result.data, llm.IntentResponseDict), "no timers")
        assert isinstance(result.data, llm.IntentResponseDict)
        running: Sequence[Status] = result.data.original.speech_slots["timers"]
        with suppress(Doubt):
            return self._tell_timers(timers_asked_about(self.hearing, running))
        return self._guarded([timer_call(self.hearing, running)])

    def _tell_timers(self, timers: Sequence[Status]) -> str:
        wording = self._wording(self.hearing)
        answers = wording.phrases.answers
        told = (
            answers["timer_running" if timer["is_active"] else "timer_paused"].format(
                timer=answers["timer_called" if timer["name"] else "timer_of"].format(
                    name=timer["name"], length=wording.duration(start_of(timer))
                ),
                left=wording.duration(max(timer["total_seconds_left"], 1)),
            )
            for timer in timers
        )
        return " ".join(told) or answers["no_timers"]

    async def _async_follow(
        self, matches: Sequence[RecognizeResult]
    ) -> list[Plan] | intent.IntentResponse:
        """Take a built-in sentence, where our own reading has only met words that it lacks."""
        hearing = self.hearing
        if sentences.is_harmless(matches[0]):
            return await self._async_run(matches[0])
        call = sentences.as_call(matches[0])
        has_lists = hearing.index.lexicon.language is not None
        # Our own reading is the better judge of where a list item or a timer's name ends.
        has_free_text = any(entity.is_wildcard for entity in matches[0].entities_list)
        is_our_own = has_free_text and hearing.index.lexicon.has_dictionary
        require(call and not is_our_own and hearing.words[-1].text != "?", "a doubtful sentence")
        require(not has_lists or any(t.is_unexplained for t in hearing.reading.terms), "a doubt")
        assert call
        plans = self._guarded([call])
        require(
            not has_lists or Ledger(hearing, self.tool_registry).would_serve(plans), "only a part"
        )
        return plans

    async def _async_run(self, match: RecognizeResult) -> intent.IntentResponse:
        response = await sentences.async_run_sentence(self.user_input, self.chat_log, match)
        # A question that failed has done nothing, so the model may still try.
        has_failed = response and response.error_code and not sentences.is_custom(match)
        if response is None or has_failed:
            raise Doubt("the sentence found nothing")
        return response

    def _planned(self, steps: Sequence[Step]) -> list[Plan]:
        """Put steps before the guard, and take its word only if it changes none of them."""
        hearing = self.hearing
        if any(self.caution.is_risky(hearing, step) for step in steps):
            # «Надо открыть дверь» may be thinking aloud.
            forms = {term.verb_form for term in hearing.reading.terms if term.verb_form}
            require(forms == {Form.ORDER}, "no outright order")
        groups = [list(group) for _, group in groupby(steps, lambda step: (step.tool, step.values))]
        plans = self._guarded([_as_call(group) for group in groups])
        for plan, group in zip(plans, groups, strict=True):
            passed = [*plan.steps, *plan.awaiting_yes]
            require(sorted(map(_key, passed)) == sorted(map(_key, group)), "the guard differs")
            # Later turns show this call to the model, which would copy entity ids.
            plan.call = replace(plan.call, arguments=json_dumps(self._as_spoken(group)))
            plan.repairs.clear()
        return plans

    def _guarded(self, calls: Sequence[Call]) -> list[Plan]:
        written = [ToolCall(tool, json_dumps(arguments)) for tool, arguments in calls]
        plans = Planner(self.hearing, self.tool_registry, self.caution).plan(written)
        for stop in (stop for plan in plans for stop in plan.stops):
            require(stop.reason is Reason.NEEDS_YES and self.caution.always_asks, stop.detail)
        return plans

    def _as_spoken(self, steps: Sequence[Step]) -> dict[str, Any]:
        """Return the arguments that a model would write."""
        index, first = self.hearing.index, steps[0]
        rooms = {index.room_name(step.device) for step in steps}
        area = {"area": room} if len(rooms) == 1 and (room := rooms.pop()) else {}
        name = first.device.device.names[0]
        if len(steps) > 1:
            return {**area, "domain": sorted({s.device.domain for s in steps}), **first.values}
        return {"name": name, **(area if len(index.named(name)) > 1 else {}), **first.values}


def _as_call(steps: Sequence[Step]) -> Call:
    return steps[0].tool, {"name": [step.device.entity_id for step in steps], **steps[0].values}


def _key(step: Step) -> str:
    return f"{step.tool} {step.device.entity_id} {sorted(step.values)}"
