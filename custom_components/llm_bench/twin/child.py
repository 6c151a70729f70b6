"""The twin's process, which launch.py starts."""

import asyncio
from collections.abc import AsyncGenerator
import os
from pathlib import Path
import shutil
import sys
import threading
import traceback
from typing import Any

from ..llama.chat import ChatRequest, Delta, Reply
from ..llama.errors import LlamaError
from . import wire
from .core import async_boot, keep_stock_listing
from .furnish import SimulatedHouse
from .stage import Stage


class Parent:
    """The real Home Assistant, which also relays requests to the model.

    So the twin needs no network, and never learns the server's address or key.
    """

    def __init__(self, folder: Path) -> None:
        """Take over the standard streams."""
        self._folder = folder
        self._loop = asyncio.get_running_loop()
        self._inbox: asyncio.Queue[Any] = asyncio.Queue()
        self._pipe = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        # A library's stray print must not land in the pipe.
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, message: object) -> None:
        """Send a message."""
        self._pipe.write(wire.pack(message))
        self._pipe.flush()

    async def receive(self) -> Any:
        """Wait for the next message."""
        return await self._inbox.get()

    async def chat(self, request: ChatRequest) -> AsyncGenerator[Delta | Reply]:
        """Ask the model."""
        self.send(request)
        answer = await self.receive()
        if isinstance(answer, LlamaError):
            raise answer
        yield Delta(answer.text, answer.reasoning)
        yield answer

    def _listen(self) -> None:
        """Read until the pipe closes, as it does however the parent ends, and then exit.

        A thread, so that this works even when the event loop is stuck.
        """
        try:
            while header := sys.stdin.buffer.read(wire.HEADER.size):
                message = wire.unpack(sys.stdin.buffer.read(*wire.HEADER.unpack(header)))
                self._loop.call_soon_threadsafe(self._inbox.put_nowait, message)
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)
            os._exit(0)


async def _async_serve(folder: Path) -> None:
    parent = Parent(folder)
    try:
        house = await parent.receive()
        hass = await async_boot(folder, house)
        simulated = SimulatedHouse(hass, house)
        await simulated.async_furnish()
        keep_stock_listing(hass)
        stage = await Stage.async_open(hass, simulated, parent)
        await hass.async_start()
        parent.send(wire.READY)
        while True:
            parent.send(await stage.async_play(*await parent.receive()))
    finally:
        # A clean exit would wait for Home Assistant's threads.
        traceback.print_exc()
        sys.stderr.flush()
        os._exit(1)


def main() -> None:
    """Serve the parent until it goes away."""
    scratch = Path(sys.argv[1])
    scratch.mkdir(mode=0o700)
    asyncio.run(_async_serve(scratch))
