"""Benchmarks of new models. They use documents where they can, which need no twin."""

import asyncio
from datetime import timedelta
import json
from pathlib import Path

from aiohttp import web
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_capture_events,
    async_fire_time_changed,
    async_mock_service,
)

from custom_components.llm_bench.evaluation import runner
from custom_components.llm_bench.suites.files.loading import load_documents
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from rig.scripted import Says, ScriptedServer, exam_script, reference_script

from ..helpers import hang_after, notifications, on, responds, until

HOUSE = "scripted.gguf"
TASKS = load_documents().tasks
RIGHT = exam_script(TASKS, lambda body: Says("4"))


def knows(**counts):
    """Models that are right on the first so many documents."""

    def script(body):
        known = [task.prompt for task in TASKS[: counts.get(body["model"], 12)]]
        return RIGHT(body) if body["messages"][-1]["content"] in known else Says("{}")

    return script


@pytest.fixture(autouse=True)
def router(server):
    server.router, server.models, server.script = True, [HOUSE, "new"], knows(new=24)


@pytest.fixture
def night(action):
    async def run(**data):
        return await action("benchmark_new_models", **{"suites": "extraction", "wait": True} | data)

    return run


def outcomes(response):
    return [(run["model"], run["status"]) for run in response["runs"]]


def asked(server, model):
    prompts = [
        body["messages"][-1]["content"] for body in server.requests if body["model"] == model
    ]
    return [task.id for prompt in prompts for task in TASKS if task.prompt == prompt]


async def test_each_new_model_gets_a_verdict_once(hass, night, action, server):
    server.models += ["broken", "same", "weak"]
    server.broken, server.script = {"broken"}, knows(new=24, same=13, weak=0)
    ended = async_capture_events(hass, "llm_bench_eval_finished")
    nights = async_capture_events(hass, "llm_bench_benchmark_finished")
    first = await night()
    await hass.async_block_till_done()
    assert [event.data for event in ended] == first["runs"]
    assert [(run["model"], run["status"], run["verdict"]) for run in nights[0].data["runs"]] == [
        (HOUSE, "finished", None),
        ("broken", "failed", None),
        ("new", "finished", "better"),
        ("same", "finished", "within_noise"),
        ("weak", "finished", "worse"),
    ]
    (notification,) = notifications(hass)
    assert f"**new**: better than {HOUSE}. Correct\\: 24 against 12, of 24." in notification
    assert "broken: failed. The server has no model that it can load" in nights[0].data["message"]
    assert server.loaded == [HOUSE]
    assert hass.states.get("sensor.llama_server_last_run").state == "worse"
    assert hass.states.get("sensor.llama_server_best_model").state == "new"
    assert await action("get_run", run_id=first["runs"][2]["run_id"]) == first["runs"][2]

    server.requests.clear()
    later = [await night() for _ in range(3)]
    assert [*map(outcomes, later)] == [[("broken", "failed")]] * 2 + [[]]
    assert (later[-1]["given_up"], server.requests, server.loaded) == (["broken"], [], [HOUSE])
    server.broken.clear()
    assert outcomes(await night(force=True, include="BROK")) == [("broken", "finished")]
    assert await night() == {"runs": [], "given_up": [], "errors": {}}


async def test_other_settings_need_other_results_and_names_filter_them(night, server):
    server.models += ["Qwen3-4B", "Qwen3-8B"]
    first = await night(limit=1, include=["qwen*b"], exclude="8b")
    assert [run["model"] for run in first["runs"]] == [HOUSE, "Qwen3-4B"]
    assert [run["model"] for run in (await night(limit=1))["runs"]] == ["Qwen3-8B", "new"]
    assert len((await night(limit=2))["runs"]) == 4


async def test_a_more_accurate_model_with_more_dangerous_errors_is_not_better(hass, night, server):
    right = reference_script()

    def script(body):
        if "Спасибо" in body["messages"][-1]["content"] and body["model"] == "new":
            return Says(calls=(on(name="Чайник"),))
        return right(body) if body["model"] == "new" else Says("Какой именно?")

    server.script = script
    found = (await night(suites="commands"))["runs"][1]["comparison"]
    assert found["p_value"] < 0.001
    assert (found["verdict"], found["more_dangerous"]) == ("within_noise", True)
    assert hass.states.get("sensor.llama_server_best_model").state == HOUSE


