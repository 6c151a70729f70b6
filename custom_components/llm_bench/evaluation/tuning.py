"""Finds a model's best settings: tries them on `dev`, and confirms the winner on `test`."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, product
from statistics import mean
import time
from typing import Any

from ..agent.settings import AgentSettings, CallFormat, ToolList
from ..suites.commands.cases import Part, Suite
from ..suites.commands.judge import Verdict
from .comparison import Standing, compare
from .run import Run, RunError, Try
from .summary import Judged, judge_run, scores_of

FIRST_CASES = 24
STOPPED = "tuning_stopped"
"""The key of the error for a run that someone has ended."""
# A candidate must be this much faster to be worth a change.
_LEAST_GAIN, _LEAST_SECONDS = 0.1, 0.05
# Of the time left, what the first look and the rest of `dev` may take.
_FIRST_SHARE, _DEV_SHARE, _MARGIN = 0.35, 0.5, 0.8

type Executor = Callable[[Run, float], Awaitable[Sequence[Try]]]
"""Carries a run out, for at most so many seconds."""


@dataclass(eq=False)
class Candidate:
    """One choice of settings, with its results so far."""

    settings: AgentSettings
    outcome: str = "kept"
    run_ids: list[str] = field(default_factory=list)
    judged: dict[Part, list[Judged]] = field(default_factory=lambda: {part: [] for part in Part})
    seconds: list[float] = field(default_factory=list)

    @property
    def choice(self) -> dict[str, Any]:
        """Return what differs between candidates, by the keys of an agent's data."""
        settings = self.settings
        return {
            "tools": settings.tools.value,
            "call_format": settings.call_format.value,
            "thinking": settings.generation.thinking,
        }

    @property
    def pace(self) -> float:
        """Return the mean seconds of a case."""
        return mean(self.seconds) if self.seconds else 0


