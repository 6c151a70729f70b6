"""Tournaments with simulated players and judges."""

import asyncio
from itertools import groupby
import json
from pathlib import Path
from random import Random
import re
from statistics import mean

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events
from scipy import optimize, stats

from custom_components.llm_bench.evaluation.tournament import ratings
from custom_components.llm_bench.evaluation.tournament.calibration import async_calibrate
from custom_components.llm_bench.evaluation.tournament.judge import Judge
from custom_components.llm_bench.evaluation.tournament.play import Essay, Tournament
from custom_components.llm_bench.evaluation.tournament.ratings import Game
from custom_components.llm_bench.suites.nativeness.items import corrected, forms_of
from custom_components.llm_bench.suites.nativeness.tongue import load_tongue
from homeassistant.components import ai_task
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from rig.scripted import Says

from ..helpers import hang_after, notifications

RUSSIAN = load_tongue("ru")
FAULTY = [corrected(line)[0] for line in RUSSIAN.corrections] + ["делает смысл"]
RIGHT_FORMS = {forms_of(line)[0] for line in RUSSIAN.forms}


def shown(prompt):
    return json.loads(prompt.partition("\n\n")[2])


def faults(text):
    return sum(text.count(one) for one in FAULTY)


def sound(prompt, options, prefers=lambda text: -faults(text)):
    """A judge that knows the right answers."""
    if options is None:
        return ["Делает смысл", "смысл", "мысл", "нет такого"]
    if "tie" not in options:
        return next(line[0] for line in prompt.splitlines() if line[3:] in RIGHT_FORMS)
    first, second = (prefers(shown(prompt)[key]) for key in "AB")
    return "tie" if first == second else "A" if first > second else "B"


def judge_of(answer):
    async def ask(prompt, options):
        return answer(prompt, options)

    return Judge("judge", "ru", ask)


def pedant(prompt, options):
    return sound(prompt, options) if options else shown(prompt)["text"].split()


@pytest.mark.parametrize(
    ("answer", "refused_for"),
    [
        (sound, []),
        (lambda *asked: "A", ["agreement", "position_bias"]),
        (lambda *asked: sound(*asked, len), ["agreement", "length_bias"]),
        (lambda *asked: "tie", ["agreement"]),
        (lambda *asked: None, ["agreement"]),
        (lambda *asked: sound(*asked) if "tie" in asked[1] else "A", ["grammar"]),
        (pedant, ["false_alarms"]),
        (lambda *asked: sound(*asked, lambda text: ("Моё" in text, -faults(text))), ["own_bias"]),
    ],
)
async def test_calibration(answer, refused_for):
    own = [("Задание", "Моё слово.", "Чужое слово.")] * 8
    assert (await async_calibrate(judge_of(answer), own)).failed == refused_for


async def simulated(seed):
    """Return the true places, in the order found. Neighbours are 100 Elo points apart."""
    random, places = Random(seed), [*range(8)]
    random.shuffle(places)
    players = {str(at): {f"p{n}": Essay(f"#{at}", 1, True) for n in range(24)} for at in places}

    def noisy(prompt, options):
        if len(found := [*map(int, re.findall(r"#(\d)", prompt))]) != 2:
            return sound(prompt, options)
        if random.random() < 0.05:
            return None
        return "A" if random.random() < 1 / (1 + 10 ** ((found[0] - found[1]) / 4)) else "B"

    tournament = Tournament(players, None, 6)
    await tournament.async_sit(judge_of(noisy), None, lists_calques=False)
    results = tournament.results()
    assert results["games"] + results["missing"] == 5 * 4 * 6 > results["games"]
    assert all(
        one["interval"][0] < one["rating"] < one["interval"][1] for one in results["ratings"]
    )
    return [int(one["model"]) for one in results["ratings"]]


async def test_eight_players_are_put_in_order_by_a_noisy_judge():
    correlations = [
        stats.spearmanr(await simulated(seed), range(8)).statistic for seed in range(10)
    ]
    assert mean(correlations) >= 0.9


def test_the_ratings():
    assert ratings.elo("ab", [Game("", "", "a", "b", 1), Game("", "", "a", "b", None)]) == {
        "a": 1516,
        "b": 1484,
    }
    games = [
        Game("", "", *pair, score) for pair in ("ab", "bc", "ac") for score in (1, 1, 1, 0) * 50
    ]
    fitted = ratings.bradley_terry("abc", games)
    assert fitted == pytest.approx(ratings.bradley_terry("cba", games[::-1]))

    def surplus(gap):
        return sum(1 / (1 + 10 ** (-times * gap / 400)) for times in (1, 2)) - 1.5

    assert fitted["a"] - fitted["b"] == pytest.approx(optimize.brentq(surplus, 0, 400), abs=1)


