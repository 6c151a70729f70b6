"""Exams on a real llama-server. The model knows no Russian, so no score means anything."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from rig import models
from rig.processes import llama_server

from .. import public_files

PHONE = r"""
schema:
  type: object
  properties: {phone: {type: string, pattern: '^\+7\d{10}$'}}
  required: [phone]
documents:
  - text: Call me on 8 (900) 555-01-27.
    expect: {phone: "+79005550127"}
"""


@pytest.fixture
def model(request):
    return models.noise_model(request.param) if hasattr(request, "param") else models.small_model()


@pytest.fixture
def server(tmp_path, socket_enabled, model):
    with llama_server(tmp_path / "server.log", "-m", model, "-t", "1") as url:
        yield SimpleNamespace(url=url)


@pytest.fixture
def agent_data():
    return {"timeout": 500}


@pytest.fixture(autouse=True)
def no_warm_up(monkeypatch):
    monkeypatch.setattr("custom_components.llm_bench.upkeep.Upkeep.async_start", lambda self: None)


async def test_a_digit_class_is_enforced_only_when_made_safe(hass, action):
    (path := Path(hass.config.path("llm_bench/suites/phone.yaml"))).parent.mkdir(parents=True)
    path.write_text(PHONE)
    run = await action("run_eval", suites="phone", modes=["B", "C"], wait=True)
    modes = run["suites"]["phone"]["modes"]
    # Older builds drop the whole grammar, and newer ones let that field be any string.
    assert (modes["B"]["unsupported"] + modes["B"]["invalid"], modes["C"]["valid"]) == (1, 1)

    structure = {
        "mood": {"required": True, "selector": {"select": {"options": ["хорошо", "плохо"]}}},
        "day": {"required": True, "selector": {"date": {}}},
        "name": {"required": True, "selector": {"text": {}}},
    }
    task = {"task_name": "t", "entity_id": "ai_task.llm_bench", "structure": structure}
    task["instructions"] = "Tom was happy on 3 May 2026. Give his mood, the day and his name."
    response = await hass.services.async_call(
        "ai_task", "generate_data", task, blocking=True, return_response=True
    )
    assert response["data"].keys() == structure.keys()


@pytest.fixture
def short_replies(monkeypatch):
    for limit in (
        "writing._MAX",
        "choice._FREE",
        "sums._MAX",
        "correction._SPARE",
        "translation._SPARE",
        "extraction._SPARE",
    ):
        monkeypatch.setattr(f"custom_components.llm_bench.suites.exams.{limit}_TOKENS", 16)


# The small model would take minutes to read these prompts.
@pytest.mark.parametrize("model", ["qwen3"], indirect=True)
async def test_every_exam_in_one_run_and_its_export(hass, action, short_replies):
    public_files.put_by_hand(Path(hass.config.path("llm_bench", "datasets")))
    suites = ["extraction", "json_schema", "belebele", "mmlu", "mgsm"]
    run = await action("run_eval", suites=suites, limit=1, wait=True)
    totals = run["suites"]
    assert (run["status"], run["done"], totals["json_schema"]["correct"]) == ("finished", 5, 1)
    assert totals["belebele"]["held_by"] == totals["mmlu"]["held_by"] == ["grammar"]
    assert totals["json_schema"]["tokens_a_second"] > 0
    text = (await action("export_run"))["content"]
    assert [line for line in text.splitlines() if line.startswith("#")] == [
        "### extraction",
        "### json\\_schema",
        "### Russian quality",
        "### Runs",
    ]


@pytest.mark.parametrize("model", ["qwen3"], indirect=True)
async def test_both_suites_of_nativeness(action, short_replies):
    run = await action("run_eval", suites=["nativeness_ru", "nativeness_uk"], limit=6, wait=True)
    counts = [(one["cases"], one["writing"]["replies"]) for one in run["suites"].values()]
    assert (run["status"], counts) == ("finished", [(5, 1)] * 2)


async def test_the_small_model_is_refused_as_a_judge(action, short_replies):
    runs = [await action("run_eval", suites="writing_ru", limit=1, wait=True) for _ in range(2)]
    ids, name = [run["run_id"] for run in runs], runs[0]["model"]
    found = await action("run_tournament", runs=ids, judges=name, wait=True)
    assert found["error_code"] == "no_games"
    assert "agreement" in found["judges"][name]["refused_for"]
