"""Fills a running Home Assistant with a simulated house."""

from collections import defaultdict
from dataclasses import replace
from inspect import isawaitable
from types import MappingProxyType
from typing import Any, override

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.components.intent import TimerEventType, TimerInfo, async_register_timer_handler
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.config_entries import SOURCE_IGNORE, ConfigEntry
from homeassistant.core import DOMAIN as CORE_DOMAIN, HomeAssistant, split_entity_id
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
)
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component

from . import devices, openings, stand_ins
from .house import TIMERS, House, Situation, Storey, Timer
from .media_player import MediaPlayer
from .plain import Plain, plain_component
from .recorded_tools import add_recorded_tools
from .simulated import Simulated, Toggle
from .todo import TodoList
from .transcript import Effect
from .vacuum import Vacuum

KINDS: dict[str, type[Simulated]] = {
    "button": stand_ins.Button,
    "climate": devices.Climate,
    "cover": openings.Cover,
    "fan": devices.Fan,
    "humidifier": devices.Humidifier,
    "input_boolean": Toggle,
    "light": devices.Light,
    "lock": openings.Lock,
    "media_player": MediaPlayer,
    "scene": stand_ins.Scene,
    "script": stand_ins.Script,
    "switch": devices.Switch,
    "todo": TodoList,
    "vacuum": Vacuum,
    "valve": openings.Valve,
}


class _FrozenTimerInfo(TimerInfo):
    @property
    @override
    def seconds_left(self) -> int:
        return self.seconds


