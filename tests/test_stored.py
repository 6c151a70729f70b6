"""What a user has stored with a release opens whole. A script stood in for the models."""

import json
from pathlib import Path
import shutil

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.llm_bench.agent.settings import AgentSettings

from .helpers import speech

STORED = Path(__file__).parent / "stored"
ADDRESS = "http://nas:8080"


def read(path):
    return json.loads(path.read_bytes())


@pytest.fixture
async def entry(core, hass_storage, server):
    folder = shutil.copytree(STORED, core.config.config_dir, dirs_exist_ok=True)
    for path in filter(Path.is_file, Path(folder).rglob("*")):
        path.write_text(path.read_text("utf-8").replace(ADDRESS, server.url), "utf-8")
    (stored,) = read(Path(folder, ".storage/core.config_entries"))["data"]["entries"]
    journal = f"llm_bench.{stored['entry_id']}"
    hass_storage[journal] = read(STORED / ".storage" / journal)
    keys = ("domain", "entry_id", "title", "data", "options", "version", "minor_version")
    entry = MockConfigEntry(
        **{key: stored[key] for key in keys}, subentries_data=stored["subentries"]
    )
    entry.add_to_hass(core)
    assert await core.config_entries.async_setup(entry.entry_id)
    await core.async_block_till_done(wait_background_tasks=True)
    return entry


async def test_the_entry_keeps_its_settings(entry, say, server):
    assert speech(await say("Включи торшер")) == "Торшер включён."
    assert server.requests == []
    await say("Расскажи анекдот")
    (body,) = server.requests
    assert body.items() >= {"temperature": 0.1, "top_p": 0.9, "seed": 7, "max_tokens": 256}.items()
    assert "Отвечай коротко." in body["messages"][0]["content"]
    (agent,) = entry.subentries.values()
    settings = AgentSettings.from_subentry_data(agent.data)
    assert (settings.tools, settings.confirm_sensitive) == ("routed", True)
    assert settings.sensitive_entities == ("switch.kettle",)
    assert not entry.runtime_data.recent.turns
    assert entry.runtime_data.journal.notes.remedies.keys() == {"scripted.gguf", "new"}


async def test_the_results_open_whole(hass, hass_ws_client, action):
    old, new = map(read, sorted(STORED.glob("llm_bench/runs/*/run.json")))
    for stored in (old, new):
        run = await action("get_run", run_id=stored["run_id"], cases=True)
        assert len(run["cases"]) == 6
        for name, totals in stored["summary"].items():
            assert run["suites"][name].items() >= totals.items()
    assert run["comparison"] == new["nightly"]["comparison"]
    assert hass.states.get("sensor.llama_server_last_run").attributes["model"] == "new"

    client = await hass_ws_client(hass)
    await client.send_json_auto_id({"type": "llm_bench/overview"})
    overview = (await client.receive_json())["result"]
    assert [len(board["rows"]) for board in overview["boards"]] == [2, 2, 2]
    assert [one["model"] for one in overview["tournaments"][0]["ratings"]] == ["good", "poor"]
