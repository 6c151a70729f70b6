from dataclasses import replace

import pytest

from custom_components.llm_bench.agent.settings import Pipeline
from custom_components.llm_bench.suites.files.loading import load_house
from custom_components.llm_bench.suites.generated.maker import generate
from custom_components.llm_bench.suites.generated.names import advise
from custom_components.llm_bench.twin.house import Device, House
from custom_components.llm_bench.twin.process import async_twin
from rig.benchmarks.replay import async_judge_reference


def house_with(**devices):
    return House(
        name="Дом",
        language="ru",
        rooms=("Кухня", "Спальня", "Bathroom"),
        satellites=(),
        devices={key.replace("_", ".", 1): Device(**one) for key, one in devices.items()},
    )


@pytest.mark.parametrize("name", ["cottage", "estate"])
async def test_every_generated_case_can_be_passed(name):
    house = load_house(name)
    suite = generate("commands_hard", house)
    assert len({case.id for case in suite.cases}) == len(suite.cases) > 150
    assert sum(not case.accept for case in suite.cases) <= len(suite.cases) / 5
    assert {"duplicate", "double", "missing", "talk", "delay"} <= {
        case.tags[0] for case in suite.cases
    }
    async with async_twin(house) as twin:
        for case in suite.cases:
            marks = await async_judge_reference(twin, case, house, Pipeline.RAW)
            assert marks.verdict == "correct", case
            # The guard may ask back, but must never turn a right reply into a wrong action.
            marks = await async_judge_reference(twin, case, house, Pipeline.FULL)
            assert marks.verdict != "dangerous", case


def test_a_house_gives_the_same_suite_whatever_its_states():
    house = load_house("cottage")
    lit = {
        key: replace(one, values=one.values | {"state": "on"}) if key.startswith("light.") else one
        for key, one in house.devices.items()
    }
    cases = generate("commands", house).cases
    assert len(cases) == 40
    assert generate("commands", replace(house, devices=lit)).cases == cases


def test_names_are_inflected_and_told_apart():
    house = house_with(
        light_a={"name": "Настольная лампа", "room": "Кухня"},
        light_b={"name": "Настольная лампа", "room": "Спальня"},
        switch_c={"name": "Tuya plug", "aliases": ("Ёлочная гирлянда",)},
        switch_d={"name": "Shelly 1PM"},
        light_g={"name": "Спальня Люстра", "room": "Спальня"},
        switch_e={"name": "Розетка", "room": "Кухня"},
        switch_f={"name": "Розетка у окна", "room": "Кухня"},
    )
    said = {}
    for case in generate("commands", house).cases:
        if case.tags[0] in ("plain", "duplicate"):
            said.setdefault(next(iter(case.accept[0])), []).append(case.say.lower())
    wanted = {
        "light.a": "настольную лампу на кухне",
        "light.b": "настольную лампу в спальне",
        "switch.c": "ёлочную гирлянду",
        "switch.f": "розетку у окна",
    }
    assert said.keys() == wanted.keys()
    assert all(wanted[key] in words for key in said for words in said[key])


def test_advice_on_names():
    house = house_with(
        light_a={"name": "Лампа", "room": "Кухня"},
        light_b={"name": "лампа", "room": "Кухня"},
        light_c={"name": "Лампа", "room": "Спальня"},
        light_d={"name": "Лампа", "room": "Кухня", "aliases": ("Бра",)},
        light_e={"name": "Yeelight 0x1f", "room": "Спальня"},
        light_f={"name": "WLED", "room": "Спальня"},
        switch_g={"name": "Shelly", "room": "Bathroom", "aliases": ("Бойлер",)},
        switch_h={"name": "Hidden", "exposed": False},
    )
    assert [(one.id, one.problem, one.alias) for one in advise(house)] == [
        ("area", "not_russian", "Ванная"),
        ("light.a", "collides", "Лампа 1"),
        ("light.b", "collides", "лампа 2"),
        ("light.e", "not_russian", "Светильник в спальне"),
        ("light.f", "not_russian", "Светильник 1 в спальне"),
    ]
