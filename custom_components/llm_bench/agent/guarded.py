"""The conduct of the agent that a house hears: repair, guard and honest speech."""

from collections.abc import Sequence
from dataclasses import replace
import time

from homeassistant.components import conversation
from homeassistant.helpers import llm
from homeassistant.helpers.json import json_dumps

from ..language.clauses import Mood
from ..language.meanings import Mark
from ..language.phrases import Phrases
from ..llama.chat import Reply, ToolCall
from .calls.printed import take_calls
from .calls.stop import Reason
from .calls.tools import Step
from .conduct import Ending
from .guard.free_speech import is_free_speech
from .guard.grounding import has_unknown_verb
from .guard.hearing import Hearing
from .guard.plan import Plan, Planner
from .guard.sensitive import Caution
from .guard.verbs import allows
from .history import Memo, Proposal, last_memo, split_turns
from .ledger import Ledger
from .prompt.messages import SPEECH_ONLY, ReplyLimits
from .record import Intervention, Lapse
from .speech.narrator import Narrator
from .speech.plain import first_whole_sentence, plain, without_thoughts
from .tools.registry import ToolRegistry

YES_WITHIN_SECONDS = 120
_MAX_LOOKUP_ROUNDS = 2
_CORRECTABLE_REASONS = (Reason.OTHER_DEVICE, Reason.OPPOSITE, Reason.OTHER_VALUE, Reason.LATER)


