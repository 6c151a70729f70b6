import pytest

from custom_components.llm_bench.agent.compact.adapter import find_json_tools
from custom_components.llm_bench.agent.compact.notation import Notation
from custom_components.llm_bench.agent.home.labels import async_get_catalog
from custom_components.llm_bench.agent.home.snapshot import async_take_snapshot
from custom_components.llm_bench.agent.prompt.assist_api import async_build_assist_api
from custom_components.llm_bench.agent.tools.registry import ToolRegistry
from custom_components.llm_bench.language.phrases import load_phrases
from homeassistant.components import conversation
from homeassistant.core import Context


@pytest.fixture
def house(trap_house):
    return trap_house


@pytest.fixture
def more_devices():
    return {
        "switch.odd": {"name": 'Реле "A: B"; <дом>\\', "room": "Сад"},
        "switch.timer": {"name": "Таймер"},
        "switch.socket_1": {"name": "Розетка", "room": "Балкон"},
        "switch.socket_2": {"name": "Розетка", "room": "Балкон"},
        "humidifier.nursery": {"name": "Увлажнитель", "room": "Детская"},
    }


@pytest.fixture
def build_notation(core, house):
    async def build(language="ru"):
        catalog = await async_get_catalog(core, async_take_snapshot(core), load_phrases(language))
        user_input = conversation.ConversationInput("", Context(), None, None, None, language, "")
        tool_registry = ToolRegistry.from_apis(
            [await async_build_assist_api(core, user_input, catalog)]
        )
        return Notation(core, catalog, tool_registry, find_json_tools(catalog, tool_registry))

    return build
