"""Adding and changing an agent."""

from collections.abc import Iterable
from typing import Any

import probatio

from homeassistant.config_entries import SOURCE_USER, ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import CONF_LLM_HASS_API, CONF_MODEL, CONF_NAME, CONF_PROMPT
from homeassistant.helpers import llm
from homeassistant.helpers.selector import (
    BooleanSelector,
    EntitySelector,
    EntitySelectorConfig,
    NumberSelector,
    NumberSelectorConfig,
    NumberSelectorMode,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
    SelectSelectorMode,
    TemplateSelector,
    TextSelector,
)

from .agent.settings import (
    CONF_CALL_FORMAT,
    CONF_CONFIRM,
    CONF_INSTANT,
    CONF_SENSITIVE,
    CONF_TOOLS,
    MAX_SEED,
    MAX_TEMPERATURE,
    AgentSettings,
    CallFormat,
    Pipeline,
    ToolList,
)
from .llama.errors import LlamaError
from .server import async_create_client

DEFAULT_AGENT_NAME = "LLM Bench"


def model_selector(models: Iterable[str]) -> SelectSelector:
    """Return a drop-down list of models."""
    return SelectSelector(
        SelectSelectorConfig(options=list(dict.fromkeys(models)), mode=SelectSelectorMode.DROPDOWN)
    )


def _choice(key: str, *options: str) -> SelectSelector:
    return SelectSelector(SelectSelectorConfig(options=[*map(str, options)], translation_key=key))


def number_selector(low: float, high: float, step: float = 1) -> NumberSelector:
    """Return a box for a number."""
    return NumberSelector(
        NumberSelectorConfig(min=low, max=high, step=step, mode=NumberSelectorMode.BOX)
    )


_GENERATION_FIELDS = {
    "temperature": number_selector(0, MAX_TEMPERATURE, 0.05),
    "top_p": number_selector(0.05, 1, 0.05),
    "seed": probatio.All(number_selector(0, MAX_SEED), probatio.Coerce(int)),
    "max_tokens": probatio.All(number_selector(16, 8192), probatio.Coerce(int)),
    "thinking": BooleanSelector(),
    "parallel_tool_calls": BooleanSelector(),
    "timeout": probatio.All(number_selector(1, 1800), probatio.Coerce(int)),
}


class AgentFlow(ConfigSubentryFlow):
    """One form with all of an agent's settings."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Add an agent."""
        if user_input is not None:
            return self.async_create_entry(title=user_input.pop(CONF_NAME), data=user_input)
        try:
            models = await self._async_models()
        except LlamaError as err:
            return self.async_abort(
                reason="no_models", description_placeholders={"detail": str(err)}
            )
        return self._form(AgentSettings.from_subentry_data({CONF_MODEL: models[0]}), models)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change an agent. This works while the server is down, with the model that it has."""
        subentry = self._get_reconfigure_subentry()
        if user_input is not None:
            return self.async_update_and_abort(self._get_entry(), subentry, data=user_input)
        try:
            models = await self._async_models()
        except LlamaError:
            models = ()
        return self._form(AgentSettings.from_subentry_data(subentry.data), models)

    async def _async_models(self) -> tuple[str, ...]:
        return (await async_create_client(self.hass, self._get_entry().data).catalogue()).models

    def _form(self, current: AgentSettings, models: Iterable[str]) -> SubentryFlowResult:
        generation = current.generation
        # An API whose integration is down just now must not drop out of the settings.
        names = {api_id: api_id for api_id in current.apis}
        names |= {api.id: api.name for api in llm.async_get_apis(self.hass)}
        apis = [SelectOptionDict(value=api_id, label=name) for api_id, name in names.items()]
        fields: dict[probatio.Marker, Any] = {}
        if self.source == SOURCE_USER:
            fields[probatio.Required(CONF_NAME, default=DEFAULT_AGENT_NAME)] = TextSelector()
        fields |= {
            probatio.Required(CONF_MODEL, default=generation.model): model_selector(
                [*models, generation.model]
            ),
            probatio.Optional(
                CONF_PROMPT, description={"suggested_value": current.instructions}
            ): TemplateSelector(),
            probatio.Optional(CONF_LLM_HASS_API, default=list(current.apis)): SelectSelector(
                SelectSelectorConfig(options=apis, multiple=True)
            ),
            probatio.Required(
                CONF_INSTANT, default=current.pipeline is Pipeline.FULL
            ): BooleanSelector(),
            probatio.Optional(
                CONF_SENSITIVE, description={"suggested_value": list(current.sensitive_entities)}
            ): EntitySelector(EntitySelectorConfig(multiple=True)),
            probatio.Required(CONF_CONFIRM, default=current.confirm_sensitive): BooleanSelector(),
            probatio.Required(CONF_TOOLS, default=current.tools.value): _choice(
                "agent_tools", ToolList.FULL, ToolList.ROUTED
            ),
            probatio.Required(CONF_CALL_FORMAT, default=current.call_format.value): _choice(
                CONF_CALL_FORMAT, *CallFormat
            ),
        }
        for key, selector in _GENERATION_FIELDS.items():
            fields[probatio.Required(key, default=getattr(generation, key))] = selector
        return self.async_show_form(step_id=self.source, data_schema=probatio.Schema(fields))
