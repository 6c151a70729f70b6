"""Whether a device can do a step."""

from homeassistant.components.vacuum import VacuumEntityFeature
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from .tools import CLEAN_AREA, FULL, LIGHT_SET, Step

_PLAIN_MODES = {"onoff", "brightness", "white"}


def is_supported(hass: HomeAssistant, step: Step) -> bool:
    """Tell whether a step can work. A light takes any setting, and ignores what it lacks."""
    if step.tool != LIGHT_SET:
        handler = next(one for one in intent.async_get(hass) if one.intent_type == step.tool)
        needed = getattr(handler, "required_features", None) or 0
        # Its handler declares no features.
        needed = VacuumEntityFeature.CLEAN_AREA if step.tool == CLEAN_AREA else needed
        return step.device.device.features & needed == needed
    state = hass.states.get(step.device.entity_id)
    modes = set((state and state.attributes.get("supported_color_modes")) or ())
    if not modes:
        return True
    if "color" in step.values and modes <= _PLAIN_MODES | {"color_temp"}:
        return False
    if "temperature" in step.values and modes <= _PLAIN_MODES:
        return False
    return step.values.get("brightness", FULL) in (0, FULL) or modes != {"onoff"}
