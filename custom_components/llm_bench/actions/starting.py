"""The actions that start runs."""

import asyncio
from typing import Any

from homeassistant.const import CONF_MODEL
from homeassistant.core import ServiceCall

from ..agent.settings import AgentSettings, Pipeline
from ..announce import async_report
from ..evaluation.live.keeper import async_get_keeper
from ..evaluation.live.mirror import LiveMirror
from ..evaluation.run import RunError
from .agents import find_agent
from .run_request import async_plan_run
from .tune import Tuning


async def async_run_eval(call: ServiceCall) -> dict[str, Any]:
    """Start one run."""
    hass = call.hass
    agent, server, subentry = find_agent(hass, call.data.get("agent"))
    settings = AgentSettings.from_subentry_data(subentry.data)
    run = await async_plan_run(hass, call.data, agent, settings, server.client)
    run.settings = server.upkeep.call_formats.resolve_settings(run.settings, run.model)
    mirror = LiveMirror(async_get_keeper(hass), run) if run.live_entities else None
    job = await server.async_queue(run, mirror)
    if call.data["wait"]:
        await server.async_wait(job)
    return (await async_report(hass)).response(run, len(job.attempts))


async def async_tune(call: ServiceCall) -> dict[str, Any]:
    """Start a search for the best settings."""
    hass, data = call.hass, call.data
    agent, server, subentry = find_agent(hass, data.get("agent"))
    own = AgentSettings.from_subentry_data(subentry.data)
    options = data | {"suites": [data["suite"]], "pipeline": Pipeline.GUARDED, "repeats": 1}
    plan = await async_plan_run(hass, options, agent, own, server.client)
    plan.settings = server.upkeep.call_formats.resolve_settings(plan.settings, plan.model)
    if data["apply"] and CONF_MODEL in data and plan.model != own.generation.model:
        raise RunError("not_the_agents_model", model=plan.model)
    tuning = Tuning(hass, server, plan, data["minutes"])
    task = server.entry.async_create_background_task(
        hass, tuning.async_run(subentry if data["apply"] else None), "tune"
    )
    if data["wait"]:
        await asyncio.wait([task])
    return dict(tuning.response)
