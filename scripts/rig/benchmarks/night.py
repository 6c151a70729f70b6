"""What a person waits for who speaks during an evaluation, on a real router with one model."""

import asyncio
import logging
from pathlib import Path
import tempfile

import aiohttp

from custom_components.llm_bench.const import DOMAIN
from custom_components.llm_bench.llama.chat import Tokens

from .. import models
from ..processes import llama_server
from .large_house import SIZES, house_of
from .markdown import print_table
from .speed import measure
from .speed.agents import READ_A_SECOND, Agent, Peer, async_agent
from .speed.relay import Relay

_SITUATIONS = {"No run": None, "A run of the house's model": "house", "A run of another": "other"}


async def _async_speak(agent: Agent, model: str | None) -> tuple[float, Tokens]:
    server, services = agent.entry.runtime_data, agent.hass.services
    await server.upkeep.async_tend()
    if model:
        data = {"model": model, "suites": "extraction", "limit": 1000}
        await services.async_call(DOMAIN, "run_eval", data, blocking=True)
        while not any(job.attempts for job in server.jobs):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        # By now the next request is under way.
        await asyncio.sleep(0.3)
    wall = (await agent.async_say(measure.commands(1)[0])).wall
    await services.async_call(DOMAIN, "cancel_eval", {}, blocking=True)
    return wall, server.vitals[next(iter(agent.entry.subentries))].prompts[-1]


async def run() -> bool:
    """Print the figures. There is no target: the wait is the server's."""
    logging.getLogger("homeassistant.loader").setLevel(logging.ERROR)
    logging.getLogger("custom_components").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        for name in ("house", "other"):
            Path(folder, f"{name}.gguf").symlink_to(models.noise_model("qwen3"))  # noqa: ASYNC240
        with llama_server(Path(folder, "log"), "--models-dir", folder, "--models-max", "1") as url:
            async with aiohttp.ClientSession() as session:
                direct, house = Relay(url, session, None, url=url), house_of(SIZES[0])
                async with async_agent(Peer.OURS, house, direct, "house", max_tokens=1) as agent:
                    found = {
                        key: await _async_speak(agent, one) for key, one in _SITUATIONS.items()
                    }
    print_table(
        "Until the first token",
        ("During", "Read", "Modelled s, without loading", "Measured s"),
        (
            (name, tokens.read, f"{tokens.read / READ_A_SECOND:.1f}", f"{wall:.2f}")
            for name, (wall, tokens) in found.items()
        ),
    )
    return True
