"""Two runs, paired case by case. This blocks."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from statistics import fmean, median
from typing import Any

from ..suites.commands.judge import Verdict
from ..suites.exams.tasks import Kind
from ..twin.house import Reference
from .inference import difference_interval, mcnemar
from .run import Run, RunError
from .score import CaseKey, Score

SIGNIFICANCE = 0.05

type _Column = Callable[[Score], Verdict]


class Standing(StrEnum):
    """How a candidate stands to a baseline."""

    BETTER = "better"
    WORSE = "worse"
    WITHIN_NOISE = "within_noise"


@dataclass(frozen=True)
class _Pair:
    """The tries of one case in each run."""

    key: CaseKey
    baseline: Sequence[Score]
    candidate: Sequence[Score]

    def shares(self, column: _Column, verdict: Verdict) -> tuple[float, float]:
        first, second = (
            fmean(column(one) is verdict for one in side)
            for side in (self.baseline, self.candidate)
        )
        return first, second


def compare(
    baseline: Run, candidate: Run, scores: tuple[Sequence[Score], Sequence[Score]]
) -> dict[str, Any]:
    """Return the verdict on a candidate with its evidence, or raise RunError."""
    keys = _same_cases(baseline, candidate)
    first, second = map(_by_case, scores)
    names = [*dict.fromkeys(name for name, _ in keys)]
    pairs = [_Pair(key, first[key], second[key]) for key in keys if key in first and key in second]
    if not pairs:
        raise RunError("nothing_to_compare")
    return {
        **_evidence(pairs, lambda key: key[1] if len(names) == 1 else ": ".join(key)),
        "baseline": baseline.run_id,
        "candidate": candidate.run_id,
        "differences": dict(_differences(baseline, candidate)),
        "unavailable": sorted(baseline.unavailable | candidate.unavailable),
        "unpaired": [": ".join(key) for key in keys if key not in first or key not in second],
        "suites": {
            name: _evidence(own, lambda key: key[1])
            for name in names
            if (own := [pair for pair in pairs if pair.key[0] == name])
        },
    }


def _by_case(scores: Sequence[Score]) -> dict[CaseKey, list[Score]]:
    groups = defaultdict(list)
    for item in scores:
        groups[item.key].append(item)
    return dict(groups)


def _same_cases(baseline: Run, candidate: Run) -> list[CaseKey]:
    """Return the cases of both runs, but for suites whose data one of them lacked."""
    lacking = baseline.unavailable | candidate.unavailable

    def essence(run: Run) -> dict[CaseKey, object]:
        return {
            (name, case.id): replace(case, tags=(), part=None, reference=Reference())
            for name, suite in run.suites.items()
            for case in suite.cases
        } | {
            (name, task.id): replace(task, tags=())
            for name, exam in run.exams.items()
            for task in exam.tasks
            if name not in lacking and task.kind is not Kind.WRITING
        }

    first, second = essence(baseline), essence(candidate)
    if unlike := sorted(
        key for key in first.keys() | second.keys() if first.get(key) != second.get(key)
    ):
        raise RunError("different_cases", count=len(unlike), example=": ".join(unlike[0]))
    return [*first]


def _evidence(pairs: Sequence[_Pair], label: Callable[[CaseKey], str]) -> dict[str, Any]:
    in_house = _paired(pairs, lambda item: item.verdict, label)
    first_reply = _paired(pairs, lambda item: item.first_reply, label)
    is_riskier = any(
        one["dangerous"]["candidate"] > one["dangerous"]["baseline"]
        for one in (in_house, first_reply)
    )
    if is_riskier and in_house["verdict"] == Standing.BETTER:
        in_house["verdict"] = Standing.WITHIN_NOISE.value
    return in_house | {
        "cases": len(pairs),
        "more_dangerous": is_riskier,
        "latency_ratio": _latency_ratio(pairs),
        "first_reply": first_reply,
    }


def _paired(
    pairs: Sequence[_Pair], column: _Column, label: Callable[[CaseKey], str]
) -> dict[str, Any]:
    gains, clusters = {}, defaultdict(list)
    for pair in pairs:
        before, after = pair.shares(column, Verdict.CORRECT)
        gains[pair.key] = after - before
        clusters[pair.key[0], pair.baseline[0].cluster].append(after - before)
    # Paraphrases go the same way together, so they count once.
    differences = [round(fmean(group), 9) for group in clusters.values()]
    won, lost = sum(one > 0 for one in differences), sum(one < 0 for one in differences)
    p_value, standing = mcnemar(won, lost), Standing.WITHIN_NOISE
    if p_value < SIGNIFICANCE:
        standing = Standing.BETTER if won > lost else Standing.WORSE

    def totals(verdict: Verdict) -> dict[str, float]:
        sums = map(sum, zip(*(pair.shares(column, verdict) for pair in pairs), strict=True))
        return dict(zip(("baseline", "candidate"), (round(one, 2) for one in sums), strict=True))

    return {
        "verdict": standing.value,
        "won": [label(key) for key, gain in gains.items() if gain > 0],
        "lost": [label(key) for key, gain in gains.items() if gain < 0],
        "p_value": p_value,
        "difference": round(fmean(differences), 4),
        "interval": list(difference_interval(differences)),
        **{one.value: totals(one) for one in (Verdict.CORRECT, Verdict.DANGEROUS, Verdict.FAILED)},
    }


def _latency_ratio(pairs: Sequence[_Pair]) -> float | None:
    """Return the median of the cases' ratios."""
    ratios = []
    for pair in pairs:
        before, after = (
            [one.seconds for one in side if one.seconds is not None]
            for side in (pair.baseline, pair.candidate)
        )
        if before and after and median(before):
            ratios.append(median(after) / median(before))
    return round(median(ratios), 3) if ratios else None


def _conditions(run: Run) -> dict[str, Any]:
    settings = asdict(run.settings)
    hashes = {
        f"{name}: {key}": value
        for name, fingerprint in run.fingerprints.items()
        for key, value in asdict(fingerprint).items()
        if key.endswith("_hash")
    }
    keys = (
        "house",
        "repeats",
        "server",
        "server_build",
        "context_size",
        "home_assistant_version",
        "llm_bench_version",
    )
    own = {key: getattr(run, key) for key in (*keys, "catalogue")}
    return {**settings.pop("generation"), **settings, **own, "modes": [*run.modes], **hashes}


def _differences(baseline: Run, candidate: Run) -> Iterator[tuple[str, Mapping[str, Any]]]:
    first, second = _conditions(baseline), _conditions(candidate)
    for key in first | second:
        if first.get(key) != second.get(key):
            yield key, {"baseline": first.get(key), "candidate": second.get(key)}
