"""Sentences to be translated, scored with sacreBLEU's chrF."""

from collections.abc import Sequence
from typing import Any

from ..nativeness.tongue import is_in_language, tidied
from .tasks import Answers, Asker, Mark, Task, share, verdict_of

LEAST_CHRF = 50

_SPARE_TOKENS = 128


async def async_ask(task: Task, asker: Asker) -> Answers:
    """Leave room for the sentence in any tokenizer."""
    return {"free": await asker.async_ask(task.prompt, _SPARE_TOKENS + 2 * len(task.source))}


def mark(task: Task, answers: Answers) -> Mark:
    """Take a reply in the right language that is near enough to a reference."""
    from sacrebleu.metrics.chrf import CHRF  # noqa: PLC0415 - slow, and seldom needed

    assert task.language
    answer = answers["free"]
    text, *references = (
        tidied(one).replace("ё", "е") for one in (answer.reply.text, *task.expected)
    )
    score = CHRF().sentence_score(text, references).score
    # A list of foreign names is in no language.
    is_native = text in references or is_in_language(text, task.language)
    details = {"chrf": round(score, 1), "in_language": is_native}
    return Mark(
        verdict_of(answer, is_right=is_native and score >= LEAST_CHRF), answer.seconds, details
    )


def totals(marks: Sequence[Mark]) -> dict[str, Any]:
    """Return the mean of the sentences' scores."""
    return {"chrf": share(sum(one.details["chrf"] for one in marks), len(marks))}