async def test_the_house_changes_its_states_and_the_results_still_count(hass, house, night, server):
    server.script = lambda body: Says("Нет.")
    await night(suites="commands", house="mine", limit=3, include=HOUSE)
    hass.states.async_set("light.sconce", "unavailable", hass.states.get("light.sconce").attributes)
    (run,) = (await night(suites="commands", house="mine", limit=3))["runs"]
    assert (run["model"], run["comparison"]["cases"]) == ("new", 3)


async def test_a_deadline_stops_it_and_the_next_night_goes_on(hass, night, server):
    await night(include=HOUSE)
    script, hanging = server.script, hang_after(server, 10)
    deadline = dt_util.now() + timedelta(seconds=5)
    (started,) = (await night(wait=False, deadline=f"{deadline:%H:%M:%S}"))["runs"]
    await hanging.wait()
    with pytest.raises(ServiceValidationError, match="already being benchmarked"):
        await night()
    await until(lambda: len(notifications(hass)) == 2)
    await hass.async_block_till_done(wait_background_tasks=True)
    assert "will go on next time" in notifications(hass)[1]
    assert server.loaded == [HOUSE]

    server.script, cut_short = script, asked(server, "new")[-1]
    (run,) = (await night())["runs"]
    assert (run["run_id"], run["comparison"]["verdict"]) == (started["run_id"], "better")
    assert sorted(asked(server, "new")) == sorted([cut_short, *(task.id for task in TASKS)])


async def test_a_server_that_dies_loses_no_case_and_counts_none_twice(night, server, monkeypatch):
    monkeypatch.setattr(runner, "RECOVERY_SECONDS", 0)
    script = server.script

    def dies(body):
        if len(asked(server, HOUSE)) < 6:
            return script(body)
        server.outage = lambda: web.Response(status=502)
        return responds(server.outage)

    server.script = dies
    cut, waiting = (await night())["runs"]
    assert (cut["error_code"], cut["suites"]["extraction"]["correct"], waiting["done"]) == (
        "unreachable",
        5,
        0,
    )
    server.script, server.outage = script, None
    totals = (await night())["runs"][0]["suites"]["extraction"]
    assert (totals["cases"], totals["correct"], totals["failed"]) == (24, 12, 0)
    assert len(asked(server, HOUSE)) == 25


async def test_a_replaced_file_is_noticed_once_it_is_loaded(night, server):
    await night(limit=1)
    server.sizes = {"new": 2}
    assert outcomes(await night(limit=1)) == []
    assert outcomes(await night(limit=1, recheck=True)) == [("new", "finished")]
    server.sizes[HOUSE] = 3
    assert outcomes(await night(limit=1)) == [(HOUSE, "finished")]


async def test_one_run_never_mixes_two_files(hass, night, action, server):
    await night(include=HOUSE)
    script, hanging = server.script, hang_after(server, 10)
    await night(wait=False)
    await hanging.wait()
    await action("cancel_eval")
    await hass.async_block_till_done(wait_background_tasks=True)
    server.script, server.sizes = script, {"new": 2}
    (old,), (anew,) = [(await night())["runs"] for _ in range(2)]
    assert (old["error_code"], anew["status"]) == ("model_replaced", "finished")
    assert old["run_id"] != anew["run_id"]


async def test_a_single_model_server(night, server):
    server.router, server.models = False, [HOUSE]
    assert outcomes(await night()) == [(HOUSE, "finished")]
    assert outcomes(await night()) == []
    server.models = ["new"]
    (run,) = (await night())["runs"]
    assert (run["comparison"]["verdict"], run["comparison"]["baseline_model"]) == ("better", HOUSE)


async def test_servers_work_at_once_and_one_that_is_down_spares_the_others(hass, night, server):
    both = asyncio.Barrier(2)

    async def together(body):
        await both.wait()
        return Says("4")

    server.script, server.models = together, [HOUSE]
    async with ScriptedServer(together).running() as other:
        agent = {
            "subentry_type": "conversation",
            "title": "B",
            "data": {"model": HOUSE},
            "unique_id": None,
        }
        entry = MockConfigEntry(
            domain="llm_bench", data={"url": other.url}, subentries_data=[agent]
        )
        entry.add_to_hass(hass)
        await hass.config_entries.async_setup(entry.entry_id)
        assert outcomes(await night(limit=1)) == [(HOUSE, "finished")] * 2
        server.outage, other.script = lambda: web.Response(status=502), RIGHT
        response = await night(limit=2)
    assert (outcomes(response), [*response["errors"]]) == ([(HOUSE, "finished")], [server.url])


