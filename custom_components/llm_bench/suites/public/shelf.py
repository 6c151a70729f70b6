"""The folder of public data files, and their download."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from hashlib import sha256
import io
from pathlib import Path
import tarfile

import aiohttp

from homeassistant.util.file import WriteError, write_utf8_file_atomic

MAX_BYTES = 64 * 2**20

_TIMEOUT = aiohttp.ClientTimeout(total=600, sock_connect=10, sock_read=30)


@dataclass(frozen=True)
class Source:
    """One file at a pinned address."""

    name: str
    """Its path in the folder."""
    url: str
    sha256: str | None = None
    """None if no published one is known."""
    starts_with: bytes = b""
    member: str | None = None
    """Where the file lies in the tar archive at that address."""


class DataError(Exception):
    """A public file can't be had, or can't be read."""

    def __init__(self, source: Source, cause: object) -> None:
        """Name the file."""
        super().__init__(source.name, cause)
        self.source, self.cause = source, str(cause)[:200] or type(cause).__name__


@dataclass(frozen=True)
class Shelf:
    """A file that is there is used, whether it was downloaded or put there by hand."""

    folder: Path
    session: aiohttp.ClientSession
    install: Callable[[str], Awaitable[None]] | None = None
    """Installs a library that only some data needs, or raises HomeAssistantError."""

    async def async_get(self, source: Source) -> bytes:
        """Return a file's bytes, or raise DataError."""
        path = self.folder / source.name
        try:
            if (data := await asyncio.to_thread(_read, path)) is None:
                data = await self._async_download(source)
                data = await asyncio.to_thread(_keep, source, path, data)
        except aiohttp.ClientResponseError as err:
            raise DataError(source, f"HTTP {err.status}") from err
        except (
            aiohttp.ClientError,
            OSError,
            WriteError,
            ValueError,
            EOFError,
            tarfile.TarError,
        ) as err:
            raise DataError(source, err) from err
        return data

    async def _async_download(self, source: Source) -> bytes:
        data = bytearray()
        async with self.session.get(source.url, timeout=_TIMEOUT, raise_for_status=True) as reply:
            async for chunk in reply.content.iter_any():
                data += chunk
                _check_size(max(len(data), reply.content_length or 0))
        return bytes(data)


def is_pinned(source: Source, data: bytes) -> bool:
    """Tell whether a file is the one at its address, as far as that is known."""
    return data.startswith(source.starts_with) and source.sha256 in (None, sha256(data).hexdigest())


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(f"it is over {MAX_BYTES // 2**20} MiB")


def _read(path: Path) -> bytes | None:
    if not path.exists():
        return None
    _check_size(path.stat().st_size)
    return path.read_bytes()


def _keep(source: Source, path: Path, data: bytes) -> bytes:
    data = _unpacked(data, source.member) if source.member else data
    if not is_pinned(source, data):
        raise ValueError("what was downloaded is not the pinned file")
    path.parent.mkdir(parents=True, exist_ok=True)
    write_utf8_file_atomic(str(path), data, mode="wb")
    return data


def _unpacked(data: bytes, name: str) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        for member in archive:
            if member.name.removeprefix("./") == name and (file := archive.extractfile(member)):
                _check_size(member.size)
                return file.read()
    raise ValueError(f"the archive has no {name}")
