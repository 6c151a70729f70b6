"""The JSON Schemas of tools, and the short forms of Assist's."""

from operator import is_
from typing import Any

from lru import LRU
import probatio

from homeassistant.helpers import llm
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads

LIGHT_COLOR = "HassLightColor"
"""`HassLightSet` is shown as two tools, so that neither has an optional argument."""
LIGHT_COLOR_FUNCTION = {
    "name": LIGHT_COLOR,
    "description": "Set a CSS color, or a white in kelvin",
    "parameters": {
        "type": "object",
        "properties": {"name": {"type": "string"}, "color": {"type": "string"}},
        "required": ["name", "color"],
    },
}

# A small model fills every argument that it is shown, so each is required unless it ends in "?".
# The guard still accepts the others. Ranges are in the text, because some chat templates leave
# out a parameter's bounds.
_SHORT_FORMS = {
    "HassTurnOn": ("Turn on, open, lock or press", "name"),
    "HassTurnOff": ("Turn off, close or unlock", "name"),
    "HassSetPosition": ("Cover or valve: 0 closed to 100 open", "name position"),
    "HassStopMoving": ("Stop a cover or valve", "name"),
    "HassLightSet": ("Set brightness 0-100", "name brightness"),
    "HassClimateSetTemperature": ("Set target degrees", "name temperature"),
    "HassFanSetSpeed": ("Set speed 0-100", "name percentage"),
    "HassHumidifierSetpoint": ("Set humidity 0-100", "name humidity"),
    "HassHumidifierMode": ("Set a humidifier's mode", "name mode"),
    "HassMediaPause": ("Pause", "name"),
    "HassMediaUnpause": ("Resume", "name"),
    "HassMediaNext": ("Next track", "name"),
    "HassMediaPrevious": ("Previous track", "name"),
    "HassMediaPlayerMute": ("Mute", "name"),
    "HassMediaPlayerUnmute": ("Unmute", "name"),
    "HassMediaSearchAndPlay": ("Find and play media", "name search_query"),
    "HassSetVolume": ("Set volume 0-100", "name volume_level"),
    "HassSetVolumeRelative": ("Louder or quieter, by -100 to 100", "name volume_step"),
    "HassVacuumStart": ("Start cleaning", "name"),
    "HassVacuumReturnToBase": ("Stop and dock", "name"),
    "HassVacuumCleanArea": ("Clean one area", "name area"),
    "HassListAddItem": ("Add to a list", "name item"),
    "HassListCompleteItem": ("Tick off a list", "name item"),
    "HassListRemoveItem": ("Delete from a list", "name item"),
    "get_items": ("Read a list", "todo_list"),
    "HassStartTimer": ("Start a timer", "hours? minutes? seconds? name?"),
    "HassCancelTimer": ("Cancel a timer", "name? start_minutes?"),
    "HassCancelAllTimers": ("Cancel all timers", ""),
    "HassIncreaseTimer": ("Add time", "minutes? seconds? name?"),
    "HassDecreaseTimer": ("Remove time", "minutes? seconds? name?"),
    "HassPauseTimer": ("Pause a timer", "name?"),
    "HassUnpauseTimer": ("Resume a timer", "name?"),
    "HassTimerStatus": ("Time left", ""),
    "GetDateTime": ("Date and time", ""),
}

# Assist creates its tools for each turn, but from the same validators.
_SCHEMA_CACHE: LRU[str, tuple[list[object], Any]] = LRU(512)


def get_json_schema(tool: llm.Tool, serializer: object) -> Any:
    """Return the schema of `tool`'s arguments, with enums as strings. Do not modify it."""
    # The simulator's stubs hold the real tool's schema, which a second conversion would change.
    if recorded := getattr(tool, "json_schema", None):
        return recorded
    fields = tool.parameters.schema
    parts = [serializer, *fields, *fields.values()] if isinstance(fields, dict) else [fields]
    cached_parts, schema = _SCHEMA_CACHE.get(tool.name) or ([], None)
    if len(cached_parts) != len(parts) or not all(map(is_, cached_parts, parts, strict=True)):
        converted = probatio.to_openapi(
            tool.parameters, custom_serializer=serializer, openapi_version="3.1.0"
        )
        _SCHEMA_CACHE[tool.name] = parts, (schema := json_loads(json_bytes(converted)))
    return schema


def shorten_tool(
    bare_name: str, description: str, parameters: dict[str, Any]
) -> tuple[str, dict[str, Any]]:
    """Return the short description and parameters of the Assist tool `bare_name`."""
    # llama.cpp's grammar allows no other keys whether or not the schema says so.
    schema = {key: value for key, value in parameters.items() if key != "additionalProperties"}
    if bare_name not in _SHORT_FORMS:
        return description, schema
    description, keys = _SHORT_FORMS[bare_name]
    properties = schema.get("properties", {})
    is_required = {key.rstrip("?"): not key.endswith("?") for key in keys.split()}
    is_required |= dict.fromkeys(schema.get("required", ()), True)
    shown = {key: _strip_property(properties[key]) for key in is_required if key in properties}
    required = [key for key in shown if is_required[key]]
    return description, {"type": "object", "properties": shown} | (
        {"required": required} if required else {}
    )


def _strip_property(schema: dict[str, Any]) -> dict[str, Any]:
    dropped = {"description", "default"} | (set() if "maximum" in schema else {"minimum"})
    return {key: value for key, value in schema.items() if key not in dropped}
