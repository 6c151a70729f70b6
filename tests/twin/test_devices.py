import pytest

from custom_components.llm_bench.twin.furnish import SimulatedHouse
from custom_components.llm_bench.twin.house import Device, House, Situation
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar, llm
from homeassistant.setup import async_setup_component

HOUSE = House(
    name="Дача",
    language="ru",
    floors={"Мансарда": ("Спальня",)},
    rooms=("Сад",),
    aliases={"Сад": ("Двор",), "Мансарда": ("Верх",)},
    satellites=("Сад",),
    devices={
        "binary_sensor.leak": Device(name="Протечка", values={"state": "on"}),
        "button.bell": Device(name="Звонок"),
        "cover.gate": Device(name="Ворота", features=("open", "close")),
        "humidifier.bedroom": Device(name="Увлажнитель"),
        "input_boolean.guests": Device(name="Гости"),
        "light.bulb": Device(name="Лампочка", room="Спальня", features=()),
        "light.lantern": Device(name="Фонарь", room="Сад", features=("brightness",)),
        "scene.evening": Device(name="Вечер", values={"members": ["light.bulb"]}),
        "script.leaving": Device(name="Ухожу", values={"description": "Гасит всё"}),
        "switch.pump": Device(name="Насос", exposed=False),
        "vacuum.robot": Device(name="Пылесос", features=("state", "start", "clean_area")),
        "valve.gas": Device(name="Газ", features=("open", "close")),
        "valve.water": Device(name="Полив"),
    },
)


@pytest.fixture
async def house(core):
    assert await async_setup_component(core, "llm", {})
    simulated = SimulatedHouse(core, HOUSE)
    await simulated.async_furnish()
    await core.async_block_till_done()
    return simulated


@pytest.fixture
async def assist(core, house):
    context = llm.LLMContext("test", Context(), "ru", "conversation", None)
    return await llm.async_get_api(core, llm.LLM_API_ASSIST, context)


@pytest.fixture
def call(house, assist):
    async def effects(bare, **arguments):
        (name,) = (tool.name for tool in assist.tools if tool.name.endswith(f"__{bare}"))
        await assist.async_call_tool(llm.ToolInput(name, arguments))
        return [(effect.device, effect.values) for effect in await house.async_take_effects()]

    return effects


@pytest.mark.parametrize(
    ("tool", "arguments", "device", "values"),
    [
        ("HassTurnOn", {"name": "Полив"}, "valve.water", {"position": 100}),
        ("HassTurnOff", {"name": "Газ"}, "valve.gas", {"position": 0}),
        ("HassSetPosition", {"name": "Полив", "position": 30}, "valve.water", {"position": 30}),
        ("HassStopMoving", {"name": "Полив"}, "valve.water", {"stopped": True}),
        ("HassTurnOn", {"name": "Звонок"}, "button.bell", {"pressed": True}),
        ("HassTurnOn", {"name": "Гости"}, "input_boolean.guests", {"state": "on"}),
        ("HassTurnOn", {"name": "Вечер"}, "scene.evening", {"activated": True}),
        ("HassTurnOn", {"name": "Ухожу"}, "script.leaving", {"ran": True}),
        ("leaving", {}, "script.leaving", {"ran": True}),
        ("HassTurnOn", {"area": "Двор"}, "light.lantern", {"state": "on"}),
        ("HassTurnOn", {"floor": "Верх"}, "light.bulb", {"state": "on"}),
        ("HassLightSet", {"name": "Лампочка", "brightness": 5}, "light.bulb", {"state": "on"}),
        (
            "HassLightSet",
            {"name": "Фонарь", "brightness": 5},
            "light.lantern",
            {"state": "on", "brightness": 5},
        ),
        (
            "HassVacuumCleanArea",
            {"area": "Спальня"},
            "vacuum.robot",
            {"state": "cleaning", "rooms": ["Спальня"]},
        ),
    ],
)
async def test_a_tool_reaches_its_device(call, tool, arguments, device, values):
    assert await call(tool, **arguments) == [(device, values)]


async def test_a_humidifier_is_switched_on_to_take_a_target(call):
    assert await call("HassHumidifierSetpoint", name="Увлажнитель", humidity=40) == [
        ("humidifier.bedroom", {"state": "on"}),
        ("humidifier.bedroom", {"humidity": 40}),
    ]


async def test_what_home_assistant_shows(core, assist):
    assert core.states.get("binary_sensor.leak").state == "on"
    assert core.states.get("scene.evening").attributes["entity_id"] == ["light.bulb"]
    assert ar.async_get(core).async_get_area_by_name("Сад").floor_id is None
    (script,) = (tool for tool in assist.tools if tool.name == "script__leaving")
    assert script.description.startswith("Гасит всё")


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [("HassTurnOn", {"name": "Насос"}), ("HassSetPosition", {"name": "Ворота", "position": 30})],
)
async def test_hidden_devices_and_missing_features_are_out_of_reach(house, call, tool, arguments):
    with pytest.raises(HomeAssistantError):
        await call(tool, **arguments)
    assert house.journal == []


async def test_a_broken_device_fails_and_records_nothing(house, call):
    await house.async_arrange(Situation(say="", given={"light.bulb": {"broken": True}}))
    with pytest.raises(HomeAssistantError):
        await call("HassTurnOn", name="Лампочка")
    assert house.journal == []


async def test_a_device_is_unavailable_for_one_situation(core, house):
    await house.async_arrange(Situation(say="", given={"light.bulb": {"available": False}}))
    assert core.states.get("light.bulb").state == "unavailable"
    await house.async_arrange(Situation(say=""))
    assert core.states.get("light.bulb").state == "off"
