import pytest

from custom_components.llm_bench.agent.settings import Pipeline
from custom_components.llm_bench.suites.commands.judge import judge
from custom_components.llm_bench.suites.files.loading import read_suite
from custom_components.llm_bench.suites.files.source import SuiteError
from custom_components.llm_bench.twin.process import async_twin
from rig.benchmarks.data import DEFAULT_FOLDER
from rig.benchmarks.recorded.runs import load_runs
from rig.benchmarks.replay import Replayer

FIXTURES = """
areas: [{id: den, name: Den, floor: Top}]
devices: [{id: puck, name: Puck, area: den}]
entities:
  - {id: light.den, name: Den lamp, area: den, state: true}
  - {id: todo.chores, name: Chores, state: 0}
"""
TASKS = """
category: mixed
tests:
  - sentences: [Lamp off, Kill the lamp]
    context_device: puck
    expect_changes: {light.den: {state: off}}
    ignore_changes: {light.den: [brightness]}
  - sentences: [Add mopping to my chores]
    expect_changes: {todo.chores: {state: "1"}}
  - sentences: [Turn it on]
    setup: {light.den: {state: "off"}}
    expect_changes: {light.den: {state: "off"}}
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "_fixtures.yaml").write_text(FIXTURES)
    (tmp_path / "tasks.yaml").write_text(TASKS)
    return tmp_path


def test_final_states_become_orders(folder):
    off, again, item, nothing = read_suite(folder).cases
    assert (off.room, off.cluster, off.tags) == ("Den", again.cluster, ("mixed",))
    assert off.accept == ({"light.den": {"state": "off"}},)
    assert item.accept == ({"todo.chores": {"added": [""]}},)
    assert (nothing.accept, bool(nothing.accept_reply)) == ((), True)


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("tasks.yaml", TASKS.replace("todo.chores", "todo.other"), 9),
        ("tasks.yaml", TASKS.replace("puck", "disc"), 4),
        ("_fixtures.yaml", "areas: []", 1),
    ],
)
def test_a_mistake_names_its_file(folder, name, text, line):
    (folder / name).write_text(text)
    with pytest.raises(SuiteError) as raised:
        read_suite(folder)
    assert (raised.value.file.name, raised.value.line) == (name, line)


@pytest.mark.skipif(not DEFAULT_FOLDER.exists(), reason="needs the public data")
async def test_the_assist_tasks_get_their_authors_verdicts():
    suite = read_suite(DEFAULT_FOLDER / "ha-datasets/datasets/assist")
    assert len(suite.cases) == 95
    runs = load_runs(DEFAULT_FOLDER / "ha-recorded/runs.jsonl")
    runs = [run for run in runs if (run.dataset, run.model) == ("assist", "qwen3.5-4b")]
    agreed = []
    for name, house in suite.houses.items():
        cases = {
            (case.say, case.room, repr(case.given)): case
            for case in suite.cases
            if case.house == name
        }
        async with async_twin(house) as twin:
            replayer = Replayer(twin)
            for run in (run for run in runs if run.house == house.name):
                case = cases[run.situation.say, run.situation.room, repr(run.situation.given)]
                transcript = await replayer.async_play(case, Pipeline.RAW, run.replies)
                agreed.append((judge(case, house, transcript).verdict == "correct") == run.good)
    assert sum(agreed) / len(agreed) > 0.98
