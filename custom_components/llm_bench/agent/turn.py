"""A turn: ask the model, run its calls, and repeat until it has answered."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import asdict, replace
import logging
import time

from homeassistant.components import conversation
from homeassistant.components.conversation.chat_log import ToolResultContentDeltaDict
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import intent, llm

from ..language.phrases import Phrases
from ..llama.chat import ChatModel, ChatRequest, Reply, ToolCall
from ..llama.errors import Fault, LlamaError
from .conduct import Conduct, Ending, Unguarded
from .guard.hearing import Hearing
from .guard.sensitive import Caution
from .guarded import Guarded
from .history import Memo, get_response_speech, split_turns
from .instant.accounting import Doubt
from .instant.shortcut import Shortcut
from .listening import async_hear, async_phrases
from .model_session import ModelSession
from .prompt.assist_api import build_intent_api
from .prompt.builder import Prompt, async_build_prompt, async_build_stock_prompt
from .prompt.native_adapter import StockAdapter
from .record import CallResult, Lapse, Round
from .reply_cache import ReplyCache
from .settings import AgentSettings, CallFormat, Pipeline
from .tools.registry import ToolRegistry

_LOGGER = logging.getLogger(__name__)

MAX_ROUNDS = 10
MAX_UTTERANCE = 50_000

type _LogDeltas = AsyncGenerator[
    conversation.AssistantContentDeltaDict | ToolResultContentDeltaDict
]


class Turn:
    """Answers one utterance, and keeps the record of how."""

    def __init__(
        self,
        model: ChatModel,
        settings: AgentSettings,
        user_input: conversation.ConversationInput,
        chat_log: conversation.ChatLog,
        reply_cache: ReplyCache | None = None,
    ) -> None:
        """Initialize the turn for the utterance that ends `chat_log`."""
        self.prompt: Prompt | None = None
        self.rounds: list[Round] = []
        self.error: LlamaError | None = None
        self.problem: Fault | Lapse | None = None
        self.problem_detail = ""
        self.is_grammar_rejected = False
        """The server failed the compact request, so the turn went on with native calls."""
        self._session = ModelSession(model, settings, reply_cache)
        self._settings = settings
        self._input = user_input
        self._log = chat_log
        self._has_output = False
        self._ending: Ending | None = None
        self._conduct: Conduct | None = None
        self._caution = Caution(frozenset(settings.sensitive_entities), settings.confirm_sensitive)

    @property
    def request(self) -> ChatRequest | None:
        """Return the last request for the model."""
        return self._session.request

    @property
    def was_instant(self) -> bool:
        """Tell whether the turn needed no model."""
        return self.request is None and self.problem is None

    @property
    def admitted_failure(self) -> bool:
        """Tell whether the agent had to say that nothing was done."""
        return bool(self._ending and self._ending.refused)

    async def async_run(self) -> conversation.ConversationResult:
        """Answer. A failure is spoken in the user's language, never raised."""
        phrases = await async_phrases(self._log.hass, self._input.language)
        try:
            if response := await self._async_answer(phrases):
                log = self._log
                return conversation.ConversationResult(
                    response, log.conversation_id, log.continue_conversation
                )
        except LlamaError as err:
            self.error, self.problem, self.problem_detail = err, err.fault, err.detail
        except TemplateError as err:
            self.problem, self.problem_detail = Lapse.BAD_INSTRUCTIONS, str(err)
        if self.problem is not None:
            _LOGGER.warning("No proper answer (%s) %s", self.problem, self.problem_detail)
            account = self._conduct.account() if self._conduct else ""
            speech = f"{account} {phrases.problems[self.problem]}"
            # Through the stream, because a pipeline that is already speaking hears nothing else.
            await self._async_log(_stream_speech(speech.strip()))
        result = conversation.async_get_result_from_chat_log(self._input, self._log)
        if self.problem or self.admitted_failure:
            speech = get_response_speech(result.response)
            result.response.async_set_error(intent.IntentResponseErrorCode.FAILED_TO_HANDLE, speech)
        return result

    async def _async_answer(self, phrases: Phrases) -> intent.IntentResponse | None:
        """Fill the chat log. Return a response only if a matched sentence has made one."""
        settings, user_input, log = self._settings, self._input, self._log
        if len(user_input.text) > MAX_UTTERANCE:
            self.problem = Lapse.TOO_LONG
            return None
        if settings.pipeline is Pipeline.RAW:
            self.prompt = await async_build_stock_prompt(settings, user_input, log)
            await self._async_converse(self.prompt, Unguarded(self.prompt.tool_registry, phrases))
            return None
        hearing = await async_hear(user_input, log, phrases.language)
        if settings.pipeline is Pipeline.FULL and settings.controls_the_house:
            try:
                return await self._async_answer_instantly(hearing, phrases)
            except Doubt as doubt:
                _LOGGER.debug("Not an instant command: %s", doubt)
                log.async_trace({"not_instant": str(doubt)})
        try:
            await self._async_ask_model(settings, hearing, phrases)
        except LlamaError as err:
            is_optional = (
                settings.call_format is CallFormat.AUTO and self.request and self.request.grammar
            )
            if err.fault is not Fault.SERVER_ERROR or not is_optional or self._has_output:
                raise
            _LOGGER.debug("Retrying with native calls after: %s", err)
            self.is_grammar_rejected = True
            await self._async_ask_model(
                replace(settings, call_format=CallFormat.NATIVE), hearing, phrases
            )
        return None

    async def _async_ask_model(
        self, settings: AgentSettings, context: Hearing, phrases: Phrases
    ) -> None:
        self.prompt = prompt = await async_build_prompt(
            settings, phrases, context, self._input, self._log
        )
        if prompt.selection:
            self._log.async_trace({"offered": asdict(prompt.selection)})
        conduct = Guarded(context, prompt.tool_registry, phrases, self._caution, self._log)
        if prompt.has_states:
            conduct.take_as_informed()
        await self._async_converse(prompt, conduct)

    async def _async_answer_instantly(
        self, hearing: Hearing, phrases: Phrases
    ) -> intent.IntentResponse | None:
        """Answer without the model, or raise Doubt before anything is done."""
        user_input, log = self._input, self._log
        tool_registry = ToolRegistry.from_apis([build_intent_api(log.hass, user_input)])
        found = await Shortcut(
            hearing, tool_registry, self._caution, phrases, user_input, log
        ).async_take()
        if isinstance(found, list):
            conduct = Guarded(hearing, tool_registry, phrases, self._caution, log)
            conduct.take_as_settled(found)
            await self._async_converse(
                Prompt("", tool_registry, StockAdapter("", tool_registry)), conduct
            )
            return None
        memo = Memo(touched=tuple(hearing.touched), was_instant=True)
        if isinstance(found, str):
            await self._async_log(_stream_speech(found, memo))
            return None
        await self._async_log(_stream_speech(get_response_speech(found), memo))
        return found

    async def _async_converse(self, prompt: Prompt, conduct: Conduct) -> None:
        self._conduct = conduct
        if agreed := conduct.agreed_calls():
            await self._async_log(self._run_approved_calls(prompt, conduct, agreed))
        while not (self._ending or self.problem):
            if len(self.rounds) == MAX_ROUNDS:
                self.problem = Lapse.TOO_MANY_ROUNDS
            else:
                await self._async_log(self._run_round(prompt, conduct))

    async def _run_approved_calls(
        self, prompt: Prompt, conduct: Conduct, agreed: Sequence[ToolCall] | Ending
    ) -> _LogDeltas:
        """End a turn that needs no model."""
        yield {"role": "assistant"}
        if isinstance(agreed, Ending):
            deltas = self._end_message(prompt, conduct, agreed)
        else:
            deltas = self._run_calls(prompt, conduct, agreed)
        async for delta in deltas:
            yield delta

    async def _run_round(self, prompt: Prompt, conduct: Conduct) -> _LogDeltas:
        """Stream one reply. Its calls run only once it is known to be whole."""
        started = time.perf_counter()
        yield {"role": "assistant"}
        limits = conduct.adjust_limits(prompt.limits)
        turns = split_turns(self._log.content)
        async with aclosing(
            self._session.stream_reply(prompt, turns, conduct.retry, limits)
        ) as pieces:
            async for piece in pieces:
                if isinstance(piece, Reply):
                    reply = piece
                    continue
                if piece.reasoning:
                    yield {"thinking_content": piece.reasoning}
                if text := conduct.hear(piece.text):
                    self._has_output = True
                    yield {"content": text}
        self._has_output = True
        self.rounds.append(Round(reply=reply, seconds=time.perf_counter() - started))
        if reply.cut_off:
            # A reply that stops short of its own limit has filled the context.
            filled = 0 < reply.tokens.written < self._settings.generation.token_limit
            self.problem = Fault.CONTEXT_FULL if filled else Lapse.CUT_OFF
            deltas = self._end_message(prompt, conduct, None)
        elif calls := prompt.adapter.decode_calls(conduct.calls_of(reply)):
            deltas = self._run_calls(prompt, conduct, calls)
        else:
            deltas = self._end_message(prompt, conduct, conduct.conclude(after_calls=False))
        async for delta in deltas:
            yield delta

    async def _run_calls(
        self, prompt: Prompt, conduct: Conduct, calls: Sequence[ToolCall]
    ) -> _LogDeltas:
        # Marked external, or the chat log would start them all at once by itself.
        logged = [
            llm.ToolInput(call.name, call.parsed_arguments() or {}, external=True) for call in calls
        ]
        yield {"native": conduct.memo(prompt.user_context), "tool_calls": logged}
        results, interventions = await conduct.async_run(calls)
        for intervention in interventions:
            _LOGGER.debug("Guard: %s", intervention)
            self._log.async_trace({"guard": asdict(intervention)})
        records = []
        for call, result in zip(logged, results, strict=True):
            read_only = prompt.tool_registry.is_read_only(call.tool_name)
            records.append(CallResult(read_only=read_only, error=result.error, data=result.data))
            yield {
                "role": "tool_result",
                "tool_call_id": call.id,
                "tool_name": call.tool_name,
                "result": result,
            }
        if self.rounds:
            is_denied = any(intervention.stopped for intervention in interventions)
            has_acted = not (
                is_denied or any(record.error or record.read_only for record in records)
            )
            self._session.record_outcome(has_acted=has_acted)
            self.rounds[-1] = replace(
                self.rounds[-1], results=tuple(records), interventions=tuple(interventions)
            )
        if ending := conduct.conclude(after_calls=True):
            yield {"role": "assistant"}
            async for delta in self._end_message(prompt, conduct, ending):
                yield delta

    async def _end_message(
        self, prompt: Prompt, conduct: Conduct, ending: Ending | None
    ) -> _LogDeltas:
        """Close the current message, and with an ending the turn."""
        if ending:
            self._ending, self.problem = ending, ending.lapse
        if ending and ending.speech:
            yield {"content": ending.speech}
        yield {"native": conduct.memo(prompt.user_context)}

    async def _async_log(self, deltas: _LogDeltas) -> None:
        async with aclosing(deltas):
            async for _ in self._log.async_add_delta_content_stream(self._input.agent_id, deltas):
                pass


async def _stream_speech(text: str, memo: Memo | None = None) -> _LogDeltas:
    yield {"role": "assistant"}
    yield {"content": text, "native": memo}
