"""The base of simulated entities, which write down every order that reaches them."""

from typing import Any, ClassVar, override

from homeassistant.const import ATTR_ENTITY_ID, STATE_OFF, STATE_ON
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity import Entity, ToggleEntity

from .house import Device, Values
from .transcript import Effect

AS_FOUND = "as_found"
"""What a copied device shows until it is changed, such as `jammed`, or no brightness."""


def _changed(values: Values, changes: Values) -> Values:
    return {key: value for key, value in values.items() if key != AS_FOUND} | changes


class Simulated(Entity):
    """An entity whose whole state is a few plain values."""

    _attr_should_poll = False
    defaults: ClassVar[Values] = {}

    def __init__(self, entity_id: str, device: Device, journal: list[Effect]) -> None:
        """Start as the house file says."""
        self.entity_id = self._attr_unique_id = entity_id
        self._attr_name = device.name
        self._attr_device_class = device.device_class
        self._journal = journal
        self._initial = self.defaults | device.values
        self.values = self._initial
        if device.features is not None:
            self._support(device.features)
        self._show()

    @property
    @override
    def available(self) -> bool:
        return bool(self.values.get("available", True))

    @property
    @override
    def extra_state_attributes(self) -> Values:
        members = self.values.get("members")
        shown = {**self.values.get("attributes", {}), **self.values.get(AS_FOUND, {})}
        shown.pop("state", None)
        return shown | ({ATTR_ENTITY_ID: members} if members else {})

    @override
    def _stringify_state(self, available: bool) -> str:
        # Each kind's `state` is final.
        return self.values.get(AS_FOUND, {}).get("state") or super()._stringify_state(available)

    def reset(self, given: Values) -> None:
        """Return to the house file's values, apart from those given."""
        if (values := _changed(self._initial, given) if given else self._initial) != self.values:
            self._take(values)

    def _support(self, features: tuple[str, ...]) -> None:
        """Support just these features."""
        flags: Any = type(self.supported_features)
        self._attr_supported_features = flags(sum({flags[name.upper()] for name in features}))

    def _obey(self, side_effects: Values | None = None, /, **ordered: Any) -> None:
        """Record an order and follow it. Its side effects are not part of the record."""
        if self.values.get("broken") or not self.available:
            raise HomeAssistantError(f"{self.name} does not respond")
        before = {key: self.values[key] for key in ordered if key in self.values}
        self._journal.append(Effect(self.entity_id, ordered, before))
        self._take(_changed(self.values, ordered | (side_effects or {})))

    def _take(self, values: Values) -> None:
        self.values = values
        self._show()
        self.async_write_ha_state()

    def _show(self) -> None:
        """Copy the values into Home Assistant's attributes."""


class Toggle(Simulated, ToggleEntity):
    """Anything that is on or off."""

    defaults: ClassVar[Values] = {"state": STATE_OFF}

    @override
    def _show(self) -> None:
        self._attr_is_on = self.values["state"] == STATE_ON

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self._obey(state=STATE_ON)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self._obey(state=STATE_OFF)
