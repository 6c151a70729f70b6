"""One llama-server while its config entry is loaded: its client, upkeep and queue of runs."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
import logging
from pathlib import Path
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_API_KEY, CONF_MODEL, CONF_URL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.signal_type import SignalType

from .announce import async_announce
from .const import (
    CONF_KEEP_DAYS,
    CONF_REMEMBER,
    DEFAULT_KEEP_DAYS,
    DOMAIN,
    SIGNAL_CHANGED,
    SUBENTRY_AGENT,
    Topic,
)
from .evaluation.cards import Card
from .evaluation.job import Job
from .evaluation.pruning import prune
from .evaluation.run import Run, RunError, Status
from .evaluation.runner import Mirror, Runner
from .evaluation.store import RunStore
from .journal import Journal
from .llama.chat import Remedies
from .llama.client import LlamaClient
from .llama.errors import Fault, LlamaError
from .llama.precedence import Background
from .recent import Recent
from .upkeep import Upkeep
from .vitals import Vitals

_LOGGER = logging.getLogger(__name__)

MAX_ACTIVE_RUNS = 50

type ServerEntry = ConfigEntry[Server]


@callback
def async_create_client(hass: HomeAssistant, data: Mapping[str, Any]) -> LlamaClient:
    """Return a client for a config entry's data."""
    return LlamaClient(async_get_clientsession(hass), data[CONF_URL], data.get(CONF_API_KEY))


@callback
def async_get_store(hass: HomeAssistant) -> RunStore:
    """Return the runs of all servers. They lie outside the folder that an update replaces."""
    return RunStore(Path(hass.config.path(DOMAIN, "runs")))


@callback
def async_suites_folder(hass: HomeAssistant) -> Path:
    """Return where the user's suites lie."""
    return Path(hass.config.path(DOMAIN, "suites"))


@callback
def async_tournaments_folder(hass: HomeAssistant) -> Path:
    """Return where the results of tournaments lie."""
    return Path(hass.config.path(DOMAIN, "tournaments"))


