from datetime import timedelta
import json

from aiohttp import web
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from homeassistant.components import ai_task
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
from homeassistant.util import dt as dt_util
from rig.scripted import Says

from .helpers import in_order, responds

ENTITY = "ai_task.llm_bench"
STRUCTURE = {
    "stars": {"required": True, "selector": {"number": {"min": 1, "max": 5}}},
    "at": {"description": "Когда", "selector": {"time": {}}},
    "lamp": {"selector": {"entity": {}}},
    "note": {"selector": {"text": {}}},
}


@pytest.fixture
def generate(hass, entry):
    async def call(**data):
        data = {"task_name": "t", "entity_id": ENTITY, "instructions": "Оцени день", **data}
        response = await hass.services.async_call(
            "ai_task", "generate_data", data, blocking=True, return_response=True
        )
        return response["data"]

    return call


async def test_text_and_then_a_warm_cache(hass, generate, server):
    server.script, warm = lambda body: Says("Хороший день.\n"), server.read_ahead[-1]
    server.read_ahead.clear()
    assert await generate() == "Хороший день."
    assert not server.requests[0].keys() & {"tools", "response_format"}
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=3))
    await hass.async_block_till_done(wait_background_tasks=True)
    assert server.read_ahead[-1] == warm


async def test_the_model_may_mend_what_the_grammar_cannot_enforce(generate, server):
    server.script = in_order(Says('{"stars": 7}'), Says('{"stars": 5, "at": "07:30:00"}'))
    assert await generate(structure=STRUCTURE) == {"stars": 5, "at": "07:30:00"}
    first, second = server.requests
    assert "Когда" in first["messages"][-1]["content"]
    assert first["response_format"]["json_schema"]["schema"]["required"] == ["stars"]
    assert "$.stars: 7 is greater than the maximum of 5" in second["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Says("{}"), "'stars' is a required property"),
        (Says("пять"), "not JSON"),
        (Says('{"stars": 1, "lamp": "Торшер"}'), "lamp"),
        (Says('{"stars": 1}', finish="length"), "cut off after 20 tokens"),
        (Says(json.dumps({"stars": 1, "note": "а" * 1900})), "limit of 1900"),
        (Says(""), "empty answer"),
        (responds(lambda: web.Response(status=502)), "can't be reached"),
    ],
)
async def test_an_error_names_the_cause(generate, server, answer, cause):
    server.script = lambda body: answer
    with pytest.raises(HomeAssistantError, match=cause):
        await generate(structure=STRUCTURE)


async def test_tools_are_refused(hass, entry, server):
    with pytest.raises(HomeAssistantError, match="takes no tools"):
        await ai_task.async_generate_data(
            hass,
            task_name="t",
            entity_id=ENTITY,
            instructions="Открой дверь",
            llm_api=llm.LLM_API_ASSIST,
        )
    assert server.requests == []
