"""A simulated house in this process, for benchmarks that need its Home Assistant itself."""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from pathlib import Path
import tempfile

from custom_components.llm_bench.twin.core import async_boot
from custom_components.llm_bench.twin.furnish import SimulatedHouse
from custom_components.llm_bench.twin.house import House
from homeassistant.core import HomeAssistant


@asynccontextmanager
async def async_household(house: House) -> AsyncGenerator[tuple[HomeAssistant, SimulatedHouse]]:
    """Run a furnished Home Assistant for the length of the block."""
    with tempfile.TemporaryDirectory() as folder:
        hass = await async_boot(Path(folder), house)
        simulated = SimulatedHouse(hass, house)
        await simulated.async_furnish()
        await hass.async_start()
        try:
            yield hass, simulated
        finally:
            await hass.async_stop()
