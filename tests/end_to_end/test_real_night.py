"""Nights in a full Home Assistant. The models are noise, so no score means anything."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime, timedelta
import json
from urllib.error import HTTPError
from urllib.request import urlopen

import psutil
import pytest

from rig import install, models
from rig.home_assistant import home_assistant, started_again
from rig.processes import llama_server
from tests.helpers import hang_after, until

SUITE = """
schema: {type: object, properties: {ok: {type: boolean}}, required: [ok]}
documents: [{text: Да, expect: {ok: true}}, {text: Нет, expect: {ok: false}}]
"""


def stored_runs(folder):
    return [
        json.loads(path.read_bytes()) for path in sorted(folder.glob("llm_bench/runs/*/card.json"))
    ]


@pytest.fixture
def router(tmp_path_factory, socket_enabled):
    folder = tmp_path_factory.mktemp("models")
    (folder / "house.gguf").symlink_to(models.noise_model("qwen3"))
    with llama_server(folder / "log", "--models-dir", folder, "--models-max", "1") as url:
        yield url, folder


async def test_the_blueprint_finds_a_new_file_and_a_broken_one(router, tmp_path):
    url, folder = router
    (tmp_path / "configuration.yaml").write_text("automation: !include automations.yaml\nconfig:\n")
    (tmp_path / "automations.yaml").write_text("[]")
    (suites := tmp_path / "llm_bench/suites").mkdir(parents=True)
    (suites / "short.yaml").write_text(SUITE, "utf-8")
    async with home_assistant(install.newest_python(), tmp_path) as full:
        await full.add_server(url)
        whole = models.noise_model("qwen35")
        (folder / "new.gguf").symlink_to(whole)
        (folder / "half.gguf").write_bytes(whole.read_bytes()[: whole.stat().st_size * 9 // 10])

        async def night():
            start = datetime.now(UTC) + timedelta(seconds=3)
            times = {"start": start, "deadline": start + timedelta(hours=1)}
            inputs = {key: f"{one:%H:%M:%S}" for key, one in times.items()} | {"suites": ["short"]}
            blueprint = {"path": "llm_bench/nightly.yaml", "input": inputs}
            await full.command(
                "call_service", domain="persistent_notification", service="dismiss_all"
            )
            await full.post("/api/config/automation/config/night", use_blueprint=blueprint)
            async with asyncio.timeout(200):
                while not (notes := await full.notifications("**half**")):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
            return notes[0]

        await full.action("install_blueprint")
        first = await night()
        assert "**half**: failed" in first
        assert "**new**: no clear gain or loss against house" in first
        runs = stored_runs(tmp_path)
        assert {run["model"]: run["status"] for run in runs} == {
            "house": "finished",
            "half": "failed",
            "new": "finished",
        }

        second = await night()
        assert "**new**" not in second
        assert [run for run in stored_runs(tmp_path) if run["model"] != "half"] == [
            run for run in runs if run["model"] != "half"
        ]

        await until(lambda: is_warm(url))


def is_warm(url):
    """Tell whether the house's model is loaded, and has read a prompt since."""
    with suppress(HTTPError), urlopen(f"{url}/slots?model=house&autoload=false") as response:
        (slot,) = json.load(response)
        return "id_task" in slot and not slot["is_processing"]
    return False


async def test_a_night_that_is_killed_goes_on_at_the_next_start(server, tmp_path):
    server.router, server.models = True, ["scripted.gguf", "new"]
    script, hanging = server.script, hang_after(server, 25)
    async with home_assistant(install.oldest_python(), tmp_path) as full:
        await full.add_server(server.url)
        await until((tmp_path / ".storage" / "core.config_entries").exists)
        await full.action("benchmark_new_models", limit=10)
        await hanging.wait()
        psutil.Process(full.pid).kill()
    before, server.script = len(server.requests), script
    cut_short = max(tmp_path.glob("llm_bench/runs/*/cases.jsonl"))
    kept = cut_short.read_bytes()
    cut_short.write_bytes(kept + b'{"half a li')
    with started_again(install.oldest_python(), full):
        await until(lambda: stored_runs(tmp_path)[-1]["nightly"]["comparison"])
        await until(lambda: server.loaded == ["scripted.gguf"])
    run, done = stored_runs(tmp_path)[-1], kept.count(b"\n")
    assert (
        run["model"],
        run["summary"]["commands"]["cases"],
        run["summary"]["commands"]["correct"],
    ) == ("new", 10, 10)
    assert cut_short.read_bytes().startswith(kept)
    assert 0 < done == 10 - (len(server.requests) - before) < 10
