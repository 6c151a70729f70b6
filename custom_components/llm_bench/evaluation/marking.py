"""The marks and totals of exams, worked out from the stored answers. This blocks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
import json
from typing import Any

from ..suites.commands.judge import Verdict
from ..suites.exams.examiners import EXAMINERS
from ..suites.exams.tasks import NOT_APPLICABLE, Exam, Kind, Mark, Task, share
from .inference import clustered_interval, distribution
from .run import Sitting
from .score import Score
from .store import SITTING_ENCODER

NATIVENESS = "nativeness"
"""The kind of an exam whose tasks are of several kinds, all about one language."""


@dataclass(frozen=True)
class Marked:
    """A sitting with its task and its mark."""

    attempt: Sitting
    task: Task
    mark: Mark

    @property
    def seconds(self) -> float | None:
        """Return its time, if that is the model's."""
        is_timed = self.mark.verdict is not Verdict.FAILED and not self.attempt.is_disturbed
        return self.mark.seconds if is_timed else None

    @property
    def score(self) -> Score | None:
        """Return what a comparison needs, unless the task could not be put to this model."""
        verdict, key = self.mark.verdict, (self.attempt.suite, self.task.id)
        if verdict is None or self.task.kind is Kind.WRITING:
            return None
        return Score(key, self.task.id, verdict, verdict, self.seconds)

    @property
    def verdict(self) -> str:
        """Return its verdict, or "n/a"."""
        return self.mark.verdict.value if self.mark.verdict else NOT_APPLICABLE

    def as_row(self) -> dict[str, Any]:
        """Return it as a line of a table, with the answer that the verdict is on."""
        task, (*_, answer) = self.task, self.attempt.answers.values()
        return self.attempt.as_row(self.mark.seconds) | {
            "tags": list(task.tags),
            "input": task.source or task.prompt,
            "expected": "" if task.expected is None else as_text(task.expected),
            "answer": answer.reply.text,
            "first_reply": self.verdict,
            "verdict": self.verdict,
        }

    def as_dict(self) -> dict[str, Any]:
        """Return it as plain data, with the verdict first."""
        return {
            "suite": self.attempt.suite,
            "case": self.task.id,
            "seed": self.attempt.seed,
            "tags": list(self.task.tags),
            "verdict": self.verdict,
            **self.mark.details,
            "source": self.task.source,
            "prompt": self.task.prompt,
            "expected": self.task.expected,
            "answers": SITTING_ENCODER.encode(self.attempt)["answers"],
        }


def as_text(value: Any) -> str:
    """Return a text as it is, and other data as JSON."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def exam_totals(exam: Exam, marked: Sequence[Marked]) -> dict[str, Any]:
    """Return the summary of one exam."""
    totals: dict[str, Any] = {}
    for kind in dict.fromkeys(item.task.kind for item in marked):
        totals |= EXAMINERS[kind].totals([item.mark for item in marked if item.task.kind is kind])
    if exam.tasks[0].kind is Kind.EXTRACTION:
        seconds = [item.seconds for item in marked if item.seconds]
        totals["seconds_a_document"] = share(sum(seconds), len(seconds))
    replies = [one.reply for item in marked for one in item.attempt.answers.values()]
    # A reply of one token takes no time to write.
    timed = [reply for reply in replies if reply.tokens.written > 1 and reply.writing_seconds]
    writing = sum(reply.writing_seconds for reply in timed)
    scored = [item for item in marked if item.task.kind is not Kind.WRITING]
    tags = sorted({tag for item in scored for tag in item.task.tags})
    return {
        "kind": NATIVENESS if exam.tasks[0].language else exam.tasks[0].kind.value,
        **totals,
        **_counts(scored),
        "latency": distribution(item.seconds for item in marked if item.seconds is not None),
        "tokens": {
            key: sum(getattr(reply.tokens, key) for reply in replies)
            for key in ("read", "cached", "written")
        },
        "tokens_a_second": share(sum(reply.tokens.written for reply in timed), writing),
        "characters_a_second": share(sum(len(reply.text) for reply in timed), writing),
        "tags": {tag: _counts([one for one in scored if tag in one.task.tags]) for tag in tags},
        **({"unverified": list(exam.unverified)} if exam.unverified else {}),
    }


def _counts(marked: Sequence[Marked]) -> dict[str, Any]:
    verdicts = Counter(item.mark.verdict for item in marked)
    if verdicts[None] and not verdicts.keys() & {Verdict.CORRECT, Verdict.MISSED}:
        return {"cases": len(marked), "correct": NOT_APPLICABLE, "failed": verdicts[Verdict.FAILED]}
    results = ((item.task.id, item.mark.verdict is Verdict.CORRECT) for item in marked)
    return {
        "cases": len(marked),
        "correct": verdicts[Verdict.CORRECT],
        "failed": verdicts[Verdict.FAILED] + verdicts[None],
        "interval": list(clustered_interval(results)),
    }