def test_swiss_pairs_avoid_rematches_and_share_the_rests():
    standing, earlier = dict(zip("abcde", range(5, 0, -1), strict=True)), []
    for _ in range(2):
        earlier += ratings.swiss_pairs(standing, earlier)
    assert ["".join(pair) for pair in earlier] == ["ab", "cd", "ac", "be"]


WRITTEN = {"good": "Это разумно.", "poor": "Это не делает смысл.", "foreign": "It makes sense."}


@pytest.fixture
def contest(server, action):
    def script(body):
        if not (schema := body.get("response_format", {}).get("json_schema")):
            return Says(WRITTEN[body["model"]])
        options = schema["schema"]["properties"]["answer"].get("enum")
        answer = sound(body["messages"][0]["content"], options) if body["model"] == "wise" else "A"
        return Says(json.dumps({"answer": answer}))

    server.router, server.script = True, script
    server.models += [*WRITTEN, "wise", "broken"]
    server.broken = {"broken"}

    async def run(**data):
        return await action("run_tournament", **{"models": [*WRITTEN], "wait": True} | data)

    return run


async def test_answers_come_first_and_each_judge_sits_once(hass, contest, server):
    events = async_capture_events(hass, "llm_bench_tournament_finished")
    found = await contest(
        models=[*WRITTEN, "broken"], judges=["wise", "ai_task.llm_bench"], list_calques=True
    )
    assert [one["model"] for one in found["ratings"]] == ["good", "poor", "foreign"]
    assert (found["status"], found["without_answers"], found["missing"]) == (
        "finished",
        ["broken"],
        0,
    )
    assert found["ratings"][1]["calques"]["wise"] == {"rate": 250, "spans": ["делает смысл"] * 24}
    order = [model for model, _ in groupby(body["model"] for body in server.requests)]
    assert (sorted(order[:3]), order[3:]) == (sorted(WRITTEN), ["wise", "scripted.gguf"])
    assert "scripted.gguf is refused: it picked the known winner in 50%" in notifications(hass)[0]
    stored = json.loads(
        Path(hass.config.path(f"llm_bench/tournaments/{found['tournament_id']}.json")).read_bytes()
    )
    assert stored["results"] == events[0].data == found

    server.requests.clear()
    again = await contest(models=["good", "poor"], runs=found["runs"]["foreign"], judges="wise")
    assert (again["runs"], {body["model"] for body in server.requests}) == (found["runs"], {"wise"})


async def test_another_integrations_entity_can_judge(hass, contest):
    class Foreign(ai_task.AITaskEntity):
        entity_id, _attr_supported_features = (
            "ai_task.cloud",
            ai_task.AITaskEntityFeature.GENERATE_DATA,
        )

        async def _async_generate_data(self, task, chat_log):
            if "снеге" in task.instructions:
                raise HomeAssistantError
            options = task.structure.schema["answer"].config.get("options")
            return ai_task.GenDataTaskResult("", {"answer": sound(task.instructions, options)})

    await hass.data[ai_task.DATA_COMPONENT].async_add_entities([Foreign()])
    found = await contest(models=["poor", "good"], judges="ai_task.cloud")
    assert (found["ratings"][0]["model"], found["games"], found["missing"]) == ("good", 17, 1)


async def test_with_no_judge_left_nothing_is_rated(contest):
    found = await contest(judges="good")
    assert (found["status"], found["error_code"], found["ratings"]) == ("failed", "no_games", [])


@pytest.mark.parametrize("requests", [5, 80])
async def test_a_cancel(hass, contest, action, server, entry, requests):
    hanging = hang_after(server, requests)
    events = async_capture_events(hass, "llm_bench_tournament_finished")
    started = await contest(judges="wise", wait=False)
    await hanging.wait()
    await action("cancel_eval", run_id=started["tournament_id"])
    await asyncio.wait_for(hass.async_block_till_done(wait_background_tasks=True), 10)
    assert (events[0].data["status"], entry.runtime_data.jobs) == ("cancelled", {})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"judges": "ai_task.absent"}, "no AI Task entity"),
        ({"judges": "absent"}, "It offers"),
        ({"judges": "wise", "models": ["good", "GOOD"]}, "at least two"),
    ],
)
async def test_mistakes(contest, data, message):
    with pytest.raises(ServiceValidationError, match=message):
        await contest(**data)


@pytest.mark.parametrize(("games", "is_clear"), [(2, False), (12, True)])
def test_a_clean_sweep_is_clear_only_after_enough_games(games, is_clear):
    found = ratings.intervals(["a", "b"], [Game("j", f"p{at}", "a", "b", 1) for at in range(games)])
    assert found["a"][0] < found["a"][1]
    assert (found["a"][0] > found["b"][1]) is is_clear
