"""Turns a call of `run_eval` into a run. Every mistake in it is found before a model is asked."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from homeassistant.const import CONF_MODEL
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.loader import async_get_loaded_integration
from homeassistant.requirements import (
    async_get_integration_with_requirements,
    async_process_requirements,
)

from ..agent.settings import AgentSettings, Pipeline
from ..const import DOMAIN
from ..evaluation.choosing import LIVE, Choice, async_with_model, modes_of, run_settings
from ..evaluation.live.reach import async_check_reach
from ..evaluation.run import Run, RunError
from ..llama.client import LlamaClient
from ..server import async_suites_folder
from ..suites.commands.cases import Part
from ..suites.files.loading import MINE, NeedsMyHouseError
from ..suites.generated.names import advise
from ..suites.public.shelf import Shelf
from ..twin import core_llama
from ..twin.copying import async_copy_house

_MAX_SUGGESTED = 15


async def async_plan_run(
    hass: HomeAssistant,
    data: Mapping[str, Any],
    agent: str,
    own: AgentSettings,
    client: LlamaClient,
) -> Run:
    """Return the run that an action's data asks of an agent."""
    is_live, entities = data["house"] == LIVE, tuple(dict.fromkeys(data.get("entities", ())))
    if is_live != bool(entities):
        raise RunError("live_needs_entities")
    if is_live:
        await async_check_reach(hass, entities, own.sensitive_entities)
    settings = run_settings(own, data)
    choice = Choice(
        names=data["suites"],
        folder=async_suites_folder(hass),
        house=data["house"],
        entities=entities,
        part=Part(data["part"]) if "part" in data else None,
        limit=data.get("limit"),
        catalogue=data.get("catalogue", False),
        tools=settings.tools,
        pipeline=settings.pipeline,
    )
    shelf = Shelf(
        Path(hass.config.path(DOMAIN, "datasets")),
        async_get_clientsession(hass),
        lambda library: async_process_requirements(hass, DOMAIN, [library], is_built_in=False),
    )
    mine, names = None, None
    try:
        material = await choice.async_gather(shelf)
    except NeedsMyHouseError:
        # The suites are Russian.
        mine = await async_copy_house(hass, own, "ru")
        names = await hass.async_add_executor_job(advise, mine)
        try:
            material = await choice.async_gather(shelf, mine)
        except RunError as err:
            aliases = [f"{one.name} → {one.alias}" for one in names if one.alias][:_MAX_SUGGESTED]
            if err.failure.key == "no_cases" and aliases:
                raise RunError("no_russian_names", aliases="; ".join(aliases)) from err
            raise
    settings = await async_with_model(client, settings, data.get(CONF_MODEL))
    if settings.pipeline is Pipeline.LLAMA_CPP:
        await _async_install(hass, core_llama.DOMAIN)
    return Run(
        agent=agent,
        house=MINE if mine and not is_live else data["house"],
        live_entities=entities,
        catalogue=choice.has_catalogue,
        repeats=data["repeats"],
        modes=modes_of(data),
        wants_probe=data.get("probe", False),
        settings=settings,
        server=client.address,
        llm_bench_version=str(async_get_loaded_integration(hass, DOMAIN).version),
        names=names,
        **material,
    )


async def _async_install(hass: HomeAssistant, domain: str) -> None:
    try:
        await async_get_integration_with_requirements(hass, domain)
    except HomeAssistantError as err:
        raise RunError("cannot_install", integration=domain, detail=err) from err
