"""Runs an intent on one known entity, without Home Assistant's search through the whole house."""

from homeassistant.core import Context, State
from homeassistant.helpers import intent, llm

from .tools import LIGHT_SET, SET_POSITION, TURN_OFF, TURN_ON, Step

# A room or a house has many devices for these, and a search for each would take quadratic time.
_BULK_TOOLS = (TURN_ON, TURN_OFF, LIGHT_SET, SET_POSITION)


async def async_run_on(api: llm.APIInstance, step: Step, state: State) -> llm.ToolResult | None:
    """Do what the intent's handler does after its search. Return None for any other handler."""
    hass, context = api.api.hass, api.llm_context
    handler = hass.data[intent.DATA_KEY].get(step.tool)
    if step.tool not in _BULK_TOOLS or not isinstance(handler, intent.DynamicServiceIntentHandler):
        return None
    wanted = intent.MatchTargetsConstraints(
        domains=handler.required_domains,
        assistant=context.assistant,
        features=handler.required_features,
        states=handler.required_states,
    )
    if not (match := intent.async_match_targets(hass, wanted, states=[state])).is_match:
        raise intent.MatchFailedError(match, wanted)
    request = intent.Intent(
        hass,
        context.platform,
        step.tool,
        handler.async_validate_slots({key: {"value": v} for key, v in step.arguments.items()}),
        None,
        context.context or Context(),
        context.language or hass.config.language,
        assistant=context.assistant,
        device_id=context.device_id,
    )
    response = await handler.async_handle_states(request, match, wanted)
    return llm.ToolResult(llm.IntentResponseDict(response))
