import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.llm_bench.const import DOMAIN
from custom_components.llm_bench.llama import precedence
from custom_components.llm_bench.suites.files.loading import load_house
from custom_components.llm_bench.twin.furnish import SimulatedHouse
from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from rig.scripted import ScriptedServer, reference_script

from .helpers import AGENT


@pytest.fixture(autouse=True)
def short_quiet(monkeypatch):
    monkeypatch.setattr(precedence, "QUIET_SECONDS", 0.05)


@pytest.fixture
async def server(socket_enabled):
    async with ScriptedServer(reference_script()).running() as running:
        yield running


@pytest.fixture
async def core(hass, enable_custom_integrations, tmp_path):
    hass.config.config_dir = str(tmp_path)
    assert await async_setup_component(hass, "homeassistant", {})
    assert await async_setup_component(hass, "conversation", {})
    return hass


@pytest.fixture
async def house(core):
    """The demo house, standing in for the user's real one."""
    simulated = SimulatedHouse(core, load_house("demo"))
    await simulated.async_furnish()
    return simulated


@pytest.fixture
def agent_data():
    return {}


@pytest.fixture
def call_format():
    """None leaves the setting out, as a new agent has it."""


@pytest.fixture
async def entry(core, server, agent_data, call_format):
    agent_data = ({"call_format": call_format} if call_format else {}) | agent_data
    agent = {
        "subentry_type": "conversation",
        "title": "LLM Bench",
        # Most tests are about the model's path, which plain commands would not take.
        "data": {"model": "scripted.gguf", "instant_commands": False, **agent_data},
        "unique_id": None,
    }
    entry = MockConfigEntry(
        domain=DOMAIN, title=server.url, data={"url": server.url}, subentries_data=[agent]
    )
    entry.add_to_hass(core)
    assert await core.config_entries.async_setup(entry.entry_id)
    await core.async_block_till_done(wait_background_tasks=True)
    return entry


@pytest.fixture
def say(core, house, entry):
    async def converse(text, *, room="Гостиная", after=None, language="ru", context=None, **more):
        return await conversation.async_converse(
            core,
            text,
            conversation_id=after and after.conversation_id,
            context=context or Context(),
            language=language,
            agent_id=AGENT,
            device_id=house.satellites.get(room),
            **more,
        )

    return converse


@pytest.fixture
def action(core, entry):
    async def call(name, context=None, **data):
        return await core.services.async_call(
            DOMAIN, name, data, blocking=True, return_response=True, context=context
        )

    return call
