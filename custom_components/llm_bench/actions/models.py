"""The actions about a server's models: benchmarking new ones, and switching to one."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, time, timedelta
from functools import partial
from pathlib import Path
import shutil
from typing import Any

from homeassistant.const import CONF_MODEL
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.util import dt as dt_util

from ..agent.settings import AgentSettings, Pipeline
from ..announce import async_report
from ..const import DOMAIN
from ..evaluation.job import explain
from ..evaluation.new_models import Agenda, Planner, Wanted
from ..evaluation.preflight import find_model
from ..evaluation.run import RunError
from ..llama.errors import LlamaError
from ..night import Night
from ..server import MAX_ACTIVE_RUNS, async_get_store
from .agents import Agent, find_agent, first_agents
from .run_request import async_plan_run

_BLUEPRINT = Path(__file__).parent.parent / "blueprints" / "nightly.yaml"


async def async_benchmark(call: ServiceCall) -> dict[str, Any]:
    """Start a night on one server, or on all. A server that can't start spares the others."""
    hass, data = call.hass, call.data
    if data["pipeline"] == Pipeline.HOME_ASSISTANT:
        raise RunError("not_in_pipeline", setting=call.service, pipeline=data["pipeline"])
    deadline = _next_moment(data["deadline"]) if "deadline" in data else None
    agents = [find_agent(hass, data["agent"])] if "agent" in data else first_agents(hass)
    outcomes = await asyncio.gather(
        *(_async_night(hass, agent, data, deadline) for agent in agents), return_exceptions=True
    )
    report = await async_report(hass)
    response: dict[str, Any] = {"runs": [], "given_up": [], "errors": {}}
    for agent, outcome in zip(agents, outcomes, strict=True):
        if not isinstance(outcome, BaseException):
            response["runs"] += outcome[0]
            response["given_up"] += outcome[1]
        elif isinstance(outcome, RunError | LlamaError) and len(response["errors"]) + 1 < len(
            agents
        ):
            response["errors"][agent.server.client.address] = report.message(explain(outcome))
        else:
            raise outcome
    return response


def _next_moment(given: time | datetime) -> datetime:
    now = dt_util.now()
    if isinstance(given, time):
        today = datetime.combine(now.date(), given, now.tzinfo)
        return dt_util.as_utc(today if today > now else today + timedelta(days=1))
    if (moment := dt_util.as_utc(given)) <= now:
        raise RunError("deadline_passed", deadline=given)
    return moment


async def _async_night(
    hass: HomeAssistant, agent: Agent, data: Mapping[str, Any], deadline: datetime | None
) -> tuple[list[dict[str, Any]], list[str]]:
    server = agent.server
    async with server.planning:
        if server.night and not server.night.done():
            raise RunError("night_is_running", server=server.client.address)
        agenda = await _async_agenda(hass, agent, data, deadline)
        active = {job.run.run_id for job in server.jobs}
        # The others are still new tomorrow.
        runs = [run for run in agenda.runs if run.run_id not in active]
        if not (runs := runs[: MAX_ACTIVE_RUNS - len(active)]):
            await server.async_tidy()
            return [], agenda.given_up
        task = await (night := Night(hass, server, runs, deadline)).async_start()
    if data["wait"]:
        await asyncio.wait([task])
    return await night.async_responses(), agenda.given_up


async def _async_agenda(
    hass: HomeAssistant, agent: Agent, data: Mapping[str, Any], deadline: datetime | None
) -> Agenda:
    server, own = agent.server, AgentSettings.from_subentry_data(agent.subentry.data)
    template = await async_plan_run(
        hass, {**data, "probe": True}, agent.entity_id, own, server.client
    )
    if not template.planned:
        why, *_ = template.unavailable.values()
        raise RunError(why.key, **why.placeholders)
    wanted = Wanted(
        include=data.get("include", ()), exclude=data.get("exclude", ()), force=data["force"]
    )
    catalogue, loaded = await server.client.catalogue(), await server.client.footprints()
    store = async_get_store(hass)
    planner = await hass.async_add_executor_job(Planner, template, store, loaded)
    if data["recheck"] and catalogue.router:
        for model in [*planner.unchecked(catalogue, wanted)]:
            if deadline is None or dt_util.utcnow() < deadline:
                with suppress(LlamaError):
                    async with server.borrowed(model) as (client, background):
                        await background.async_undisturbed(partial(client.load, model))
                        loaded |= await server.client.footprints()
        planner = await hass.async_add_executor_job(Planner, template, store, loaded)
    # A single-model server's model is held against the one that the agent was set up with.
    current = (template.settings if catalogue.router else own).generation.model
    return await hass.async_add_executor_job(planner.agenda, catalogue, current, wanted)


async def async_use_model(call: ServiceCall) -> dict[str, Any]:
    """Give an agent another model."""
    entity_id, server, subentry = find_agent(call.hass, call.data.get("agent"))
    model = find_model(await server.client.catalogue(), call.data[CONF_MODEL])
    previous = subentry.data[CONF_MODEL]
    call.hass.config_entries.async_update_subentry(
        server.entry, subentry, data=subentry.data | {CONF_MODEL: model}
    )
    return {"agent": entity_id, "model": model, "previous": previous}


async def async_install_blueprint(call: ServiceCall) -> dict[str, Any]:
    """Put the nightly blueprint among the user's. One that is there may have been edited."""
    path = Path(call.hass.config.path("blueprints", "automation", DOMAIN, _BLUEPRINT.name))

    def install() -> bool:
        if is_new := not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(_BLUEPRINT, path)
        return is_new

    try:
        return {"path": str(path), "installed": await call.hass.async_add_executor_job(install)}
    except OSError as err:
        raise RunError("cannot_write", path=path, detail=err) from err
