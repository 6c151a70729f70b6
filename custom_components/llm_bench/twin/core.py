"""Boots Home Assistant with no web server, no discovery and no installs."""

from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, cast

from homeassistant import bootstrap, loader
from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntries
from homeassistant.core import DOMAIN as CORE_DOMAIN, HomeAssistant
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.setup import async_setup_component

from .house import House
from .recorded_tools import Platforms, change_platforms

if TYPE_CHECKING:
    from homeassistant.components.http import HomeAssistantHTTP


class _NoHttp:
    """Takes the place of `http`, which would bind a port."""

    def register_view(self, view: object) -> None:
        """Serve nothing."""


async def async_boot(folder: Path, house: House) -> HomeAssistant:
    """Return a core with Assist and no devices. The order of these steps matters."""
    hass = HomeAssistant(str(folder))
    loader.async_setup(hass)
    hass.config.skip_pip = True
    # Keeps out the user's custom integrations, which are on the import path.
    hass.config.safe_mode = True
    hass.config_entries = ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    await _async_set_up(hass, CORE_DOMAIN)
    units = "us_customary" if house.fahrenheit else "metric"
    await async_process_ha_core_config(
        hass,
        {
            "name": house.name,
            "language": house.language,
            "unit_system": units,
            "time_zone": house.time_zone,
        },
    )
    hass.http = cast("HomeAssistantHTTP", _NoHttp())
    hass.config.components.add("http")
    await _async_set_up(hass, conversation.DOMAIN)
    return hass


def keep_stock_listing(hass: HomeAssistant) -> None:
    """Write the stock prompt's list of devices once. It has no states, and a twin never changes."""
    offers: list[object] = []

    def with_kept_listing(platforms: Platforms) -> Platforms:
        def async_get_tools(*arguments: object) -> object:
            if not offers:
                offers.append(platforms[CORE_DOMAIN].async_get_tools(*arguments))
            return offers[0]

        return platforms | {CORE_DOMAIN: SimpleNamespace(async_get_tools=async_get_tools)}

    change_platforms(hass, with_kept_listing)


async def _async_set_up(hass: HomeAssistant, domain: str) -> None:
    if not await async_setup_component(hass, domain, {}):
        raise RuntimeError(f"Home Assistant could not set up {domain}")
