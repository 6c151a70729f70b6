"""Asks for JSON in each mode, and tells how each answer ended."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
import re
from typing import Any

from ...llama.errors import Fault
from ...llama.schemas.checking import Checker, SchemaError, checker_of, read_json
from ...llama.schemas.safe import Bounds, make_safe
from ..commands.judge import Verdict
from .tasks import Answer, Answers, Asker, Mark, Mode, Task

# Some builds drop a grammar that they can't make, and then fail on the free text.
_REFUSAL = re.compile(r"schema|grammar|failed to parse input", re.IGNORECASE)


class Ending(StrEnum):
    """What became of a request for JSON."""

    VALID = "valid"
    INVALID = "invalid"
    UNSUPPORTED = "unsupported"
    RAN_AWAY = "ran_away"
    FAILED = "failed"


async def async_ask(task: Task, asker: Asker, max_tokens: int, bounds: Bounds) -> Answers:
    """Send the same prompt in each mode."""
    answers = {}
    for mode in asker.modes:
        schema, unenforced = None if mode is Mode.PROMPT else task.schema, tuple[str, ...]()
        if mode is Mode.MADE_SAFE:
            try:
                safe = await asyncio.to_thread(lambda: make_safe(_checker(task), bounds))
            except SchemaError as err:
                detail = f"The schema can't be made safe: {err}"
                answers[mode.value] = Answer(problem=Fault.SERVER_ERROR, problem_detail=detail)
                continue
            schema, unenforced = safe.schema, safe.unenforced
        answer = await asker.async_ask(task.prompt, max_tokens, schema=schema)
        answers[mode.value] = replace(answer, unenforced=unenforced)
    return answers


def _checker(task: Task) -> Checker:
    assert task.schema is not None
    return checker_of(task.schema)


def mark(task: Task, answers: Answers, judge: Callable[[Any], dict[str, Any]]) -> Mark:
    """Judge the value of each mode, or None for want of one. The last mode gives the verdict."""
    modes = {}
    for mode, answer in answers.items():
        ending, value, problem = _read(task, answer)
        modes[mode] = {"ending": ending.value, "problem": problem, "seconds": answer.seconds}
        modes[mode] |= judge(value)
        modes[mode]["correct"] = ending is Ending.VALID and not modes[mode].get("wrong")
    last = modes[max(modes)]
    verdict = Verdict.CORRECT if last["correct"] else Verdict.MISSED
    if last["ending"] == Ending.FAILED:
        verdict = Verdict.FAILED
    return Mark(verdict, answers[max(modes)].seconds, {"modes": modes})


def _read(task: Task, answer: Answer) -> tuple[Ending, Any, str | None]:
    if answer.problem:
        is_refused = answer.problem is Fault.SERVER_ERROR and _REFUSAL.search(answer.problem_detail)
        return Ending.UNSUPPORTED if is_refused else Ending.FAILED, None, answer.problem_detail
    if answer.reply.cut_off:
        return Ending.RAN_AWAY, None, None
    try:
        problem = _checker(task).problem(value := read_json(answer.reply.text))
    except (ValueError, SchemaError) as err:
        return Ending.INVALID, None, str(err)
    return Ending.INVALID if problem else Ending.VALID, value, problem


def totals(
    marks: Sequence[Mark], more: Callable[[Sequence[dict[str, Any]]], dict[str, Any]]
) -> dict[str, Any]:
    """Return the counts of each mode, and those of the last once more at the top."""
    modes = {}
    for mode in sorted(marks[0].details["modes"]):
        own = [one.details["modes"][mode] for one in marks]
        endings = Counter(one["ending"] for one in own)
        modes[mode] = {ending.value: endings[ending] for ending in Ending} | more(own)
        modes[mode]["correct"] = sum(one["correct"] for one in own)
    return {"mode": max(modes), **modes[max(modes)], "modes": modes}
