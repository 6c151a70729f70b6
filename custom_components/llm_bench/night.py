"""Carries a benchmark of new models out on one server, and tells of its verdicts."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time

from .announce import async_report
from .const import DOMAIN, EVENT_BENCHMARK_FINISHED, EVENT_EVAL_FINISHED
from .evaluation.comparison import compare
from .evaluation.job import Job
from .evaluation.night_report import describe_night
from .evaluation.run import Nightly, Run, RunError, Status
from .evaluation.summary import judge_run, scores_of
from .llama.errors import Fault
from .server import Server, async_get_store

# These say nothing against the model, and would fail every other too.
_SERVER_IS_GONE = (Fault.UNREACHABLE, Fault.LOADING, Fault.INVALID_AUTH, Fault.UNEXPECTED_REPLY)


class Night:
    """Some runs, each compared with the current model's as it ends."""

    def __init__(
        self, hass: HomeAssistant, server: Server, runs: Sequence[Run], deadline: datetime | None
    ) -> None:
        """Start nothing yet. A run that has finished is only reported."""
        self._hass, self._server, self._deadline = hass, server, deadline
        self._runs, self._jobs = runs, dict[str, Job]()
        self._store = async_get_store(hass)

    async def async_start(self) -> asyncio.Task[None]:
        """Queue the runs, and return the task that sees them through."""
        server, notes = self._server, self._server.journal.notes
        notes.night, notes.deadline = [run.run_id for run in self._runs], self._deadline
        try:
            for run in self._runs:
                if run.status is not Status.FINISHED:
                    self._jobs[run.run_id] = await server.async_queue(run, is_quiet=True)
        except RunError:
            notes.night = []
            self._stop(Status.INTERRUPTED)
            raise
        server.night = server.entry.async_create_background_task(
            self._hass, self._async_see_through(), "benchmark new models"
        )
        return server.night

    async def async_responses(self) -> list[dict[str, Any]]:
        """Return each run as it stands."""
        report, responses = await async_report(self._hass), []
        for run in self._runs:
            job = self._jobs.get(run.run_id)
            responses.append(report.response(run, len(job.attempts) if job else run.planned))
        return responses

    @callback
    def _stop(self, status: Status) -> None:
        for job in self._jobs.values():
            job.stop(status)

    @callback
    def _async_at_deadline(self, now: datetime) -> None:
        self._stop(Status.INTERRUPTED)

    async def _async_see_through(self) -> None:
        server, notes = self._server, self._server.journal.notes
        cancel_deadline = self._deadline and async_track_point_in_utc_time(
            self._hass, self._async_at_deadline, self._deadline
        )
        try:
            for job in self._jobs.values():
                await server.async_wait(job)
                if server.is_closing:
                    return
                await self._async_conclude(job)
        finally:
            if cancel_deadline:
                cancel_deadline()
        notes.night, notes.deadline = [], None
        await server.journal.async_save()
        await self._async_announce()
        await server.async_tidy()
        await server.upkeep.async_tend()

    async def _async_conclude(self, job: Job) -> None:
        run = job.run
        nightly = run.nightly or Nightly()
        if run.failure and run.failure.key in _SERVER_IS_GONE:
            self._stop(Status.INTERRUPTED)
        elif run.failure:
            run.nightly = replace(nightly, failures=nightly.failures + 1)
        elif run.status is Status.FINISHED and nightly.baseline:
            comparison = await self._hass.async_add_executor_job(
                self._compare, nightly.baseline, job
            )
            run.nightly = replace(nightly, comparison=comparison)
        # The verdict is announced even if the disk is full.
        with suppress(RunError):
            await self._hass.async_add_executor_job(self._store.save, run)
        report = await async_report(self._hass)
        self._hass.bus.async_fire(EVENT_EVAL_FINISHED, report.response(run, len(job.attempts)))

    def _compare(self, baseline_id: str, job: Job) -> dict[str, Any] | None:
        try:
            baseline, attempts = self._store.load(baseline_id)
            if baseline.status is not Status.FINISHED:
                return None
            scores = (judge_run(baseline, attempts), judge_run(job.run, job.attempts))
            found = compare(baseline, job.run, (scores_of(scores[0]), scores_of(scores[1])))
        except RunError:
            return None
        # `compare_runs` has the lists of cases, which would swell every event.
        for own in (found, found["first_reply"]):
            del own["won"], own["lost"]
        del found["suites"], found["unpaired"]
        return found | {"baseline_model": baseline.model}

    async def _async_announce(self) -> None:
        hass, report = self._hass, await async_report(self._hass)
        responses = await self.async_responses()
        markdown, message = describe_night(report, responses)
        name = f"{DOMAIN}_night_{self._runs[0].run_id}"
        persistent_notification.async_create(hass, markdown, report.label("night"), name)
        runs = [
            {key: one[key] for key in ("run_id", "model", "status")}
            | {"verdict": one.get("comparison", {}).get("verdict")}
            for one in responses
        ]
        hass.bus.async_fire(
            EVENT_BENCHMARK_FINISHED,
            {"title": report.label("night"), "message": message, "runs": runs},
        )
