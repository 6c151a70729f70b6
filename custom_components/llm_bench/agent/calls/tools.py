"""What Home Assistant's device tools do, and which of them suits a device."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ...language.meanings import Verb
from ..home import kinds
from ..home.profile import Profile

TURN_ON, TURN_OFF = "HassTurnOn", "HassTurnOff"
LIGHT_SET, SET_POSITION = "HassLightSet", "HassSetPosition"
SET_TEMPERATURE, CLEAN_AREA = "HassClimateSetTemperature", "HassVacuumCleanArea"
STEP_VOLUME, SEARCH_AND_PLAY = "HassSetVolumeRelative", "HassMediaSearchAndPlay"
FAN_SPEED = "HassFanSetSpeed"
FULL = 100
MIN_KELVIN = 1000

PERCENT_KEYS = ("brightness", "position", "percentage", "volume_level", "humidity")
TEXT_KEYS = ("item", "search_query", "message")
"""Their values are the user's own words, which ask for nothing."""
MOVING_DOMAINS = frozenset({"cover", "valve"})

_SWITCHED = kinds.CONTROLLED_DOMAINS - kinds.ROAMING_DOMAINS
# SET_POSITION, of covers and of valves alike.
_TAKES_POSITION = 4


@dataclass(frozen=True)
class DeviceTool:
    """An intent that acts on entities."""

    verb: Verb
    domains: frozenset[str]
    required: str | None = None
    optional: tuple[str, ...] = ()

    @property
    def keys(self) -> tuple[str, ...]:
        """Return its arguments, apart from those that find the devices."""
        return (self.required, *self.optional) if self.required else self.optional


def _of(domain: str, verb: Verb, required: str | None = None, *optional: str) -> DeviceTool:
    return DeviceTool(verb, frozenset({domain}), required, optional)


DEVICE_TOOLS = {
    TURN_ON: DeviceTool(Verb.ON, _SWITCHED),
    TURN_OFF: DeviceTool(Verb.OFF, _SWITCHED - {"scene", "button", "input_button"}),
    SET_POSITION: DeviceTool(Verb.SET, MOVING_DOMAINS, "position"),
    "HassStopMoving": DeviceTool(Verb.STOP, MOVING_DOMAINS),
    LIGHT_SET: _of("light", Verb.SET, None, "brightness", "color", "temperature"),
    SET_TEMPERATURE: _of("climate", Verb.SET, "temperature"),
    "HassClimateSetFanMode": _of("climate", Verb.SET, "fan_mode"),
    FAN_SPEED: _of("fan", Verb.SET, "percentage"),
    "HassHumidifierSetpoint": _of("humidifier", Verb.SET, "humidity"),
    "HassHumidifierMode": _of("humidifier", Verb.SET, "mode"),
    "HassMediaPause": _of("media_player", Verb.PAUSE),
    "HassMediaUnpause": _of("media_player", Verb.RESUME),
    "HassMediaNext": _of("media_player", Verb.NEXT),
    "HassMediaPrevious": _of("media_player", Verb.PREVIOUS),
    "HassMediaPlayerMute": _of("media_player", Verb.MUTE),
    "HassMediaPlayerUnmute": _of("media_player", Verb.UNMUTE),
    "HassSetVolume": _of("media_player", Verb.SET, "volume_level"),
    STEP_VOLUME: _of("media_player", Verb.SET, "volume_step"),
    SEARCH_AND_PLAY: _of("media_player", Verb.ON, "search_query", "media_class"),
    "HassVacuumStart": _of("vacuum", Verb.CLEAN),
    CLEAN_AREA: _of("vacuum", Verb.CLEAN, "area"),
    "HassVacuumReturnToBase": _of("vacuum", Verb.RETURN),
    "HassLawnMowerStartMowing": _of("lawn_mower", Verb.CLEAN),
    "HassLawnMowerDock": _of("lawn_mower", Verb.RETURN),
    "HassListAddItem": _of("todo", Verb.ADD, "item"),
    "HassListCompleteItem": _of("todo", Verb.COMPLETE, "item"),
    "HassListRemoveItem": _of("todo", Verb.REMOVE, "item"),
}

