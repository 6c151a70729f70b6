"""Simulated things that open and close."""

from typing import Any, ClassVar, override

from homeassistant.components import cover, lock, valve

from .house import Values
from .simulated import Simulated


class Cover(Simulated, cover.CoverEntity):
    """Curtains, blinds or a gate. Position 100 is open."""

    defaults: ClassVar[Values] = {"position": 0}
    _attr_supported_features = (
        cover.CoverEntityFeature.OPEN
        | cover.CoverEntityFeature.CLOSE
        | cover.CoverEntityFeature.STOP
        | cover.CoverEntityFeature.SET_POSITION
    )

    @override
    def _show(self) -> None:
        is_hidden = self.values.get("hides_position")
        self._attr_current_cover_position = None if is_hidden else self.values["position"]
        self._attr_is_closed = self.values["position"] == 0

    @override
    async def async_open_cover(self, **kwargs: Any) -> None:
        self._obey({"position": 100}, state=cover.CoverState.OPEN.value)

    @override
    async def async_close_cover(self, **kwargs: Any) -> None:
        self._obey({"position": 0}, state=cover.CoverState.CLOSED.value)

    @override
    async def async_set_cover_position(self, **kwargs: Any) -> None:
        self._obey(position=kwargs[cover.ATTR_POSITION])

    @override
    async def async_stop_cover(self, **kwargs: Any) -> None:
        self._obey(stopped=True)


class Lock(Simulated, lock.LockEntity):
    """A door lock."""

    defaults: ClassVar[Values] = {"state": lock.LockState.LOCKED.value}

    @override
    def _show(self) -> None:
        self._attr_is_locked = self.values["state"] == lock.LockState.LOCKED

    @override
    async def async_lock(self, **kwargs: Any) -> None:
        self._obey(state=lock.LockState.LOCKED.value)

    @override
    async def async_unlock(self, **kwargs: Any) -> None:
        self._obey(state=lock.LockState.UNLOCKED.value)


class Valve(Simulated, valve.ValveEntity):
    """A water or gas valve. Position 100 is open.

    Home Assistant opens and closes a valve that has `set_position` by setting its position.
    """

    defaults: ClassVar[Values] = {"position": 0}
    _attr_reports_position = True
    _attr_supported_features = (
        valve.ValveEntityFeature.OPEN
        | valve.ValveEntityFeature.CLOSE
        | valve.ValveEntityFeature.STOP
        | valve.ValveEntityFeature.SET_POSITION
    )

    @override
    def _show(self) -> None:
        self._attr_current_valve_position = self.values["position"]

    @override
    async def async_open_valve(self) -> None:
        self._obey(position=100)

    @override
    async def async_close_valve(self) -> None:
        self._obey(position=0)

    @override
    async def async_set_valve_position(self, position: int) -> None:
        self._obey(position=position)

    @override
    async def async_stop_valve(self) -> None:
        self._obey(stopped=True)
