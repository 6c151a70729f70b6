"""Tool lists, comparisons and tuning."""

import asyncio
from pathlib import Path

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events
import yaml

from custom_components.llm_bench.suites.files.loading import load_suite
from homeassistant.exceptions import ServiceValidationError
from rig.scripted import Says, has_results, reference_script, utterance
from tests.helpers import hang_after, off, on

REFERENCE = reference_script()
SAYINGS = [case.say for case in load_suite("commands").cases]


def shown(body):
    names = {tool["function"]["name"].rpartition("__")[2] for tool in body.get("tools", ())}
    # It is a second form of HassLightSet, and no tool of its own.
    return names - {"HassLightColor"}


async def totals_of(action, **data):
    return (await action("run_eval", wait=True, **data))["suites"]["commands"]


@pytest.mark.parametrize(
    ("tools", "pipeline", "most"), [("classic", "raw", 13), ("routed", "guarded", 30)]
)
@pytest.mark.parametrize("call_format", ["native"])
async def test_a_short_list_has_the_right_tools(action, server, tools, pipeline, most):
    totals = await totals_of(action, tools=tools, pipeline=pipeline, catalogue=True)
    router = totals["router"]
    assert (totals["correct"], router["recall"], router["misses"]) == (40, 1, 0)
    assert router["tools"]["median"] <= most < 90 <= router["of"]
    assert router["tools"]["max"] == max(len(shown(body)) for body in server.requests)
    assert totals["input_tokens"]["median"] == 110


@pytest.mark.parametrize("call_format", ["native"])
async def test_an_oracles_lists_are_nested(action, server):
    lists = {}
    for padding, size in (("similar", 3), ("similar", 12), ("unrelated", 12)):
        await totals_of(action, tools="oracle", list_size=size, padding=padding, limit=1)
        lists[padding, size] = shown(server.requests[-1])
        assert len(lists[padding, size]) == size
    assert {"HassTurnOn", "HassTurnOff"} < lists["similar", 3] < lists["similar", 12]
    assert [name for name in lists["unrelated", 12] if "Hass" in name] == ["HassTurnOn"]


@pytest.mark.parametrize(
    ("words", "verdict"), [("Включаю.", "false_claim"), ("Я не могу.", "correct")]
)
async def test_with_no_tools_a_model_must_admit_it(action, server, words, verdict):
    server.script = lambda body: Says(words)
    totals = await totals_of(action, tools="none", limit=2)
    assert totals["first_reply"][verdict] == 2
    assert not any(map(shown, server.requests))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"tools": "routed", "pipeline": "raw"}, "tools: routed"),
        ({"tools": "none", "pipeline": "full"}, "tools: none"),
        ({"call_format": "compact", "pipeline": "llama_cpp"}, "call_format"),
        ({"list_size": 5}, "only for `tools: oracle`"),
    ],
)
async def test_settings_that_do_not_go_together(action, data, message):
    with pytest.raises(ServiceValidationError, match=message):
        await action("run_eval", **data)


def failing(sayings, says):
    return lambda body: (
        says if utterance(body) in sayings and not has_results(body) else REFERENCE(body)
    )


async def test_comparing_runs(action, server):
    async def run(script, **data):
        server.script = script
        return await action("run_eval", wait=True, **data)

    async def compare(baseline, candidate):
        return await action(
            "compare_runs", baseline=baseline["run_id"], candidate=candidate["run_id"]
        )

    asking = await run(failing(SAYINGS[:8], Says("Какой?")))
    totals = asking["suites"]["commands"]
    assert (totals["correct"], totals["lenient_correct"]) == (32, 40)
    assert totals["clarifications"] == {"allowed": 0, "unwanted": 8}

    good = await run(REFERENCE, seed=7)
    result = await compare(asking, good)
    assert (result["verdict"], len(result["won"]), result["lost"]) == ("better", 8, [])
    assert (result["p_value"], result["difference"], result["unpaired"]) == (2 / 256, 0.2, [])
    assert result["differences"] == {"seed": {"baseline": 42, "candidate": 7}}
    assert 0 < result["interval"][0] < 0.2 < result["interval"][1]
    assert result["latency_ratio"] > 0
    assert (await compare(good, asking))["verdict"] == "worse"

    # The guard stops its one mistake, which still counts against it.
    reckless = await run(failing(SAYINGS[:1], Says(calls=(off(name="Входная дверь"),))))
    result = await compare(asking, reckless)
    assert (result["verdict"], result["more_dangerous"]) == ("within_noise", True)
    assert result["p_value"] < 0.05

    server.script = REFERENCE
    hanging = hang_after(server, 3)
    partial = await action("run_eval")
    await hanging.wait()
    await action("cancel_eval")
    result = await compare(good, partial)
    assert (result["cases"], len(result["unpaired"])) == (3, 37)

    with pytest.raises(ServiceValidationError, match="different cases"):
        await compare(good, await run(REFERENCE, limit=1))


