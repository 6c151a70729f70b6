"""Carries a tuning out on a server, tells of its result, and applies it if asked to."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant

from ..agent.settings import CallFormat
from ..announce import async_report
from ..const import DOMAIN, EVENT_TUNE_FINISHED
from ..evaluation.run import Run, RunError, Status, Try
from ..evaluation.tuning import STOPPED, Tuner
from ..server import Server


class Tuning:
    """One call of the action `tune`."""

    def __init__(self, hass: HomeAssistant, server: Server, plan: Run, minutes: float) -> None:
        """Check the plan, and start nothing yet."""
        self._hass, self._server, self._plan = hass, server, plan
        self._tuner = Tuner(plan, self._async_execute, minutes * 60)
        self.response: dict[str, Any] = {
            "status": Status.RUNNING.value,
            "agent": plan.agent,
            "model": plan.model,
        }

    async def async_run(self, apply_to: ConfigSubentry | None) -> None:
        """Search, and leave the outcome in `response`."""
        hass, report = self._hass, await async_report(self._hass)
        try:
            async with self._server.upkeep.warmer.lent(self._plan.model):
                self.response |= await self._tuner.async_tune() | {"status": Status.FINISHED.value}
        except RunError as err:
            self.response |= {
                "status": (Status.CANCELLED if err.failure.key == STOPPED else Status.FAILED).value,
                "error": report.message(err.failure),
                "error_code": err.failure.key,
            }
        except asyncio.CancelledError:
            self.response["status"] = Status.INTERRUPTED.value
            raise
        recommended = self.response.get("recommended")
        if recommended:
            await self._async_store_call_format(recommended["call_format"])
        self.response["applied"] = bool(apply_to and self.response.get("is_a_change"))
        persistent_notification.async_create(
            hass,
            report.tuning(self.response),
            report.label("tuning"),
            f"{DOMAIN}_{self._plan.run_id}",
        )
        hass.bus.async_fire(EVENT_TUNE_FINISHED, self.response)
        if apply_to and recommended and self.response["applied"]:
            entry = self._server.entry
            # Read again, since the user may have changed other settings meanwhile.
            current = entry.subentries[apply_to.subentry_id]
            hass.config_entries.async_update_subentry(
                entry, current, data=current.data | recommended
            )

    async def _async_store_call_format(self, call_format: str) -> None:
        """Record the recommended `call_format`, which `auto` follows for this model."""
        native_models = self._server.journal.notes.native_models
        others = [model for model in native_models if model != self._plan.model]
        native_models[:] = (
            [*others, self._plan.model] if call_format == CallFormat.NATIVE else others
        )
        await self._server.journal.async_save()

    async def _async_execute(self, run: Run, seconds: float) -> Sequence[Try]:
        job = await self._server.async_queue(run, is_quiet=True)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._server.async_wait(job), seconds)
        if not run.status.ended:
            job.stop(Status.CANCELLED)
            await self._server.async_wait(job)
        elif run.status in (Status.CANCELLED, Status.INTERRUPTED):
            raise RunError(STOPPED)
        if run.failure:
            raise RunError(run.failure.key, **run.failure.placeholders)
        return job.attempts
