"""Entities of any other domain, which show a state and may be switched."""

from functools import partial
import logging
from typing import Any, ClassVar, override

from homeassistant.const import SERVICE_TURN_OFF, SERVICE_TURN_ON, STATE_OFF, STATE_ON
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.helpers.entity_component import EntityComponent

from .house import Values
from .simulated import Simulated

ORDERS: dict[str, Values] = {
    SERVICE_TURN_ON: {"state": STATE_ON},
    SERVICE_TURN_OFF: {"state": STATE_OFF},
    "press": {"pressed": True},
}


class Plain(Simulated):
    """Its `actions` are those of ORDERS that its domain has."""

    defaults: ClassVar[Values] = {"state": STATE_OFF, "actions": []}

    @override
    def _show(self) -> None:
        self._attr_state = self.values["state"]
        self._attr_unit_of_measurement = self.values.get("unit")


def plain_component(hass: HomeAssistant, domain: str, entities: list[Any]) -> EntityComponent[Any]:
    """Stand in for a domain's integration, which may need libraries or the network."""

    async def obey(order: Values, entity: Plain, call: ServiceCall) -> None:
        entity._obey(**order)  # noqa: SLF001

    component = EntityComponent[Any](logging.getLogger(__name__), domain, hass)
    for action in {action for entity in entities for action in entity.values["actions"]}:
        component.async_register_entity_service(action, None, partial(obey, ORDERS[action]))
    return component
