"""Free text, which has no right answer and is measured by its words."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from ..commands.judge import Verdict
from ..nativeness.detector import Sort, find_hits
from ..nativeness.tongue import WORD, is_in_language, tidied
from .tasks import Answers, Asker, Mark, Task, share

_MAX_TOKENS = 400


async def async_ask(task: Task, asker: Asker) -> Answers:
    """Ask, and have the server count the visible text's tokens."""
    answer = await asker.async_ask(task.prompt, _MAX_TOKENS)
    tokens = await asker.count_tokens(answer.reply.text) if answer.reply.text else None
    return {"free": replace(answer, text_tokens=tokens)}


def mark(task: Task, answers: Answers) -> Mark:
    """Find the hits, if the reply is in the language at all."""
    assert task.language
    answer = answers["free"]
    text = tidied(answer.reply.text)
    is_usable = is_in_language(text, task.language)
    hits = find_hits(text, task.language) if is_usable else []
    details = {
        "text": text,
        "in_language": is_usable,
        "is_clean": is_usable and all(hit.sort is Sort.MARKER for hit in hits),
        "words": len(WORD.findall(text)),
        "tokens": answer.text_tokens,
        "hits": [asdict(hit) | {"sort": hit.sort.value} for hit in hits],
    }
    return Mark(Verdict.FAILED if answer.problem else None, answer.seconds, details)


def totals(marks: Sequence[Mark]) -> dict[str, Any]:
    """Return rates for 1,000 words of the replies that are in the language."""
    usable = [one.details for one in marks if one.details["in_language"]]
    counted = [one for one in usable if one["tokens"]]
    words, sorts = (
        sum(one["words"] for one in usable),
        [hit["sort"] for one in usable for hit in one["hits"]],
    )
    return {
        "writing": {
            "replies": len(marks),
            "clean": sum(one["is_clean"] for one in usable),
            "unusable": len(marks) - len(usable),
            "words": words,
            **{sort.value: share(1000 * sorts.count(sort), words) for sort in Sort},
            "tokens_a_word": share(
                sum(one["tokens"] for one in counted), sum(one["words"] for one in counted)
            ),
        }
    }