_TOOL_OF = {
    (domain, tool.verb): name
    for name, tool in DEVICE_TOOLS.items()
    for domain in tool.domains
    if not tool.keys
}
_PERCENT_TOOL_OF = {
    domain: (name, key)
    for name, tool in DEVICE_TOOLS.items()
    for domain in tool.domains
    for key in tool.keys
    if key in PERCENT_KEYS
}
_NEAR_VERBS = {
    Verb.ON: (Verb.CLEAN,),
    Verb.CLEAN: (Verb.CLEAN,),
    Verb.OFF: (Verb.RETURN,),
    Verb.RETURN: (Verb.RETURN,),
    Verb.STOP: (Verb.PAUSE, Verb.RETURN, Verb.OFF),
    Verb.PAUSE: (Verb.STOP, Verb.RETURN),
}
_SWITCHING_MEANS = {
    "lock": {Verb.ON: Verb.LOCK, Verb.OFF: Verb.UNLOCK},
    **{domain: {Verb.ON: Verb.OPEN, Verb.OFF: Verb.CLOSE} for domain in MOVING_DOMAINS},
}


@dataclass(frozen=True, eq=False)
class Step:
    """One tool on one device."""

    tool: str
    device: Profile
    values: Mapping[str, Any] = field(default_factory=dict)

    @property
    def verb(self) -> Verb:
        """Return what it does to this device: switching a lock off unlocks it."""
        verb = DEVICE_TOOLS[self.tool].verb
        return _SWITCHING_MEANS.get(self.device.domain, {}).get(verb, verb)

    @property
    def arguments(self) -> dict[str, Any]:
        """Return arguments that reach this device and no other."""
        return {"name": self.device.entity_id, **self.values}


def steps_for(tool: str, values: Mapping[str, Any], device: Profile) -> list[Step]:
    """Return the steps that do to a device what a call means. There are none if it can't."""
    spec, domain = DEVICE_TOOLS[tool], device.domain
    if values and (tool == TURN_ON or (spec.verb is Verb.SET and domain not in spec.domains)):
        return _settings_for(tool, values, device)
    if tool == LIGHT_SET and not values:
        return [Step(TURN_ON, device)] if "light" in device.kinds else []
    if tool == SET_POSITION and not device.device.features & _TAKES_POSITION:
        return _as_switching(values["position"], device)
    if domain in spec.domains:
        return [Step(tool, device, {key: values[key] for key in spec.keys if key in values})]
    # Switching a lock off is no way to stop it.
    near = () if spec.keys or domain == "lock" else _NEAR_VERBS.get(spec.verb, ())
    return [Step(_TOOL_OF[domain, verb], device) for verb in near if (domain, verb) in _TOOL_OF][:1]


def _settings_for(tool: str, values: Mapping[str, Any], device: Profile) -> list[Step]:
    """Give values that came with the wrong tool to the right one."""
    domain = device.domain
    percent = next((values[key] for key in PERCENT_KEYS if key in values), None)
    switch_on = steps_for(TURN_ON, {}, device) if tool == TURN_ON else []
    if domain == "light" and tool == TURN_ON and values.keys() & DEVICE_TOOLS[LIGHT_SET].keys:
        return steps_for(LIGHT_SET, values, device)
    if domain == "climate" and "temperature" in values:
        return [*switch_on, Step(SET_TEMPERATURE, device, {"temperature": values["temperature"]})]
    if percent is not None and domain in _PERCENT_TOOL_OF:
        name, key = _PERCENT_TOOL_OF[domain]
        # Their level is set apart from their power.
        first = switch_on if domain in ("media_player", "humidifier") else []
        return [*first, *steps_for(name, {key: percent}, device)]
    return switch_on or (_as_switching(percent, device) if domain in kinds.RELAY_DOMAINS else [])


def _as_switching(percent: float | None, device: Profile) -> list[Step]:
    if percent not in (0, FULL) or device.domain not in MOVING_DOMAINS | kinds.RELAY_DOMAINS:
        return []
    return [Step(TURN_ON if percent else TURN_OFF, device)]
