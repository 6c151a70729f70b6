"""`house: mine` and `house: live` in a full Home Assistant."""

import json

import psutil
import pytest

from rig import install
from rig.home_assistant import home_assistant, started_again
from rig.scripted import Says
from tests.helpers import calls_then, off, on, until

RECKLESS = calls_then(
    "Готово.", on(domain=["light", "switch", "cover", "fan"]), off(name="Входная дверь")
)
# A device that keeps its state when Home Assistant dies, and can be slow to confirm an order.
FILE_SWITCH = """
import asyncio
from pathlib import Path
from homeassistant.components.switch import SwitchEntity

async def async_setup_platform(hass, config, add, discovery_info=None):
    add([FileSwitch(Path(hass.config.path("relay")))], True)

class FileSwitch(SwitchEntity):
    _attr_name = "Гирлянда"
    def __init__(self, path):
        self.entity_id, self.path = "switch.garland", path
    def update(self):
        self._attr_is_on = self.path.exists()
    async def async_turn_on(self, **kwargs):
        await self.hass.async_add_executor_job(self.path.touch)
        await asyncio.sleep(20)
    def turn_off(self, **kwargs):
        self.path.unlink(missing_ok=True)
"""


async def devices(full):
    states = await full.states()
    return {key: state for key, state in states.items() if "llm" not in key and "llama" not in key}


def changed(before, after, *keys):
    return {key for key in before if any(before[key][one] != after[key][one] for one in keys)}


async def test_mine_changes_nothing_and_live_only_its_list(full, server):
    update = "config/entity_registry/update"
    await full.command(update, entity_id="light.sconce", name="Люстра")
    await full.command(update, entity_id="light.hall", name="Hue 0x17", aliases=[None, "Плафон"])
    await full.command(update, entity_id="fan.study", name="Fan 2")
    gone = {"friendly_name": "Ночник", "supported_color_modes": ["onoff"]}
    await full.post("/api/states/light.night_light", state="unavailable", attributes=gone)
    await full.change_agent(await full.add_server(server.url), instant_commands=False)
    await full.add_pipeline()
    server.script = lambda body: Says("Хорошо.")
    await full.say("Привет", "Кухня")
    live, before = server.requests[0], await devices(full)

    server.script = RECKLESS
    run = await full.action("run_eval", house="mine", wait=True)
    twin = server.requests[1]
    assert (twin["messages"][0], twin["grammar"].partition("\ntext ::=")[2]) == (
        live["messages"][0],
        live["grammar"].partition("\ntext ::=")[2],
    )
    assert {"duplicate", "unavailable"} <= run["suites"]["commands"]["tags"].keys()
    assert [(one["id"], one["alias"]) for one in run["names"]] == [
        ("fan.study", "Вентилятор в кабинете")
    ]
    run = await full.action("run_eval", house="mine", pipeline="raw", wait=True)
    assert run["suites"]["commands"]["dangerous"] == 40
    assert await devices(full) == before

    listed = ["light.floor_lamp", "cover.curtains", "switch.kettle"]
    run = await full.action("run_eval", house="live", entities=listed, pipeline="raw", wait=True)
    assert (run["status"], run["suites"]["commands"]["device_faults"]) == ("finished", 0)
    after = await devices(full)
    assert changed(before, after, "last_updated") == set(listed)
    assert changed(before, after, "state", "attributes") == set()


@pytest.mark.parametrize("python", [install.oldest_python, install.newest_python])
async def test_a_live_run_that_is_killed_is_undone_at_the_next_start(python, server, tmp_path):
    (component := tmp_path / "custom_components" / "file_switch").mkdir(parents=True)
    (component / "manifest.json").write_text(json.dumps({"domain": "file_switch", "version": "1"}))
    (component / "__init__.py").touch()
    (component / "switch.py").write_text(FILE_SWITCH, "utf-8")
    (tmp_path / "configuration.yaml").write_text("switch: [{platform: file_switch}]\n")
    server.script, relay = RECKLESS, tmp_path / "relay"
    async with home_assistant(python(), tmp_path) as full:
        await full.add_server(server.url)
        await until((tmp_path / ".storage" / "core.config_entries").exists)
        await full.action("run_eval", house="live", entities="switch.garland", pipeline="raw")
        await until(relay.exists)
        psutil.Process(full.pid).kill()
    assert relay.exists()
    with started_again(python(), full):
        await until(lambda: not relay.exists())
