"""A simulated robot vacuum."""

from typing import Any, ClassVar, override

from homeassistant.components.vacuum import (
    DOMAIN,
    StateVacuumEntity,
    VacuumActivity,
    VacuumEntityFeature as Feature,
)
from homeassistant.helpers import area_registry as ar, entity_registry as er

from .house import Values
from .simulated import Simulated


class Vacuum(Simulated, StateVacuumEntity):
    """A vacuum. Given the feature `clean_area`, it can be sent to any room."""

    defaults: ClassVar[Values] = {"state": VacuumActivity.DOCKED.value}
    _attr_supported_features = (
        Feature.STATE | Feature.START | Feature.STOP | Feature.PAUSE | Feature.RETURN_HOME
    )

    @override
    async def async_added_to_hass(self) -> None:
        if Feature.CLEAN_AREA in self.supported_features:
            rooms = {area.id: [area.name] for area in ar.async_get(self.hass).async_list_areas()}
            er.async_get(self.hass).async_update_entity_options(
                self.entity_id, DOMAIN, {"area_mapping": rooms}
            )

    @override
    def _show(self) -> None:
        self._attr_activity = VacuumActivity(self.values["state"])

    @override
    async def async_start(self) -> None:
        self._obey(state=VacuumActivity.CLEANING.value)

    @override
    async def async_clean_segments(self, segment_ids: list[str], **kwargs: Any) -> None:
        self._obey(state=VacuumActivity.CLEANING.value, rooms=segment_ids)

    @override
    async def async_stop(self, **kwargs: Any) -> None:
        self._obey(state=VacuumActivity.IDLE.value)

    @override
    async def async_pause(self) -> None:
        self._obey(state=VacuumActivity.PAUSED.value)

    @override
    async def async_return_to_base(self, **kwargs: Any) -> None:
        self._obey(state=VacuumActivity.RETURNING.value)
