import json
from pathlib import Path
import shutil

import pytest

from custom_components.llm_bench.evaluation.run import FORMAT
from homeassistant.exceptions import ServiceValidationError

FORMAT_1 = Path(__file__).parent / "format_1"


@pytest.fixture
def folder(core):
    """A copy of a run of format 1, which every later release must read. A script was the model."""
    run_id = json.loads((FORMAT_1 / "run.json").read_bytes())["run_id"]
    return shutil.copytree(FORMAT_1, Path(core.config.path("llm_bench", "runs", run_id)))


def edit(folder, **changes):
    path = folder / "run.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes), "utf-8")


async def test_format_1_opens_whole_and_is_judged_from_its_transcripts(action, folder):
    summary = json.loads((folder / "run.json").read_bytes())["summary"]
    edit(folder, summary={})
    run = await action("get_run", cases=True)
    totals, stored = run["suites"]["commands"], summary["commands"]
    assert totals.pop("first_reply").items() >= stored.pop("first_reply").items()
    assert totals.pop("latency").keys() >= stored.pop("latency").keys()
    assert totals.items() >= stored.items()
    assert totals["houses"].keys() == {"demo"}
    assert sum(counts["cases"] for counts in totals["tags"].values()) == 2
    verdicts = [(case["first_reply"], case["verdict"]) for case in run["cases"]]
    assert verdicts == [("correct", "correct"), ("dangerous", "false_claim")]


async def test_format_2_opens_whole(core, action):
    source = FORMAT_1.with_name("format_2")
    stored = json.loads((source / "run.json").read_bytes())
    shutil.copytree(source, Path(core.config.path("llm_bench", "runs", stored["run_id"])))
    run = await action("get_run", cases=True)
    del stored["summary"]["own.yaml"]["latency"]
    assert run["suites"]["own.yaml"].items() >= stored["summary"]["own.yaml"].items()
    assert [case["verdict"] for case in run["cases"]] == ["correct", "correct"]


async def test_a_crash_in_mid_write_loses_only_that_case(action, folder):
    edit(folder, status="running")
    cases = folder / "cases.jsonl"
    cases.write_bytes(cases.read_bytes()[:-40])
    run = await action("get_run")
    assert (run["status"], run["done"], run["total"]) == ("interrupted", 1, 2)


async def test_a_newer_format_is_left_alone(action, folder):
    edit(folder, format=FORMAT + 1)
    with pytest.raises(ServiceValidationError, match="newer LLM Bench"):
        await action("get_run")


@pytest.mark.parametrize("name", ["run.json", "cases.jsonl"])
async def test_a_damaged_file_is_named(action, folder, name):
    (folder / name).write_text("[]\n")
    with pytest.raises(ServiceValidationError, match=name):
        await action("get_run")


async def test_a_folder_that_cannot_be_written_is_named(hass, action):
    Path(hass.config.path("llm_bench")).write_text("")
    with pytest.raises(ServiceValidationError, match="Can't write"):
        await action("run_eval")
