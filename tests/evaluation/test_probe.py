import asyncio

import pytest

from custom_components.llm_bench.evaluation import probe
from rig.scripted import Says

from ..helpers import notifications


def healthy(body):
    if "response_format" in body:
        return Says('{"colour": "teal"}')
    return Says(calls=(("turn_on", {"name": "lamp"}),)) if "tools" in body else Says("4")


def thinker(body):
    has_room = body["max_tokens"] > 1024
    return healthy(body) if has_room else Says(reasoning="Хм", finish="length")


def silent_on_cache(body):
    is_reused = len(body["messages"]) == 2 and "два" in body["messages"][1]["content"]
    return Says("") if is_reused and body.get("cache_prompt", True) else healthy(body)


async def slow(body):
    await asyncio.sleep(0.1)
    return Says(**vars(healthy(body)) | {"written": 0})


@pytest.fixture
def probed(action):
    async def run():
        response = await action("run_eval", suites="extraction", limit=1, probe=True, wait=True)
        assert response["status"] == "finished"
        return response["probe"]

    return run


@pytest.mark.parametrize(
    ("script", "findings"),
    [
        (healthy, []),
        (lambda body: Says("de de"), ["senseless", "no_tool_calls", "ignores_schema"]),
        (lambda body: Says(""), ["senseless", "no_tool_calls", "ignores_schema"]),
        (slow, ["client_waits"]),
    ],
)
async def test_findings_are_advice(hass, probed, server, monkeypatch, script, findings):
    monkeypatch.setattr(probe, "_SLOW_SECONDS", 0.05)
    server.script = script
    found = await probed()
    assert ([*found["findings"]], any(found["remedies"].values())) == (findings, False)
    assert all(advice in notifications(hass)[0] for advice in found["findings"].values())


def is_remedied(body):
    effort = body["chat_template_kwargs"].get("reasoning_effort")
    return (effort == "low" and body["max_tokens"] > 1024, body.get("cache_prompt") is False)


@pytest.mark.parametrize(
    ("script", "finding", "remedies"),
    [
        (thinker, "keeps_thinking", (True, False)),
        (silent_on_cache, "breaks_on_cache", (False, True)),
    ],
)
async def test_a_remedy_follows_its_model_until_a_probe_finds_it_mended(
    hass, entry, probed, say, server, script, finding, remedies
):
    async def spoken():
        await hass.async_block_till_done(wait_background_tasks=True)
        await say("Привет")
        return is_remedied(server.requests[-1])

    server.script = script
    assert [*(await probed())["findings"]] == [finding]
    assert is_remedied(server.requests[-1]) == await spoken() == remedies
    await hass.config_entries.async_reload(entry.entry_id)
    assert await spoken() == remedies

    server.models, server.process = ["another.gguf"], "second"
    await entry.runtime_data.upkeep.async_tend()
    assert await spoken() == (False, False)

    server.models, server.process, server.script = ["scripted.gguf"], "third", healthy
    await probed()
    await entry.runtime_data.upkeep.async_tend()
    assert await spoken() == (False, False)
