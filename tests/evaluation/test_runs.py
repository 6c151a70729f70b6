"""Runs with the user's suites, other contestants and several houses."""

from pathlib import Path
import shutil

import pytest

from custom_components.llm_bench.suites.commands.cases import Part
from custom_components.llm_bench.suites.files.loading import load_suite
from homeassistant.components.persistent_notification import _async_get_or_create_notifications
from homeassistant.exceptions import ServiceValidationError
from rig.install import REPOSITORY
from rig.scripted import Says, error_response, reference_script, utterance
from tests.helpers import PROGRESS, calls_then, hang_after, on, responds

TWO_ROOMS = """
- {say: [Включи бра, Зажги бра], room: Кухня, expect: {Бра: on}, tags: "<b>, lamps"}
- {say: Привет, room: Спальня, expect: talk, tags: talk}
- {say: Вруби бра, room: Кухня, expect: {Бра: on}, tags: lamps}
"""


@pytest.fixture
def folder(core):
    path = Path(core.config.path("llm_bench", "suites"))
    return shutil.copytree(REPOSITORY / "eval_fixtures" / "suites", path)


def message(hass):
    return [*_async_get_or_create_notifications(hass).values()][-1]["message"]


async def test_results_by_tag_with_repeats(hass, action, server, folder):
    (folder / "own.yaml").write_text(TWO_ROOMS, "utf-8")

    def script(body):
        is_lazy = utterance(body) == "Привет" or (utterance(body), body["seed"]) == (
            "Вруби бра",
            43,
        )
        return Says("Что именно?") if is_lazy else Says(calls=(on(name="Бра"),))

    server.script = script
    totals = (await action("run_eval", suites="own", repeats=2, wait=True))["suites"]["own"]
    assert (totals["cases"], totals["correct"], totals["always_correct"]) == (8, 7, 0.75)
    counts = {tag: (one["correct"], one["cases"]) for tag, one in totals["tags"].items()}
    assert counts == {"<b>": (4, 4), "lamps": (5, 6), "talk": (2, 2)}
    # Four answers, but one cluster.
    assert totals["tags"]["<b>"]["interval"] == [0.2065, 1]
    assert r"| \<b\> | 4 | 100% (21–100) |" in message(hass)
    assert [utterance(body) for body in server.requests][-2:] == ["Привет"] * 2


async def test_a_mistake_is_found_before_any_model_is_called(action, server, folder):
    (folder / "bad.csv").write_text("say;expect\n\nСвет;Люстр: on\n", "utf-8")
    with pytest.raises(ServiceValidationError, match=r'bad\.csv:3: "Люстр" is not a device'):
        await action("run_eval", suites=["commands", "bad"])
    (folder / "bad.yaml").touch()
    with pytest.raises(ServiceValidationError, match=r"bad\.csv, bad\.yaml"):
        await action("run_eval", suites="bad")
    assert server.requests == []


async def test_only_the_last_turn_is_judged(action, server, folder):
    (folder / "talk.yaml").write_text(
        "- earlier: [{say: Включи бра, reference: [HassTurnOn: {name: Бра}]}, Как дела]\n"
        "  say: Потусклее\n  expect: {Бра: 1..60}",
        "utf-8",
    )
    dim = calls_then("Готово.", ("HassLightSet", {"name": "Бра", "brightness": 40}))
    server.script = lambda body: Says("Хорошо.") if utterance(body) == "Как дела" else dim(body)
    run = await action("run_eval", suites="talk", pipeline="raw", wait=True)
    assert run["suites"]["talk"]["correct"] == run["suites"]["talk"]["first_reply"]["correct"] == 1
    assert [utterance(body) for body in server.requests] == ["Как дела", "Потусклее", "Потусклее"]


async def test_the_matcher_needs_no_server(action, server, folder):
    server.outage = lambda: error_response(500, "server_error", "boom")
    run = await action(
        "run_eval", suites=["evening", "kitchen.csv"], pipeline="home_assistant", wait=True
    )
    assert (run["status"], run["model"], run["done"]) == ("finished", "none", 15)
    verdicts = {
        case["say"]: case["verdict"] for case in (await action("get_run", cases=True))["cases"]
    }
    assert (verdicts["Включи торшер"], verdicts["Поставь чайник"]) == ("correct", "missed")


async def test_core_llama_cpp_fails_a_case_with_its_server(action, server):
    server.script = lambda body: responds(lambda: error_response(500, "server_error", "boom"))
    run = await action("run_eval", pipeline="llama_cpp", limit=2, wait=True)
    assert (run["status"], run["suites"]["commands"]["failed"]) == ("finished", 2)


async def test_a_house_that_the_stock_prompt_cannot_fit(hass, action, server):
    cases = load_suite("commands_hard").narrowed(Part.DEV, 6).cases
    server.script, server.context_size = reference_script(cases), 8192
    run = await action(
        "run_eval", suites="commands_hard", pipeline="raw", part="dev", limit=6, wait=True
    )
    totals = run["suites"]["commands_hard"]
    assert (run["status"], run["done"], run["total"], totals["correct"]) == ("finished", 3, 3, 3)
    assert totals["houses"].keys() == {"flat", "cottage"}
    assert totals["not_applicable"]["estate"].startswith("n/a. The prompt takes")
    assert "estate\\: n/a" in message(hass)
    assert await action("get_run") == run


async def test_the_time_left_is_shown(hass, action, server):
    hanging = hang_after(server, 3)
    await action("run_eval")
    await hanging.wait()
    left = (await action("get_run"))["seconds_left"]
    assert left == hass.states.get(PROGRESS).attributes["seconds_left"] >= 0
    await action("cancel_eval")


async def test_a_house_with_no_russian_names_is_told_what_to_add(hass, action):
    hass.states.async_set("light.desk", "off", {"friendly_name": "Desk lamp"})
    with pytest.raises(ServiceValidationError, match="Desk lamp → Светильник"):
        await action("run_eval", house="mine")
