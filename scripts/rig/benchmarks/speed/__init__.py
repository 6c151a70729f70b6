"""Core llama_cpp and this agent side by side, on a real llama-server."""

from collections import defaultdict
from collections.abc import AsyncGenerator
from contextlib import ExitStack, asynccontextmanager
import logging
from pathlib import Path
import tempfile

import aiohttp

from custom_components.llm_bench.llama.address import normalise_address
from custom_components.llm_bench.llama.client import LlamaClient

from ... import models, noise
from ...processes import llama_server
from ...scripted import reference_script
from ..large_house import SIZES, house_of
from ..markdown import print_targets
from . import measure
from .agents import Peer, async_agent
from .relay import Relay
from .report import Targets, report_instants, report_prompts, report_turns


@asynccontextmanager
async def _async_cold_server(url: str | None, model: str, shape: str) -> AsyncGenerator[Relay]:
    """Start a server with a noise model, or else empty the cache of the user's."""
    with ExitStack() as stack:
        address = url
        if address is None:
            log = Path(stack.enter_context(tempfile.TemporaryDirectory()), "log")
            # Core llama_cpp can't turn thinking off by itself.
            flags = ("-m", models.noise_model(model, shape), "--reasoning", "off")
            address = stack.enter_context(llama_server(log, *flags))
        connector, patient = aiohttp.TCPConnector(force_close=True), aiohttp.ClientTimeout()
        async with aiohttp.ClientSession(connector=connector, timeout=patient) as session:
            other = {"model": model, "prompt": ".", "n_predict": 0}
            (await session.post(f"{address}/completion", json=other)).raise_for_status()
            async with Relay(
                address, session, None if url else reference_script()
            ).running() as relay:
                yield relay


async def _async_compare(url: str | None, model: str, shape: str, limit: int) -> Targets:
    turns, tokens = {}, defaultdict[int, dict[Peer, int]](dict)
    for peer in Peer:
        async with _async_cold_server(url, model, shape) as relay:
            for size in SIZES:
                async with async_agent(peer, house := house_of(size), relay, model) as agent:
                    if peer not in turns:
                        turns[peer] = await measure.async_turns(agent, measure.commands(limit))
                    said = [*measure.commands(limit), *measure.in_a_large_house(house)[:5]]
                    tokens[size][peer] = await measure.async_longest_prompt(agent, said)
    return report_turns(model, turns) | report_prompts(model, tokens)


async def _async_instants(url: str | None, model: str) -> Targets:
    instants, reachable = {}, {}
    async with _async_cold_server(url, model, "tiny") as relay:
        for size in SIZES:
            async with async_agent(Peer.OURS, house := house_of(size), relay, model) as agent:
                said = [*measure.commands(size), *measure.in_a_large_house(house)]
                instants[size] = await measure.async_instants(agent, said)
                reachable[size] = await measure.async_reachable(agent)
    return report_instants(instants, reachable)


async def run(url: str | None, shape: str, limit: int) -> bool:
    """Print the figures, and tell whether they meet the targets."""
    logging.getLogger("homeassistant.loader").setLevel(logging.ERROR)
    names = list(noise.TEMPLATES)
    targets: Targets = {}
    if url:
        async with aiohttp.ClientSession() as session:
            url = normalise_address(url)
            names = [(await LlamaClient(session, url, None).catalogue()).models[0]]
    for name in names:
        targets |= await _async_compare(url, name, shape, limit)
    return print_targets(targets | await _async_instants(url, names[0]))
