"""Sentences to be corrected, and correct ones to be left alone. Both are scored on edits."""

from collections.abc import Sequence
from difflib import SequenceMatcher
import re
from typing import Any

from ..nativeness.tongue import tidied
from .tasks import Answers, Asker, Kind, Mark, Task, share, verdict_of

WORDS_ONLY = "words_only"
"""The tag of a task whose references say nothing of punctuation or capitals."""

_SPARE_TOKENS, _LEAST_LIKENESS, _BETA_SQUARED = 128, 0.5, 0.25
_TOKEN = re.compile(r"\w+(?:['-]\w+)*|[^\w\s*\"'«»“”„]")
_LABEL = re.compile(r"^[\w *]{1,40}:")
_SAME_SIGNS = str.maketrans({"ё": "е", "Ё": "Е", "–": "-", "—": "-", "…": "..."})

type _Edit = tuple[int, int, tuple[str, ...]]


def _tokens(text: str, task: Task) -> list[str]:
    """Leave out what is a matter of type: quotes, «ё», the kind of dash and the last full stop."""
    tokens = _TOKEN.findall(tidied(text).translate(_SAME_SIGNS))
    if WORDS_ONLY in task.tags:
        return [token.lower() for token in tokens if token[0].isalnum()]
    return tokens[:-1] if tokens[-1:] == ["."] else tokens


def _edits(source: Sequence[str], target: Sequence[str]) -> set[_Edit]:
    edits = set[_Edit]()
    for code, start, end, first, last in SequenceMatcher(
        None, source, target, autojunk=False
    ).get_opcodes():
        if code == "replace" and end - start == last - first:
            # Two neighbouring words are two edits, of which one may be right.
            edits |= {
                (start + at, start + at + 1, (target[first + at],)) for at in range(end - start)
            }
        elif code != "equal":
            edits.add((start, end, tuple(target[first:last])))
    return edits


def _sentence_in(reply: str, task: Task) -> list[str]:
    """Return the last line that is like the source, so that a model may add a remark."""
    source = _tokens(task.source, task)

    def likeness(tokens: list[str]) -> float:
        return SequenceMatcher(None, source, tokens, autojunk=False).ratio()

    for line in reversed(reply.splitlines()):
        best = max((_tokens(one, task) for one in (line, _LABEL.sub("", line))), key=likeness)
        if likeness(best) >= _LEAST_LIKENESS:
            return best
    return _tokens(reply, task)


def _counts(task: Task, written: Sequence[str]) -> dict[str, int]:
    """Count against the reference that suits the answer best."""
    source = _tokens(task.source, task)
    made = _edits(source, written)
    return min(
        (
            {
                "found": len(made & needed),
                "needless": len(made - needed),
                "missed": len(needed - made),
            }
            for reference in task.expected
            for needed in [_edits(source, _tokens(reference, task))]
        ),
        key=lambda one: (one["needless"] + one["missed"], -one["found"]),
    )


def needs_an_edit(task: Task) -> bool:
    """Tell whether every reference differs from the source."""
    return all(_tokens(one, task) != _tokens(task.source, task) for one in task.expected)


async def async_ask(task: Task, asker: Asker) -> Answers:
    """Leave room for the sentence in any tokenizer."""
    return {"free": await asker.async_ask(task.prompt, _SPARE_TOKENS + 2 * len(task.source))}


def mark(task: Task, answers: Answers) -> Mark:
    """Take only an answer with every needed edit and no other."""
    answer = answers["free"]
    written = (
        _tokens(task.source, task) if answer.problem else _sentence_in(answer.reply.text, task)
    )
    counts = _counts(task, written)
    details: dict[str, Any] = {"edits": counts}
    if task.kind is Kind.CORRECTION:
        details["edits_of_a_copy"] = _counts(task, _tokens(task.source, task))
    is_right = not (counts["needless"] or counts["missed"])
    return Mark(verdict_of(answer, is_right=is_right), answer.seconds, details)


def _f_half(counts: Sequence[dict[str, int]]) -> float | str:
    found, needless, missed = (
        sum(one[key] for one in counts) for key in ("found", "needless", "missed")
    )
    weighed = (1 + _BETA_SQUARED) * found
    return share(weighed, weighed + _BETA_SQUARED * missed + needless)


def totals(marks: Sequence[Mark]) -> dict[str, Any]:
    """Return F0.5 beside that of copying the input, or else the false corrections."""
    edits = [one.details["edits"] for one in marks]
    if "edits_of_a_copy" not in marks[0].details:
        return {
            "false_corrections": sum(one["needless"] > 0 for one in edits),
            "faultless": len(edits),
        }
    copied = [one.details["edits_of_a_copy"] for one in marks]
    return {"f05": _f_half(edits), "f05_of_a_copy": _f_half(copied)}
