import asyncio
from dataclasses import replace

import pytest

from custom_components.llm_bench.suites.files.loading import load_house
from custom_components.llm_bench.twin.furnish import SimulatedHouse
from rig.scripted import Says

from .helpers import as_orders, on, speech

LAMPS = {
    "Кухня": ("light.kitchen_ceiling", "Потолочный светильник"),
    "Коридор": ("light.hall", "Лампа в коридоре"),
    "Спальня": ("light.sconce", "Бра"),
    "Детская": ("light.night_light", "Ночник"),
    "Кабинет": ("light.desk_lamp", "Настольная лампа"),
}


@pytest.fixture
async def house(core):
    simulated = SimulatedHouse(core, replace(load_house("demo"), satellites=(*LAMPS,)))
    await simulated.async_furnish()
    return simulated


@pytest.mark.parametrize("agent_data", [{"instant_commands": False}, {"instant_commands": True}])
async def test_five_at_once_each_get_their_own_answer_and_room(say, server, house):
    everyone = asyncio.Barrier(len(LAMPS))

    async def script(body):
        (room,) = (room for room in LAMPS if room in body["messages"][-1]["content"])
        # The first to ask is answered last.
        await asyncio.sleep(0.01 * (len(LAMPS) - await everyone.wait()))
        return Says(calls=(on(area=room, domain=["light"]),))

    server.script = script
    results = await asyncio.gather(*(say("Включи свет", room=room) for room in LAMPS))
    for result, (_, name) in zip(results, LAMPS.values(), strict=True):
        assert speech(result).startswith(f"{name} включ")
    assert as_orders(house.journal) == {entity_id: "on" for entity_id, _ in LAMPS.values()}
