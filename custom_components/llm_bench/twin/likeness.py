"""The values and features that make a simulated device look like a real one."""

from collections.abc import Callable, Mapping
from enum import IntFlag
from typing import Any

from homeassistant.components import (
    climate,
    cover,
    fan,
    humidifier,
    light,
    media_player,
    todo,
    vacuum,
    valve,
)
from homeassistant.components.sensor import async_rounded_state
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_OFF, STATE_ON, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.service import async_get_cached_service_description

from ..agent.guard.routines import returns_data
from .furnish import KINDS
from .house import Values
from .plain import ORDERS
from .simulated import AS_FOUND

# Those that change the tools, or what a call does. Others would need attributes of their own.
_FEATURES: dict[str, tuple[type[IntFlag], str]] = {
    "climate": (climate.ClimateEntityFeature, "target_temperature turn_on turn_off"),
    "cover": (cover.CoverEntityFeature, "open close stop set_position"),
    "fan": (fan.FanEntityFeature, "set_speed turn_on turn_off"),
    "humidifier": (humidifier.HumidifierEntityFeature, "modes"),
    "media_player": (
        media_player.MediaPlayerEntityFeature,
        """turn_on turn_off play pause stop next_track previous_track
        volume_set volume_step volume_mute search_media play_media""",
    ),
    "todo": (todo.TodoListEntityFeature, "create_todo_item update_todo_item delete_todo_item"),
    "vacuum": (vacuum.VacuumEntityFeature, "state start stop pause return_home clean_area"),
    "valve": (valve.ValveEntityFeature, "open close stop set_position"),
}
# Models are shown these. Others may be private, as a camera's token or a person's position is.
_SHOWN = ("media_title", "media_artist", "media_album_name", "current_humidity")
_SHOWN_OF_OTHERS = (*_SHOWN, "temperature", "current_temperature", "temperature_unit", "humidity")
_LEVELS = {
    "climate": ("current_temperature",),
    "fan": ("percentage",),
    "humidifier": ("humidity",),
    "light": ("brightness",),
    "valve": ("current_position",),
}
_STATELESS = ("script", "todo")
_MAY_LACK = ("temperature", "room_temperature", "volume")
_FULL = 100


def features_of(state: State) -> tuple[str, ...] | None:
    """Return the features that the twin can simulate."""
    if state.domain == light.DOMAIN:
        modes = {*map(str, state.attributes.get("supported_color_modes") or ())} - {"unknown"}
        return tuple(sorted(modes))
    if state.domain not in _FEATURES:
        return None
    flags, names = _FEATURES[state.domain]
    supported = state.attributes.get(ATTR_SUPPORTED_FEATURES) or 0
    return tuple(name for name in names.split() if supported & flags[name.upper()])


def values_of(hass: HomeAssistant, state: State) -> Values:
    """Return a state as the twin's values. What it does not report keeps its default."""
    is_known = state.domain in KINDS
    values = _READERS.get(state.domain, _switched if is_known else _plain)(hass, state)
    if shown := _picked(state.attributes, *(_SHOWN if is_known else _SHOWN_OF_OTHERS)):
        values["attributes"] = {key: _simple(value) for key, value in shown.items()}
    if state.state == STATE_UNAVAILABLE:
        values["available"] = False
    elif is_known and state.domain not in _STATELESS:
        found = {key: state.attributes.get(key) for key in _LEVELS.get(state.domain, ())}
        values[AS_FOUND] = {"state": state.state} | found
    return {key: value for key, value in values.items() if value is not None or key in _MAY_LACK}


def _picked(attributes: Mapping[str, Any], *keys: str) -> Values:
    return {key: attributes[key] for key in keys if attributes.get(key) is not None}


def _simple(value: object) -> object:
    return value if type(value) in (int, float, bool) else str(value)


def _scaled(value: object, scale: float = 1) -> int | None:
    return round(value * scale) if isinstance(value, int | float) else None


