"""A server's evaluations, and each agent's figures."""

from abc import abstractmethod
from functools import partial
from typing import override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import MAX_LENGTH_STATE_STATE, PERCENTAGE, EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN, SIGNAL_CHANGED, SUBENTRY_AGENT, Topic
from .evaluation.cards import Card, best_of, latest_results
from .evaluation.comparison import Standing
from .evaluation.job import Job
from .evaluation.run import Status
from .server import ServerEntry
from .vitals import Vitals

PARALLEL_UPDATES = 0

_MEASURED = partial(SensorEntityDescription, state_class=SensorStateClass.MEASUREMENT)
_VITALS = (
    _MEASURED(
        key="latency",
        device_class=SensorDeviceClass.DURATION,
        native_unit_of_measurement=UnitOfTime.SECONDS,
        suggested_display_precision=2,
    ),
    _MEASURED(key="cache_hits", native_unit_of_measurement=PERCENTAGE),
    _MEASURED(key="headroom"),
    _MEASURED(key="instant", native_unit_of_measurement=PERCENTAGE),
    SensorEntityDescription(key="stops", state_class=SensorStateClass.TOTAL_INCREASING),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: ServerEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the server's sensor and its agents'."""
    async_add_entities([ProgressSensor(entry), LastRunSensor(entry), BestModelSensor(entry)])
    for agent in entry.get_subentries_of_type(SUBENTRY_AGENT):
        vitals = entry.runtime_data.vitals[agent.subentry_id]
        sensors = [VitalSensor(agent, vitals, description) for description in _VITALS]
        async_add_entities(sensors, config_subentry_id=agent.subentry_id)


class _ServerSensor(SensorEntity):
    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, entry: ServerEntry) -> None:
        """Start with no run."""
        self._server = entry.runtime_data
        self._attr_unique_id = f"{entry.entry_id}_{self.translation_key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)},
            name="llama-server",
            configuration_url=entry.runtime_data.client.address,
            entry_type=DeviceEntryType.SERVICE,
        )


class _ResultSensor(_ServerSensor):
    """Shows one of the stored runs."""

    @override
    async def async_added_to_hass(self) -> None:
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_CHANGED, self._async_show))

    @callback
    def _async_show(self, topic: Topic) -> None:
        if topic is not Topic.RESULTS:
            return
        ended = [card for card in self._server.cards if card.status.ended]
        ended.sort(key=lambda card: card.ended or card.created)
        if chosen := self._choose(ended):
            card, self._attr_native_value = chosen
            self._attr_extra_state_attributes = {
                "run_id": card.run_id,
                "model": card.model,
                "verdict": card.verdict,
                **{key: card.total(key) for key in ("cases", "correct", "dangerous")},
            }
        self.async_write_ha_state()

    @abstractmethod
    def _choose(self, ended: list[Card]) -> tuple[Card, str] | None:
        """Return a run, and the state that it gives."""


class LastRunSensor(_ResultSensor):
    """The verdict on the last run or, if it has none, how it ended."""

    _attr_translation_key = "last_run"
    _attr_device_class = SensorDeviceClass.ENUM
    _attr_options = [*map(str, Standing), *(one.value for one in Status if one.ended)]  # noqa: RUF012

    @override
    def _choose(self, ended: list[Card]) -> tuple[Card, str] | None:
        return (ended[-1], ended[-1].verdict or ended[-1].status.value) if ended else None


class BestModelSensor(_ResultSensor):
    """The best model on the suites and settings of the last night."""

    _attr_translation_key = "best_model"

    @override
    def _choose(self, ended: list[Card]) -> tuple[Card, str] | None:
        nightly = [card for card in ended if card.nightly and card.status is Status.FINISHED]
        if not nightly:
            return None
        best = best_of(latest_results(ended, nightly[-1].plan), next(iter(self._server.models), ""))
        return best, best.model[:MAX_LENGTH_STATE_STATE]


class ProgressSensor(_ServerSensor):
    """How far the current or last run has come."""

    _attr_translation_key = "progress"
    _attr_native_unit_of_measurement = PERCENTAGE

    @override
    async def async_added_to_hass(self) -> None:
        signal = self._server.progress_signal
        self.async_on_remove(async_dispatcher_connect(self.hass, signal, self._async_show))

    @callback
    def _async_show(self, job: Job) -> None:
        self._attr_native_value = 100 * len(job.attempts) // (job.run.planned or 1)
        self._attr_extra_state_attributes = job.progress()
        self.async_write_ha_state()


class VitalSensor(SensorEntity):
    """One of an agent's figures."""

    _attr_has_entity_name = True
    _attr_should_poll = False
    _attr_entity_category = EntityCategory.DIAGNOSTIC

    def __init__(
        self, agent: ConfigSubentry, vitals: Vitals, description: SensorEntityDescription
    ) -> None:
        """Show the figure that the description's key names."""
        self.entity_description, self._vitals = description, vitals
        self._attr_translation_key = description.key
        self._attr_unique_id = f"{agent.subentry_id}_{description.key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, agent.subentry_id)}, name=agent.title
        )

    @property
    @override
    def native_value(self) -> float | None:
        value: float | None = getattr(self._vitals, self.entity_description.key)
        return value

    @override
    async def async_added_to_hass(self) -> None:
        self._vitals.listeners.add(self.async_write_ha_state)
        self.async_on_remove(lambda: self._vitals.listeners.discard(self.async_write_ha_state))
