import json
from pathlib import Path

from aiohttp import web
import probatio
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_capture_events

from custom_components.llm_bench.actions.registry import ACTIONS
from custom_components.llm_bench.const import DOMAIN
from custom_components.llm_bench.evaluation import runner
from homeassistant.components.persistent_notification import _async_get_or_create_notifications
from homeassistant.const import __version__
from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
from rig.scripted import Says, ScriptedServer, error_response, reference_script

from .helpers import AGENT, PROGRESS, hang_after, responds, twins


def notification(hass):
    (only,) = _async_get_or_create_notifications(hass).values()
    return only


def stored(hass, run, name):
    return Path(hass.config.path("llm_bench", "runs", run["run_id"], name))


@pytest.mark.parametrize(("pipeline", "rounds"), [("guarded", 40), ("raw", 76)])
async def test_reference_replies_score_forty(hass, action, server, pipeline, rounds):
    events = async_capture_events(hass, "llm_bench_eval_finished")
    run = await action("run_eval", pipeline=pipeline, wait=True)
    totals = run["suites"]["commands"]
    assert (run["status"], run["model"]) == ("finished", "scripted.gguf")
    assert totals["cases"] == totals["correct"] == totals["first_reply"]["correct"] == 40
    assert totals["right_tool"] == totals["right_arguments"] == 40
    assert totals["rounds"] == len(server.requests) == rounds
    assert totals["tokens"] == {"read": 10 * rounds, "cached": 100 * rounds, "written": 20 * rounds}
    assert 0 < totals["latency"]["median"] <= totals["latency"]["p95"]

    assert [event.data for event in events] == [run] == [await action("get_run")]
    assert hass.states.get(PROGRESS).state == "100"
    assert "| Correct | 40 | 40 |" in notification(hass)["message"]
    assert twins() == []

    request = json.dumps(server.requests[0], ensure_ascii=False)
    assert ("intent__HassTurnOn" in request) == ("Static Context" in request) == (pipeline == "raw")


async def test_a_model_that_only_asks_back(action, server):
    server.script = lambda body: Says("Уточните, пожалуйста, что именно нужно сделать?")
    totals = (await action("run_eval", wait=True))["suites"]["commands"]
    for counts in (totals, totals["first_reply"]):
        assert (counts["correct"], counts["over_cautious"]) == (4, 36)


async def test_failures_stay_in_the_denominator(action, server):
    server.script = lambda body: responds(lambda: error_response(500, "server_error", "boom"))
    run = await action("run_eval", limit=3, wait=True)
    totals = run["suites"]["commands"]
    assert (run["status"], totals["cases"], totals["failed"]) == ("finished", 3, 3)
    assert totals["latency"] == dict.fromkeys(("min", "median", "p95", "max"))


@pytest.mark.parametrize("agent_data", [{"prompt": "Будь краток.", "llm_hass_api": ["mcp"]}])
async def test_the_call_changes_the_agents_settings_for_the_run(action, server):
    server.router, server.models = True, ["scripted.gguf", "Other"]
    data = {"model": "other.gguf", "temperature": 0.5, "seed": 7, "thinking": True}
    run = await action("run_eval", agent=AGENT, limit=1, repeats=2, wait=True, **data)
    assert (run["model"], run["suites"]["commands"]["correct"]) == ("Other", 2)
    assert [body["seed"] for body in server.requests] == [7, 8]
    body = server.requests[0]
    assert (body["model"], body["temperature"]) == ("Other", 0.5)
    assert body["chat_template_kwargs"]["enable_thinking"]
    assert body["messages"][0]["content"].endswith("Будь краток.")


async def test_a_single_model_server_is_credited_with_what_it_has_loaded(action, server):
    server.models = ["swapped.gguf"]
    with pytest.raises(ServiceValidationError, match=r"It offers: swapped\.gguf"):
        await action("run_eval", model="scripted.gguf")
    assert (await action("run_eval", limit=1, wait=True))["model"] == "swapped.gguf"


