"""The situations that both agents are put in."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
import gc
from itertools import cycle, pairwise
import json
import time

from custom_components.llm_bench.agent.home.labels import async_get_catalog
from custom_components.llm_bench.agent.home.snapshot import async_take_snapshot
from custom_components.llm_bench.agent.prompt.live_context import LiveContextTool
from custom_components.llm_bench.language.phrases import load_phrases
from custom_components.llm_bench.suites.files.loading import load_suite
from custom_components.llm_bench.twin.house import House, Situation
from homeassistant.helpers import llm

from .agents import Agent, Cost, Way

_ROOMS = ("Гостиная", "Кухня")
# Model-written, for the numbered rooms of a large house.
_FOR_ANY_ROOM = (
    "Включи свет в мастерской {room}",
    "Вытяжку в мастерской {room} выключи, пожалуйста",
    "Открой рольставни в мастерской {room} наполовину",
    "Какая температура в мастерской {room}?",
    "Включён ли принтер в мастерской {room}?",
)
_WHOLE_HOUSE = Situation(say="Выключи свет во всём доме", room=_ROOMS[0])
_WORKSHOP_EVERY, _PASSES = 6, 3


def commands(limit: int) -> list[Situation]:
    """Return action cases of the suite `commands` that one satellite hears, taken evenly."""
    cases = [c for c in load_suite("commands").cases if c.accept and c.room == _ROOMS[0]]
    count = min(limit, len(cases))
    return [cases[at * len(cases) // count] for at in range(count)]


@dataclass(frozen=True)
class Turns:
    """The same commands in each situation."""

    first: Cost
    warm: list[Cost]
    """The first of these has the same words as `first`."""
    alternating: list[Cost]
    everyday: list[Cost]


async def async_turns(agent: Agent, said: Sequence[Situation]) -> Turns:
    """Measure an agent that has just been set up, on a server that has just started."""
    first = await agent.async_say(said[0])
    # Other words in between, or the first command's own would be cached.
    await agent.async_say(said[-1])
    warm = [await agent.async_say(one) for one in said]
    rooms = cycle(reversed(_ROOMS))
    alternating = [await agent.async_say(replace(one, room=next(rooms))) for one in said]
    if len(agent.entry.subentries) == 1:
        return Turns(first, warm, alternating, warm)
    everyday = [await agent.async_say(one, Way.DEFAULT) for one in said]
    return Turns(first, warm, alternating, everyday)


def in_a_large_house(house: House) -> list[Situation]:
    """Return commands and questions for the rooms that were added to the demo house."""
    rooms = {device.room for device in house.devices.values() if device.name == "Влажность"}
    numbers = range(1, len(rooms) + 1, _WORKSHOP_EVERY)
    return [
        Situation(say=words.format(room=number), room=_ROOMS[0])
        for number in numbers
        for words in _FOR_ANY_ROOM
    ]


async def async_longest_prompt(agent: Agent, said: Sequence[Situation]) -> int:
    """Return the tokens of the longest first request."""
    agent.relay.only_counts = True
    longest = max([(await agent.async_say(one)).rounds[0].read for one in said])
    agent.relay.only_counts = False
    return longest


async def async_reachable(agent: Agent) -> int:
    """Count the devices that our lookup tool finds by name and room."""
    catalog = await async_get_catalog(
        agent.hass, async_take_snapshot(agent.hass), load_phrases("ru")
    )
    tool, found = LiveContextTool(catalog), 0
    context = llm.LLMContext("bench", None, "ru", "conversation", None)
    for device in agent.house.house.devices.values():
        asked = llm.ToolInput(tool.name, {"name": device.name, "area": device.room})
        result = await tool.async_call(agent.hass, asked, context)
        found += not result.error and device.name in json.dumps(result.data, ensure_ascii=False)
    return found


@dataclass(frozen=True)
class Instants:
    """Instant commands in one house."""

    seconds: list[float]
    whole_house: float
    longest_stall: float
    """The longest that the event loop ran nothing else."""


async def async_instants(agent: Agent, said: Sequence[Situation]) -> Instants:
    """Time those of the commands that need no model, while watching the event loop."""
    ticks: list[float] = []

    async def tick() -> None:
        while True:
            ticks.append(time.perf_counter())
            await asyncio.sleep(0.001)

    # Collecting the earlier houses of this process would pass for a stall of this one.
    gc.collect()
    agent.relay.only_counts = True
    ticker = asyncio.create_task(tick())
    costs = [await agent.async_say(one, Way.DEFAULT) for one in [*said] * _PASSES]
    whole_house = await agent.async_say(_WHOLE_HOUSE, Way.DEFAULT)
    ticker.cancel()
    agent.relay.only_counts = False
    stall = max(later - earlier for earlier, later in pairwise(ticks))
    return Instants([cost.wall for cost in costs if not cost.rounds], whole_house.wall, stall)
