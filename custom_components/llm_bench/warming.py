"""Keeps the agent's prompt in the server's cache, so that nobody waits for it to be read."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Generator, Iterable, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager, contextmanager, suppress
from dataclasses import replace
from itertools import takewhile
import logging
import time

from .llama.chat import ChatRequest, Delta, Generation, Remedies, Reply
from .llama.client import Glance, LlamaClient
from .llama.errors import LlamaError
from .llama.precedence import Precedence

_LOGGER = logging.getLogger(__name__)

# The server can't be stopped inside a batch of 2,048 tokens, so the prompt goes in pieces.
# A hybrid model also keeps a checkpoint at the end of each, and takes memory for it.
PIECE_TOKENS = 512
LOAD_AGAIN_SECONDS = 600


class Warmer:
    """Stands before the client, and so knows what the server's slot holds."""

    def __init__(self, client: LlamaClient, on_change: Callable[[], None]) -> None:
        """Call `on_change` when there may be something to warm."""
        self.context_size: int | None = None
        self.prefix_tokens: int | None = None
        self.remedies: Mapping[str, Remedies] = {}
        """By model."""
        self.over_runs, self.over_tasks = Precedence(), Precedence()
        """Speakers claim both, and AI tasks the first."""
        self.answering: str | None = None
        """The model of a single-model server, as last seen."""
        self._client, self._on_change = client, on_change
        self._users = 0
        self._work: asyncio.Task[None] | None = None
        self._process: object = None
        self._held: Sequence[int] = ()
        self._warm: object = None
        """The prefix that is whole in the cache, and needs nothing more."""
        self._spoken: object = None
        """The prefix that a speaker's request has left there."""
        self._loaded_by_us: set[str] = set()
        self._may_load_at = 0.0

    @property
    def process(self) -> object:
        """Return what identifies the model's process, or None if it is not known to be ready."""
        return self._process

    async def chat(self, request: ChatRequest) -> AsyncGenerator[Delta | Reply]:
        """Answer a speaker, before any other work."""
        request = replace(request, generation=self.remedied(request.generation))
        with self._in_use(), self.over_runs.claimed(), self.over_tasks.claimed():
            if request.prefix != self._warm:
                self._forget()
            async with aclosing(self._client.chat(request)) as pieces:
                async for piece in pieces:
                    if isinstance(piece, Reply):
                        self._spoken = request.prefix
                    yield piece

    def remedied(self, generation: Generation) -> Generation:
        """Add what the model that will answer is known to need."""
        known = self.remedies.get(self.answering or generation.model, Remedies())
        return replace(generation, remedies=known)

    def may_evict(self, models: Iterable[str]) -> None:
        """Let these make way for the agent's model, even if someone else has loaded them."""
        self._loaded_by_us.update(models)

    @asynccontextmanager
    async def lent(self, model: str) -> AsyncGenerator[None]:
        """Leave the server to other work for the length of the block."""
        with self._in_use():
            try:
                with suppress(LlamaError):
                    if model not in (await self._client.glance(model)).occupants:
                        self._loaded_by_us.add(model)
                yield
            finally:
                self._forget()
                self._may_load_at = 0

    @contextmanager
    def _in_use(self) -> Generator[None]:
        self._users += 1
        if self._work:
            self._work.cancel()
        try:
            yield
        finally:
            self._users -= 1
            self._on_change()

    def _forget(self) -> None:
        self._held, self._warm, self._spoken = (), None, None

    async def async_warm(self, request: ChatRequest) -> None:
        """Have the server read a request's prefix if it lacks it, unless someone needs it."""
        if self._users or self._work:
            return
        self._work = work = asyncio.create_task(self._async_work(request))
        try:
            await asyncio.wait([work])
        finally:
            work.cancel()
            self._work = None
        if not work.cancelled():
            work.result()

    async def _async_work(self, request: ChatRequest) -> None:
        try:
            is_ready = await self._async_is_ready(request.generation.model)
            request = replace(request, generation=self.remedied(request.generation))
            if (
                is_ready
                and request.prefix != self._warm
                and not request.generation.remedies.no_cache
            ):
                await self._async_read(request)
        except LlamaError as err:
            _LOGGER.debug("Not warming %s: %s", self._client.address, err)
            self._forget()
            self._process = None

    async def _async_is_ready(self, model: str) -> bool:
        glance = await self._client.glance(model)
        self._loaded_by_us &= glance.occupants
        if self._may_load(glance, model):
            # Somebody may have unloaded it on purpose, or the file may be broken.
            self._may_load_at = time.monotonic() + LOAD_AGAIN_SECONDS
            await self._client.load(model)
            glance = await self._client.glance(model)
        if glance.process != self._process:
            spoken = self._spoken if self._process is None else None
            self._forget()
            # A speaker may have been the first to reach a server that was down.
            self._process, self._spoken = glance.process, glance.process and spoken
        self.answering = glance.answering
        self.context_size = glance.context_size or self.context_size
        return glance.process is not None

    def _may_load(self, glance: Glance, model: str) -> bool:
        is_free = glance.occupants <= self._loaded_by_us - {model}
        return glance.router and is_free and time.monotonic() >= self._may_load_at

    async def _async_read(self, request: ChatRequest) -> None:
        tokens = await self._client.prefix_tokens(request)
        self.prefix_tokens = len(tokens)
        if len(tokens) < (self.context_size or 0):
            # A piece shorter than what is cached would cut the rest off. The last piece is
            # always sent, since a hybrid model can resume only where some request has ended.
            held = tokens if self._spoken == request.prefix else self._held
            read = min(_shared_length(held, tokens), len(tokens) - 1)
            self._forget()
            while read < len(tokens):
                self._held, read = tokens[:read], read + PIECE_TOKENS
                await self._client.read_ahead(request.generation, tokens[:read])
            self._held = tokens
        self._warm = request.prefix


def _shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(first, second, strict=False))))