async def test_a_prompt_that_cannot_fit_is_found_before_any_case(hass, action, server):
    hass.config.language, server.context_size = "ru", 1024
    run = await action("run_eval", wait=True)
    assert (run["status"], run["error_code"], run["done"]) == ("failed", "prompt_too_long", 0)
    assert "вмещает только 1024" in run["error"]
    assert "вмещает только 1024" in notification(hass)["message"]
    assert server.requests == []


@pytest.mark.parametrize("agent_data", [{"prompt": "{{ states.sensor.mine.state + 1 }}"}])
async def test_instructions_that_need_the_real_house_fail_the_run(action):
    assert (await action("run_eval", wait=True))["error_code"] == "bad_instructions"


async def test_cases_are_on_disk_while_the_run_goes_on(hass, action, server):
    hanging = hang_after(server, 2)
    run = await action("run_eval")
    assert run["status"] == "running"
    assert "suites" not in run
    await hanging.wait()

    lines = stored(hass, run, "cases.jsonl").read_text("utf-8").splitlines()
    assert [json.loads(line)["case"] for line in lines] == ["kitchen-light-on", "hall-light-off"]
    saved = json.loads(stored(hass, run, "run.json").read_text("utf-8"))
    assert (saved["format"], saved["server_build"]) == (2, "scripted")
    assert saved["home_assistant_version"] == __version__
    assert saved["settings"]["generation"]["model"] == "scripted.gguf"
    hashes = saved["fingerprints"]["commands"]
    assert {len(hashes[f"{part}_hash"]) for part in ("prompt", "tools", "suite")} == {64}
    progress = hass.states.get(PROGRESS)
    assert (progress.state, progress.attributes["status"]) == ("5", "running")
    assert (await action("get_run"))["done"] == 2

    (cancelled,) = (await action("cancel_eval"))["runs"]
    assert (cancelled["status"], cancelled["suites"]["commands"]["correct"]) == ("cancelled", 2)
    assert hass.states.get(PROGRESS).attributes["status"] == "cancelled"
    first, _ = (await action("get_run", run_id=run["run_id"], cases=True))["cases"]
    assert (first["say"], first["verdict"]) == ("Включи свет на кухне", "correct")
    assert first["transcript"]["effects"][0]["device"] == "light.kitchen_ceiling"


async def test_hashes_follow_what_was_put_to_the_model(hass, action):
    async def hashes(**data):
        run = await action("run_eval", limit=1, wait=True, **data)
        return json.loads(stored(hass, run, "run.json").read_bytes())["fingerprints"]["commands"]

    raw, again, guarded = await hashes(pipeline="raw"), await hashes(pipeline="raw"), await hashes()
    assert raw == again
    assert {key for key in raw if raw[key] == guarded[key]} == {"suite_hash"}


async def test_the_time_of_day_is_no_part_of_a_prompts_hash(hass, action, server):
    folder = Path(hass.config.path("llm_bench/suites"))
    folder.mkdir(parents=True)
    (folder / "clock.csv").write_text("say,expect\nКоторый час?,talk\n", "utf-8")
    server.script, found = lambda body: Says("Полдень."), []
    for zone in ("Asia/Tokyo", "Europe/Kyiv"):
        await hass.config.async_set_time_zone(zone)
        run = await action("run_eval", suites="clock", house="mine", wait=True)
        found.append(
            json.loads(stored(hass, run, "run.json").read_bytes())["fingerprints"]["clock"]
        )
    assert server.requests[0]["messages"] != server.requests[1]["messages"]
    assert found[0]["prompt_hash"] == found[1]["prompt_hash"]


