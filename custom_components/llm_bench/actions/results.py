"""The actions on runs that exist."""

import asyncio
from dataclasses import replace
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant, ServiceCall

from ..announce import async_report
from ..const import DOMAIN
from ..evaluation.comparison import compare
from ..evaluation.export import Format, file_name, render
from ..evaluation.job import Job
from ..evaluation.marking import Marked
from ..evaluation.run import Run, RunError, Status, Try
from ..evaluation.store import write_whole
from ..evaluation.summary import Judged, judge_run, scores_of, summarise
from ..server import Server, ServerEntry, async_get_store
from .tournament import TOURNAMENTS


async def async_get_run(call: ServiceCall) -> dict[str, Any]:
    """Describe a run, with today's verdicts."""
    hass, store = call.hass, async_get_store(call.hass)
    run_id = call.data.get("run_id") or await hass.async_add_executor_job(store.latest_id)
    job, (run, judged) = _active_job(hass, run_id), await async_judged(hass, run_id)
    response = (await async_report(hass)).response(run, len(judged))
    if call.data["cases"]:
        response["cases"] = await hass.async_add_executor_job(
            lambda: [one.as_dict() for one in judged]
        )
    return response | ({"seconds_left": job.seconds_left} if job else {})


async def async_compare_runs(call: ServiceCall) -> dict[str, Any]:
    """Pair two runs."""
    baseline, first = await _async_load(call.hass, call.data["baseline"])
    candidate, second = await _async_load(call.hass, call.data["candidate"])
    for run in (baseline, candidate):
        if run.pruned_cases is not None:
            raise RunError("pruned", run_id=run.run_id)
    return await call.hass.async_add_executor_job(
        lambda: compare(
            baseline,
            candidate,
            (scores_of(judge_run(baseline, first)), scores_of(judge_run(candidate, second))),
        )
    )


async def async_export_run(call: ServiceCall) -> dict[str, Any]:
    """Write runs to a file."""
    hass, form = call.hass, Format(call.data["format"])
    ids = call.data.get("run_id") or [
        await hass.async_add_executor_job(async_get_store(hass).latest_id)
    ]
    runs = [await async_judged(hass, run_id) for run_id in dict.fromkeys(ids)]
    path = Path(hass.config.path(DOMAIN, "exports", file_name(runs, form)))
    content = await hass.async_add_executor_job(render, runs, form, await async_report(hass))
    await hass.async_add_executor_job(write_whole, path, content.encode(errors="replace"))
    return {"path": str(path)} | ({"content": content} if form is Format.MARKDOWN else {})


async def async_cancel_eval(call: ServiceCall) -> dict[str, Any]:
    """Stop one run, or all."""
    run_id = call.data.get("run_id")
    active = active_jobs(call.hass)
    chosen = {job: active[job] for job in active if run_id in (None, job.run.run_id)}
    running = call.hass.data.get(TOURNAMENTS, {})
    tournaments = [task for name, task in running.items() if run_id in (None, name)]
    if run_id is not None and not (chosen or tournaments):
        raise RunError("not_running", run_id=run_id)
    for task in tournaments:
        task.cancel()
    for job in chosen:
        job.stop(Status.CANCELLED)
    for job, server in chosen.items():
        await server.async_wait(job)
    if tournaments:
        await asyncio.wait(tournaments)
    report = await async_report(call.hass)
    return {"runs": [report.response(job.run, len(job.attempts)) for job in chosen]}


async def async_judged(hass: HomeAssistant, run_id: str) -> tuple[Run, list[Judged | Marked]]:
    """Return a run with today's verdicts and summary, unless its transcripts are gone."""
    run, attempts = await _async_load(hass, run_id)
    judged = await hass.async_add_executor_job(judge_run, run, attempts)
    if run.pruned_cases is None:
        run.summary = await hass.async_add_executor_job(summarise, run, judged)
    return run, judged


async def _async_load(hass: HomeAssistant, run_id: str) -> tuple[Run, list[Try]]:
    """Return a copy of a run with its cases so far."""
    if job := _active_job(hass, run_id):
        return replace(job.run), list(job.attempts)
    run, attempts = await hass.async_add_executor_job(async_get_store(hass).load, run_id)
    if not run.status.ended:
        # Home Assistant was killed before it could say so.
        run.status = Status.INTERRUPTED
    return run, attempts


def _active_job(hass: HomeAssistant, run_id: str) -> Job | None:
    return next((job for job in active_jobs(hass) if job.run.run_id == run_id), None)


def active_jobs(hass: HomeAssistant) -> dict[Job, Server]:
    """Return the runs that have not ended, on all servers."""
    entries: list[ServerEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    return {job: entry.runtime_data for entry in entries for job in entry.runtime_data.jobs}
