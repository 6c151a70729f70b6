"""Starts, drives and ends the twin from the real Home Assistant."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
import os
from pathlib import Path
import shutil
import sys
import tempfile
from typing import Any

from homeassistant.util.ulid import ulid_now

from ..agent.settings import AgentSettings
from ..llama.chat import ChatRequest, Reply
from ..llama.errors import Fault, LlamaError
from ..llama.precedence import GaveWayError
from . import wire
from .house import House, Situation
from .transcript import Transcript

type Answerer = Callable[[ChatRequest], Awaitable[Reply]]

SILENCE_SECONDS = 180
_KEPT_LOG_BYTES = 4000
# Nothing else: the Supervisor's variables, for one, would hand the twin its token.
_INHERITED_VARIABLES = ("HOME", "LANG", "LC_ALL", "LD_LIBRARY_PATH", "PATH", "PYTHONHOME", "TZ")


class TwinError(Exception):
    """The twin crashed or hung. The argument is the end of its log."""


class Twin:
    """A running twin."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        """Use `async_twin` instead."""
        assert process.stdin
        assert process.stdout
        assert process.stderr
        self._process, self._stdin, self._stdout = process, process.stdin, process.stdout
        self._log = asyncio.create_task(_async_tail(process.stderr))

    async def async_play(
        self, situation: Situation, settings: AgentSettings, answer: Answerer
    ) -> Transcript:
        """Say one utterance, with `answer` standing for the model."""
        message = await self.async_exchange((situation, settings))
        gave_way = None
        while isinstance(message, ChatRequest):
            try:
                reply: Reply | LlamaError = await answer(message)
            except LlamaError as err:
                reply = err
            except GaveWayError as err:
                # The twin must end its turn before it can take another.
                reply, gave_way = LlamaError(Fault.UNREACHABLE, ""), err
            message = await self.async_exchange(reply)
        if gave_way:
            raise gave_way
        assert isinstance(message, Transcript)
        return message

    async def async_exchange(self, message: object) -> Any:
        """Send a message and wait for the twin's next one."""
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                self._stdin.write(wire.pack(message))
                await self._stdin.drain()
                header = await self._stdout.readexactly(wire.HEADER.size)
                return wire.unpack(await self._stdout.readexactly(*wire.HEADER.unpack(header)))
        except (TimeoutError, ConnectionError, asyncio.IncompleteReadError) as err:
            log = await self.async_end()
            raise TwinError(f"{log}\nexit code {self._process.returncode}".strip()) from err

    async def async_end(self) -> str:
        """End the process, which holds nothing worth saving, and return its last log lines."""
        with suppress(ProcessLookupError):
            self._process.kill()
        self._stdin.close()
        await self._stdout.read()
        await self._process.wait()
        return await self._log


@asynccontextmanager
async def async_twin(house: House) -> AsyncGenerator[Twin]:
    """Run a twin of a house for the length of the block."""
    folder = Path(await asyncio.to_thread(tempfile.gettempdir), f"llm_bench_twin_{ulid_now()}")
    environment = {name: os.environ[name] for name in _INHERITED_VARIABLES if name in os.environ}
    # Ours goes last, so that a stray file in the config folder shadows no module.
    environment["PYTHONPATH"] = os.pathsep.join(
        [*filter(None, sys.path), str(Path(__file__).parents[3])]
    )
    twin = Twin(
        await asyncio.create_subprocess_exec(
            *(
                sys.executable,
                "-P",
                Path(__file__).with_name("launch.py"),
                f"{__package__}.child",
                folder,
            ),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            env=environment,
        )
    )
    try:
        await twin.async_exchange(house)
        yield twin
    finally:
        await twin.async_end()
        await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)


async def _async_tail(stream: asyncio.StreamReader) -> str:
    tail = b""
    while chunk := await stream.read(_KEPT_LOG_BYTES):
        tail = (tail + chunk)[-_KEPT_LOG_BYTES:]
    return tail.decode(errors="replace")