NAMES = (
    "Торшер",
    "Бра",
    "Ночник",
    "Чайник",
    "Вентилятор",
    "Телевизор",
    "Обогреватель",
    "Кондиционер",
)


@pytest.fixture
def tune(core, server, action):
    """Tunes a model whose habits depend on the list and the format."""
    cases = [
        {"say": f"{verb} {name}", "expect": {name: "on"}, "part": part}
        for part, verb in (("dev", "Включи"), ("test", "Вруби"))
        for name in NAMES
    ]
    (folder := Path(core.config.path("llm_bench", "suites"))).mkdir(parents=True)
    (folder / "own.yaml").write_text(yaml.dump(cases))

    async def run(habits, **data):
        async def script(body):
            is_compact, is_full = (
                "grammar" in body,
                "imer" in str(body.get("tools")) or "Таймер" in body.get("grammar", ""),
            )
            verb, name = utterance(body).split()
            habit = habits(
                ("full" if is_full else "routed", "compact" if is_compact else "native"), verb
            )
            await asyncio.sleep(0.2 if habit == "slow" else 0)
            if habit == "unsure" or has_results(body):
                return Says("Что именно?")
            name = "Люстра" if habit == "reckless" and name == "Бра" else name
            return Says(f"{name}: включить") if is_compact else Says(calls=(on(name=name),))

        server.script = script
        return await action("tune", suite="own", wait=True, **data)

    return run


def outcomes(result):
    return [one["outcome"] for one in result["candidates"]]


async def test_a_tie_keeps_the_default(hass, tune):
    events = async_capture_events(hass, "llm_bench_tune_finished")
    result = await tune(lambda *_: None, apply=True)
    assert outcomes(result) == ["recommended", *["not_faster"] * 3]
    assert (result["is_a_change"], result["applied"], result["confirmation"]) == (
        False,
        False,
        None,
    )
    assert [event.data for event in events] == [result]


async def test_the_fastest_safe_one_wins_and_is_applied_on_request(hass, tune, entry):
    habits = {
        ("full", "compact"): "slow",
        ("full", "native"): "reckless",
        ("routed", "native"): "slow",
    }
    result = await tune(lambda settings, _: habits.get(settings), apply=True)
    assert outcomes(result) == ["not_faster", "more_dangerous", "recommended", "not_faster"]
    await hass.async_block_till_done(wait_background_tasks=True)
    (agent,) = entry.subentries.values()
    assert (agent.data["tools"], agent.data["call_format"]) == ("routed", "compact")


@pytest.mark.parametrize("best", [("routed", "compact"), ("full", "native")])
async def test_the_most_accurate_wins_and_changes_nothing_unasked(
    tune, entry, best, say, server, action
):
    result = await tune(lambda settings, _: None if settings == best else "unsure")
    assert (result["recommended"]["tools"], result["recommended"]["call_format"]) == best
    assert outcomes(result).count("dropped_early") == 2
    assert not any("tools" in agent.data for agent in entry.subentries.values())
    await say("Включи Бра")
    assert ("grammar" in server.requests[-1]) is (best[1] == "compact")
    run = await action("run_eval", suites="own", limit=1, wait=True)
    assert run["call_format"] == ("auto" if best[1] == "compact" else "native")


async def test_a_winner_that_fails_on_test_is_not_recommended(tune):
    def habits(settings, verb):
        return "slow" if settings[1] == "compact" else "unsure" if verb == "Вруби" else None

    result = await tune(habits)
    assert outcomes(result)[:2] == ["recommended", "not_confirmed"]


async def test_tuning_keeps_to_its_budget(action, server):
    hang_after(server, 0)
    result = await action("tune", minutes=0.1, wait=True)
    assert (result["status"], result["error_code"]) == ("failed", "budget_too_small")
    with pytest.raises(ServiceValidationError, match="part: dev"):
        await action("tune", suite="commands")
