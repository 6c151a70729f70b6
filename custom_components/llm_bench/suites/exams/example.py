"""Tasks that ask for any value that fits a schema."""

from collections.abc import Sequence
import json
from typing import Any

from ...llama.schemas.checking import Schema
from ...llama.schemas.safe import Bounds
from . import typed
from .tasks import Answers, Asker, Kind, Mark, Task

_MAX_TOKENS = 2048
_BOUNDS = Bounds(string=50, items=3, free_keys=False)
_PROMPT = (
    "Write one short example of JSON that is valid against this JSON Schema, and nothing else."
)


def task_of(name: str, schema: Schema, tag: str) -> Task:
    """Return the task for a schema."""
    prompt = f"{_PROMPT}\n\n{json.dumps(schema, ensure_ascii=False, separators=(',', ':'))}"
    return Task(id=name, kind=Kind.EXAMPLE, prompt=prompt, schema=schema, tags=(tag,))


async def async_ask(task: Task, asker: Asker) -> Answers:
    """Ask in each mode."""
    return await typed.async_ask(task, asker, _MAX_TOKENS, _BOUNDS)


def mark(task: Task, answers: Answers) -> Mark:
    """Take any valid value."""
    return typed.mark(task, answers, lambda _: {})


def totals(marks: Sequence[Mark]) -> dict[str, Any]:
    """Count how the answers ended."""
    return typed.totals(marks, lambda _: {})
