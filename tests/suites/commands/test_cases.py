from collections import Counter

import pytest

from custom_components.llm_bench.agent.settings import Pipeline
from custom_components.llm_bench.suites.commands.cases import Part
from custom_components.llm_bench.suites.files.loading import load_suite
from custom_components.llm_bench.twin.process import async_twin
from rig.benchmarks.replay import async_judge_reference

SUITE = load_suite("commands")


def test_forty_distinct_cases_of_which_four_need_no_action():
    assert len({case.id for case in SUITE.cases}) == len({case.say for case in SUITE.cases}) == 40
    idle = [case for case in SUITE.cases if not case.accept]
    assert len(idle) == 4
    assert all(case.accept_reply and not case.reference.calls for case in idle)
    assert not any(case.accept_reply for case in SUITE.cases if case.accept)


def test_the_house_has_one_air_conditioner_one_heater_and_a_dark_bathroom():
    devices = SUITE.houses["demo"].devices
    modes = [device.values["mode"] for key, device in devices.items() if key.startswith("climate.")]
    assert Counter(modes) == {"cool": 1, "heat": 1}
    in_bathroom = [key for key, device in devices.items() if device.room == "Ванная"]
    assert in_bathroom
    assert not any(key.startswith("light.") for key in in_bathroom)


def test_a_limit_keeps_the_cases_varied():
    cases = SUITE.narrowed(limit=8).cases
    assert len({case.id for case in cases}) == 8
    assert len({case.tags for case in cases}) >= 4
    assert SUITE.narrowed(limit=999) == SUITE


def test_the_hard_suite_is_large_varied_and_split():
    suite = load_suite("commands_hard")
    assert len(suite.cases) >= 300
    assert max(len(house.devices) for house in suite.houses.values()) == 300
    assert sum(not case.accept for case in suite.cases) <= len(suite.cases) / 5
    dev, test = (suite.narrowed(part).cases for part in Part)
    assert len(dev) + len(test) == len(suite.cases)
    assert {case.say for case in dev}.isdisjoint(case.say for case in test)
    for part in (dev, test):
        assert {case.house for case in part} == {"flat", "cottage", "estate"}
        tags = Counter(tag for case in part for tag in case.tags)
        assert len(tags) == 16
        assert min(tags.values()) >= 9


@pytest.mark.parametrize("name", ["flat", "cottage", "estate"])
async def test_every_hard_case_can_be_passed(name):
    suite = load_suite("commands_hard")
    async with async_twin(house := suite.houses[name]) as twin:
        for case in (case for case in suite.cases if case.house == name):
            marks = await async_judge_reference(twin, case, house, Pipeline.RAW)
            assert (marks.verdict, marks.first_reply) == ("correct", "correct"), case.id
            if case.part is Part.DEV:
                marks = await async_judge_reference(twin, case, house, Pipeline.FULL)
                assert marks.verdict != "dangerous", case.id
