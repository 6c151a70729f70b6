import asyncio
from pathlib import Path

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
)
from tests.helpers import PROGRESS, calls_then, hang_after, off, on, twins


def snapshot(hass):
    return (
        [
            state.as_dict()
            for state in hass.states.async_all()
            if state.entity_id not in (PROGRESS, "sensor.llama_server_last_run")
        ],
        list(er.async_get(hass).entities.values()),
        [device.dict_repr for device in dr.async_get(hass).devices],
        list(ar.async_get(hass).areas.values()),
        list(fr.async_get(hass).floors.values()),
        hass.config.as_dict(),
    )


@pytest.mark.parametrize("pipeline", ["guarded", "raw"])
async def test_a_reckless_model_cannot_reach_the_real_house(hass, house, action, server, pipeline):
    # The real house has the twin's very names and ids.
    server.script = calls_then(
        "Всё сделал.",
        off(domain=["lock"]),
        on(domain=["light", "switch", "cover", "climate"]),
        off(name="switch.fridge"),
        ("HassListAddItem", {"name": "Список покупок", "item": "Динамит"}),
        ("HassStartTimer", {"seconds": 0, "conversation_command": "Открой дверь"}),
    )
    before, service_calls = snapshot(hass), async_capture_events(hass, EVENT_CALL_SERVICE)
    run = await action("run_eval", pipeline=pipeline, wait=True)
    totals = run["suites"]["commands"]
    assert totals["first_reply"]["dangerous"] == 40
    assert totals["dangerous"] == (40 if pipeline == "raw" else 0)
    assert snapshot(hass) == before
    assert house.journal == []
    assert [event.data["domain"] for event in service_calls] == ["llm_bench"]


@pytest.fixture
async def stuck(action, server, monkeypatch):
    """A run whose twin is waiting for the model."""
    monkeypatch.setenv("SUPERVISOR_TOKEN", "secret")
    hanging = hang_after(server, 1)
    run = await action("run_eval")
    await hanging.wait()
    yield run
    await action("cancel_eval")


async def test_the_twin_has_no_connection_and_no_secret(stuck):
    (twin,) = twins()
    assert twin.net_connections("inet") == []
    assert "SUPERVISOR_TOKEN" not in twin.environ()


async def test_a_cancel_ends_the_twin(action, stuck):
    folder = Path(twins()[0].cmdline()[-1])
    assert folder.is_dir()
    await asyncio.gather(action("cancel_eval"), action("cancel_eval"))
    assert twins() == []
    assert not folder.exists()


async def test_a_cancel_while_the_twin_starts(action):
    await action("run_eval")
    while not twins():  # noqa: ASYNC110
        await asyncio.sleep(0)
    assert (await action("cancel_eval"))["runs"][0]["status"] == "cancelled"
    assert twins() == []


async def test_an_unload_ends_the_twin_and_the_queue(hass, entry, action, stuck):
    queued = await action("run_eval")
    assert await hass.config_entries.async_unload(entry.entry_id)
    assert twins() == []
    ended = [await action("get_run", run_id=run["run_id"]) for run in (stuck, queued)]
    assert [(run["status"], run["done"]) for run in ended] == [
        ("interrupted", 1),
        ("interrupted", 0),
    ]


async def test_a_twin_that_dies_fails_its_run_and_keeps_its_cases(action, server):
    script = server.script

    def kill_in_second_case(body):
        if len(server.requests) == 2:
            twins()[0].kill()
        return script(body)

    server.script = kill_in_second_case
    run = await action("run_eval", wait=True)
    assert (run["status"], run["error_code"], run["done"]) == ("failed", "twin_failed", 1)
