"""Builds the prompt of a turn: the system text, the tools and the user context."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
import logging

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
from homeassistant.helpers.template import Template

from ...const import DOMAIN
from ...language.lexicon import lexicon_for, load_lexicons
from ...language.phrases import Phrases
from ...llama.chat import ChatRequest
from ..compact.adapter import (
    CompactAdapter,
    describe_json_tools,
    describe_notation,
    find_json_tools,
)
from ..guard.hearing import Hearing
from ..guard.routines import needs_its_own_tool
from ..home.index import async_get_index
from ..home.labels import TargetCatalog, async_get_catalog
from ..home.snapshot import async_take_snapshot
from ..listening import async_phrases
from ..settings import AgentSettings, Pipeline, ToolList
from ..tools.registry import ToolRegistry, get_bare_name
from . import token_budget
from .assist_api import async_build_assist_api
from .entity_list import describe_house
from .messages import NO_LIMITS, CallAdapter, ReplyLimits
from .native_adapter import NativeAdapter, StockAdapter
from .tool_selection import ToolSelection, select_tools
from .user_context import async_build_user_context

_LOGGER = logging.getLogger(__name__)

_TOKENS_PER_TOOL = 35


@dataclass(frozen=True)
class Prompt:
    """The model's view of a turn."""

    system: str
    tool_registry: ToolRegistry
    adapter: CallAdapter
    selection: ToolSelection | None = None
    user_context: str = ""
    """What varies. It precedes the utterance, so that the rest stays in the prompt cache."""
    has_states: bool = False
    limits: ReplyLimits = NO_LIMITS


async def async_build_stock_prompt(
    settings: AgentSettings,
    user_input: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
) -> Prompt:
    """Build the prompt as Home Assistant's own agents do."""
    await chat_log.async_provide_llm_data(user_input.as_llm_context(DOMAIN), llm.LLM_API_ASSIST)
    system = chat_log.content[0]
    assert isinstance(system, conversation.SystemContent)
    assert chat_log.llm_api is not None
    tool_registry, selection = select_tools(
        ToolRegistry.from_stock_api(chat_log.llm_api), settings, None
    )
    return Prompt(
        system.content, tool_registry, StockAdapter(system.content, tool_registry), selection
    )


async def async_build_prompt(
    settings: AgentSettings,
    phrases: Phrases,
    context: Hearing,
    user_input: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
) -> Prompt:
    """Build the prompt of a turn. Raise TemplateError if the agent's instructions do not render."""
    hass = chat_log.hass
    catalog = await async_get_catalog(hass, context.index.house, phrases)
    prompt = await _async_build_prefix(hass, settings, catalog, user_input, context)
    user_context = await async_build_user_context(
        context, phrases.prompt, catalog if settings.controls_the_house else None
    )
    parts = [prompt.user_context, user_context.text]
    if not (instructions := Template(settings.instructions, hass)).is_static:
        parts.append(
            await _async_render_instructions(hass, instructions, user_input.as_llm_context(DOMAIN))
        )
    # A pipeline gives its extra prompt once, for the whole conversation.
    chat_log.extra_system_prompt = user_input.extra_system_prompt or chat_log.extra_system_prompt
    text = "\n".join(filter(None, [*parts, chat_log.extra_system_prompt]))
    chat_log.content[0] = conversation.SystemContent(prompt.system)
    chat_log.llm_input_provided_index = len(chat_log.content)
    tools = [*prompt.tool_registry.get_visible_tools().values()]
    chat_log.async_trace({"messages": list(chat_log.content), "tools": tools, "note": text})
    return replace(
        prompt, user_context=text, has_states=user_context.has_states, limits=user_context.limits
    )


async def async_build_warm_up_request(
    hass: HomeAssistant, settings: AgentSettings, user_input: conversation.ConversationInput
) -> ChatRequest:
    """Load the dictionaries and index the house. Return a request with the agent's prefix."""
    phrases = await async_phrases(hass, user_input.language)
    await hass.async_add_executor_job(load_lexicons)
    house = async_take_snapshot(hass)
    catalog = await async_get_catalog(hass, house, phrases)
    await async_get_index(hass, house, lexicon_for("", phrases.language))
    if settings.pipeline is Pipeline.FULL:
        await conversation.async_prepare_agent(
            hass, conversation.HOME_ASSISTANT_AGENT, user_input.language
        )
    prompt = await _async_build_prefix(hass, settings, catalog, user_input, None)
    return await prompt.adapter.async_build_request(settings.generation, [], NO_LIMITS)