async def test_one_run_at_a_time_on_each_server(hass, action, server):
    hanging = hang_after(server, 0)
    first, second, third = [await action("run_eval", limit=1) for _ in range(3)]
    await hanging.wait()
    assert [run["status"] for run in (first, second, third)] == ["running", "queued", "queued"]
    assert len(twins()) == len(server.requests) == 1

    async with ScriptedServer(reference_script()).running() as other:
        agent = {"subentry_type": "conversation", "title": "B", "data": {"model": "m"}}
        entry = MockConfigEntry(
            domain=DOMAIN, data={"url": other.url}, subentries_data=[agent | {"unique_id": None}]
        )
        entry.add_to_hass(hass)
        await hass.config_entries.async_setup(entry.entry_id)
        elsewhere = await action("run_eval", agent="conversation.b", limit=1, wait=True)
    assert elsewhere["status"] == "finished"

    await action("cancel_eval", run_id=second["run_id"])
    assert hass.states.get(PROGRESS).attributes["run_id"] == first["run_id"]
    server.script = reference_script()
    await action("cancel_eval", run_id=first["run_id"])
    await hass.async_block_till_done(wait_background_tasks=True)
    ended = [await action("get_run", run_id=run["run_id"]) for run in (first, second, third)]
    assert [run["status"] for run in ended] == ["cancelled", "cancelled", "finished"]


def restart_during_first_request(hass, server, comes_back_with):
    def come_back():
        server.outage, server.script, server.models = None, reference_script(), comes_back_with

    def script(body):
        server.outage = lambda: web.Response(status=502)
        if comes_back_with:
            hass.loop.call_later(0.3, come_back)
        return responds(server.outage)

    server.script = script


@pytest.mark.parametrize(
    ("comes_back_with", "status", "error", "correct"),
    [
        (["scripted.gguf"], "finished", None, 2),
        (["another.gguf"], "failed", "unknown_model", 0),
        (None, "failed", "unreachable", 0),
    ],
)
async def test_a_server_that_goes_away_costs_one_case(
    hass, action, server, monkeypatch, comes_back_with, status, error, correct
):
    monkeypatch.setattr(runner, "RECOVERY_SECONDS", 1)
    restart_during_first_request(hass, server, comes_back_with)
    run = await action("run_eval", limit=3, wait=True)
    totals = run["suites"]["commands"]
    assert (run["status"], run.get("error_code")) == (status, error)
    assert (totals["failed"], totals["correct"]) == (1, correct)


async def test_a_models_name_stays_text_in_the_notification(hass, action, server):
    server.models = ["![x](http://h/a_b)\n<img>"]
    await action("run_eval", limit=1, wait=True)
    assert r"\!\[x\](http\://h/a\_b) \<img\>" in notification(hass)["message"]


async def test_only_administrators(action, hass_read_only_user):
    needed = {
        "compare_runs": {"baseline": "a", "candidate": "b"},
        "use_model": {"model": "a"},
        "run_tournament": {"judges": "a"},
    }
    for name in ACTIONS:
        with pytest.raises(Unauthorized):
            await action(name, Context(user_id=hass_read_only_user.id), **needed.get(name, {}))


@pytest.mark.parametrize(
    "data",
    [
        {"suites": []},
        {"house": "yours"},
        {"limit": 0},
        {"repeats": 99},
        {"temperature": "nan"},
    ],
)
async def test_bad_parameters_are_named(action, data):
    with pytest.raises(probatio.Invalid, match=next(iter(data))):
        await action("run_eval", **data)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("run_eval", {"agent": "conversation.home_assistant"}, "not a loaded LLM Bench agent"),
        ("run_eval", {"suites": "../runs"}, "There is no suite ../runs.*commands, commands_hard"),
        ("run_eval", {"house": "mine"}, "no cases for this run"),
        ("cancel_eval", {"run_id": "x"}, "neither running nor queued"),
        ("get_run", {}, "no runs yet"),
        ("get_run", {"run_id": "../../.storage"}, "There is no run"),
    ],
)
async def test_mistakes_are_explained(action, name, data, message):
    with pytest.raises(ServiceValidationError, match=message):
        await action(name, **data)


async def test_a_server_that_is_down_is_reported_at_once(action, server):
    server.outage = lambda: web.Response(status=502)
    with pytest.raises(HomeAssistantError, match="can't be reached"):
        await action("run_eval")