class Guarded:
    """One turn's calls and speech."""

    def __init__(
        self,
        hearing: Hearing,
        tool_registry: ToolRegistry,
        phrases: Phrases,
        caution: Caution,
        chat_log: conversation.ChatLog,
    ) -> None:
        """Answer what was heard, with these tools."""
        self.retry: Sequence[str] = ()
        self._hearing, self._tool_registry, self._phrases = hearing, tool_registry, phrases
        self._log, self._device_id = chat_log, hearing.device_id
        self._proposed = self._still_proposed()
        says_yes = any(Mark.YES in term.marks for term in hearing.reading.terms[:1])
        self._planner = Planner(
            hearing, self._tool_registry, caution, self._proposed if says_yes else ()
        )
        self._ledger = Ledger(hearing, self._tool_registry)
        self._narrator = Narrator(self._ledger, phrases, phrases.speech) if phrases.speech else None
        self._agreed: list[Plan] = []
        self._is_informed = False
        self._earlier_calls: set[ToolCall] = set()
        self._is_repeating, self._lookup_count = False, 0
        self._text, self._has_spoken, self._is_holding = "", False, False
        self._were_printed, self._has_pretended, self._second_chances = False, False, 1

    def adjust_limits(self, limits: ReplyLimits) -> ReplyLimits:
        """Require a call after a mistake on a plain command. Forbid one if only speech is left."""
        ledger, scopes = self._ledger, self._hearing.scopes
        if self._is_repeating:
            return SPEECH_ONLY
        if self._lookup_count >= _MAX_LOOKUP_ROUNDS:
            limits = replace(limits, allows_queries=False)
        if self._hearing.index.lexicon.language is None or ledger.others:
            return limits
        is_plain = not is_free_speech(self._hearing) and all(
            scope.request.is_plain and scope.devices for scope in scopes
        )
        is_correctable = all(stop.reason in _CORRECTABLE_REASONS for stop in ledger.stops)
        if (self.retry or ledger.stops) and is_plain and is_correctable and not ledger.misfired:
            return replace(limits, allows_actions=True, allows_speech=False, allows_queries=False)
        is_active = any(scope.request.is_active for scope in scopes)
        is_done = (
            not ledger.has_open_request()
            if ledger.has_acted
            else ledger.has_tried and not is_active
        )
        return replace(
            limits,
            allows_actions=limits.allows_actions and not is_done,
            allows_speech=limits.allows_speech or ledger.has_tried,
        )

    def take_as_settled(self, plans: Sequence[Plan]) -> None:
        """Run these plans in place of asking the model."""
        self._agreed = list(plans)

    def take_as_informed(self) -> None:
        """Let the model state states, since its note has those that were asked about."""
        requests = self._hearing.reading.requests
        self._is_informed = any(request.mood is Mood.QUESTION for request in requests)
        self._ledger.has_looked = self._is_informed

    def _still_proposed(self) -> list[Step]:
        """Return what the last turn asked a yes for, if it was here and just now."""
        memo = last_memo(split_turns(self._log.content)[:-1])
        if memo.device_id != self._device_id or time.time() - memo.time > YES_WITHIN_SECONDS:
            return []
        devices = self._hearing.index.by_id
        return [
            Step(one.tool, devices[one.entity_id], one.values)
            for one in memo.proposals
            if one.entity_id in devices
        ]

    def agreed_calls(self) -> Sequence[ToolCall] | Ending:
        """Act on what is settled, or on a plain yes or no to the agent's own question."""
        reading, speech = self._hearing.reading, self._phrases.speech
        if self._proposed and speech and not self._agreed:
            if reading.is_no:
                return Ending(speech.refusals["declined"])
            said = {verb for term in reading.terms for verb in term.verbs}
            if reading.is_yes and all(allows(said, step) for step in self._proposed):
                self._agreed = [self._planner.as_agreed(step) for step in self._proposed]
        return [plan.call for plan in self._agreed]

    def hear(self, text: str) -> str:
        """Release whole sentences, for as long as none of them may be a claim or a call."""
        self._text += text
        released = []
        while self._log.delta_listener and self._narrator and not self._is_holding:
            if (parts := first_whole_sentence(self._text)) is None:
                break
            if (sentence := self._narrator.while_streaming(parts[0])) is None:
                self._is_holding = True
            else:
                self._text = parts[1]
                released.append(self._following(sentence))
        return "".join(released)

    def _following(self, speech: str) -> str:
        """Put a space before all but a message's first words."""
        spaced = f" {speech}" if speech and self._has_spoken else speech
        self._has_spoken |= bool(speech)
        return spaced

    def calls_of(self, reply: Reply) -> Sequence[ToolCall]:
        """Return the reply's real calls, or else those that it printed."""
        printed, self._text = take_calls(without_thoughts(self._text), self._is_tool)
        results = " ".join(
            json_dumps(content.result.data)
            for content in self._log.content
            if printed
            and isinstance(content, conversation.ToolResultContent)
            and not content.result.error
        )
        # A name that a tool has returned may be the start of somebody else's text.
        self._has_pretended |= any(call.name in results for call in printed)
        printed = [call for call in printed if call.name not in results]
        self._were_printed, self.retry = bool(printed) and not reply.calls, ()
        return reply.calls or printed

    def _is_tool(self, name: str) -> bool:
        return name.startswith("Hass") or self._tool_registry.resolve(name) is not None

    async def async_run(
        self, calls: Sequence[ToolCall]
    ) -> tuple[list[llm.ToolResult], list[Intervention]]:
        """Check the whole batch, and then run what is left of it, in order."""
        self._text, self._has_spoken, self._is_holding = "", False, False
        self._is_repeating = self._earlier_calls.issuperset(calls)
        self._earlier_calls.update(calls)
        self._lookup_count += all(self._tool_registry.is_read_only(call.name) for call in calls)
        plans, known = self._agreed or self._planner.plan(calls), len(self._ledger.stops)
        # A model that answered a question with an order has not read its note.
        self._ledger.has_looked &= not (self._is_informed and any(plan.stops for plan in plans))
        self._is_informed = False
        results = [await self._ledger.async_run(plan) for plan in plans]
        if any(not stop.is_final for stop in self._ledger.stops[known:]):
            self._second_chances -= 1
        printed = ["read a call that was printed as text"] if self._were_printed else []
        return results, [
            Intervention(tool=call.name, stopped=reason, detail=detail)
            for call, plan in zip(calls, plans, strict=True)
            for reason, detail in (
                *((None, repair) for repair in (*printed, *plan.repairs)),
                *((stop.reason.value, stop.detail) for stop in plan.stops),
            )
        ]

    def conclude(self, *, after_calls: bool) -> Ending | None:
        """End as soon as the model can add nothing, and give it one more try after a mistake."""
        is_over = (
            self._agreed
            or self._second_chances < 0
            or self._ledger.is_complete()
            or self._is_remark_served()
        )
        if after_calls and not is_over:
            return None
        if self._narrator is None:
            return self._conclude_without_phrases()
        if not after_calls and self._may_nudge() and self._narrator.is_empty_claim(self._text):
            self._second_chances -= 1
            self.retry = (plain(self._text), self._phrases.prompt.no_call)
            self._text, self._is_holding, self._has_pretended = "", False, True
            return None
        ending = self._narrator.conclude(self._text, after_claim=self._has_pretended)
        if not ending.speech and not self._has_spoken:
            return Ending(lapse=Lapse.NO_ANSWER)
        return Ending(self._following(ending.speech), ending.refused)

    def _is_remark_served(self) -> bool:
        """Return True if free speech has had its action, and none of it asks for words."""
        ledger, context = self._ledger, self._hearing
        if (
            not (ledger.has_acted and is_free_speech(context))
            or ledger.others
            or ledger.has_open_request()
        ):
            return False
        return not any(
            clause.mood is Mood.QUESTION
            or (has_unknown_verb(clause.terms) and not any(term.is_thing for term in clause.terms))
            for clause in context.reading.clauses
        )

    def _may_nudge(self) -> bool:
        """Tell whether the model has the tool that it failed to call, and a try left."""
        about_timers = any(term.is_about_timers for term in self._hearing.reading.terms)
        is_missing = all(scope.is_missing for scope in self._hearing.scopes)
        is_possible = self._hearing.has_timers if about_timers else not is_missing
        return (
            self._second_chances > 0 and self._tool_registry.has_tool("HassTurnOn") and is_possible
        )

    def _conclude_without_phrases(self) -> Ending:
        """Let the model's text stand only if nothing went wrong."""
        ledger, speech = self._ledger, plain(self._text)
        stopped = any(stop.reason is not Reason.REPEATED for stop in ledger.stops)
        failed = ledger.misfired or not all(ledger.others.values())
        skipped = not ledger.has_acted and (stopped or ledger.unserved())
        if (failed or skipped) and not speech.endswith("?"):
            return Ending(self._phrases.problems[Lapse.NO_ANSWER], refused=True)
        if speech or ledger.has_acted:
            return Ending(speech or self._phrases.done)
        return Ending(lapse=Lapse.NO_ANSWER)

    def account(self) -> str:
        """Say what has been done."""
        deeds = self._narrator.deeds() if self._narrator else []
        return " ".join(deeds) or (self._phrases.acted_before if self._ledger.has_acted else "")

    def memo(self, note: str) -> Memo:
        """Keep what was switched, and what awaits a yes."""
        ledger = self._ledger
        waiting = ledger.awaiting_yes if self._narrator and not ledger.open_choice() else ()
        return Memo(
            note,
            touched=tuple(step.device.entity_id for step in ledger.done)
            or tuple(self._hearing.touched),
            proposals=tuple(Proposal(s.tool, s.device.entity_id, dict(s.values)) for s in waiting),
            device_id=self._device_id,
            time=time.time(),
            was_instant=bool(self._agreed),
        )