def _plain(hass: HomeAssistant, state: State) -> Values:
    is_sensor = state.domain == "sensor"
    actions = [one for one in ORDERS if hass.services.has_service(state.domain, one)]
    return {
        "state": async_rounded_state(hass, state.entity_id, state) if is_sensor else state.state,
        "unit": (unit := state.attributes.get("unit_of_measurement")) and str(unit),
        "actions": actions or None,
    }


def _switched(hass: HomeAssistant, state: State) -> Values:
    return {"state": STATE_ON if state.state == STATE_ON else STATE_OFF}


def _light(hass: HomeAssistant, state: State) -> Values:
    attributes = state.attributes
    is_coloured = attributes.get("color_mode") in light.COLOR_MODES_COLOR
    return _switched(hass, state) | {
        "brightness": _scaled(attributes.get("brightness"), _FULL / 255),
        "kelvin": _scaled(attributes.get("color_temp_kelvin")),
        "rgb": [*attributes["rgb_color"]] if is_coloured and attributes.get("rgb_color") else None,
    }


def _fan(hass: HomeAssistant, state: State) -> Values:
    return _switched(hass, state) | {"speed": _scaled(state.attributes.get("percentage")) or None}


def _climate(hass: HomeAssistant, state: State) -> Values:
    attributes = state.attributes
    modes = [str(mode) for mode in attributes.get("hvac_modes") or () if mode in climate.HVACMode]
    working = [mode for mode in (state.state, *modes) if mode in modes and mode != STATE_OFF]
    return _picked(attributes, "min_temp", "max_temp") | {
        "temperature": attributes.get("temperature"),
        "state": STATE_ON if state.state in working else STATE_OFF,
        "mode": working[0] if working else None,
        "modes": modes or None,
        "room_temperature": attributes.get("current_temperature"),
        "unit": str(hass.config.units.temperature_unit),
    }


def _humidifier(hass: HomeAssistant, state: State) -> Values:
    modes = [*map(str, state.attributes.get("available_modes") or ())]
    shown = _picked(state.attributes, "humidity", "mode")
    return _switched(hass, state) | shown | {"modes": modes or None}


def _opening(hass: HomeAssistant, state: State) -> Values:
    position = _scaled(state.attributes.get("current_position"))
    if position is None:
        return {"position": _FULL * (state.state == "open"), "hides_position": True}
    return {"position": position}


def _lock(hass: HomeAssistant, state: State) -> Values:
    return {"state": "locked" if state.state == "locked" else "unlocked"}


def _player(hass: HomeAssistant, state: State) -> Values:
    return {
        "state": state.state if state.state in media_player.MediaPlayerState else None,
        "volume": _scaled(state.attributes.get("volume_level"), _FULL),
        "muted": state.attributes.get("is_volume_muted"),
    }


def _vacuum(hass: HomeAssistant, state: State) -> Values:
    return {"state": state.state if state.state in vacuum.VacuumActivity else None}


def _todo(hass: HomeAssistant, state: State) -> Values:
    entity = hass.data[DATA_INSTANCES].get(todo.DOMAIN)
    items = getattr(entity and entity.get_entity(state.entity_id), "todo_items", None) or ()
    return {"items": [one.summary for one in items if one.status != todo.TodoItemStatus.COMPLETED]}


def _script(hass: HomeAssistant, state: State) -> Values:
    entry = er.async_get(hass).async_get(state.entity_id)
    action = entry.unique_id if entry else state.object_id
    described = async_get_cached_service_description(hass, state.domain, action) or {}
    answers = returns_data(hass, state.entity_id) or None
    return _picked(described, "description", "fields") | {"answers": answers}


_READERS: dict[str, Callable[[HomeAssistant, State], Values]] = {
    "button": lambda _hass, _state: {},
    "climate": _climate,
    "cover": _opening,
    "fan": _fan,
    "humidifier": _humidifier,
    "light": _light,
    "lock": _lock,
    "media_player": _player,
    "scene": lambda _hass, _state: {},
    "script": _script,
    "todo": _todo,
    "vacuum": _vacuum,
    "valve": _opening,
}
