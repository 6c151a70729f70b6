"""A real device's settings as plain data, and the actions that set them."""

from collections.abc import Iterator
from typing import Any

from homeassistant.components.cover import CoverEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_OFF, STATE_ON
from homeassistant.core import State

from ...twin.house import Values

type Reading = dict[str, Any]
"""By the names of Home Assistant's attributes, except for `state` and a light's `colour`."""

COLOUR, POSITION = "colour", "current_position"
INCIDENTAL = ("preset_mode", "current_tilt_position")
"""These change along with an order for something else."""

_ATTRIBUTES = {
    "light": ("brightness",),
    "fan": ("percentage", "preset_mode"),
    "climate": ("temperature", "preset_mode"),
    "cover": (POSITION, "current_tilt_position"),
    "media_player": ("volume_level", "is_volume_muted"),
}
_SETTERS = {
    "percentage": ("set_percentage", "percentage"),
    "temperature": ("set_temperature", "temperature"),
    "preset_mode": ("set_preset_mode", "preset_mode"),
    POSITION: ("set_cover_position", "position"),
    "current_tilt_position": ("set_cover_tilt_position", "tilt_position"),
    "volume_level": ("volume_set", "volume_level"),
    "is_volume_muted": ("volume_mute", "is_volume_muted"),
}
_RENAMED = {"state": "state", "temperature": "temperature", "speed": "percentage"} | {
    "position": POSITION,
    "muted": "is_volume_muted",
}
# A device may round an order to steps of its own, but can show a value that it has had before.
_ROUNDINGS = {"brightness": 26, "temperature": 1, POSITION: 10, "volume_level": 0.07}
_TOLERANCES = {"brightness": 5, "temperature": 0.5, POSITION: 3, "volume_level": 0.02}
_FULL = 100


def read(state: State) -> Reading:
    """Return all that a live run may change."""
    attributes, domain = state.attributes, state.domain
    reading = {key: attributes.get(key) for key in _ATTRIBUTES.get(domain, ())}
    if domain == "cover" and not _has(state, CoverEntityFeature.SET_POSITION):
        ends = {"open": _FULL, "closed": 0}
        is_partly_open = reading[POSITION] not in (None, 0, _FULL)
        reading[POSITION] = None if is_partly_open else ends.get(state.state)
    if domain == "cover" and not _has(state, CoverEntityFeature.SET_TILT_POSITION):
        reading["current_tilt_position"] = None
    if domain == "light" and (mode := attributes.get("color_mode")):
        key = "color_temp_kelvin" if mode == "color_temp" else f"{mode}_color"
        if (colour := attributes.get(key)) is not None:
            reading[COLOUR] = {key: list(colour) if isinstance(colour, tuple) else colour}
    if domain in ("light", "fan") and state.state != STATE_ON:
        reading = {}
    if domain not in ("cover", "media_player"):
        reading["state"] = state.state
    return {key: value for key, value in reading.items() if value is not None}


def _has(state: State, feature: int) -> bool:
    return bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & feature)


def from_order(domain: str, values: Values) -> Reading:
    """Return what an order in the twin asks of a real device, as far as it can be undone."""
    order: Reading = {}
    for key, value in values.items():
        if key == "state" and domain == "cover":
            order[POSITION] = _FULL * (value == "open")
        elif key in ("rgb", "kelvin"):
            order[COLOUR] = {"rgb_color" if key == "rgb" else "color_temp_kelvin": value}
        elif key == "brightness":
            order[key] = round(value * 255 / _FULL)
        elif key == "volume":
            order["volume_level"] = value / _FULL
        elif key in _RENAMED and (key, domain) != ("state", "media_player"):
            order[_RENAMED[key]] = value
    return order


def actions(state: State, wanted: Reading) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield the actions of a device's own domain that set a reading."""
    power, levels = wanted.get("state"), {key: wanted[key] for key in _SETTERS if key in wanted}
    if state.domain == "light" and power != STATE_OFF:
        brightness = {key: wanted[key] for key in wanted.keys() & {"brightness"}}
        yield "turn_on", brightness | wanted.get(COLOUR, {})
        return
    if POSITION in levels and not _has(state, CoverEntityFeature.SET_POSITION):
        yield "open_cover" if levels.pop(POSITION) else "close_cover", {}
    switch: tuple[str, dict[str, Any]] = f"turn_{power}", {}
    if state.domain == "climate" and power != STATE_ON:
        switch = "set_hvac_mode", {"hvac_mode": power}
    # Many devices take a level only while they are on, and a temperature may change the mode.
    if power == STATE_ON:
        yield switch
    for key, value in levels.items():
        yield _SETTERS[key][0], {_SETTERS[key][1]: value}
    if power not in (None, STATE_ON):
        yield switch


def is_near(state: State, key: str, wanted: Any, value: Any, *, roughly: bool = False) -> bool:
    """Tell whether a device shows a wanted value, as nearly as it can."""
    if key == "state":
        # A thermostat that is turned on takes one of its modes.
        return bool(
            value == wanted
            or (
                wanted == STATE_ON
                and value in state.attributes.get("hvac_modes", ())
                and value != STATE_OFF
            )
        )
    tolerance = (_ROUNDINGS if roughly else _TOLERANCES).get(key)
    if key == "percentage":
        tolerance = max(state.attributes.get("percentage_step") or 1, 2) + (
            0.5 if roughly else -0.5
        )
    if tolerance is None or not isinstance(value, int | float):
        return bool(wanted == value)
    return bool(abs(wanted - value) <= tolerance)


def shows(state: State, wanted: Reading, *, roughly: bool = False) -> bool:
    """Tell whether a device has followed an order. Colours are converted, and are not checked."""
    reading = read(state)
    return state.state not in ("opening", "closing") and all(
        is_near(state, key, value, reading.get(key), roughly=roughly)
        for key, value in wanted.items()
        if key != COLOUR and key not in INCIDENTAL
    )


def differences(state: State, wanted: Reading) -> Reading:
    """Return the part of a reading that a device does not show."""
    reading = read(state)
    return {
        key: one for key, one in wanted.items() if not is_near(state, key, one, reading.get(key))
    }
