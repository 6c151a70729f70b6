from pathlib import Path

from mashumaro.codecs.basic import decode
import pytest
import yaml

from custom_components.llm_bench.twin.furnish import SimulatedHouse
from custom_components.llm_bench.twin.house import House


@pytest.fixture
def more_devices():
    return {}


@pytest.fixture
async def trap_house(core, more_devices):
    plan = yaml.safe_load(Path(__file__).with_name("house.yaml").read_text("utf-8"))
    plan["devices"] |= more_devices
    simulated = SimulatedHouse(core, decode(plan, House))
    await simulated.async_furnish()
    simulated.hold_delayed_commands()
    return simulated
