"""Adding a server, and changing its address or key."""

from collections.abc import Mapping
from typing import Any, override

import probatio

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    OptionsFlow,
)
from homeassistant.const import CONF_API_KEY, CONF_LLM_HASS_API, CONF_MODEL, CONF_URL
from homeassistant.core import callback
from homeassistant.helpers import llm
from homeassistant.helpers.schema_config_entry_flow import (
    SchemaFlowFormStep,
    SchemaOptionsFlowHandler,
)
from homeassistant.helpers.selector import (
    BooleanSelector,
    TextSelector,
    TextSelectorConfig,
    TextSelectorType,
)

from .agent_flow import DEFAULT_AGENT_NAME, AgentFlow, model_selector, number_selector
from .const import CONF_KEEP_DAYS, CONF_REMEMBER, DEFAULT_KEEP_DAYS, DOMAIN, SUBENTRY_AGENT
from .llama.address import normalise_address
from .llama.client import Catalogue
from .llama.errors import LlamaError
from .server import async_create_client

KEY_SCHEMA = probatio.Schema(
    {
        probatio.Optional(CONF_API_KEY): TextSelector(
            TextSelectorConfig(type=TextSelectorType.PASSWORD)
        )
    }
)
SERVER_SCHEMA = probatio.Schema({probatio.Required(CONF_URL): TextSelector(), **KEY_SCHEMA.schema})
OPTIONS_SCHEMA = probatio.Schema(
    {
        probatio.Required(CONF_KEEP_DAYS, default=DEFAULT_KEEP_DAYS): number_selector(0, 36500),
        probatio.Required(CONF_REMEMBER, default=True): BooleanSelector(),
    }
)


class ServerFlow(ConfigFlow, domain=DOMAIN):
    """One entry a server."""

    VERSION = 1
    _data: dict[str, str]
    _catalogue: Catalogue

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        return {SUBENTRY_AGENT: AgentFlow}

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> OptionsFlow:
        return SchemaOptionsFlowHandler(config_entry, {"init": SchemaFlowFormStep(OPTIONS_SCHEMA)})

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        errors = {}
        if user_input is not None and not (errors := await self._async_try(user_input)):
            if len(self._catalogue.models) > 1:
                return await self.async_step_model()
            return await self.async_step_model({CONF_MODEL: self._catalogue.models[0]})
        return self._form("user", SERVER_SCHEMA, user_input, errors)

    async def async_step_model(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        """Choose among a router's models, and create the first agent."""
        if user_input is None:
            models = self._catalogue.models
            schema = {probatio.Required(CONF_MODEL, default=models[0]): model_selector(models)}
            return self.async_show_form(step_id="model", data_schema=probatio.Schema(schema))
        self._async_abort_entries_match({CONF_URL: self._data[CONF_URL]})
        return self.async_create_entry(
            title=self._data[CONF_URL],
            data=self._data,
            subentries=[
                {
                    "subentry_type": SUBENTRY_AGENT,
                    "title": DEFAULT_AGENT_NAME,
                    "data": {**user_input, CONF_LLM_HASS_API: [llm.LLM_API_ASSIST]},
                    "unique_id": None,
                }
            ],
        )

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Change the address or the key."""
        entry, errors = self._get_reconfigure_entry(), {}
        if user_input is not None and not (errors := await self._async_try(user_input)):
            return self._update(entry)
        return self._form("reconfigure", SERVER_SCHEMA, user_input or entry.data, errors)

    async def async_step_reauth(self, entry_data: Mapping[str, Any]) -> ConfigFlowResult:
        """Start when the server has refused the key."""
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Take a new key."""
        entry, errors = self._get_reauth_entry(), {}
        if user_input is not None and not (
            errors := await self._async_try({**user_input, CONF_URL: entry.data[CONF_URL]})
        ):
            return self._update(entry)
        return self._form("reauth_confirm", KEY_SCHEMA, None, errors)

    async def _async_try(self, typed: Mapping[str, Any]) -> dict[str, str]:
        """Reach the server as typed, and return the form's errors."""
        try:
            self._data = {CONF_URL: normalise_address(typed[CONF_URL])}
        except ValueError:
            return {CONF_URL: "invalid_url"}
        self._async_abort_entries_match({CONF_URL: self._data[CONF_URL]})
        if key := typed.get(CONF_API_KEY, "").strip():
            if not key.isprintable():
                return {"base": "invalid_auth"}
            self._data[CONF_API_KEY] = key
        try:
            self._catalogue = await async_create_client(self.hass, self._data).catalogue()
        except LlamaError as err:
            return {"base": err.fault.value}
        return {}

    def _form(
        self,
        step: str,
        schema: probatio.Schema,
        values: Mapping[str, Any] | None,
        errors: dict[str, str],
    ) -> ConfigFlowResult:
        schema = self.add_suggested_values_to_schema(schema, values)
        return self.async_show_form(step_id=step, data_schema=schema, errors=errors)

    def _update(self, entry: ConfigEntry) -> ConfigFlowResult:
        """Store the data. The entry's update listener reloads it."""
        renamed = entry.title != entry.data[CONF_URL]
        title = entry.title if renamed else self._data[CONF_URL]
        return self.async_update_and_abort(entry, title=title, data=self._data)
