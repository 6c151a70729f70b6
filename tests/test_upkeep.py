"""Warm-up, sensors and repair issues."""

import asyncio
from datetime import timedelta
from itertools import pairwise

import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.llm_bench.warming import PIECE_TOKENS
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import issue_registry as ir
from homeassistant.util import dt as dt_util
from rig.scripted import Says, error_response, reference_script
from tests.helpers import calls_then, hang_after, off, speech


def start_looking(hass):
    async_fire_time_changed(hass, dt_util.utcnow() + timedelta(seconds=16))


@pytest.fixture
def look(hass, say, server):
    """Let the agent look at the house and the server, and return the pieces that it sent."""

    async def run():
        server.read_ahead.clear()
        start_looking(hass)
        await hass.async_block_till_done(wait_background_tasks=True)
        return list(server.read_ahead)

    return run


@pytest.fixture(autouse=True)
def russian(hass, server):
    hass.config.language = "ru"
    server.script = lambda body: Says("Да.")


@pytest.fixture
def router(server):
    server.router, server.models = True, ["scripted.gguf", "other"]


def issues(hass):
    return {one.translation_key: one for one in ir.async_get(hass).issues.values()}


async def test_the_prefix_is_read_at_the_start_in_growing_pieces_and_once(say, server, look):
    pieces = list(server.read_ahead)
    assert len(pieces[0]) == PIECE_TOKENS
    for earlier, later in pairwise(pieces):
        assert later[: len(earlier)] == earlier
        assert 0 < len(later) - len(earlier) <= PIECE_TOKENS
    assert await look() == []
    await say("Раз", room="Кухня")
    assert await look() == []


@pytest.mark.parametrize("call_format", ["native"])
async def test_a_changed_house_is_read_from_where_it_differs(hass, look):
    async_expose_entity(hass, "conversation", "switch.kettle", False)
    # The rest of the device list, and the examples after it.
    first_piece, _ = await look()
    assert len(first_piece) > PIECE_TOKENS


async def test_a_new_process_is_warmed_again(server, look):
    server.process = "second"
    assert len((await look())[0]) == PIECE_TOKENS


async def test_a_server_that_comes_back_is_warmed(server, look):
    server.outage = lambda: error_response(503, "unavailable_error", "Loading model")
    assert await look() == []
    server.outage = None
    assert len((await look())[0]) == PIECE_TOKENS


async def test_what_a_speaker_left_is_not_cut_off(say, look):
    await say("One", language="en")
    (whole,) = await look()
    assert len(whole) > PIECE_TOKENS


async def test_a_speaker_ends_a_warm_up(hass, say, server):
    is_reading = asyncio.Event()

    async def hang():
        is_reading.set()
        await asyncio.Event().wait()

    server.process, server.reading = "second", hang
    server.read_ahead.clear()
    start_looking(hass)
    await is_reading.wait()
    assert speech(await say("Раз")) == "Да."
    await hass.async_block_till_done(wait_background_tasks=True)
    assert len(server.read_ahead) == 1


async def test_warming_waits_for_an_evaluation_and_follows_it(hass, action, server, look):
    server.script = reference_script()
    hanging = hang_after(server, 1)
    await action("run_eval")
    await hanging.wait()
    server.process = "second"
    server.read_ahead.clear()
    await hass.config_entries.async_entries("llm_bench")[0].runtime_data.upkeep.async_tend()
    assert server.read_ahead == []
    await action("cancel_eval")
    assert len((await look())[0]) == PIECE_TOKENS


async def test_a_model_that_someone_else_loaded_stays(router, action, server, look):
    assert server.loaded == ["scripted.gguf"]
    server.script, server.loaded = reference_script(), ["other"]
    assert await look() == []
    await action("run_eval", model="other", limit=1, wait=True)
    assert (await look(), server.loaded) == ([], ["other"])


async def test_a_model_that_a_run_loaded_makes_way(router, action, server, look):
    server.script = reference_script()
    await action("run_eval", model="other", limit=1, wait=True)
    assert await look()
    assert server.loaded == ["scripted.gguf"]


@pytest.mark.parametrize("agent_data", [{"instant_commands": True}])
async def test_the_sensors(hass, say, server):
    def figure(name):
        return float(hass.states.get(f"sensor.llm_bench_{name}").state)

    server.script = calls_then("Нет.", off(name="Замок"))
    for words in ("Включи бра", "Включи люстру", "Выключи бра", "Ну и погода"):
        await say(words)
    assert (figure("instant_commands"), figure("guard_stops")) == (75, 1)
    assert figure("cache_hit_share") == round(100 * 100 / 110, 1)
    assert figure("context_headroom") == server.context_size - 130
    assert figure("last_latency") > 0


async def test_a_cache_that_keeps_missing_raises_an_issue_until_it_holds(hass, say, server):
    server.script = lambda body: Says("Да.", read=3000, cached=5)
    for _ in range(3):
        assert issues(hass) == {}
        await say("Раз")
    assert issues(hass)["cache_misses"].translation_placeholders["context"] == "65536"
    server.script = lambda body: Says("Да.")
    for _ in range(3):
        await say("Раз")
    assert issues(hass) == {}


async def test_a_small_context_raises_an_issue_until_it_is_raised(hass, say, server, look):
    server.process, server.context_size = "second", 512
    assert await look() == []
    figures = issues(hass)["context_too_small"].translation_placeholders
    assert (figures["available"], figures["context"]) == ("512", "8192")
    assert int(figures["needed"]) > 512
    assert speech(await say("Раз")) == "Запрос не помещается в контекст модели."
    server.process, server.context_size = "third", 8192
    assert await look()
    assert issues(hass) == {}
