"""Buttons, scenes and scripts, which record that they were set off and do nothing else."""

from typing import Any, ClassVar, override

from homeassistant.components import button, scene, script
from homeassistant.const import CONF_DESCRIPTION, CONF_NAME
from homeassistant.core import ServiceCall, ServiceResponse, SupportsResponse, split_entity_id
from homeassistant.helpers.service import async_set_service_schema

from .house import Device, Values
from .simulated import Simulated, Toggle
from .transcript import Effect


class Button(Simulated, button.ButtonEntity):
    """A button."""

    @override
    async def async_press(self) -> None:
        self._obey(pressed=True)


class Scene(Simulated, scene.Scene):
    """A scene that lists its members, as Home Assistant's own do, and leaves them alone."""

    @override
    async def async_activate(self, **kwargs: Any) -> None:
        self._obey(activated=True)


class Script(Toggle):
    """A script. It is also an action of its own, which Assist makes a tool."""

    defaults: ClassVar[Values] = Toggle.defaults | {"description": "", "fields": {}}

    def __init__(self, entity_id: str, device: Device, journal: list[Effect]) -> None:
        """Take the action's name as the unique id, where the script tool looks for it."""
        super().__init__(entity_id, device, journal)
        self._attr_unique_id = self._action = split_entity_id(entity_id)[1]
        # The agent looks here to see whether a script takes fields, or answers.
        answer = [{"stop": "", "response_variable": ""}] if self.values.get("answers") else []
        self.raw_config = {"fields": self.values["fields"], "sequence": answer}

    @override
    async def async_added_to_hass(self) -> None:
        self.hass.services.async_register(
            script.DOMAIN,
            self._action,
            self._async_run,
            supports_response=SupportsResponse.OPTIONAL,
        )
        described = {CONF_NAME: self.name, CONF_DESCRIPTION: self.values["description"]}
        described["fields"] = self.values["fields"]
        async_set_service_schema(self.hass, script.DOMAIN, self._action, described)

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self._obey(ran=True)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self._obey(stopped=True)

    async def _async_run(self, call: ServiceCall) -> ServiceResponse:
        await self.async_turn_on()
        return {}
