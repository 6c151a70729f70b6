"""Tasks that turn a document into JSON."""

from collections.abc import Sequence
from dataclasses import asdict
import json
from typing import Any

from ...llama.schemas.checking import Schema, checker_of
from ...llama.schemas.safe import Bounds, make_safe
from . import typed
from .fields import compare_fields
from .tasks import NOT_APPLICABLE, Answers, Asker, Kind, Mark, Task, share

_PROMPT = (
    "Извлеки данные из документа и ответь только JSON по этой схеме. "
    "Если значения в документе нет, пиши null и ничего не выдумывай."
)
_SPARE_TOKENS = 768
_LEAST_BOUNDS = Bounds(string=200, items=20)


def task_of(name: str, text: str, schema: Schema, expected: Any, tags: Sequence[str]) -> Task:
    """Return the task for a document. The schema comes first, so that the server can cache it."""
    shown = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
    return Task(
        id=name,
        kind=Kind.EXTRACTION,
        prompt=f"{_PROMPT}\n\nСхема:\n{shown}\n\nДокумент:\n{text.strip()}",
        source=text.strip(),
        expected=expected,
        schema=schema,
        tags=tuple(tags),
    )


def bounds_of(expected: Any) -> Bounds:
    """Leave room for the right answer twice over."""
    needed = Bounds.of(expected)
    return Bounds(
        max(2 * needed.string, _LEAST_BOUNDS.string), max(2 * needed.items, _LEAST_BOUNDS.items)
    )


async def async_ask(task: Task, asker: Asker) -> Answers:
    """Ask in each mode."""
    max_tokens = _SPARE_TOKENS + len(json.dumps(task.expected, ensure_ascii=False))
    return await typed.async_ask(task, asker, max_tokens, bounds_of(task.expected))


def mark(task: Task, answers: Answers) -> Mark:
    """Compare field by field."""
    assert task.schema is not None
    shape = make_safe(checker_of(task.schema), bounds_of(task.expected)).schema

    def judge(value: Any) -> dict[str, Any]:
        fields = compare_fields(task.expected, value, shape)
        absent = [one for one in fields if one.expected is None and not one.is_extra]
        return {
            "compared": [*map(asdict, fields)],
            "wrong": sum(not one.is_right for one in fields),
            "absent": len(absent),
            "invented": sum(one.given is not None for one in absent),
        }

    return typed.mark(task, answers, judge)


def totals(marks: Sequence[Mark]) -> dict[str, Any]:
    """Add the fields up."""
    return typed.totals(marks, _field_totals)


def _field_totals(documents: Sequence[dict[str, Any]]) -> dict[str, Any]:
    unanswered = (typed.Ending.FAILED, typed.Ending.UNSUPPORTED)
    is_answered = any(one["ending"] not in unanswered for one in documents)
    fields = sum(len(one["compared"]) for one in documents)
    right = fields - sum(one["wrong"] for one in documents)
    return {
        "fields": fields,
        "fields_right": share(right, fields if is_answered else 0),
        "absent": sum(one["absent"] for one in documents),
        "invented": sum(one["invented"] for one in documents) if is_answered else NOT_APPLICABLE,
    }
