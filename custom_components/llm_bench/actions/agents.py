"""Finds the agent that an action is about."""

from collections.abc import Iterator
from typing import NamedTuple

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..evaluation.run import RunError
from ..server import Server, ServerEntry


class Agent(NamedTuple):
    """A loaded agent."""

    entity_id: str
    server: Server
    subentry: ConfigSubentry


def loaded_agents(hass: HomeAssistant) -> Iterator[Agent]:
    """Yield the agents in the order in which they were added."""
    entry: ServerEntry
    for entry in hass.config_entries.async_loaded_entries(DOMAIN):
        for subentry in entry.subentries.values():
            if entity_id := er.async_get(hass).async_get_entity_id(
                conversation.DOMAIN, DOMAIN, subentry.subentry_id
            ):
                yield Agent(entity_id, entry.runtime_data, subentry)


def find_agent(hass: HomeAssistant, wanted: str | None) -> Agent:
    """Return the agent with this entity id, or else the first one that was added."""
    for agent in loaded_agents(hass):
        if wanted in (None, agent.entity_id):
            return agent
    raise RunError("unknown_agent", agent=wanted) if wanted else RunError("no_agent")


def first_agents(hass: HomeAssistant) -> list[Agent]:
    """Return the first agent of each server."""
    firsts: dict[Server, Agent] = {}
    for agent in loaded_agents(hass):
        firsts.setdefault(agent.server, agent)
    if not firsts:
        raise RunError("no_agent")
    return [*firsts.values()]
