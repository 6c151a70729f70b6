"""Servers as child processes on 127.0.0.1."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection
import os
from pathlib import Path
import socket
import subprocess
import time

from . import install

HOST = "127.0.0.1"
_START_SECONDS = 600


def free_port() -> int:
    """Return a port that nothing listens on."""
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def serving(
    command: Sequence[str | Path], port: int, ready_path: str, log: Path
) -> Iterator[subprocess.Popen[bytes]]:
    """Run a server for the length of the block, which starts once a path answers."""
    # Home Assistant must find the installed copy of the integration, not this checkout.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    with log.open("ab") as output:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=environment
        )
    try:
        deadline = time.monotonic() + _START_SECONDS
        while not _answers(port, ready_path):
            if process.poll() is not None or time.monotonic() > deadline:
                tail = log.read_text("utf-8", errors="replace")[-3000:]
                raise ChildProcessError(f"{command[0]} did not start:\n{tail}")
            time.sleep(0.1)
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(30)
        process.kill()
        process.wait()


@contextmanager
def llama_server(log: Path, *arguments: str | Path, program: Path | None = None) -> Iterator[str]:
    """Run `program`, by default the tests' llama-server, and yield its address."""
    port = free_port()
    # Its own default leaves a core of a small machine idle.
    threads = min(os.process_cpu_count() or 1, 4)
    flags = f"--host {HOST} --port {port} -c 8192 -np 1 -t {threads} --jinja --cache-ram 0"
    command = [program or install.llama_server(), *flags.split(), *arguments]
    with serving(command, port, "/health", log):
        yield f"http://{HOST}:{port}"


def _answers(port: int, path: str) -> bool:
    connection = HTTPConnection(HOST, port, timeout=5)
    try:
        connection.request("GET", path)
        return connection.getresponse().status == HTTPStatus.OK
    except OSError:
        return False
    finally:
        connection.close()
