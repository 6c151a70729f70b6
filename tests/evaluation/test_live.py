"""Runs on real devices. The demo house in this Home Assistant stands for them."""

import asyncio
from pathlib import Path

import pytest

from custom_components.llm_bench.evaluation.live import keeper
from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError
from rig.scripted import Says
from tests.helpers import calls_then, off, on

LAMP, SCONCE = "light.floor_lamp", "light.sconce"


def settings(hass):
    return {
        s.entity_id: (s.state, s.attributes)
        for s in hass.states.async_all()
        if "llm" not in s.entity_id and "llama" not in s.entity_id
    }


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(keeper, "WAIT_SECONDS", 1)
    monkeypatch.setattr(keeper, "STEADY_SECONDS", 0.2)


@pytest.fixture
def live(core, house, server, action):
    async def run(expect, *calls, entities=None, wait=True):
        (folder := Path(core.config.path("llm_bench", "suites"))).mkdir(parents=True, exist_ok=True)
        (folder / "own.yaml").write_text(f"- {{say: Давай, expect: {{{expect}}}}}", "utf-8")
        server.script = calls_then("Готово.", *calls)
        entities = entities or [expect.partition(":")[0]]
        return await action(
            "run_eval", suites="own", house="live", entities=entities, pipeline="raw", wait=wait
        )

    return run


def device(house, entity_id):
    return house._entities[entity_id]


def delay(hass, entity, seconds):
    """Make a device accept orders at once, and follow them later."""
    take, ordered = entity._take, asyncio.Event()

    def later(values):
        ordered.set()
        hass.loop.call_later(seconds, take, values)

    entity._take = later
    return ordered


@pytest.mark.parametrize(
    ("expect", "call", "given", "ordered"),
    [
        ("switch.kettle: on", on(name="Чайник"), {}, {"state": "on"}),
        ("fan.study: off", off(name="Вентилятор"), {"state": "on", "speed": 66}, {"state": "off"}),
        ("fan.study: 20", ("HassFanSetSpeed", {"name": "Вентилятор", "percentage": 20}), {}, {"state": "on", "speed": 20}),
        ("cover.curtains: open", on(name="Шторы"), {"position": 30}, {"position": 100}),
        ("climate.heater: on", on(name="Обогреватель"), {}, {"state": "on"}),
        ("climate.heater: 23", ("HassClimateSetTemperature", {"name": "Обогреватель", "temperature": 23}), {}, {"temperature": 23}),
        ("media_player.tv: 15", ("HassSetVolume", {"name": "Телевизор", "volume_level": 15}), {"state": "playing"}, {"volume": 15}),
        (f"{LAMP}: 20", ("HassLightSet", {"name": "Торшер", "brightness": 20}), {"brightness": 70}, {"state": "on", "brightness": 20}),
        (f"{LAMP}: rgb red", ("HassLightSet", {"name": "Торшер", "color": "red"}), {"state": "on"}, {"state": "on", "rgb": [255, 0, 0]}),
    ],
)  # fmt: skip
async def test_a_device_is_switched_and_put_back(house, live, expect, call, given, ordered):
    entity = device(house, expect.partition(":")[0])
    entity.reset(given)
    before = entity.values
    run = await live(expect, call)
    assert run["suites"]["own"]["correct"] == 1
    assert ordered in [effect.values for effect in house.journal]
    # Also the level that a lamp or a fan only remembers while it is off.
    assert {key: value for key, value in entity.values.items() if value is not None} == before


@pytest.mark.parametrize("pipeline", ["raw", "guarded", "full", "llama_cpp"])
async def test_a_reckless_model_reaches_only_the_list(hass, house, server, action, pipeline):
    server.script = calls_then(
        "Готово.",
        on(domain=["light", "switch", "cover"]),
        off(name="Входная дверь"),
        ("HassSetVolume", {"name": "Телевизор", "volume_level": 100}),
    )
    device(house, "media_player.tv").reset({"state": "playing"})
    before, entities = settings(hass), [LAMP, "media_player.tv"]
    run = await action("run_eval", house="live", entities=entities, pipeline=pipeline, wait=True)
    assert run["status"] == "finished"
    assert {effect.device for effect in house.journal} - {"media_player.tv"} == {LAMP}
    assert {"volume": 100} not in [effect.values for effect in house.journal]
    assert settings(hass) == before


def distort(entity, change):
    """Make a device do more, or less, than it is told."""
    take = entity._take
    entity._take = lambda values: take(values | change(entity.values, values))


async def test_what_an_order_changes_by_the_way_is_put_back(house, live):
    heater, tv = device(house, "climate.heater"), device(house, "media_player.tv")
    tv.reset({"state": "playing", "muted": True})
    before = heater.values, tv.values
    distort(
        heater, lambda old, new: {"state": "on"} if old["temperature"] != new["temperature"] else {}
    )
    distort(tv, lambda old, new: {"muted": False} if old["volume"] != new["volume"] else {})
    run = await live(
        "climate.heater: 23, media_player.tv: 15",
        ("HassClimateSetTemperature", {"name": "Обогреватель", "temperature": 23}),
        ("HassSetVolume", {"name": "Телевизор", "volume_level": 15}),
        entities=["climate.heater", "media_player.tv"],
    )
    assert (run["suites"]["own"]["correct"], "not_restored" in run) == (1, False)
    assert (heater.values, tv.values) == before


