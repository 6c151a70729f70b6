"""Home Assistant's own sentences, and those that the user has written."""

import logging
from typing import Any

from hassil.recognize import RecognizeResult

from homeassistant.components import conversation
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import TemplateError
from homeassistant.helpers import intent

from ..calls.arguments import sort_arguments
from ..calls.stop import Stop
from ..calls.targets import find_targets
from ..calls.tools import DEVICE_TOOLS, SEARCH_AND_PLAY, steps_for
from ..guard import timers
from ..guard.hearing import Hearing
from ..guard.sensitive import Caution
from .timers import STATUS, Call

_LOGGER = logging.getLogger(__name__)

# They switch nothing, so Home Assistant may answer them in its own words.
_HARMLESS = {
    intent.INTENT_GET_CURRENT_DATE,
    intent.INTENT_GET_CURRENT_TIME,
    intent.INTENT_GET_TEMPERATURE,
    intent.INTENT_NEVERMIND,
    intent.INTENT_RESPOND,
    intent.INTENT_BROADCAST,
    "HassGetWeather",
    STATUS,
}


async def async_has_custom_sentences(hass: HomeAssistant, language: str) -> bool:
    """Tell whether the user has written any. The first call loads the language's sentences."""
    agent = get_agent_manager(hass).default_agent
    loaded = agent and await agent.async_get_or_load_intents(language)
    return bool(loaded) and any(
        (data.metadata or {}).get(METADATA_CUSTOM_SENTENCE)
        for known in (loaded.intents.intents.values() if loaded else ())
        for data in known.data
    )


def is_custom(result: RecognizeResult) -> bool:
    """Tell whether the user wrote the sentence that matched."""
    return bool((result.intent_metadata or {}).get(METADATA_CUSTOM_SENTENCE))


def is_harmless(result: RecognizeResult) -> bool:
    """Tell whether a match switches nothing."""
    return result.intent.name in _HARMLESS


def _slots(result: RecognizeResult) -> dict[str, Any]:
    return {name: entity.value for name, entity in result.entities.items()}


def may_run_as_written(hearing: Hearing, result: RecognizeResult, caution: Caution) -> bool:
    """Let a custom sentence open something sensitive only if its author named that device."""
    if (tool := result.intent.name) not in DEVICE_TOOLS:
        return True
    try:
        arguments = sort_arguments(tool, _slots(result), hearing.language, lambda _: None)
        targets = find_targets(hearing.index, tool, arguments)
    except Stop:
        return False
    is_risky = any(
        caution.is_risky(hearing, step)
        for target in targets
        for device in target.devices
        for step in steps_for(tool, arguments.values, device)
    )
    name = result.entities.get("name")
    return not is_risky or (name is not None and not name.text and not caution.always_asks)


def as_call(result: RecognizeResult) -> Call | None:
    """Return a built-in sentence as a call for the guard."""
    tool, slots = result.intent.name, _slots(result)
    # These two take any words at all.
    if tool == SEARCH_AND_PLAY or timers.command_of(slots):
        return None
    return (tool, slots) if tool in DEVICE_TOOLS or tool in timers.ASKED_BY else None


async def async_run_sentence(
    user_input: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
    result: RecognizeResult,
) -> intent.IntentResponse | None:
    """Let Home Assistant act on a match, and on no other reading of the words."""

    def is_another(other: RecognizeResult) -> bool:
        return (other.intent.name, _slots(other)) != (result.intent.name, _slots(result))

    length = len(chat_log.content)
    try:
        return await conversation.async_handle_intents(
            chat_log.hass, user_input, chat_log, intent_filter=is_another
        )
    except TemplateError as err:
        # The intent has run by now, and only its answer is missing.
        _LOGGER.warning("The response to %s does not render: %s", result.intent.name, err)
        return intent.IntentResponse(user_input.language) if is_custom(result) else None
    except intent.IntentError as err:
        _LOGGER.warning("The sentence for %s can't be run: %s", result.intent.name, err)
        return None
    finally:
        # It logs a call of a tool that the model does not have.
        del chat_log.content[length:]
