"""The agents that can answer in the twin."""

from dataclasses import dataclass, replace
from typing import Literal, Protocol, override

from homeassistant.components import conversation
from homeassistant.const import MATCH_ALL
from homeassistant.core import Context, HomeAssistant

from ..agent.call_format import CallFormatResolver
from ..agent.history import get_response_speech
from ..agent.settings import AgentSettings
from ..agent.tools.registry import ToolRegistry
from ..agent.turn import Turn
from ..llama.chat import ChatModel
from .transcript import Transcript


@dataclass(frozen=True)
class Utterance:
    """Words for a contestant, and the model that it may ask."""

    text: str
    language: str
    device_id: str | None
    conversation_id: str | None
    settings: AgentSettings
    model: ChatModel

    async def async_say(
        self, hass: HomeAssistant, agent_id: str
    ) -> conversation.ConversationResult:
        """Say it to an agent."""
        return await conversation.async_converse(
            hass,
            self.text,
            conversation_id=self.conversation_id,
            context=Context(),
            language=self.language,
            agent_id=agent_id,
            device_id=self.device_id,
        )


@dataclass(frozen=True)
class Answer:
    """A contestant's part of a transcript, with the tools that its model had."""

    transcript: Transcript
    conversation_id: str | None = None
    tool_registry: ToolRegistry | None = None

    @classmethod
    def of(cls, result: conversation.ConversationResult) -> Answer:
        """Take the words of a result."""
        speech = get_response_speech(result.response)
        transcript = Transcript(rounds=(), proposals=(), effects=(), speech=speech, seconds=0)
        return cls(transcript, result.conversation_id)


class Contestant(Protocol):
    """Whatever answers utterances."""

    async def async_answer(self, utterance: Utterance) -> Answer:
        """Answer, and act on the house."""


class OurAgent(conversation.ConversationEntity):
    """Our turn, in any of its pipelines."""

    _attr_name = "Agent"
    _utterance: Utterance
    _turn: Turn

    def __init__(self) -> None:
        """Initialize the agent. It has no reply cache, so every case reaches the model."""
        self._call_formats = CallFormatResolver()

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        return MATCH_ALL

    async def async_answer(self, utterance: Utterance) -> Answer:
        """Answer, and act on the house."""
        self._utterance = utterance
        answer, turn = Answer.of(await utterance.async_say(self.hass, self.entity_id)), self._turn
        transcript = replace(
            answer.transcript,
            rounds=tuple(turn.rounds),
            offer=turn.prompt.selection if turn.prompt else None,
            instant=turn.was_instant,
            admitted_failure=turn.admitted_failure,
            problem=turn.problem and turn.problem.value,
            problem_detail=turn.problem_detail,
        )
        return Answer(
            transcript, answer.conversation_id, turn.prompt.tool_registry if turn.prompt else None
        )

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        model_name = self._utterance.settings.generation.model
        settings = self._call_formats.resolve_settings(self._utterance.settings, model_name)
        self._turn = Turn(self._utterance.model, settings, user_input, chat_log)
        result = await self._turn.async_run()
        self._call_formats.record_turn(self._turn, model_name)
        return result


@dataclass(frozen=True)
class Matcher:
    """Home Assistant's default agent."""

    hass: HomeAssistant

    async def async_answer(self, utterance: Utterance) -> Answer:
        """Answer, and act on the house."""
        result = await utterance.async_say(self.hass, conversation.HOME_ASSISTANT_AGENT)
        answer, has_failed = Answer.of(result), result.response.error_code is not None
        transcript = replace(answer.transcript, instant=True, admitted_failure=has_failed)
        return replace(answer, transcript=transcript)
