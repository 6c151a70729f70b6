"""Each agent as a real integration, in a simulated house in this process."""

from collections.abc import AsyncGenerator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import IntEnum, StrEnum
import time
from types import MappingProxyType
from typing import Any

from custom_components.llm_bench.const import DOMAIN
from custom_components.llm_bench.llama.chat import Tokens
from custom_components.llm_bench.twin.furnish import SimulatedHouse
from custom_components.llm_bench.twin.house import House, Situation
from homeassistant import loader
from homeassistant.components import conversation
from homeassistant.config_entries import SOURCE_USER, ConfigEntry, ConfigSubentryData
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import entity_registry as er, llm

from ...hass_main import without_mdns
from ..household import async_household
from .relay import Relay

READ_A_SECOND, WRITTEN_A_SECOND = 95, 10.5
"""The reference machine: a NAS with an Intel iGPU and a 4B model."""


def compute_modelled_seconds(rounds: Iterable[Tokens]) -> float:
    """Return the seconds that the tokens of `rounds` take on the reference machine."""
    return sum(tokens.read / READ_A_SECOND + tokens.written / WRITTEN_A_SECOND for tokens in rounds)


class Peer(StrEnum):
    """An integration, by its domain."""

    CORE = "llama_cpp"
    OURS = DOMAIN


class Way(IntEnum):
    """One of our agents, by its place in the entry. Core llama_cpp has only the first."""

    NATIVE = 0
    COMPACT = 1
    DEFAULT = 2


@dataclass(frozen=True)
class Cost:
    """What one utterance took."""

    rounds: tuple[Tokens, ...]
    wall: float
    has_acted: bool

    @property
    def read(self) -> int:
        """Return the prompt tokens that were not cached."""
        return sum(tokens.read for tokens in self.rounds)

    @property
    def written(self) -> int:
        """Return the tokens of the replies."""
        return sum(tokens.written for tokens in self.rounds)

    @property
    def modelled(self) -> float:
        """Return the reference machine's seconds. With no model there is nothing to model."""
        return compute_modelled_seconds(self.rounds) if self.rounds else self.wall


@dataclass(frozen=True)
class Agent:
    """One integration that is set up."""

    hass: HomeAssistant
    house: SimulatedHouse
    entry: ConfigEntry
    relay: Relay

    async def async_say(self, situation: Situation, way: Way = Way.NATIVE) -> Cost:
        """Say something in a new conversation."""
        await self.house.async_arrange(situation)
        subentry = list(self.entry.subentries)[way]
        agent_id = er.async_get(self.hass).async_get_entity_id(
            conversation.DOMAIN, self.entry.domain, subentry
        )
        self.relay.rounds, self.relay.own_seconds, started = [], 0, time.perf_counter()
        await conversation.async_converse(
            self.hass,
            situation.say,
            None,
            Context(),
            self.house.house.language,
            agent_id,
            self.house.satellite(situation),
        )
        wall = time.perf_counter() - started - self.relay.own_seconds
        return Cost(tuple(self.relay.rounds), wall, bool(await self.house.async_take_effects()))


@asynccontextmanager
async def async_agent(
    peer: Peer, house: House, relay: Relay, model: str, **settings: Any
) -> AsyncGenerator[Agent]:
    """Set an integration up with its defaults, and wait for whatever it does at its start."""
    with without_mdns():
        async with async_household(house) as (hass, simulated):
            hass.config.safe_mode = False
            hass.data.pop(loader.DATA_CUSTOM_COMPONENTS, None)
            await hass.config_entries.async_add(entry := _entry(peer, relay.url, model, settings))
            await hass.async_block_till_done(wait_background_tasks=True)
            yield Agent(hass, simulated, entry, relay)
            await hass.config_entries.async_unload(entry.entry_id)


def _entry(peer: Peer, url: str, model: str, settings: dict[str, Any]) -> ConfigEntry:
    data: dict[str, Any] = {"url": url}
    agents: list[dict[str, Any]] = [
        # Above temperature 0 the reply cache is off, so a repeated command reaches the server.
        {"model": model, "instant_commands": False, "call_format": "native", "temperature": 0.01},
        {"model": model, "instant_commands": False, "call_format": "compact"},
        {"model": model},
    ]
    if peer is Peer.CORE:
        data = {"base_url": f"{url}/v1", "streaming": True}
        agents = [{"chat_model": model, "llm_hass_api": [llm.LLM_API_ASSIST], "recommended": True}]
    return ConfigEntry(
        data=data,
        discovery_keys=MappingProxyType({}),
        domain=peer.value,
        minor_version=1,
        options=None,
        source=SOURCE_USER,
        subentries_data=[
            ConfigSubentryData(
                data=one | settings, subentry_type="conversation", title="Agent", unique_id=None
            )
            for one in agents
        ],
        title=peer,
        unique_id=None,
        version=1,
    )
