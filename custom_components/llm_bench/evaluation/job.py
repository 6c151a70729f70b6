"""The life of one run in the background: waiting, working, stopping and saving."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, aclosing
import logging
import time
from typing import Any

from homeassistant.util import dt as dt_util

from ..llama.errors import LlamaError
from ..twin.process import TwinError
from .run import Failure, Run, RunError, Status, Try
from .runner import Runner
from .store import RunStore
from .summary import judge_run, summarise

_LOGGER = logging.getLogger(__name__)

_CASES_WATCHED = 50


class Job:
    """A run that has not ended yet."""

    def __init__(
        self,
        run: Run,
        store: RunStore,
        on_progress: Callable[[Job], None],
        done: Sequence[Try] = (),
    ) -> None:
        """Start nothing yet."""
        self.run = run
        self.attempts = list(done)
        self._ended_at: deque[float] = deque(maxlen=_CASES_WATCHED)
        self._store, self._saved = store, ""
        self._on_progress = on_progress
        self._work: asyncio.Task[None] | None = None
        self._stopped_as: Status | None = None

    @property
    def seconds_left(self) -> int | None:
        """Estimate the time to the end, from the pace of the latest cases."""
        if self.run.status is not Status.RUNNING or len(self._ended_at) <= 1:
            return None
        pace = (self._ended_at[-1] - self._ended_at[0]) / (len(self._ended_at) - 1)
        return round(pace * (self.run.planned - len(self.attempts)))

    def progress(self) -> dict[str, Any]:
        """Return how far it has come."""
        return {
            "run_id": self.run.run_id,
            "model": self.run.model,
            "status": self.run.status.value,
            "done": len(self.attempts),
            "total": self.run.planned,
            "seconds_left": self.seconds_left,
        }

    def stop(self, status: Status) -> None:
        """Ask the run to end with this status. The cases so far are kept."""
        # Once only: a second cancellation would cut the clean-up short.
        if self._stopped_as is None:
            self._stopped_as = status
            if self._work:
                self._work.cancel()

    async def async_execute(self, runner: AbstractAsyncContextManager[Runner]) -> None:
        """Wait for a runner, and leave the run ended and saved whatever happens."""
        self._work = asyncio.create_task(self._async_work(runner))
        if self._stopped_as:
            self._work.cancel()
        status, run = Status.FAILED, self.run
        try:
            await self._work
            status = Status.FINISHED
        except asyncio.CancelledError:
            status = self._stopped_as or Status.INTERRUPTED
        except Exception as err:  # noqa: BLE001 - every cause ends up in the run
            run.failure = explain(err)
        try:
            run.summary = await asyncio.to_thread(
                lambda: summarise(run, judge_run(run, self.attempts))
            )
        except Exception as err:  # noqa: BLE001 - the transcripts can be judged again later
            status, run.failure = Status.FAILED, explain(err)
        run.status, run.ended = status, dt_util.utcnow()
        try:
            await asyncio.to_thread(self._store.save, run)
        except RunError as err:
            run.status, run.failure = Status.FAILED, run.failure or err.failure

    async def _async_work(self, lease: AbstractAsyncContextManager[Runner]) -> None:
        async with lease as runner, aclosing(runner.attempts(self.attempts)) as attempts:
            self.run.status = Status.RUNNING
            self._on_progress(self)
            await runner.async_prepare()
            async for attempt in attempts:
                writing = asyncio.ensure_future(asyncio.to_thread(self._keep, attempt))
                try:
                    await asyncio.shield(writing)
                finally:
                    # A case that has ended is kept, even if the run is stopped just now.
                    await writing
                self._ended_at.append(time.monotonic())
                self._on_progress(self)

    def _keep(self, attempt: Try) -> None:
        if self._saved != (known := repr((self.run.fingerprints, self.run.skipped))):
            # The server's build and the suite's hashes go to the disk before its cases.
            self._store.save(self.run)
            self._saved = known
        self._store.append(self.run.run_id, attempt)
        self.attempts.append(attempt)


def explain(err: Exception) -> Failure:
    """Return the message for whatever has ended a run."""
    if isinstance(err, RunError):
        return err.failure
    if isinstance(err, LlamaError):
        return Failure(err.fault.value, {"detail": err.detail})
    if isinstance(err, TwinError):
        _LOGGER.error("The simulated house stopped: %s", err)
        return Failure("twin_failed")
    _LOGGER.error("A run failed unexpectedly", exc_info=err)
    return Failure("unexpected", {"detail": type(err).__name__})
