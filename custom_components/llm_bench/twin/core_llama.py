"""Home Assistant's own llama_cpp integration as a contestant."""

from contextlib import aclosing
from dataclasses import replace
from importlib import import_module
import time
from types import MappingProxyType, SimpleNamespace
from typing import Any

from homeassistant.components import conversation
from homeassistant.config_entries import SOURCE_USER, ConfigEntry, ConfigSubentryData
from homeassistant.const import CONF_LLM_HASS_API
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import entity_registry as er, llm
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads, json_loads_object
from homeassistant.util.ulid import ulid_now

from ..agent.record import CallResult, Lapse, Round
from ..agent.tools.registry import ToolRegistry
from ..llama.chat import ChatRequest, Reply
from ..llama.errors import LlamaError
from .contestants import Answer, Utterance
from .transcript import Transcript

DOMAIN = "llama_cpp"


class CoreLlama:
    """Runs the real integration, with the twin's way to the model in place of its HTTP client."""

    _utterance: Utterance

    def __init__(self, hass: HomeAssistant) -> None:
        """Set nothing up until it is asked."""
        self._hass = hass
        self._agent_id: str | None = None
        self._rounds: list[Round] = []
        self._tool_registry: ToolRegistry | None = None

    async def async_answer(self, utterance: Utterance) -> Answer:
        """Answer, and act on the house."""
        self._agent_id = self._agent_id or await self._async_set_up()
        self._utterance, self._rounds = utterance, []
        context = llm.LLMContext(
            DOMAIN, Context(), utterance.language, conversation.DOMAIN, utterance.device_id
        )
        self._tool_registry = ToolRegistry.from_stock_api(
            await llm.async_get_api(self._hass, llm.LLM_API_ASSIST, context)
        )
        try:
            result = await utterance.async_say(self._hass, self._agent_id)
        except LlamaError as err:
            silent = Transcript(rounds=(), proposals=(), effects=(), speech="", seconds=0)
            answer = Answer(replace(silent, problem=err.fault.value, problem_detail=err.detail))
        else:
            answer = Answer.of(result)
            if result.response.error_code:
                lapse = replace(answer.transcript, problem=Lapse.NO_ANSWER.value)
                answer = replace(answer, transcript=lapse)
        transcript = replace(answer.transcript, rounds=tuple(self._rounds))
        return Answer(transcript, answer.conversation_id, self._tool_registry)

    async def _async_set_up(self) -> str:
        hass = self._hass
        integration: Any = await hass.async_add_import_executor_job(
            import_module, f"homeassistant.components.{DOMAIN}"
        )
        client = SimpleNamespace(
            chat=SimpleNamespace(completions=SimpleNamespace(create=self._ask))
        )

        async def connect(*_: object) -> object:
            return client

        integration.async_create_client = integration.async_list_models = connect
        agent = ConfigSubentryData(
            data={CONF_LLM_HASS_API: [llm.LLM_API_ASSIST]},
            subentry_type=conversation.DOMAIN,
            title=DOMAIN,
            unique_id=None,
        )
        entry = ConfigEntry(
            data={},
            discovery_keys=MappingProxyType({}),
            domain=DOMAIN,
            minor_version=1,
            options=None,
            source=SOURCE_USER,
            subentries_data=[agent],
            title=DOMAIN,
            unique_id=None,
            version=1,
        )
        await hass.config_entries.async_add(entry)
        (entity,) = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
        return entity.entity_id

    async def _ask(self, *, messages: list[Any], tools: object, **_: object) -> object:
        # Only a run with this contestant has installed the library.
        from openai.types.chat import ChatCompletionMessage  # noqa: PLC0415

        self._note_results(messages)
        plain: Any = json_loads(json_bytes([messages, tools or []]))
        request, started = (
            ChatRequest(self._utterance.settings.generation, *plain),
            time.perf_counter(),
        )
        async with aclosing(self._utterance.model.chat(request)) as pieces:
            (reply,) = [piece async for piece in pieces if isinstance(piece, Reply)]
        self._rounds.append(Round(reply=reply, seconds=time.perf_counter() - started))
        calls = [
            {"id": ulid_now(), "type": "function", "function": vars(call)} for call in reply.calls
        ]
        message = {"role": "assistant", "content": reply.text or None, "tool_calls": calls}
        return SimpleNamespace(
            choices=[SimpleNamespace(message=ChatCompletionMessage.model_validate(message))]
        )

    def _note_results(self, messages: list[Any]) -> None:
        """Take the last round's results from the messages that report them."""
        if not self._rounds or not (calls := self._rounds[-1].reply.calls):
            return
        assert self._tool_registry
        reported = (json_loads_object(message["content"]) for message in messages[-len(calls) :])
        results = (
            CallResult(
                read_only=self._tool_registry.is_read_only(call.name),
                error=bool(data.get("error")),
                data=data,
            )
            for call, data in zip(calls, reported, strict=True)
        )
        self._rounds[-1] = replace(self._rounds[-1], results=tuple(results))