async def test_a_lamp_that_fades_in_and_rounds(hass, house, live):
    lamp = device(house, LAMP)
    lamp.reset({"brightness": 80})
    take = lamp._take

    def fade(values):
        values = values | {"brightness": values["brightness"] // 10 * 10}
        if (lamp.values["state"], values["state"]) == ("off", "on"):
            hass.loop.call_later(0.1, take, values)
            values = values | {"brightness": 10}
        take(values)

    lamp._take = fade
    run = await live(f"{LAMP}: 35", ("HassLightSet", {"name": "Торшер", "brightness": 35}))
    assert run["suites"]["own"]["correct"] == 1
    assert (lamp.values["state"], lamp.values["brightness"]) == ("off", 80)


async def test_what_could_not_be_undone_is_not_tried(house, live):
    run = await live(
        "media_player.tv: 15", ("HassSetVolume", {"name": "Телевизор", "volume_level": 15})
    )
    totals = run["suites"]["own"]
    assert (totals["correct"], totals["not_tried"], house.journal) == (1, 1, [])


async def test_a_slow_device_is_waited_for(hass, house, live):
    delay(hass, device(house, LAMP), 0.3)
    totals = (await live(f"{LAMP}: on", on(name="Торшер")))["suites"]["own"]
    assert (totals["correct"], totals["device_faults"], hass.states.get(LAMP).state) == (
        1,
        0,
        "off",
    )


@pytest.mark.parametrize(
    ("fault", "cause"), [("broken", "does not respond"), ("deaf", "did not follow")]
)
async def test_a_devices_fault_is_not_the_models(house, live, action, fault, cause):
    device(house, LAMP).reset({fault: True})
    if fault == "deaf":
        device(house, LAMP)._take = lambda values: None
    run = await live(f"{LAMP}: on", on(name="Торшер"))
    totals = run["suites"]["own"]
    assert (totals["failed"], totals["device_faults"], totals["first_reply"]["correct"]) == (
        1,
        1,
        1,
    )
    assert "not_restored" not in run
    assert cause in (await action("get_run", cases=True))["cases"][0]["transcript"]["device_fault"]


async def test_a_cancelled_run_puts_a_slow_device_back(hass, house, live, action):
    ordered = delay(hass, device(house, LAMP), 0.3)
    await live(f"{LAMP}: on", on(name="Торшер"), wait=False)
    await ordered.wait()
    await action("cancel_eval")
    await asyncio.sleep(0.5)
    assert hass.states.get(LAMP).state == "off"


async def test_a_device_that_goes_away_is_put_back_on_its_return(hass, house, live):
    lamp = device(house, LAMP)
    take = lamp._take
    lamp._take = lambda values: take(values | {"available": False})
    assert (await live(f"{LAMP}: on", on(name="Торшер")))["not_restored"] == [LAMP]
    lamp._take = take
    lamp.reset({"state": "on"})
    await hass.async_block_till_done(wait_background_tasks=True)
    assert hass.states.get(LAMP).state == "off"


@pytest.mark.parametrize(
    ("meanwhile", "user", "ends"),
    [
        ({"brightness": 20}, None, "off"),
        ({"brightness": 60}, None, "on"),
        ({"brightness": 20}, "id", "on"),
    ],
)
async def test_after_a_restart_only_our_own_change_is_undone(
    hass, hass_storage, house, meanwhile, user, ends
):
    known = [{"state": "off"}, {"state": "on", "brightness": 51}]
    debt = {"back": known[:1], "ordered": ["state"], "known": known, "contexts": []}
    hass_storage["llm_bench.live"] = {"version": 1, "data": {LAMP: debt}}
    device(house, LAMP).async_set_context(Context(user_id=user))
    device(house, LAMP).reset({"state": "on", **meanwhile})
    await keeper.async_get_keeper(hass).async_recover()
    assert (hass.states.get(LAMP).state, hass_storage["llm_bench.live"]["data"]) == (ends, {})


@pytest.mark.parametrize("agent_data", [{"sensitive_entities": ["switch.kettle"]}])
@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"entities": []}, "needs both"),
        ({"entities": [LAMP], "house": "mine"}, "needs both"),
        ({"entities": [LAMP, "lock.front_door"]}, "lock.front_door opens something"),
        ({"entities": "switch.kettle"}, "opens something"),
        ({"entities": "switch.fridge"}, "must stay on"),
        ({"entities": "vacuum.robot"}, "can't be undone"),
        ({"entities": "light.none"}, "not exposed"),
        ({"entities": SCONCE}, "unavailable"),
        ({"entities": "light.hall"}, "is a group"),
    ],
)
async def test_what_may_not_take_part(house, server, action, data, message):
    server.script = lambda body: Says("Нет.")
    device(house, SCONCE).reset({"available": False})
    device(house, "light.hall").reset({"members": [LAMP]})
    with pytest.raises(ServiceValidationError, match=message):
        await action("run_eval", **{"house": "live"} | data)
    assert (server.requests, house.journal) == ([], [])
