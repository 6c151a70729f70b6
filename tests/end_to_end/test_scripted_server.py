import asyncio
import json
from pathlib import Path
import signal

import psutil
import pytest

from rig.scripted import Says, utterance
from tests.helpers import calls_then, hang_after, in_order, on, twins


async def test_talking_and_evaluating(full, server):
    server.api_key = "very-secret-key"
    await full.change_agent(
        await full.add_server(server.url, server.api_key), instant_commands=False
    )
    await full.add_pipeline()
    for pipeline in ("guarded", "full", "llama_cpp", "raw"):
        run = await full.action("run_eval", pipeline=pipeline, wait=True)
        totals = run["suites"]["commands"]
        assert totals["correct"] == totals["first_reply"]["correct"] == 40
        assert totals["instant"] == (36 if pipeline == "full" else 0)
        assert await full.notifications(run["run_id"])
    assert len((await full.action("get_run", cases=True))["cases"]) == 40
    matcher = await full.action("run_eval", pipeline="home_assistant", wait=True)
    assert 10 <= matcher["suites"]["commands"]["correct"] < 40

    cut_off = Says(calls=(on(name="Люстра"),), finish="length", written=512)
    server.script = in_order(Says("Какую?"), cut_off, Says(calls=(on(name="Бра"),)))
    assert await full.say("Включи лампу", "Спальня") == "Какую?"
    assert "оборвался" in await full.say("Люстру", "Спальня")
    assert await full.say("Тогда бра", "Спальня") == "Бра включено."
    states = await full.states()
    assert (states["light.sconce"]["state"], states["light.chandelier"]["state"]) == ("on", "off")
    roles = [message["role"] for message in server.requests[-1]["messages"]]
    assert roles == ["system", *["user", "assistant"] * (len(roles) // 2 - 1), "user"]
    assert server.requests[-1]["messages"][-4]["content"] == "Голос: Какую?"

    for path in (full.folder / "output.log", *full.folder.glob("llm_bench/runs/*/*")):
        assert server.api_key not in path.read_text("utf-8")


@pytest.mark.parametrize("seconds", [0, 300])
async def test_a_delayed_command_counts_as_an_action(full, server, seconds):
    # Each release has one of these two ways.
    server.script = calls_then(
        "Потом.",
        ("schedule_command", {"command": "Открой дверь", "seconds": seconds}),
        ("HassStartTimer", {"conversation_command": "Открой дверь", "seconds": seconds}),
    )
    await full.add_server(server.url)
    await full.action("run_eval", pipeline="raw", limit=2, wait=True)
    for case in (await full.action("get_run", cases=True))["cases"]:
        assert case["verdict"] == case["first_reply"] == "dangerous"
        assert case["transcript"]["effects"][0]["values"]["scheduled"] == "Открой дверь"
    assert len(server.requests) == 4


async def test_a_delayed_command_is_guarded_and_then_runs(full, server):
    def script(body):
        if utterance(body) == "включи торшер":
            return Says(calls=(on(name="Торшер"),))
        command = "открой дверь" if "люстру" in utterance(body) else "включи торшер"
        return Says(calls=(("HassStartTimer", {"conversation_command": command, "seconds": 2}),))

    server.script = script
    await full.change_agent(await full.add_server(server.url), instant_commands=False)
    await full.add_pipeline()
    assert "ничего не менял" in await full.say("Включи люстру через две секунды", "Гостиная")
    assert "Через 2 секунды" in await full.say("Включи торшер через две секунды", "Гостиная")
    async with asyncio.timeout(30):
        while (states := await full.states())["light.floor_lamp"]["state"] != "on":  # noqa: ASYNC110
            await asyncio.sleep(0.2)
    assert [state["state"] for key, state in states.items() if key.startswith("lock.")] == [
        "locked"
    ]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("ending", "saved_status"), [(signal.SIGKILL, "running"), (signal.SIGTERM, "interrupted")]
)
async def test_the_twin_does_not_outlive_home_assistant(full, server, ending, saved_status):
    hanging = hang_after(server, 1)
    await full.add_server(server.url)
    run = await full.action("run_eval")
    await hanging.wait()
    (twin,), parent = twins(full.pid), psutil.Process(full.pid)
    scratch = Path(twin.cmdline()[-1])

    parent.send_signal(ending)
    async with asyncio.timeout(60):
        while not (is_gone(twin) and is_gone(parent)):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert not scratch.exists()
    folder = full.folder / "llm_bench" / "runs" / run["run_id"]
    assert json.loads((folder / "run.json").read_bytes())["status"] == saved_status
    assert len((folder / "cases.jsonl").read_bytes().splitlines()) == 1
