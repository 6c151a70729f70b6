"""The time of a repeated utterance, which the reply cache answers with no model round."""

import logging
from statistics import median

import aiohttp

from ..scripted import ScriptedServer, reference_script
from .large_house import SIZES, house_of
from .markdown import print_table, print_targets
from .speed import measure
from .speed.agents import Peer, Way, async_agent
from .speed.relay import Relay

_MAX_MILLISECONDS = 50
_COMMAND_COUNT = 29


async def _async_time_repeats(size: int) -> list[float]:
    """Return the milliseconds of each command that needed no request when it was said again."""
    milliseconds = []
    async with (
        aiohttp.ClientSession() as session,
        ScriptedServer(reference_script()).running() as server,
        async_agent(
            Peer.OURS,
            house_of(size),
            Relay(server.url, session, None, url=server.url),
            server.models[0],
        ) as agent,
    ):
        for command in measure.commands(_COMMAND_COUNT):
            await agent.async_say(command, Way.COMPACT)
            request_count = len(server.requests)
            cost = await agent.async_say(command, Way.COMPACT)
            if cost.has_acted and len(server.requests) == request_count:
                milliseconds.append(1000 * cost.wall)
    return milliseconds


async def run() -> bool:
    """Print the figures. Return True if they meet the target."""
    logging.getLogger("homeassistant.loader").setLevel(logging.ERROR)
    results = {size: await _async_time_repeats(size) for size in SIZES}
    print_table(
        "Repeated utterances, in milliseconds",
        ("Entities", f"Cached, of {_COMMAND_COUNT}", "Median", "Slowest"),
        (
            (size, len(times), f"{median(times):.1f}", f"{max(times):.1f}")
            for size, times in results.items()
        ),
    )
    slowest = max(map(max, results.values()))
    return print_targets(
        {f"Under {_MAX_MILLISECONDS} ms": (f"{slowest:.1f} ms", slowest < _MAX_MILLISECONDS)}
    )
