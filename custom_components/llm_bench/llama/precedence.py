"""Lets a person's request end the background work on a server, which is then done again."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator
from contextlib import asynccontextmanager, contextmanager, suppress
import time

QUIET_SECONDS = 20
"""A conversation may go on, so background work waits this long after its last request."""


class GaveWayError(Exception):
    """A request was closed or never sent, because someone else needed the server."""


class Precedence:
    """The claims on a server that some work must give way to."""

    def __init__(self) -> None:
        """Start with none."""
        self.claims = 0
        self._holders = 0
        self._free = asyncio.Event()
        self._free.set()
        self._freed_at = 0.0
        self._open: set[asyncio.Timeout] = set()

    @property
    def is_claimed(self) -> bool:
        """Tell whether someone has the server just now."""
        return self._holders > 0

    @contextmanager
    def claimed(self) -> Generator[None]:
        """Close the background requests at once, and keep new ones away."""
        self.claims += 1
        self._holders += 1
        self._free.clear()
        while self._open:
            self._open.pop().reschedule(0)
        try:
            yield
        finally:
            self._holders -= 1
            if not self._holders:
                self._freed_at = time.monotonic()
                self._free.set()

    @asynccontextmanager
    async def until_claimed(self) -> AsyncGenerator[None]:
        """Break a block off with GaveWayError at the next claim."""
        try:
            async with asyncio.timeout(None) as scope:
                self._open.add(scope)
                yield
        except TimeoutError:
            if scope.expired():
                raise GaveWayError from None
            raise
        finally:
            self._open.discard(scope)

    async def async_wait_for_quiet(self) -> None:
        """Return once nobody has had the server for a while."""
        while True:
            await self._free.wait()
            left = self._freed_at + QUIET_SECONDS - time.monotonic()
            if left <= 0 and not self.is_claimed:
                return
            await asyncio.sleep(left)


class Background:
    """One piece of work that gives way."""

    def __init__(self, precedence: Precedence) -> None:
        """Take the server as it is now."""
        self._precedence = precedence
        self._seen = -1 if precedence.is_claimed else precedence.claims

    @property
    def was_displaced(self) -> bool:
        """Tell whether someone has had the server since this work last got it."""
        return self._seen != self._precedence.claims

    @asynccontextmanager
    async def request(self) -> AsyncGenerator[None]:
        """Stand around each request."""
        if self.was_displaced:
            raise GaveWayError
        async with self._precedence.until_claimed():
            yield

    async def async_undisturbed[Result](
        self,
        step: Callable[[], Awaitable[Result]],
        regain: Callable[[], Awaitable[None]] | None = None,
    ) -> Result:
        """Repeat a step until no request of it has given way. `regain` precedes each repeat."""
        while True:
            with suppress(GaveWayError):
                if self.was_displaced:
                    await self._precedence.async_wait_for_quiet()
                    self._seen = self._precedence.claims
                    if regain:
                        await regain()
                return await step()