async def _async_build_prefix(
    hass: HomeAssistant,
    settings: AgentSettings,
    catalog: TargetCatalog,
    user_input: conversation.ConversationInput,
    context: Hearing | None,
) -> Prompt:
    """Build the part that is the same for every speaker. `context` only selects the tools."""
    templates = catalog.templates
    apis = await _async_get_apis(hass, settings, catalog, user_input)
    all_tools = ToolRegistry.from_apis(apis, _find_surplus_scripts(hass, apis))
    tool_registry, selection = select_tools(all_tools, settings, context)
    is_compact = settings.is_compact and bool(tool_registry.get_visible_tools())
    json_tools = find_json_tools(catalog, tool_registry) if is_compact else {}
    parts = [f"{templates.role} {templates.language}"]
    if settings.controls_the_house:
        parts.append(_describe_entities(catalog, all_tools, is_compact=is_compact))
    if is_compact:
        parts.append(describe_notation(catalog, all_tools))
    elif settings.controls_the_house:
        parts.append(templates.native_rules)
    parts += [all_tools.replace_tool_names(api.api_prompt) for api in apis] or [
        templates.no_control
    ]
    # A routed list varies, so it goes after the cached prefix.
    tool_lines, is_routed = (
        describe_json_tools(catalog, json_tools),
        settings.tools is ToolList.ROUTED,
    )
    parts += [] if is_routed else [tool_lines]
    if (instructions := Template(settings.instructions, hass)).is_static:
        parts.append(instructions.template)
    system = "\n\n".join(filter(None, parts))
    adapter: CallAdapter = (
        CompactAdapter(hass, system, catalog, tool_registry, json_tools)
        if is_compact
        else NativeAdapter(
            system,
            tool_registry,
            catalog if settings.controls_the_house else None,
            tools_vary=is_routed,
        )
    )
    return Prompt(system, tool_registry, adapter, selection, tool_lines if is_routed else "")


def _describe_entities(
    catalog: TargetCatalog, tool_registry: ToolRegistry, *, is_compact: bool
) -> str:
    descriptions = {
        entity_id: " ".join((tool.description or "").split())
        for name, tool in tool_registry.get_visible_tools().items()
        if (entity_id := tool_registry.get_script_entity_id(name))
    }
    if is_compact:
        return describe_house(
            catalog, frozenset(descriptions.items()), frozenset(), token_budget.COMPACT_ENTITY_LIST
        )
    return describe_house(catalog, frozenset(), frozenset(descriptions), token_budget.ENTITY_LIST)


def _find_surplus_scripts(hass: HomeAssistant, apis: Sequence[llm.APIInstance]) -> list[llm.Tool]:
    """Return the scripts to list like devices, if there are too many to describe as tools."""
    scripts = [
        tool
        for api in apis
        for tool in api.tools
        if api.api.id == llm.LLM_API_ASSIST and tool.integration == "script"
    ]
    text = "".join(f"{get_bare_name(tool.name)}{tool.description}" for tool in scripts)
    if token_budget.estimate_tokens(text) + len(scripts) * _TOKENS_PER_TOOL <= token_budget.SCRIPTS:
        return []
    return [
        tool for tool in scripts if not needs_its_own_tool(hass, tool.name.replace("__", ".", 1))
    ]


async def _async_get_apis(
    hass: HomeAssistant,
    settings: AgentSettings,
    catalog: TargetCatalog,
    user_input: conversation.ConversationInput,
) -> list[llm.APIInstance]:
    """Get the agent's APIs. One that is unavailable must not disable the others."""
    apis = []
    for api_id in settings.apis:
        try:
            if api_id == llm.LLM_API_ASSIST:
                apis.append(await async_build_assist_api(hass, user_input, catalog))
            else:
                apis.append(
                    await llm.async_get_api(hass, api_id, user_input.as_llm_context(DOMAIN))
                )
        except HomeAssistantError as err:
            _LOGGER.warning("Answering without the LLM API %s: %s", api_id, err)
    return apis


async def _async_render_instructions(
    hass: HomeAssistant, instructions: Template, llm_context: llm.LLMContext
) -> str:
    """Render `instructions` with the variables that Home Assistant's own agents provide."""
    user_id = llm_context.context and llm_context.context.user_id
    user = await hass.auth.async_get_user(user_id) if user_id else None
    variables = {
        "ha_name": hass.config.location_name,
        "user_name": user and user.name,
        "llm_context": llm_context,
    }
    return str(instructions.async_render(variables, parse_result=False))
