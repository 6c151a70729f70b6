"""Finds a tournament's judges by name, and puts questions to them."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
import logging
from typing import Any

import probatio

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er, selector

from ..agent.settings import AgentSettings
from ..const import DOMAIN
from ..evaluation.choosing import async_with_model
from ..evaluation.preflight import find_model
from ..evaluation.run import RunError
from ..evaluation.tournament.judge import MAX_SPANS, Ask
from ..llama.chat import ChatRequest, Generation, Remedies
from ..llama.errors import LlamaError
from ..llama.schemas.checking import read_json
from ..server import Server
from .agents import find_agent, first_agents

_LOGGER = logging.getLogger(__name__)

_KEY, _LONGEST_SPAN, _MAX_TOKENS = "answer", 60, 400


@dataclass(frozen=True)
class Seat:
    """A model on one of the servers or, with no server, another integration's entity."""

    name: str
    server: Server | None = None


async def async_find_model(hass: HomeAssistant, name: str) -> tuple[str, str]:
    """Return the first agent of the first server that has a model, and the model's id there."""
    offered: list[str] = []
    for agent in first_agents(hass):
        with suppress(LlamaError, RunError):
            offered += (catalogue := await agent.server.client.catalogue()).models
            return agent.entity_id, find_model(catalogue, name)
    raise RunError("unknown_model", model=name, models=", ".join(offered))


async def async_find_seat(hass: HomeAssistant, name: str) -> Seat:
    """Take an AI Task entity of ours for its model, which may then be a player too."""
    if not name.startswith(f"{Platform.AI_TASK}."):
        agent_id, model = await async_find_model(hass, name)
        return Seat(model, find_agent(hass, agent_id).server)
    if hass.states.get(name) is None:
        raise RunError("unknown_judge", judge=name)
    registry = er.async_get(hass)
    if not (entity := registry.async_get(name)) or entity.platform != DOMAIN:
        return Seat(name)
    _, server, subentry = find_agent(
        hass, registry.async_get_entity_id("conversation", DOMAIN, entity.unique_id) or name
    )
    own = await async_with_model(
        server.client, AgentSettings.from_subentry_data(subentry.data), None
    )
    return Seat(own.generation.model, server)


@asynccontextmanager
async def async_seated(hass: HomeAssistant, seat: Seat) -> AsyncGenerator[Ask]:
    """Yield the way to ask a judge. A model has its server for the length of the block."""
    if seat.server is None:
        yield partial(_async_ask_entity, hass, seat.name)
        return
    remedies = seat.server.journal.notes.remedies.get(seat.name, Remedies())
    generation = Generation(model=seat.name, max_tokens=_MAX_TOKENS, remedies=remedies)
    async with seat.server.borrowed(seat.name) as (client, background):

        async def ask(prompt: str, options: Sequence[str] | None) -> Any:
            messages = [{"role": "user", "content": prompt}]
            request = ChatRequest(generation, messages, [], schema=_schema(options))
            with suppress(LlamaError, ValueError, LookupError, TypeError):
                reply = await background.async_undisturbed(partial(client.reply, request))
                return None if reply.cut_off else read_json(reply.text)[_KEY]
            return None

        # A first request's patience is too short for a load.
        with suppress(LlamaError):
            await background.async_undisturbed(partial(client.load, seat.name))
        yield ask


def _schema(options: Sequence[str] | None) -> dict[str, Any]:
    span = {"type": "string", "maxLength": _LONGEST_SPAN}
    value = (
        {"enum": [*options]} if options else {"type": "array", "items": span, "maxItems": MAX_SPANS}
    )
    return {"type": "object", "properties": {_KEY: value}, "required": [_KEY]}


async def _async_ask_entity(
    hass: HomeAssistant, entity_id: str, prompt: str, options: Sequence[str] | None
) -> Any:
    # It needs the camera's libraries, which are installed only when it is set up.
    from homeassistant.components import ai_task  # noqa: PLC0415

    field = selector.selector(
        {"select": {"options": [*options]}} if options else {"text": {"multiple": True}}
    )
    structure = probatio.Schema({probatio.Required(_KEY): field})
    try:
        result = await ai_task.async_generate_data(
            hass,
            task_name="LLM Bench judge",
            entity_id=entity_id,
            instructions=prompt,
            structure=structure,
        )
    except Exception as err:  # noqa: BLE001 - another integration's failure is a missing game
        _LOGGER.debug("The judge %s failed: %s", entity_id, err)
        return None
    return result.data.get(_KEY) if isinstance(result.data, dict) else None