class Server:
    """A config entry's runtime data."""

    def __init__(self, hass: HomeAssistant, entry: ServerEntry) -> None:
        """Make no request yet."""
        self.client = async_create_client(hass, entry.data)
        self.upkeep = Upkeep(hass, entry, self.client)
        self.vitals: defaultdict[str, Vitals] = defaultdict(Vitals)
        """By the agent's subentry id."""
        self.progress_signal: SignalType[Job] = SignalType(f"{DOMAIN}_progress_{entry.entry_id}")
        self.recent = Recent(hass, is_on=entry.options.get(CONF_REMEMBER, True))
        self.jobs: dict[Job, asyncio.Task[None]] = {}
        """The runs that have not ended, oldest first."""
        self.cards: list[Card] = []
        """Its stored runs, oldest first."""
        self.journal = Journal(hass, entry.entry_id)
        self.night: asyncio.Task[None] | None = None
        self.planning = asyncio.Lock()
        """Held while a night is being planned."""
        self.entry = entry
        self.is_closing = False
        self._hass = hass
        self._free = asyncio.Lock()

    @property
    def models(self) -> list[str]:
        """Return the agents' models."""
        return [one.data[CONF_MODEL] for one in self.entry.get_subentries_of_type(SUBENTRY_AGENT)]

    async def async_recall(self) -> None:
        """Read what the entry had noted before it was loaded."""
        await self.journal.async_load()
        self.upkeep.warmer.remedies = self.journal.notes.remedies
        self.upkeep.call_formats.tuned_native_models = self.journal.notes.native_models
        self.upkeep.warmer.may_evict({*self.journal.notes.models} - {*self.models})

    async def async_check_key(self) -> None:
        """Ask for a new key if the server refuses this one."""
        try:
            await self.client.catalogue()
        except LlamaError as err:
            _LOGGER.warning("%s is not ready: %s", self.client.address, err)
            self.async_note_fault(err.fault)

    @callback
    def async_note_fault(self, fault: str | None) -> None:
        """React to a failure that only the user can mend."""
        if fault == Fault.INVALID_AUTH:
            self.entry.async_start_reauth(self._hass)

    async def async_queue(
        self, run: Run, mirror: Mirror | None = None, *, is_quiet: bool = False
    ) -> Job:
        """Save a run, and start it or go on with it as soon as the earlier ones have ended.

        A quiet one is a part of some larger work, which announces and resumes it.
        """
        if len(self.jobs) >= MAX_ACTIVE_RUNS:
            raise RunError("queue_full", limit=MAX_ACTIVE_RUNS)
        store, generation = async_get_store(self._hass), run.settings.generation
        if run.findings is None and not run.fingerprints:
            remedies = self.journal.notes.remedies.get(generation.model, Remedies())
            run.settings = replace(run.settings, generation=replace(generation, remedies=remedies))
        done = await self._hass.async_add_executor_job(store.reopen, run)
        if self.is_closing:
            raise RunError("no_agent")
        job = Job(run, store, self._async_show, done)
        if not self.jobs:
            run.status = Status.RUNNING
        # Nobody would expect real devices to be switched after a restart.
        if not (is_quiet or mirror):
            self.journal.notes.runs.append(run.run_id)
        self.jobs[job] = self.entry.async_create_background_task(
            self._hass, self._async_see_through(job, mirror, is_quiet=is_quiet), f"run {run.run_id}"
        )
        async_dispatcher_send(self._hass, SIGNAL_CHANGED, Topic.PROGRESS)
        await self._async_note()
        return job

    async def async_wait(self, *jobs: Job) -> None:
        """Wait until these runs have ended. Giving up does not stop them."""
        if tasks := [self.jobs[job] for job in jobs if job in self.jobs]:
            await asyncio.wait(tasks)

    async def async_interrupt_runs(self) -> None:
        """End every run, and take no more."""
        self.is_closing = True
        for job in self.jobs:
            job.stop(Status.INTERRUPTED)
        await self.async_wait(*self.jobs)

    @asynccontextmanager
    async def borrowed(self, model: str) -> AsyncGenerator[tuple[LlamaClient, Background]]:
        """Wait for the runs, and yield a client for work that gives way as they do."""
        async with self._free, self.upkeep.warmer.lent(model):
            background = Background(self.upkeep.warmer.over_runs)
            yield self.client.in_background(background), background

    async def async_tidy(self) -> None:
        """Prune old transcripts, and bring the sensors of results up to date."""
        store, address = async_get_store(self._hass), self.client.address
        days = self.entry.options.get(CONF_KEEP_DAYS, DEFAULT_KEEP_DAYS)
        active = {job.run.run_id for job in self.jobs}

        def tidy() -> list[Card]:
            cards = [card for card in store.cards() if card.server == address]
            idle = (card for card in cards if days and card.run_id not in active)
            prune(store, idle, dt_util.utcnow() - timedelta(days=days))
            return cards

        self.cards = await self._hass.async_add_executor_job(tidy)
        async_dispatcher_send(self._hass, SIGNAL_CHANGED, Topic.RESULTS)
        await self._async_note()

    async def _async_note(self) -> None:
        if not self.is_closing:
            running = (job.run.model for job in self.jobs)
            self.journal.notes.models = sorted({*self.models, *running})
        await self.journal.async_save()

    @asynccontextmanager
    async def _runner(self, run: Run, mirror: Mirror | None) -> AsyncGenerator[Runner]:
        """Wait for the earlier runs, and keep warm-ups away."""
        warmer, model = self.upkeep.warmer, run.model
        async with self._free, warmer.lent(model):
            was_probed = run.findings is not None
            if run.nightly:
                warmer.may_evict({model} - {*self.models})
            try:
                yield Runner(self.client, run, mirror, warmer.over_runs)
            finally:
                if run.findings is not None and not was_probed:
                    self.journal.notes.remedies[model] = run.settings.generation.remedies

    async def _async_see_through(self, job: Job, mirror: Mirror | None, *, is_quiet: bool) -> None:
        run, notes = job.run, self.journal.notes
        try:
            await job.async_execute(self._runner(run, mirror))
            if run.status is not Status.INTERRUPTED:
                notes.runs = [one for one in notes.runs if one != run.run_id]
            await self.journal.async_save()
            if not (is_quiet or run.status is Status.INTERRUPTED):
                await self.async_tidy()
        finally:
            del self.jobs[job]
        async_dispatcher_send(self._hass, SIGNAL_CHANGED, Topic.PROGRESS)
        if not any(other.run.status is Status.RUNNING for other in self.jobs):
            self._async_show(job)
        if run.failure:
            self.async_note_fault(run.failure.key)
        if not is_quiet:
            await async_announce(self._hass, run, len(job.attempts))

    @callback
    def _async_show(self, job: Job) -> None:
        async_dispatcher_send(self._hass, self.progress_signal, job)
        async_dispatcher_send(self._hass, SIGNAL_CHANGED, Topic.PROGRESS)
