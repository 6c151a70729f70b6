"""Hashes, stored keys and ids that a renamed field would change without any other failure."""

import json
from pathlib import Path

from custom_components.llm_bench.evaluation.cards import card_of
from custom_components.llm_bench.evaluation.preflight import Preflight, exam_fingerprint
from custom_components.llm_bench.evaluation.store import RunStore
from homeassistant.helpers import entity_registry as er
from rig.scripted import Says

STORED_RUNS = Path(__file__).parent / "stored/llm_bench/runs"
PLAN_HASH = "f8100cf508614cfb502c4f2a03cd9576"
BOARD_HASHES = {
    "commands": ("902db22c56395ecd8b11e1fdf770e6ca", "af862b160ebb3e9ebc29fb8c8c95b1de"),
    "extraction": ("1c2187dd71f8c05856c5c6a909f6b69c", "ac99ca6f710a0ebc933f38c9e399ec38"),
    "nativeness_ru": ("189e4ab5c8d15c3519a45692bc168075", "a56ca4af09c7709855ef8598173ec5ef"),
}
SUITE_HASHES = {
    "commands": "c8286876db2dd0ce207b31eeccc7e96f90aa0f13112a5c59ada274e588950998",
    "extraction": "808e76b3e3846d2880f7c4f52456b065aa929f71dc200943e6bf48974b357fad",
    "nativeness_ru": "8ccf015542c37f24d13d8d56fd0689123ccf4771d980f13b3da0fcde241b84f0",
}
STORED_KEYS = {
    "run": (
        "agent catalogue context_size created ended exams failure findings fingerprints "
        "format home_assistant_version house identity live_entities llm_bench_version memory "
        "modes names nightly not_restored pruned_cases repeats resumptions run_id server "
        "server_build settings skipped status suites summary unavailable wants_probe"
    ),
    "settings": (
        "apis call_format confirm_sensitive generation instructions oracle pipeline "
        "sensitive_entities tools"
    ),
    "generation": (
        "max_tokens model parallel_tool_calls remedies seed temperature thinking timeout top_p"
    ),
    "remedies": ("always_thinks no_cache"),
    "oracle": ("needed padding size"),
    "fingerprint": ("prompt_hash prompt_tokens suite_hash tools_hash"),
    "case": ("case format is_disturbed seed suite transcript"),
    "transcript": (
        "admitted_failure device_fault effects instant not_tried offer problem problem_detail "
        "proposals rounds seconds speech"
    ),
    "round": ("interventions reply results seconds"),
    "reply": ("calls cut_off prompt_seconds reasoning text tokens writing_seconds"),
    "tokens": ("cached read written"),
    "proposal": ("effects not_found read_only tool"),
    "effect": ("before device values"),
    "prompt_case": ("answers case format is_disturbed seed suite"),
    "answer": ("problem problem_detail reply seconds text_tokens unenforced"),
}


async def test_stored_runs_keep_their_hashes():
    directories = sorted(STORED_RUNS.iterdir())
    assert len(directories) == 2
    for directory in directories:
        run, _ = RunStore(STORED_RUNS).load(directory.name)
        header = card_of(run)
        assert (header.plan, header.boards) == (PLAN_HASH, BOARD_HASHES)
        hashes = {name: exam_fingerprint(exam).suite_hash for name, exam in run.exams.items()}
        for name, suite in run.suites.items():
            preflight = Preflight(None, suite)
            await preflight.async_check(None, (), run.settings, None)
            hashes[name] = preflight.fingerprint().suite_hash
        assert hashes == SUITE_HASHES


async def test_new_run_is_written_with_the_stored_keys(core, action, server):
    server.script = lambda body: Says(calls=(("HassTurnOn", {"name": "Потолочный светильник"}),))
    response = await action("run_eval", suites=["commands", "extraction"], limit=1, wait=True)
    directory = Path(core.config.path("llm_bench", "runs", response["run_id"]))
    run = json.loads((directory / "run.json").read_bytes())
    case, prompt_case = map(json.loads, (directory / "cases.jsonl").read_bytes().splitlines())
    settings, transcript = run["settings"], case["transcript"]
    model_round = transcript["rounds"][0]
    records = {
        "run": run,
        "settings": settings,
        "generation": settings["generation"],
        "remedies": settings["generation"]["remedies"],
        "oracle": settings["oracle"],
        "fingerprint": run["fingerprints"]["commands"],
        "case": case,
        "transcript": transcript,
        "round": model_round,
        "reply": model_round["reply"],
        "tokens": model_round["reply"]["tokens"],
        "proposal": transcript["proposals"][0],
        "effect": transcript["proposals"][0]["effects"][0],
        "prompt_case": prompt_case,
        "answer": next(iter(prompt_case["answers"].values())),
    }
    assert {name: sorted(record) for name, record in records.items()} == {
        name: keys.split() for name, keys in STORED_KEYS.items()
    }


async def test_sensors_keep_their_unique_ids(core, entry):
    (agent_id,) = entry.subentries
    entities = er.async_entries_for_config_entry(er.async_get(core), entry.entry_id)
    agent_keys = ("latency", "cache_hits", "headroom", "instant", "stops")
    server_keys = ("progress", "last_run", "best_model")
    assert {entity.unique_id for entity in entities if entity.domain == "sensor"} == {
        *(f"{agent_id}_{key}" for key in agent_keys),
        *(f"{entry.entry_id}_{key}" for key in server_keys),
    }