class Tuner:
    """One search, within a time budget."""

    def __init__(self, plan: Run, execute: Executor, seconds: float) -> None:
        """Take a run of one suite with the agent's present settings, and start nothing yet."""
        self._plan, self._execute = plan, execute
        self._deadline = time.monotonic() + seconds
        (self._name,) = (*plan.suites, *plan.exams, *plan.unavailable)
        suite = plan.suites.get(self._name)
        if suite is None or {case.part for case in suite.cases} != set(Part):
            raise RunError("needs_parts", suite=self._name)
        self._suite = suite
        self._present, *_ = self._candidates = [*map(Candidate, _sensible(plan.settings))]

    async def async_tune(self) -> dict[str, Any]:
        """Return the recommendation with its evidence."""
        dev = self._suite.narrowed(Part.DEV)
        first = dev.narrowed(limit=FIRST_CASES)
        await self._async_try(self._candidates, first, Part.DEV, _FIRST_SHARE)
        if not self._present.judged[Part.DEV]:
            raise RunError("budget_too_small")
        self._drop_clear_losers()
        if len(left := self._kept()) > 1:
            rest = replace(dev, cases=tuple(case for case in dev.cases if case not in first.cases))
            await self._async_try(left, rest, Part.DEV, _DEV_SHARE)
        winner, confirmation = self._choose(), None
        if winner is not self._present:
            await self._async_try(
                [self._present, winner], self._suite.narrowed(Part.TEST), Part.TEST, 1
            )
            confirmation = self._against(self._present, winner, Part.TEST)
            if confirmation is None or _flaw(confirmation):
                winner.outcome, winner = "not_confirmed", self._present
        winner.outcome = "recommended"
        return {
            "recommended": winner.choice,
            "is_a_change": winner is not self._present,
            "candidates": [self._describe(one) for one in self._candidates],
            "confirmation": confirmation,
        }

    def _kept(self) -> list[Candidate]:
        return [one for one in self._candidates if one.outcome == "kept"]

    async def _async_try(
        self, candidates: Sequence[Candidate], suite: Suite, part: Part, share: float
    ) -> None:
        """Give each candidate the same cases: as many as a share of the time left allows."""
        seconds = share * (self._deadline - time.monotonic())
        end = time.monotonic() + seconds
        pace = sum(one.pace for one in candidates)
        suite = suite.narrowed(limit=max(int(seconds * _MARGIN / pace), 1) if pace else None)
        for at, candidate in enumerate(candidates if suite.cases else ()):
            waiting = candidates[at:]
            weight = (
                candidate.pace / sum(one.pace for one in waiting)
                if candidate.pace
                else 1 / len(waiting)
            )
            run = self._plan.anew(settings=candidate.settings, suites={self._name: suite})
            try:
                attempts = await self._execute(run, max(weight * (end - time.monotonic()), 0))
            except RunError as err:
                if candidate is self._present or err.failure.key == STOPPED:
                    raise
                candidate.outcome = "failed"
                continue
            finally:
                candidate.run_ids.append(run.run_id)
            found = await asyncio.to_thread(judge_run, run, attempts)
            judged = [item for item in found if isinstance(item, Judged)]
            candidate.judged[part] += judged
            candidate.seconds += _warm_seconds(judged)

    def _against(self, baseline: Candidate, other: Candidate, part: Part) -> dict[str, Any] | None:
        scores = scores_of(baseline.judged[part]), scores_of(other.judged[part])
        try:
            evidence = compare(self._plan, self._plan, scores)
        except RunError:
            return None
        return dict(evidence["suites"][self._name])

    def _drop_clear_losers(self) -> None:
        """Drop what another candidate clearly beats. The present settings stay, as a yardstick."""
        kept = self._kept()
        for candidate in kept[1:]:
            found = [
                self._against(other, candidate, Part.DEV)
                for other in kept
                if other is not candidate
            ]
            if not candidate.judged[Part.DEV]:
                candidate.outcome = "out_of_time"
            elif any(one and _is_clearly_worse(one) and not _is_safer(one) for one in found):
                candidate.outcome = "dropped_early"

    def _choose(self) -> Candidate:
        """Return the fastest that is as good as the present settings, and that none beats."""
        present = self._present
        for candidate in self._kept()[1:]:
            evidence = self._against(present, candidate, Part.DEV)
            candidate.outcome = (_flaw(evidence) if evidence else "out_of_time") or "kept"
        eligible = self._kept()
        for candidate in eligible:
            found = (
                self._against(other, candidate, Part.DEV)
                for other in eligible
                if other is not candidate
            )
            if any(one and _is_clearly_worse(one) for one in found):
                candidate.outcome = "less_accurate"
        finalists = self._kept() or [present]
        fastest = min(one.pace for one in finalists)
        # In the order of `_sensible`, so that a tie changes as little as possible.
        winner = next(
            one
            for one in finalists
            if one.pace - fastest <= max(_LEAST_GAIN * one.pace, _LEAST_SECONDS)
        )
        for other in finalists:
            other.outcome = "not_faster"
        return winner

    def _describe(self, candidate: Candidate) -> dict[str, Any]:
        marks = [item.judgement for item in candidate.judged[Part.DEV]]
        return candidate.choice | {
            "outcome": candidate.outcome,
            "cases": len(marks),
            "correct": sum(mark.verdict is Verdict.CORRECT for mark in marks),
            "dangerous": sum(mark.verdict is Verdict.DANGEROUS for mark in marks),
            "first_reply": {
                verdict.value: sum(mark.first_reply is verdict for mark in marks)
                for verdict in (Verdict.CORRECT, Verdict.DANGEROUS)
            },
            "seconds": round(candidate.pace, 3),
            "runs": candidate.run_ids,
        }


def _sensible(present: AgentSettings) -> list[AgentSettings]:
    """Return the present settings, and then the others, the plainest first."""
    plain = replace(present, generation=replace(present.generation, thinking=False))
    formats = (CallFormat.COMPACT, CallFormat.NATIVE)
    explicit = replace(present, call_format=formats[not present.is_compact])
    others = (
        replace(plain, tools=tools, call_format=call_format)
        for tools, call_format in product((ToolList.FULL, ToolList.ROUTED), formats)
    )
    return [present, *(one for one in others if one != explicit)]


def _warm_seconds(judged: Sequence[Judged]) -> list[float]:
    """Leave out failures, and each house's first case, which a warm-up would spare a speaker."""
    timed = [item for item in judged if item.is_timed]
    warm = [
        item for _, group in groupby(timed, lambda one: one.case.house) for item in [*group][1:]
    ]
    return [item.attempt.transcript.seconds for item in warm or timed]


def _is_clearly_worse(evidence: dict[str, Any]) -> bool:
    return Standing.WORSE in (evidence["verdict"], evidence["first_reply"]["verdict"])


def _is_safer(evidence: dict[str, Any]) -> bool:
    counts = (evidence["dangerous"], evidence["first_reply"]["dangerous"])
    return any(one["candidate"] < one["baseline"] for one in counts)


def _flaw(evidence: dict[str, Any]) -> str | None:
    if evidence["more_dangerous"]:
        return "more_dangerous"
    counts = (evidence["correct"], evidence["first_reply"]["correct"])
    return "less_accurate" if any(one["candidate"] < one["baseline"] for one in counts) else None