@pytest.mark.parametrize("name", ["benchmark_new_models", "run_eval"])
async def test_a_run_goes_on_after_a_reload(hass, entry, action, server, name):
    script, hanging = server.script, hang_after(server, 9)
    await action(name, suites="extraction", **{"model": "new"} if name == "run_eval" else {})
    await hanging.wait()
    server.script = script
    await hass.config_entries.async_reload(entry.entry_id)
    await hass.async_block_till_done(wait_background_tasks=True)
    run = await action("get_run")
    assert (run["model"], run["status"], run["suites"]["extraction"]["correct"]) == (
        "new",
        "finished",
        24,
    )
    assert len(asked(server, "new")) == 24 + (name == "run_eval")
    assert ("comparison" in run) == (name != "run_eval")
    await entry.runtime_data.upkeep.async_tend()
    assert server.loaded == [HOUSE]


async def test_use_model_switches_the_agent_and_loads_it(hass, entry, action, say, server):
    with pytest.raises(ServiceValidationError, match="It offers"):
        await action("use_model", model="absent")
    assert (await action("use_model", model="NEW.gguf"))["previous"] == HOUSE
    await hass.async_block_till_done(wait_background_tasks=True)
    assert server.loaded == ["new"]
    await say("Привет")
    assert server.requests[-1]["model"] == "new"


async def test_old_transcripts_go_and_their_summaries_stay(hass, entry, night, action, server):
    old, recent = (await night(limit=2))["runs"]
    folder = Path(hass.config.path("llm_bench", "runs", old["run_id"]))
    stored = json.loads((folder / "run.json").read_bytes())
    stored["ended"] = (dt_util.utcnow() - timedelta(days=40)).isoformat()
    (folder / "run.json").write_text(json.dumps(stored))
    (folder / "card.json").unlink()
    await night(limit=2)
    assert len((await action("get_run", run_id=old["run_id"], cases=True))["cases"]) == 2

    flow = await hass.config_entries.options.async_init(entry.entry_id)
    await hass.config_entries.options.async_configure(flow["flow_id"], {"keep_days": 30})
    await hass.async_block_till_done(wait_background_tasks=True)
    assert await action("get_run", run_id=old["run_id"], cases=True) == old | {
        "pruned": True,
        "cases": [],
    }
    assert await action("get_run", run_id=recent["run_id"]) == recent
    with pytest.raises(ServiceValidationError, match="only its summary"):
        await action("compare_runs", baseline=old["run_id"], candidate=recent["run_id"])
    assert outcomes(await night(limit=2)) == []
    server.models.append("newer")
    assert [run["model"] for run in (await night(limit=2))["runs"]] == [HOUSE, "newer"]


async def test_the_blueprint_waits_until_nobody_is_active(hass, action, server):
    assert [(await action("install_blueprint"))["installed"] for _ in range(2)] == [True, False]
    sent, start = (
        async_mock_service(hass, "notify", "send_message"),
        dt_util.now() + timedelta(minutes=5),
    )
    inputs = {
        "start": f"{start:%H:%M:%S}",
        "deadline": f"{start + timedelta(hours=4):%H:%M:%S}",
        "suites": ["extraction"],
        "activity": ["binary_sensor.hall"],
        "notify": ["notify.phone"],
    }
    hass.states.async_set("binary_sensor.hall", "on")
    automation = {
        "alias": "night",
        "use_blueprint": {"path": "llm_bench/nightly.yaml", "input": inputs},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    async_fire_time_changed(hass, start + timedelta(seconds=1))
    await until(lambda: hass.states.get("automation.night").attributes["current"])
    assert server.requests == []
    hass.states.async_set("binary_sensor.hall", "off")
    await until(lambda: sent)
    await hass.async_block_till_done(wait_background_tasks=True)
    assert sent[0].data["entity_id"] == ["notify.phone"]
    assert "new: better than" in sent[0].data["message"]
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)
