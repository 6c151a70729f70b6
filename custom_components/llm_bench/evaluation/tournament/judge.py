"""The questions that a judge is asked. A judge that fails gives None."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
import json
from typing import Any

from ...suites.nativeness.tongue import WORD, load_tongue, tidied

FIRST, SECOND, TIE = "A", "B", "tie"
MAX_SPANS = 10

type Ask = Callable[[str, Sequence[str] | None], Awaitable[Any]]
"""Returns one of some options or, given none, a list of texts. On failure it returns None."""


@dataclass(frozen=True)
class Judge:
    """A model or an AI Task entity, for one language."""

    name: str
    language: str
    ask: Ask

    async def async_choose(self, prompt: str, options: Sequence[str]) -> str | None:
        """Return one of the options."""
        answer = await self.ask(prompt, options)
        return answer if answer in options else None

    async def async_compare(self, task: str, first: str, second: str) -> tuple[float, float] | None:
        """Return the first text's score when it is shown first, and when it is shown second."""
        scores = []
        for shown, points in (((first, second), (1, 0)), ((second, first), (0, 1))):
            # As JSON, so that nothing in an answer can pass for a part of the question.
            data = json.dumps(
                {"task": task, FIRST: shown[0], SECOND: shown[1]}, ensure_ascii=False, indent=0
            )
            prompt = f"{load_tongue(self.language).prompts.comparison}\n\n{data}"
            if (choice := await self.async_choose(prompt, (FIRST, SECOND, TIE))) is None:
                return None
            scores.append({FIRST: points[0], SECOND: points[1], TIE: 0.5}[choice])
        return scores[0], scores[1]

    async def async_list_faults(self, text: str) -> list[str] | None:
        """Return the spans that it calls calques or errors, and that are really in the text."""
        data = json.dumps({"text": text}, ensure_ascii=False)
        spans = await self.ask(f"{load_tongue(self.language).prompts.listing}\n\n{data}", None)
        if not isinstance(spans, list):
            return None
        whole = _plain(text)
        found = {_plain(span) for span in spans if isinstance(span, str)}
        real = [span for span in found if span and f" {span} " in f" {whole} "]
        return sorted(
            span
            for span in real
            if not any(f" {span} " in f" {other} " for other in real if other != span)
        )


def _plain(text: str) -> str:
    return " ".join(WORD.findall(tidied(text).casefold()))
