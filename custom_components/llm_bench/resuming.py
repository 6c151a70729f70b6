"""Goes on with the runs that a restart or a reload cut short."""

from collections.abc import Sequence
from contextlib import suppress
import logging

from homeassistant.const import __version__
from homeassistant.core import HomeAssistant
from homeassistant.loader import async_get_loaded_integration
from homeassistant.util import dt as dt_util

from .const import DOMAIN
from .evaluation.run import Run, RunError, Status
from .night import Night
from .server import Server, async_get_store

_LOGGER = logging.getLogger(__name__)

MAX_RESUMPTIONS = 5
"""In case it is the run that brings Home Assistant down."""


async def async_resume(hass: HomeAssistant, server: Server) -> None:
    """Queue what the journal lists, and then tidy up."""
    async with server.planning:
        await _async_queue_again(hass, server)
    await server.async_tidy()


async def _async_queue_again(hass: HomeAssistant, server: Server) -> None:
    notes = server.journal.notes
    is_late = notes.deadline is not None and notes.deadline <= dt_util.utcnow()
    listed = [*notes.runs]
    runs, night = [
        await _async_resumable(hass, server, ids)
        for ids in (listed, () if is_late else notes.night)
    ]
    notes.runs, notes.night = [one for one in notes.runs if one not in listed], []
    try:
        for run in runs:
            if run.status is not Status.FINISHED:
                await server.async_queue(run)
        if night:
            await Night(hass, server, night, notes.deadline).async_start()
    except RunError as err:
        _LOGGER.warning("An interrupted run can't go on: %s", err)


async def _async_resumable(hass: HomeAssistant, server: Server, ids: Sequence[str]) -> list[Run]:
    # Another release may have another prompt, and one run must not mix two.
    now = (
        str(async_get_loaded_integration(hass, DOMAIN).version),
        __version__,
        server.client.address,
    )
    runs = []
    for run_id in ids:
        with suppress(RunError):
            run, _ = await hass.async_add_executor_job(async_get_store(hass).load, run_id)
            then = (run.llm_bench_version, run.home_assistant_version, run.server)
            run.resumptions += 1
            is_over = run.status in (Status.FAILED, Status.CANCELLED)
            if then == now and not is_over and run.resumptions <= MAX_RESUMPTIONS:
                runs.append(run)
    return runs
