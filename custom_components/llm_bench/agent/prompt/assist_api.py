"""Assist's tools, the same for every speaker."""

from collections.abc import Collection
import logging
from typing import override

import probatio

from homeassistant.components import conversation
from homeassistant.components.intent.llm import INTENT_ANNOTATIONS, TIMER_INTENTS
from homeassistant.components.llm import DATA_PLATFORMS
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent, llm

from ...const import DOMAIN
from ...language.numbers import SECONDS_IN
from ..calls.tools import DEVICE_TOOLS
from ..guard.timers import SCHEDULE
from ..home.labels import TargetCatalog
from .live_context import LiveContextTool

_LOGGER = logging.getLogger(__name__)


class _ScheduleCommandTool(llm.Tool):
    """Before 2026.12, Home Assistant would hand a delayed command to its own agent, unguarded."""

    name = f"intent__{SCHEDULE}"
    description = "Run a command after a delay. Give it in full, in the user's words"
    integration = "intent"
    parameters = probatio.Schema(
        {probatio.Required("command"): str} | {probatio.Optional(key): int for key in SECONDS_IN}
    )

    def __init__(self, agent_id: str) -> None:
        self._agent_id = agent_id

    @override
    async def async_call(
        self, hass: HomeAssistant, tool_input: llm.ToolInput, llm_context: llm.LLMContext
    ) -> llm.ToolResult:
        arguments = self.parameters(tool_input.tool_args)
        arguments["conversation_command"] = arguments.pop("command")
        await intent.async_handle(
            hass,
            DOMAIN,
            intent.INTENT_START_TIMER,
            {key: {"value": value} for key, value in arguments.items()},
            context=llm_context.context,
            language=llm_context.language,
            assistant=llm_context.assistant,
            device_id=llm_context.device_id,
            conversation_agent_id=self._agent_id,
        )
        return llm.ToolResult({"success": True})


def _build_intent_tools(hass: HomeAssistant, intent_types: Collection[str]) -> list[llm.Tool]:
    return [
        llm.IntentTool(
            f"intent__{handler.intent_type}",
            handler,
            integration="intent",
            annotations=INTENT_ANNOTATIONS.get(handler.intent_type, llm.ToolAnnotations()),
        )
        for handler in intent.async_get(hass)
        if handler.intent_type in intent_types
    ]


def _build_api_instance(
    hass: HomeAssistant,
    user_input: conversation.ConversationInput,
    tools: list[llm.Tool],
    prompt: str,
) -> llm.APIInstance:
    api = next(api for api in llm.async_get_apis(hass) if api.id == llm.LLM_API_ASSIST)
    # Of two tools with one name, the later stands.
    named = {tool.name: tool for tool in (*tools, _ScheduleCommandTool(user_input.agent_id))}
    ordered = [named[name] for name in sorted(named)]
    return llm.APIInstance(
        api, prompt, user_input.as_llm_context(DOMAIN), ordered, llm.selector_serializer
    )


def build_intent_api(
    hass: HomeAssistant, user_input: conversation.ConversationInput
) -> llm.APIInstance:
    """Return the tools that switch devices and keep timers, without looking at the house."""
    intent_types = {*DEVICE_TOOLS, *TIMER_INTENTS, intent.INTENT_CANCEL_ALL_TIMERS}
    return _build_api_instance(hass, user_input, _build_intent_tools(hass, intent_types), "")


async def async_build_assist_api(
    hass: HomeAssistant, user_input: conversation.ConversationInput, catalog: TargetCatalog
) -> llm.APIInstance:
    """Gather Assist's tools and prompts, but for its English text on the house and the speaker."""
    tools, prompts = list[llm.Tool](), []
    platforms = await hass.data[DATA_PLATFORMS].async_get_platforms()
    for domain, platform in sorted(platforms.items()):
        # Its listing alone would hold up the event loop in a large house.
        if domain == LiveContextTool.integration:
            continue
        try:
            platform_tools = platform.async_get_tools(
                hass, user_input.as_llm_context(DOMAIN), llm.LLM_API_ASSIST
            )
        except Exception:
            _LOGGER.exception("Answering without the tools of %s", domain)
            continue
        tools += platform_tools.tools if platform_tools else []
        prompts += (
            [platform_tools.prompt]
            if platform_tools and platform_tools.prompt and domain != "intent"
            else []
        )
    # Assist leaves these out for a device without timers, and the cache would go cold.
    tools += [*_build_intent_tools(hass, TIMER_INTENTS), LiveContextTool(catalog)]
    return _build_api_instance(hass, user_input, tools, "\n\n".join(prompts))
