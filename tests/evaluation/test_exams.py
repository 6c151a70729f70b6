from dataclasses import replace
import json
from pathlib import Path

import pytest

from custom_components.llm_bench.suites.files.loading import load_documents
from custom_components.llm_bench.suites.public.knowledge_sets import KNOWLEDGE_SETS
from custom_components.llm_bench.suites.public.sets import async_load
from custom_components.llm_bench.suites.public.shelf import Shelf
from homeassistant.exceptions import ServiceValidationError
from rig.scripted import Says, error_response, exam_script, reference_script

from .. import public_files
from ..helpers import notifications, responds

SUITES = {"extraction": 24, "json_schema": 12, "belebele": 100, "mmlu": 100, "mgsm": 40}


@pytest.fixture(autouse=True)
async def datasets(core, server):
    public_files.put_by_hand(folder := Path(core.config.path("llm_bench", "datasets")))
    tasks = list(load_documents().tasks)
    for public in KNOWLEDGE_SETS.values():
        tasks += (await async_load(public, Shelf(folder, session=None), None)).tasks
    tasks = [
        replace(task, expected={"n": task.schema["properties"]["n"]["const"]})
        if task.kind == "example"
        else task
        for task in tasks
    ]
    server.script = exam_script(tasks, reference_script())
    return folder


def refusal(status, message):
    return responds(lambda: error_response(status, "server_error", message))


async def test_reference_replies_against_a_constant_one(hass, action, server):
    right = await action("run_eval", suites=[*SUITES, "commands"], modes=["a", "B", "C"], wait=True)
    for name, size in SUITES.items():
        assert right["suites"][name]["cases"] == right["suites"][name]["correct"] == size
    documents = right["suites"]["extraction"]
    assert [mode["valid"] for mode in documents["modes"].values()] == [24] * 3
    assert (documents["fields_right"], documents["invented"], documents["absent"]) == (1, 0, 11)
    assert (right["suites"]["mgsm"]["tokens_a_second"], right["memory"]) == (10, "n/a")
    assert right == await action("get_run")
    assert "### Russian quality" in notifications(hass)[0]

    server.script = lambda body: Says("A")
    constant = await action("run_eval", suites=[*SUITES, "commands"], wait=True)
    scores = {name: constant["suites"][name]["correct"] for name in SUITES}
    assert scores["extraction"] == scores["json_schema"] == scores["mgsm"] == 0
    for name in ("belebele", "mmlu"):
        totals = constant["suites"][name]
        assert (
            20 <= scores[name] == totals["free_correct"] == totals["letters"]["expected"]["A"] <= 30
        )
        assert totals["letters"]["held"] == {"A": 100, "B": 0, "C": 0, "D": 0, "none": 0}

    found = await action("compare_runs", baseline=right["run_id"], candidate=constant["run_id"])
    assert {one["verdict"] for one in found["suites"].values()} == {"worse"}
    assert (len(found["suites"]["mgsm"]["lost"]), [*found["differences"]]) == (40, ["modes"])

    exported = await action("export_run", run_id=[right["run_id"], constant["run_id"]])
    text = Path(exported["path"]).read_text("utf-8")
    assert text == exported["content"]
    for row in (
        "| Model | Cases | Valid A | Valid B | Valid C | Fields A | Fields B | Fields C |",
        "| scripted.gguf | 24 | n/a | n/a | 0% | n/a | n/a | 0.0% |",
        "| scripted.gguf | guarded | 40 | 100% | 100% | 100% | 0/4 |",
        "| mgsm (40) | Tokens/s | Characters/s | Memory, GiB |",
        "These files differ from the pinned ones",
    ):
        assert row in text


async def test_each_mode_sends_its_own_schema(action, server):
    await action("run_eval", suites="extraction", limit=1, modes=["C", "A", "B"], wait=True)
    plain, given, safe = server.requests
    assert plain["messages"] == given["messages"] == safe["messages"]
    patterns = [
        body["response_format"]["json_schema"]["schema"]["properties"]["date"]["pattern"]
        for body in (given, safe)
    ]
    assert "response_format" not in plain
    assert patterns == [r"^\d{4}-\d{2}-\d{2}$", r"^[0-9]{4}[\x2d][0-9]{2}[\x2d][0-9]{2}$"]


async def test_how_requests_for_json_end_is_counted_apart(action, server):
    answers = iter(
        [
            Says('{"n": 0}'),
            Says('{"n": "x"}'),
            Says('{"n": 2}', finish="length"),
            refusal(400, "JSON schema conversion failed"),
            refusal(500, "out of memory"),
        ]
    )
    server.script = lambda body: next(answers)
    totals = (await action("run_eval", suites="json_schema", limit=5, wait=True))["suites"][
        "json_schema"
    ]
    keys = ("correct", "valid", "invalid", "ran_away", "unsupported", "failed")
    assert [totals[key] for key in keys] == [1] * 6


@pytest.mark.parametrize(
    ("refused", "correct", "held_by"),
    [({"grammar"}, 3, ["enum"]), ({"grammar", "response_format"}, "n/a", [])],
)
async def test_a_model_that_takes_no_plain_grammar(action, server, refused, correct, held_by):
    script = server.script
    server.script = lambda body: (
        refusal(500, "empty grammar") if refused & {*body} else script(body)
    )
    run = await action("run_eval", suites="mmlu", limit=3, wait=True)
    totals = run["suites"]["mmlu"]
    assert (totals["correct"], totals["held_by"], totals["free_correct"], totals["failed"]) == (
        correct,
        held_by,
        3,
        0,
    )


async def test_missing_data_fails_that_suite_alone(action, server, datasets, monkeypatch):
    monkeypatch.setattr("custom_components.llm_bench.suites.public.reading.GITHUB", server.url)
    (path := datasets / "mgsm/mgsm_ru.tsv").unlink()
    run = await action("run_eval", suites=["mgsm", "mmlu"], limit=2, wait=True)
    missing = run["suites"]["mgsm"]
    assert (run["status"], run["suites"]["mmlu"]["correct"], missing["correct"]) == (
        "finished",
        2,
        "n/a",
    )
    assert f"HTTP 404. Download {server.url}/google-research/" in missing["error"]
    assert missing["error"].endswith(f"save it as {path}")
    alone = await action("run_eval", suites="mgsm", wait=True)
    assert (alone["status"], alone["error_code"]) == ("failed", "no_data")


async def test_a_case_shows_its_wrong_fields(action, server):
    (task, *_) = load_documents().tasks
    server.script = lambda body: Says(json.dumps(task.expected | {"total": 1}))
    await action("run_eval", suites="extraction", limit=1, wait=True)
    (case,) = (await action("get_run", cases=True))["cases"]
    (wrong,) = (field for field in case["modes"]["C"]["compared"] if not field["is_right"])
    assert (case["verdict"], wrong["path"], wrong["expected"], wrong["given"]) == (
        "missed",
        "$.total",
        3310.5,
        1,
    )


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("run_eval", {"suites": "mgsm", "pipeline": "home_assistant"}, "does not work with"),
        ("tune", {"suite": "extraction"}, "Tuning needs a suite"),
    ],
)
async def test_what_needs_commands_says_so(action, name, data, message):
    with pytest.raises(ServiceValidationError, match=message):
        await action(name, **data)
