"""The exposed devices and their rooms, as plain data without states."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.components import conversation
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    intent,
)
from homeassistant.helpers.singleton import singleton

from ...const import DOMAIN

_MEMBER_KEYS = (ATTR_ENTITY_ID, "group_entities")


@dataclass(frozen=True, slots=True)
class Device:
    """One entity."""

    entity_id: str
    domain: str
    names: tuple[str, ...]
    """Its name, then its aliases."""
    area_id: str | None = None
    device_class: str | None = None
    features: int = 0
    hvac_modes: tuple[str, ...] = ()
    members: tuple[Device, ...] = ()
    """All that a scene or a group reaches, exposed or not."""


@dataclass(frozen=True)
class Place:
    """A room or a floor."""

    names: tuple[str, ...]
    floor_id: str | None = None
    level: int | None = None


@dataclass(frozen=True)
class Snapshot:
    """It equals the last one until something is added, renamed, moved or exposed."""

    devices: tuple[Device, ...]
    areas: Mapping[str, Place]
    floors: Mapping[str, Place]


class _Camera:
    """Describes again only the entities whose registry entry or attributes have changed."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._surroundings: list[object] = []
        self._known: dict[str, tuple[object, object, Device | None]] = {}

    def take(self) -> Snapshot:
        hass = self._hass
        areas, floors = ar.async_get(hass).areas, fr.async_get(hass).floors
        hardware, entities = dr.async_get(hass), er.async_get(hass).entities.data
        surroundings: list[object] = [*areas.values(), *hardware.devices, *hardware.child_devices]
        known = self._known if surroundings == self._surroundings else {}
        self._surroundings, self._known, devices = surroundings, {}, []
        for state in hass.states.async_all():
            entry, memo = entities.get(state.entity_id), known.get(state.entity_id)
            # An entity with no registry entry keeps its exposure elsewhere.
            if not (memo and entry and memo[0] is entry and memo[1] is state.attributes):
                exposed = async_should_expose(hass, conversation.DOMAIN, state.entity_id)
                memo = (entry, state.attributes, self._describe(state) if exposed else None)
            if device := memo[2]:
                devices.append(device)
            if not (device and _member_ids(state.attributes)):
                self._known[state.entity_id] = memo
        return Snapshot(
            tuple(devices),
            {key: Place(_names(area), area.floor_id) for key, area in areas.items()},
            {key: Place(_names(floor), level=floor.level) for key, floor in floors.items()},
        )

    def _describe(self, state: State, *, with_members: bool = True) -> Device:
        hass, attributes = self._hass, state.attributes
        entry = er.async_get(hass).async_get(state.entity_id)
        names = intent.async_get_entity_aliases(hass, entry, state=state) or [state.entity_id]
        features = attributes.get(ATTR_SUPPORTED_FEATURES)
        return Device(
            state.entity_id,
            state.domain,
            tuple(" ".join(name.split()) for name in names),
            er.async_get_effective_area_id(hass, entry) if entry else None,
            attributes.get(ATTR_DEVICE_CLASS),
            features if isinstance(features, int) else 0,
            tuple(attributes.get("hvac_modes") or ()),
            self._members(state) if with_members else (),
        )

    def _members(self, state: State) -> tuple[Device, ...]:
        found: dict[str, Device] = {}
        waiting = list(_member_ids(state.attributes))
        while waiting:
            if (entity_id := waiting.pop()) not in found:
                member = self._hass.states.get(entity_id) or State(
                    entity_id, "", validate_entity_id=False
                )
                found[entity_id] = self._describe(member, with_members=False)
                waiting += _member_ids(member.attributes)
        return tuple(found.values())


def _member_ids(attributes: Mapping[str, Any]) -> list[str]:
    for key in _MEMBER_KEYS:
        if key in attributes and isinstance(members := attributes[key], list | tuple | set):
            return [member for member in members if isinstance(member, str) and "." in member]
    return []


def _names(entry: ar.AreaEntry | fr.FloorEntry) -> tuple[str, ...]:
    # On one line, so that a name can't start a line of the prompt.
    return tuple(" ".join(name.split()) for name in (entry.name, *sorted(entry.aliases)))


@singleton(f"{DOMAIN}_camera")
@callback
def _async_camera(hass: HomeAssistant) -> _Camera:
    return _Camera(hass)


@callback
def async_take_snapshot(hass: HomeAssistant) -> Snapshot:
    """Return the house as Assist may see it now."""
    return _async_camera(hass).take()


@callback
def async_speaker_area(
    hass: HomeAssistant, user_input: conversation.ConversationInput
) -> str | None:
    """Return the id of the room that the words came from."""
    if user_input.satellite_id and (entry := er.async_get(hass).async_get(user_input.satellite_id)):
        return er.async_get_effective_area_id(hass, entry)
    if user_input.device_id and (device := dr.async_get(hass).async_get(user_input.device_id)):
        return dr.async_get_effective_area_id(hass, device)
    return None
