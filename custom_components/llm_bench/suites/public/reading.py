"""What the readers of public sets share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain, zip_longest
from typing import Any

from ..exams.tasks import Task
from .shelf import Source

HUB = "https://huggingface.co/datasets"
GITHUB = "https://raw.githubusercontent.com"


def in_turn[Item](groups: Iterable[Sequence[Item]]) -> list[Item]:
    """Take the first of each group, then the second, and so on."""
    return [item for item in chain(*zip_longest(*groups)) if item is not None]


@dataclass(frozen=True)
class PublicSet:
    """One suite's files. A larger sample of it holds every smaller one."""

    size: int
    """Of the default sample."""
    sources: Callable[[int], Sequence[Source]]
    """Returns the files that a sample of some size needs. It blocks."""
    read: Callable[[Source, bytes], Sequence[Any]]
    """Returns a file's rows, which are mostly tasks already."""
    combine: Callable[[list[Sequence[Any]]], Sequence[Task]] = in_turn
    """Makes the files' rows into tasks, in the order in which they are sampled."""
    library: str | None = None


def shuffled(tasks: Iterable[Task]) -> list[Task]:
    """Order by a hash, which no release of Python will change."""
    return sorted(tasks, key=lambda task: sha256(task.id.encode()).digest())


def lines_of(data: bytes) -> Iterator[str]:
    """Yield the lines that are not blank. A line may hold U+2028, so `splitlines` won't do."""
    return filter(None, map(str.strip, data.decode("utf-8-sig").split("\n")))