class SimulatedHouse:
    """The devices and satellites of a house file, and what has reached them."""

    def __init__(self, hass: HomeAssistant, house: House) -> None:
        """Create the entities; `async_furnish` adds them."""
        self.house = house
        self.journal: list[Effect] = []
        self.satellites: dict[str, str] = {}
        """The device id of each room's satellite."""
        self._hass = hass
        self._entities = {
            entity_id: KINDS.get(split_entity_id(entity_id)[0], Plain)(
                entity_id, device, self.journal
            )
            for entity_id, device in house.devices.items()
        }

    async def async_furnish(self) -> None:
        """Add the floors, rooms, devices and satellites."""
        area_ids = self._add_rooms()
        await self._async_add_devices(area_ids)
        await self._async_add_satellites(area_ids)
        add_recorded_tools(self._hass, self.house, self.journal)

    async def async_arrange(self, situation: Situation) -> None:
        """Undo whatever was done, and set the house up for an utterance."""
        manager = self._hass.data[TIMER_DATA]
        # Renamed, and made a coroutine, in Home Assistant 2026.12.
        cancel = getattr(manager, "async_cancel_timer", None) or manager.cancel_timer
        for timer_id in list(manager.timers):
            if isawaitable(cancelled := cancel(timer_id)):
                await cancelled
        for timer in (*map(Timer.of, situation.running_timers), *situation.timers):
            timer_id = manager.start_timer(
                self.satellite(situation),
                hours=timer.hours,
                minutes=timer.minutes,
                seconds=timer.seconds,
                language=self.house.language,
                name=timer.name,
            )
            if timer.paused:
                manager.pause_timer(timer_id)
        for entity_id, entity in self._entities.items():
            entity.reset(situation.given.get(entity_id, {}))
        self.journal.clear()

    def as_it_stands(self, situation: Situation) -> Situation:
        """Return a situation from which `async_arrange` makes the house as it is now."""
        timers = (
            Timer(
                hours=one.start_hours,
                minutes=one.start_minutes,
                seconds=one.start_seconds,
                name=one.name,
                paused=not one.is_active,
            )
            for one in self._hass.data[TIMER_DATA].timers.values()
        )
        given = {entity_id: entity.values for entity_id, entity in self._entities.items()}
        return replace(situation, given=given, running_timers=(), timers=tuple(timers))

    def satellite(self, situation: Situation) -> str | None:
        """Return the id of the device that hears an utterance."""
        return self.satellites[situation.room] if situation.room else None

    async def async_take_effects(self) -> tuple[Effect, ...]:
        """Return the orders since the last call."""
        await self._hass.async_block_till_done()
        effects = tuple(self.journal)
        self.journal.clear()
        return effects

    def hold_delayed_commands(self) -> None:
        """Record delayed commands and never run them, or one would fire in a later case."""
        manager = self._hass.data[TIMER_DATA]
        start_timer = manager.start_timer

        def start_or_record(*args: Any, **kwargs: Any) -> str:
            timer_id: str = start_timer(*args, **kwargs)
            timer = manager.timers[timer_id]
            if timer.conversation_command:
                values = {"scheduled": timer.conversation_command, "delay": timer.seconds}
                self.journal.append(Effect(TIMERS, values))
                del manager.timers[timer_id]
                manager.timer_tasks.pop(timer_id).cancel()
            return timer_id

        manager.start_timer = start_or_record

    def freeze_timers(self) -> None:
        """Stop the timers' clocks, so that a slow model finds them as the case gives them."""
        manager = self._hass.data[TIMER_DATA]
        start_timer = manager.start_timer

        def start_frozen_timer(*args: Any, **kwargs: Any) -> str:
            timer_id: str = start_timer(*args, **kwargs)
            manager.timers[timer_id].__class__ = _FrozenTimerInfo
            manager.timer_tasks[timer_id].cancel()
            return timer_id

        manager.start_timer = start_frozen_timer

    def _add_rooms(self) -> dict[str, str]:
        """Add the floors and rooms, and return each room's area id."""
        floors, areas = fr.async_get(self._hass), ar.async_get(self._hass)
        aliases = defaultdict(set, {name: set(more) for name, more in self.house.aliases.items()})
        floor_ids: dict[str, str | None] = dict.fromkeys(self.house.rooms)
        for level, (name, rooms) in enumerate(self.house.floors.items(), start=1):
            storey = self.house.storeys.get(name, Storey(level=level, aliases=(*aliases[name],)))
            floor = floors.async_create(name, level=storey.level, aliases={*storey.aliases})
            floor_ids |= dict.fromkeys(rooms, floor.floor_id)
        return {
            room: areas.async_create(room, floor_id=floor_id, aliases=aliases[room]).id
            for room, floor_id in floor_ids.items()
        }

    async def _async_add_devices(self, area_ids: dict[str, str]) -> None:
        hass, by_domain = self._hass, defaultdict(list)
        for entity_id, entity in self._entities.items():
            by_domain[split_entity_id(entity_id)[0]].append(entity)
        for domain, entities in by_domain.items():
            if domain in KINDS:
                await async_setup_component(hass, domain, {})
            component = hass.data[DATA_INSTANCES].get(domain) or plain_component(
                hass, domain, entities
            )
            await component.async_add_entities(entities)
        for entity_id, device in self.house.devices.items():
            er.async_get(hass).async_update_entity(
                entity_id,
                area_id=area_ids[device.room] if device.room else None,
                aliases=[er.COMPUTED_NAME, *device.aliases],
            )
            async_expose_entity(hass, conversation.DOMAIN, entity_id, device.exposed)

    async def _async_add_satellites(self, area_ids: dict[str, str]) -> None:
        # A device needs a config entry, and an ignored one is never set up.
        entry = ConfigEntry(
            data={},
            discovery_keys=MappingProxyType({}),
            domain=CORE_DOMAIN,
            minor_version=1,
            options=None,
            source=SOURCE_IGNORE,
            subentries_data=None,
            title=self.house.name,
            unique_id=None,
            version=1,
        )
        await self._hass.config_entries.async_add(entry)
        registry = dr.async_get(self._hass)
        for room in self.house.satellites:
            device = registry.async_get_or_create(
                config_entry_id=entry.entry_id, identifiers={(CORE_DOMAIN, room)}, name=room
            )
            registry.async_update_device(device.id, area_id=area_ids[room])
            async_register_timer_handler(self._hass, device.id, self._note_timer)
            self.satellites[room] = device.id

    def _note_timer(self, event: TimerEventType, timer: TimerInfo) -> None:
        if event is TimerEventType.STARTED:
            self.journal.append(Effect(TIMERS, {"started": timer.seconds}))
        elif event is TimerEventType.CANCELLED:
            self.journal.append(Effect(TIMERS, {"cancelled": True}))
        elif event is TimerEventType.UPDATED:
            self.journal.append(Effect(TIMERS, {"left": timer.seconds, "running": timer.is_active}))
