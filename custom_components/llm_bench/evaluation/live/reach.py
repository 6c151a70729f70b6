"""Which real devices a live run may switch: only those whose switching can be undone."""

from collections.abc import Collection

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant

from ...agent.home import kinds
from ...agent.home.profile import read_device
from ...agent.home.snapshot import Device, async_take_snapshot
from ...language.lexicon import languages, load_lexicon
from ..run import RunError

_DOMAINS = ("light", "switch", "input_boolean", "fan", "climate", "cover", "media_player")
_CURTAINS = {"curtain", "blind", "awning"}


async def async_check_reach(
    hass: HomeAssistant, entity_ids: Collection[str], sensitive: Collection[str]
) -> None:
    """Raise an error that names the first entity that may not take part."""
    exposed = {device.entity_id: device for device in async_take_snapshot(hass).devices}
    for entity_id in entity_ids:
        if (device := exposed.get(entity_id)) is None:
            raise RunError("live_not_exposed", entity=entity_id)
        is_sensitive, own_kinds = await hass.async_add_executor_job(_read, device)
        if is_sensitive or entity_id in sensitive or own_kinds & kinds.ESSENTIAL:
            raise RunError("live_sensitive", entity=entity_id)
        if device.members:
            raise RunError("live_group", entity=entity_id)
        # A cover that does not say what it is may be a gate.
        if device.domain not in _DOMAINS or (
            device.domain == "cover" and not own_kinds & _CURTAINS
        ):
            raise RunError("live_not_undoable", entity=entity_id)
        if (state := hass.states.get(entity_id)) is None or state.state in (
            STATE_UNAVAILABLE,
            STATE_UNKNOWN,
        ):
            raise RunError("live_unavailable", entity=entity_id)


def _read(device: Device) -> tuple[bool, set[str]]:
    profiles = [read_device(device, load_lexicon(language)) for language in languages()]
    own_kinds = {kind for profile in profiles for kind in profile.stated_kinds}
    return any(profile.sensitive for profile in profiles), own_kinds
