"""A full Home Assistant with the demo house or its folder's house.json, kept off the network.

Usage: hass_main.py CONFIG_FOLDER [--unfurnished] [--install]
"""

import asyncio
from contextlib import AbstractContextManager
from importlib import import_module
from pathlib import Path
import sys
from unittest.mock import patch

import aiohttp

from homeassistant import bootstrap, runner
from homeassistant.components.http import HomeAssistantView
from homeassistant.requirements import async_get_integration_with_requirements


class _Resolver(aiohttp.ThreadedResolver):
    """Stands in for Home Assistant's resolver, which would start mDNS discovery."""

    async def real_close(self) -> None:
        """Close, under the name that Home Assistant calls."""
        await self.close()


def without_mdns() -> AbstractContextManager[object]:
    """Keep Home Assistant's HTTP client from starting discovery."""
    return patch("homeassistant.helpers.aiohttp_client._async_make_resolver", lambda _: _Resolver())


class _ReadyView(HomeAssistantView):
    """Answers once the house is furnished."""

    url = "/demo_house_ready"
    name = "demo_house_ready"
    requires_auth = False

    async def get(self, request: aiohttp.web.Request) -> aiohttp.web.Response:
        """Say that all is ready."""
        return aiohttp.web.Response(status=200 if request.app["hass"].is_running else 503)


def _own_house(folder: Path) -> str | None:
    return path.read_text("utf-8") if (path := folder / "house.json").exists() else None


async def _async_run(folder: str) -> int:
    may_install = "--install" in sys.argv
    hass = await bootstrap.async_setup_hass(runner.RuntimeConfig(folder, skip_pip=not may_install))
    assert hass
    assert not hass.config.recovery_mode
    assert hass.http.server_host == ["127.0.0.1"]
    if may_install:
        # As the config flow does first. Furnishing the house needs the requirements even earlier.
        await async_get_integration_with_requirements(hass, "llm_bench")
    # The installed copy, which only Home Assistant's loader has made importable.
    loading, furnish = [
        await hass.async_add_import_executor_job(
            import_module, f"custom_components.llm_bench.{module}"
        )
        for module in ("suites.files.loading", "twin.furnish")
    ]
    house = await hass.async_add_executor_job(loading.load_house, "demo")
    if own := await hass.async_add_executor_job(_own_house, Path(folder)):
        from mashumaro.codecs.json import json_decode  # noqa: PLC0415 - may only now be installed

        house = await hass.async_add_executor_job(json_decode, own, type(house))
    if "--unfurnished" not in sys.argv:
        await furnish.SimulatedHouse(hass, house).async_furnish()
    hass.http.register_view(_ReadyView)
    return await hass.async_run()


if __name__ == "__main__":
    with (
        # The stock set includes analytics and others that call out.
        patch.object(bootstrap, "DEFAULT_INTEGRATIONS", {"frontend"}),
        patch(
            "homeassistant.components.network.util.async_get_source_ip", return_value="127.0.0.1"
        ),
        without_mdns(),
    ):
        sys.exit(asyncio.run(_async_run(sys.argv[1])))
