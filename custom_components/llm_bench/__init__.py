"""A voice agent on llama.cpp that also measures its models."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

from .actions.registry import async_register_actions
from .const import DOMAIN
from .evaluation.live.keeper import async_get_keeper
from .journal import Journal
from .panel import sidebar
from .panel.commands import async_register_commands
from .resuming import async_resume
from .server import Server, ServerEntry

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = (Platform.AI_TASK, Platform.CONVERSATION, Platform.SENSOR)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions, and undo what a live run may have left."""
    async_register_actions(hass)
    async_register_commands(hass)
    async_at_started(hass, _async_recover)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ServerEntry) -> bool:
    """Set up a server, even one that is down: its agents must be there to say so."""
    entry.runtime_data = server = Server(hass, entry)
    await server.async_recall()
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    entry.async_create_background_task(hass, server.async_check_key(), "check the API key")
    server.upkeep.async_start()
    entry.async_create_background_task(hass, async_resume(hass, server), "resume runs")
    if "frontend" in hass.config.components:
        await sidebar.async_show(hass)
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ServerEntry) -> bool:
    """End the server's runs and remove its entities."""
    await entry.runtime_data.async_interrupt_runs()
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: ServerEntry) -> None:
    """Forget the server's notes. Its runs stay."""
    await Journal(hass, entry.entry_id).store.async_remove()
    if all(one is entry for one in hass.config_entries.async_entries(DOMAIN)):
        sidebar.async_hide(hass)


@callback
def _async_recover(hass: HomeAssistant) -> None:
    hass.async_create_background_task(async_get_keeper(hass).async_recover(), f"{DOMAIN} recovery")


async def _async_reload(hass: HomeAssistant, entry: ServerEntry) -> None:
    await hass.config_entries.async_reload(entry.entry_id)
