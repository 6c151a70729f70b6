"""10,000 commands and 50 runs in one Home Assistant, and what it holds after each fifth."""

import asyncio
from datetime import timedelta
import gc
from itertools import cycle, islice
import logging
from unittest.mock import patch

import aiohttp
import psutil

from custom_components.llm_bench.const import DOMAIN
from custom_components.llm_bench.suites.files.loading import load_documents, load_house, load_suite
from homeassistant.components import persistent_notification
from homeassistant.helpers import chat_session

from ..scripted import ScriptedServer, exam_script, reference_script
from .markdown import print_table, print_targets
from .speed.agents import Agent, Peer, Way, async_agent
from .speed.relay import Relay

_STAGES, _COMMANDS, _RUNS = 5, 2000, 10
_MOST_GROWTH = {"MiB": 10, "Tasks": 0, "Open files": 0, "Child processes": 0}


async def _async_stage(agent: Agent, server: ScriptedServer) -> dict[str, int]:
    """Half of the commands go to the model, and every other run needs a twin."""
    hass, ways = agent.hass, cycle((Way.DEFAULT, Way.NATIVE, Way.DEFAULT, Way.COMPACT, Way.NATIVE))
    for case in islice(cycle(load_suite("commands").cases), _COMMANDS):
        await agent.async_say(case, next(ways))
        server.requests.clear()
    for suite in islice(cycle(("commands", "extraction")), _RUNS):
        data = {"suites": suite, "limit": 10, "wait": True}
        await hass.services.async_call(DOMAIN, "run_eval", data, blocking=True)
    persistent_notification.async_dismiss_all(hass)
    await asyncio.sleep(3)
    await hass.async_block_till_done(wait_background_tasks=True)
    server.requests.clear()
    server.read_ahead.clear()
    gc.collect()
    process = psutil.Process()
    return {
        "MiB": process.memory_info().rss // 2**20,
        "Tasks": len(asyncio.all_tasks()),
        "Open files": process.num_fds(),
        "Child processes": len(process.children()),
    }


async def run() -> bool:
    """Print the figures, and tell whether they stay flat after the first fifth."""
    logging.disable(logging.ERROR)
    # Home Assistant keeps each conversation for five minutes, which here would be all of them.
    with patch.object(chat_session, "CONVERSATION_TIMEOUT", timedelta(seconds=1)):
        async with (
            ScriptedServer(
                exam_script(load_documents().tasks, reference_script())
            ).running() as server,
            aiohttp.ClientSession() as session,
        ):
            direct = Relay(server.url, session, None, url=server.url)
            async with async_agent(
                Peer.OURS, load_house("demo"), direct, server.models[0]
            ) as agent:
                stages = [await _async_stage(agent, server) for _ in range(_STAGES)]
    print_table(
        "After so many commands",
        ("Commands", "Runs", *_MOST_GROWTH),
        ((at * _COMMANDS, at * _RUNS, *one.values()) for at, one in enumerate(stages, start=1)),
    )
    growth = {key: stages[-1][key] - stages[0][key] for key in _MOST_GROWTH}
    return print_targets(
        {
            f"{key}: at most {most} more": (str(growth[key]), growth[key] <= most)
            for key, most in _MOST_GROWTH.items()
        }
    )
