"""Every public set, and the taking of a sample."""

import asyncio
from collections.abc import Generator
from contextlib import contextmanager
import csv

from homeassistant.exceptions import HomeAssistantError

from ...llama.schemas.checking import SchemaError
from ..exams.tasks import Exam
from .knowledge_sets import KNOWLEDGE_SETS
from .language_sets import LANGUAGE_SETS
from .reading import PublicSet
from .shelf import DataError, Shelf, Source, is_pinned

PUBLIC_SETS = KNOWLEDGE_SETS | LANGUAGE_SETS

_MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OSError, csv.Error, SchemaError)


async def async_load(public: PublicSet, shelf: Shelf, limit: int | None) -> Exam:
    """Return a sample, or raise DataError."""
    size = limit or public.size
    sources = await asyncio.to_thread(public.sources, size)
    files = {source: await shelf.async_get(source) for source in sources}
    try:
        if public.library and shelf.install:
            await shelf.install(public.library)
        return await asyncio.to_thread(_sample, public, files, size)
    except (HomeAssistantError, ImportError) as err:
        raise DataError(sources[0], f"its reader, {public.library}, can't be installed") from err


def _sample(public: PublicSet, files: dict[Source, bytes], size: int) -> Exam:
    rows = []
    for source, data in files.items():
        with _blaming(source):
            rows.append(public.read(source, data))
    with _blaming(source):
        tasks = public.combine(rows)
        if not tasks or len({task.id for task in tasks}) < len(tasks):
            raise ValueError("it has no rows, or has one twice")
    unverified = (source.name for source, data in files.items() if not is_pinned(source, data))
    return Exam(tasks=tuple(tasks[:size]), unverified=tuple(unverified))


@contextmanager
def _blaming(source: Source) -> Generator[None]:
    try:
        yield
    except _MALFORMED as err:
        raise DataError(source, f"it is not in the published format: {err}") from err
