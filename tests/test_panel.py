"""The panel's websocket commands, and the exports."""

import csv
from html.parser import HTMLParser
import json
from pathlib import Path

import pytest

from custom_components.llm_bench.panel.commands import COMMANDS
from homeassistant.setup import async_setup_component
from rig.scripted import Says

HOSTILE = '=cmd|"x";<script>{{ 7*7 }}</script>\n[a](b)'
FIELDS = {
    "models": {"agent": "a"},
    "run": {"run_id": "a"},
    "case": {"run_id": "a", "index": 0},
    "export": {"run_id": "a", "format": "csv"},
    "save_case": {"turn": "a"},
}


@pytest.fixture
async def ask(hass, entry, hass_ws_client, hass_access_token):
    clients = {}

    async def command(name, token=hass_access_token, **fields):
        client = clients[token] = clients.get(token) or await hass_ws_client(hass, token)
        await client.send_json_auto_id({"type": f"llm_bench/{name}", **fields})
        answer = await client.receive_json()
        return answer["result"] if answer["success"] else answer["error"]["code"]

    return command


async def test_only_administrators_get_an_answer(ask, hass_read_only_access_token):
    for name in (*COMMANDS, "subscribe"):
        assert (
            await ask(name, hass_read_only_access_token, **FIELDS.get(name, {})) == "unauthorized"
        )
    assert await ask("run", run_id="../x") == "unknown_run"


async def test_the_panel_stays_through_a_reload_and_goes_with_the_last_server(hass, entry):
    assert await async_setup_component(hass, "frontend", {})
    for _ in range(2):
        await hass.config_entries.async_reload(entry.entry_id)
    assert hass.data["frontend_panels"]["llm-bench"].require_admin
    await hass.config_entries.async_remove(entry.entry_id)
    assert "llm-bench" not in hass.data["frontend_panels"]


async def test_only_comparable_runs_are_ranked_together(ask, action, server):
    server.router, server.models = True, ["scripted.gguf", "other"]
    server.script = lambda body: Says("Мова" if body["model"] == "other" else "A")
    for model, more in (
        ("scripted.gguf", {}),
        ("other", {"suites": ["writing_ru", "nativeness_ru"], "pipeline": "raw"}),
        ("scripted.gguf", {}),
        ("other", {"temperature": 1}),
        ("other", {"limit": 9}),
    ):
        await action(
            "run_eval",
            **{"model": model, "suites": "nativeness_ru", "limit": 30, "wait": True} | more,
        )
    boards = (await ask("overview"))["boards"]
    assert [
        [(row["model"], len(row["history"]), row["is_current"]) for row in one["rows"]]
        for one in boards
    ] == [
        [("other", 1, False)],
        [("other", 1, False)],
        [("scripted.gguf", 2, True), ("other", 1, False)],
        [("other", 0, False)],
    ]


async def test_the_sizes_of_an_oracles_list_make_one_plot(ask, action):
    for size in (40, 5):
        await action("run_eval", tools="oracle", list_size=size, limit=2, wait=True)
    ((series,),) = [one["series"] for one in (await ask("overview"))["experiments"]]
    assert series == {"name": "scripted.gguf, guarded, similar", "points": [[5, 1], [40, 1]]}


@pytest.mark.parametrize("agent_data", [{"instant_commands": True}])
async def test_recent_commands_are_in_memory_and_can_be_turned_off(hass, entry, say, ask, server):
    server.script = lambda body: Says("Какую?")
    await say("а | б", after=await say("Включи торшер"), room="Кухня")
    last, first = (await ask("recent"))["turns"]
    assert (first["path"], last["path"], last["room"], last["speech"]) == (
        "instant",
        "model",
        "Кухня",
        "Какую?",
    )
    assert not [path for path in Path(hass.config.config_dir).rglob("*") if path.is_file()]

    assert await ask("save_case", turn=last["id"], expect={"light.absent": "on"}) == "bad_suite"
    saved = Path((await ask("save_case", turn=last["id"], expect="refusal"))["path"])
    assert [*saved.parent.iterdir()] == [saved]
    assert "earlier:\n  - Включи торшер" in saved.read_text("utf-8")
    assert "saved" in (await ask("overview"))["suites"]

    hass.config_entries.async_update_entry(entry, options={"remember_commands": False})
    await hass.async_block_till_done(wait_background_tasks=True)
    await say("Включи торшер")
    assert await ask("recent") == {"is_on": False, "turns": []}


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = set(), set()
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags |= {tag, *(name for name, _ in attrs)}

    def handle_data(self, data):
        self.texts.add(data)


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("ru", ";")])
async def test_names_and_replies_stay_text_in_every_export(
    hass, action, server, language, separator
):
    hass.config.language, server.models = language, [HOSTILE]
    server.script = lambda body: Says(HOSTILE)
    await action("run_eval", suites=["writing_ru", "extraction"], limit=1, wait=True)
    files = {
        form: Path((await action("export_run", format=form))["path"]).read_bytes().decode()
        for form in ("markdown", "csv", "json", "html")
    }
    assert r'| =cmd\|"x";\<script\>{{ 7\*7 }}\</script\> \[a\](b) |' in files["markdown"]

    assert files["csv"].startswith("\N{BYTE ORDER MARK}")
    rows = csv.DictReader(files["csv"][1:].splitlines(keepends=True), delimiter=separator)
    assert [(row["model"], row["answer"]) for row in rows] == [(f"'{HOSTILE}",) * 2] * 2

    (run,) = json.loads(files["json"])["runs"]
    assert (run["model"], len(run["cases"])) == (HOSTILE, 2)

    page = Page(files["html"])
    assert HOSTILE in page.texts
    assert page.tags.isdisjoint({"script", "src", "href", "link"})
