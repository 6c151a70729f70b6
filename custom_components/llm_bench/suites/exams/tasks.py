"""The tasks of an exam, their answers and their marks."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Protocol, Self

from ...llama.chat import ChatRequest, Generation, Reply
from ...llama.errors import Fault
from ...llama.schemas.checking import Schema
from ..commands.judge import Verdict
from ..sampling import evenly

NOT_APPLICABLE = "n/a"
"""Stands for a score that can't be had."""


class Kind(StrEnum):
    """How a task is asked and marked."""

    EXTRACTION = "extraction"
    EXAMPLE = "example"
    CHOICE = "choice"
    SUM = "sum"
    CORRECTION = "correction"
    FAULTLESS = "faultless"
    TRANSLATION = "translation"
    WRITING = "writing"


class Mode(StrEnum):
    """What holds a model to a schema, besides the prompt."""

    PROMPT = "A"
    AS_GIVEN = "B"
    MADE_SAFE = "C"


@dataclass(frozen=True, kw_only=True)
class Task:
    """One prompt with its right answer."""

    id: str
    kind: Kind
    prompt: str
    expected: Any = None
    schema: Schema | None = None
    options: int = 4
    source: str = ""
    """The sentence or the document in its prompt."""
    language: str | None = None
    """The one whose nativeness it tests."""
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Exam:
    """A suite of tasks."""

    tasks: tuple[Task, ...]
    unverified: tuple[str, ...] = ()
    """Files of a public set that were put there by hand, and are not the pinned ones."""

    def narrowed(self, limit: int | None) -> Self:
        """Take tasks evenly."""
        return replace(self, tasks=evenly(self.tasks, limit))


@dataclass(frozen=True, kw_only=True)
class Answer:
    """What came of one request."""

    reply: Reply = field(default_factory=Reply)
    seconds: float = 0
    problem: Fault | None = None
    problem_detail: str = ""
    unenforced: tuple[str, ...] = ()
    """What its schema asked for, and the grammar could not hold the model to."""
    text_tokens: int | None = None
    """The tokens of its text alone, by the server's tokenizer."""


type Answers = Mapping[str, Answer]
"""A task's answers, by the way of asking."""


@dataclass(frozen=True)
class Asker:
    """Puts prompts to one model."""

    send: Callable[[ChatRequest], Awaitable[Answer]]
    count_tokens: Callable[[str], Awaitable[int | None]]
    generation: Generation
    modes: Sequence[Mode]

    async def async_ask(
        self, prompt: str, max_tokens: int, *, grammar: str = "", schema: Schema | None = None
    ) -> Answer:
        """Ask in a conversation of its own."""
        generation = replace(self.generation, max_tokens=max_tokens)
        messages = [{"role": "user", "content": prompt}]
        return await self.send(ChatRequest(generation, messages, [], grammar, schema))


@dataclass(frozen=True)
class Mark:
    """A judged task."""

    verdict: Verdict | None
    """None if there is no right answer, or if this model can't be asked so."""
    seconds: float
    details: dict[str, Any]
    """Plain data, for the totals and for people."""


class Examiner(Protocol):
    """The module for one kind of task."""

    async def async_ask(self, task: Task, asker: Asker) -> Answers:
        """Put a task to the model, in each of its ways."""

    def mark(self, task: Task, answers: Answers) -> Mark:
        """Judge the answers. This blocks."""

    def totals(self, marks: Sequence[Mark]) -> dict[str, Any]:
        """Return what a summary has for this kind alone."""


def verdict_of(answer: Answer, *, is_right: bool) -> Verdict:
    """Return the verdict on an answer that is simply right or wrong."""
    return Verdict.FAILED if answer.problem else Verdict.CORRECT if is_right else Verdict.MISSED


def share(part: float, whole: float) -> float | str:
    """Return a ratio, or "n/a" if there is nothing to divide by."""
    return round(part / whole, 4) if whole else NOT_APPLICABLE
