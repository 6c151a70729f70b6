"""The twin of the user's own house."""

import json
from pathlib import Path

from mashumaro.codecs.basic import decode
import probatio
import pytest
import yaml

from custom_components.llm_bench.twin.furnish import SimulatedHouse
from custom_components.llm_bench.twin.house import House
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import (
    area_registry as ar,
    entity_registry as er,
    floor_registry as fr,
    llm,
)
from homeassistant.setup import async_setup_component
from rig.scripted import Says
from tests.helpers import calls_then, off

SCRIPT = {
    "alias": "Объявить",
    "description": "Говорит вслух",
    "fields": {"text": {"required": True, "selector": {"select": {"options": ["раз", "два"]}}}},
    "sequence": [{"event": "spoken"}],
}
OTHERS = {
    "weather.home": (
        "sunny",
        {"friendly_name": "Погода", "temperature": 3, "temperature_unit": "°C"},
    ),
    "camera.yard": ("idle", {"friendly_name": "Камера", "access_token": "private-token"}),
    "sensor.sunset": (
        "2027-01-01T12:00:00+00:00",
        {"friendly_name": "Закат", "device_class": "timestamp"},
    ),
    "sensor.gone": ("unavailable", {"friendly_name": "Zigbee 0x1", "device_class": "temperature"}),
    "light.gone": ("unavailable", {"friendly_name": "Гирлянда", "supported_color_modes": ["xy"]}),
    "climate.dual": (
        "heat_cool",
        {"friendly_name": "Котёл", "hvac_modes": ["off", "heat_cool"], "supported_features": 2},
    ),
    "media_player.radio": (
        "playing",
        {"friendly_name": "Радио", "media_title": "Вести", "supported_features": 2**23 - 1},
    ),
    "cover.vent": ("opening", {"friendly_name": "Форточка", "supported_features": 3}),
    "lock.shed": ("jammed", {"friendly_name": "Засов"}),
    "light.hue": ("on", {"friendly_name": "Шар", "supported_color_modes": ["xy"]}),
    "siren.hall": ("off", {"friendly_name": "Сирена"}),
    "calendar.family": ("off", {"friendly_name": "Семья"}),
}


class Search(llm.Tool):
    name, description, integration = "web__search", "Ищет", "web"
    parameters = probatio.Schema({probatio.Required("query"): str, "top": probatio.Range(min=1)})

    async def async_call(self, hass, tool_input, llm_context):
        raise AssertionError("A twin has called a real tool")


class Web(llm.API):
    async def async_get_api_instance(self, llm_context):
        return llm.APIInstance(self, "Можно искать в сети.", llm_context, [Search()])


@pytest.fixture
def agent_data():
    return {
        "llm_hass_api": ["assist", "web"],
        "prompt": "Хозяин {{ states('input_text.owner') }}.",
        "sensitive_entities": ["switch.kettle"],
    }


@pytest.fixture
async def house(core):
    plan = yaml.safe_load((Path(__file__).parents[1] / "agent/house.yaml").read_text("utf-8"))
    plan["devices"] = {key: one for key, one in plan["devices"].items() if "script" not in key}
    assert await async_setup_component(core, "script", {"script": {"say": SCRIPT}})
    assert await async_setup_component(core, "calendar", {})
    await (simulated := SimulatedHouse(core, decode(plan, House))).async_furnish()
    for entity_id, (state, attributes) in OTHERS.items():
        core.states.async_set(entity_id, state, attributes)
    for entity_id in (*OTHERS, "script.say"):
        async_expose_entity(core, "conversation", entity_id, True)
    core.states.async_set("input_text.owner", "Пётр")
    hall = ar.async_get(core).async_get_area_by_name("Зал")
    ar.async_get(core).async_update(hall.id, aliases={"Большая"})
    attic = fr.async_get(core).async_create("Сад", aliases={"Участок"})
    ar.async_get(core).async_update(
        ar.async_get(core).async_get_area_by_name("Сад").id, floor_id=attic.floor_id
    )
    satellite = er.async_get(core).async_get_or_create("assist_satellite", "test", "one")
    er.async_get(core).async_update_entity(satellite.entity_id, area_id=hall.id)
    core.states.async_set(satellite.entity_id, "idle")
    llm.async_register_api(core, Web(hass=core, id="web", name="Web"))
    return simulated


@pytest.fixture
def own_suite(core):
    def write(text):
        (folder := Path(core.config.path("llm_bench", "suites"))).mkdir(parents=True, exist_ok=True)
        (folder / "own.yaml").write_text(text, "utf-8")

    return write


@pytest.mark.parametrize(
    "words",
    [
        "Что с котлом, радио, шторами и закатом?",
        "Какая погода?",
        "Что с засовом, шаром и форточкой?",
    ],
)
@pytest.mark.parametrize("call_format", ["compact", "native"])
async def test_its_prompt_is_the_live_agents(say, action, server, own_suite, words):
    server.script = lambda body: Says("Не знаю.")
    await say(words, room="Зал")
    own_suite(f"house: mine\ncases: [{{say: '{words}', room: Большая, expect: talk}}]")
    run = await action("run_eval", suites="own", wait=True)
    assert run["status"] == "finished"
    live, twin = server.requests
    assert twin == live
    offered = str(twin.get("tools") or twin["messages"][0])
    assert all(name in offered for name in ("search", "get_events"))
    assert "Хозяин Пётр." in twin["messages"][-1]["content"]


async def test_calls_reach_only_stand_ins(hass, house, action, server, own_suite):
    server.script = calls_then(
        "Готово.", ("say", {"text": "раз"}), ("search", {"query": "а"}), off(name="Торшер")
    )
    own_suite(
        "- say: Запусти объявить, поищи и выключи торшер\n"
        "  expect: {script.say: ran, tool: search, Торшер: off}"
    )
    before = hass.states.async_all()
    run = await action("run_eval", suites="own", house="mine", wait=True)
    assert run["suites"]["own"]["correct"] == 1
    assert house.journal == []
    changed = {state.entity_id for state in hass.states.async_all() if state not in before}
    assert changed == {"sensor.llama_server_evaluation_progress", "sensor.llama_server_last_run"}


async def test_a_colour_reaches_any_colour_lamp(house, action, server, own_suite):
    server.script = calls_then("Готово.", ("HassLightSet", {"name": "Шар", "color": "green"}))
    own_suite("- {say: Сделай шар зелёным, expect: {Шар: rgb green}}")
    assert (await action("run_eval", suites="own", house="mine", wait=True))["suites"]["own"][
        "correct"
    ] == 1


async def test_a_generated_suite_and_the_advice_on_names(hass, house, action, server):
    server.script = lambda body: Says("Что именно?")
    run = await action("run_eval", house="mine", wait=True)
    assert (run["house"], run["done"]) == ("mine", 40)
    assert "unavailable" in run["suites"]["commands"]["tags"]
    assert run["names"] == [
        {
            "id": "sensor.gone",
            "name": "Zigbee 0x1",
            "problem": "not_russian",
            "alias": "Температура",
        }
    ]
    stored = Path(hass.config.path("llm_bench", "runs", run["run_id"], "run.json")).read_text(
        "utf-8"
    )
    assert "private-token" not in stored
    suite = json.loads(stored)["suites"]["commands"]
    assert {case["room"] for case in suite["cases"]} == {"Зал"}
    assert await action("get_run") == run
