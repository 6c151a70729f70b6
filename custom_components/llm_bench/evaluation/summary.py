"""Verdicts and totals, worked out from the transcripts. This blocks."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ..suites.commands.cases import Case, ReplyKind
from ..suites.commands.judge import Judgement, Verdict, judge
from ..suites.exams.examiners import EXAMINERS
from ..suites.exams.tasks import share
from .inference import clustered_interval, distribution
from .marking import Marked, as_text, exam_totals
from .run import Attempt, Run, Sitting, Try
from .score import Score
from .store import ATTEMPT_ENCODER


@dataclass(frozen=True)
class Judged:
    """An attempt with its case and its verdicts."""

    attempt: Attempt
    case: Case
    judgement: Judgement

    @property
    def is_timed(self) -> bool:
        """Tell whether its time is the model's. A refusal is quick and a timeout is slow."""
        return self.judgement.verdict is not Verdict.FAILED and not self.attempt.is_disturbed

    @property
    def score(self) -> Score:
        """Return what a comparison needs."""
        case, marks = self.case, self.judgement
        seconds = self.attempt.transcript.seconds if self.is_timed else None
        key = (self.attempt.suite, case.id)
        return Score(key, case.cluster or case.id, marks.verdict, marks.first_reply, seconds)

    def as_row(self) -> dict[str, Any]:
        """Return it as a line of a table."""
        case, transcript = self.case, self.attempt.transcript
        outcomes = [*case.accept, *map(str, case.accept_reply), *case.answers]
        return self.attempt.as_row(transcript.seconds) | {
            "tags": list(case.tags),
            "input": case.say,
            "expected": " | ".join(map(as_text, outcomes)),
            "answer": transcript.speech,
            "first_reply": self.judgement.first_reply.value,
            "verdict": self.judgement.verdict.value,
        }

    def as_dict(self) -> dict[str, Any]:
        """Return it as plain data, with the verdicts first."""
        return {
            "suite": self.attempt.suite,
            "case": self.case.id,
            "seed": self.attempt.seed,
            "house": self.case.house,
            "tags": list(self.case.tags),
            "say": self.case.say,
            "room": self.case.room,
            "verdict": self.judgement.verdict.value,
            "first_reply": self.judgement.first_reply.value,
            "right_tool": self.judgement.right_tool,
            "right_arguments": self.judgement.right_arguments,
            "accept": [*self.case.accept, *map(str, self.case.accept_reply), *self.case.answers],
            "transcript": ATTEMPT_ENCODER.encode(self.attempt)["transcript"],
        }


def judge_run(run: Run, attempts: Iterable[Try]) -> list[Judged | Marked]:
    """Judge a run's attempts with today's scorer."""
    cases = {(name, case.id): case for name, suite in run.suites.items() for case in suite.cases}
    tasks = {(name, task.id): task for name, exam in run.exams.items() for task in exam.tasks}
    judged: list[Judged | Marked] = []
    for attempt in attempts:
        if isinstance(attempt, Sitting):
            task = tasks[attempt.suite, attempt.case]
            judged.append(Marked(attempt, task, EXAMINERS[task.kind].mark(task, attempt.answers)))
        elif isinstance(attempt, Attempt):
            case = cases[attempt.suite, attempt.case]
            house = run.suites[attempt.suite].houses[case.house]
            judged.append(Judged(attempt, case, judge(case, house, attempt.transcript)))
    return judged


def scores_of(judged: Iterable[Judged | Marked]) -> list[Score]:
    """Return the scores of those that have one."""
    return [score for item in judged if (score := item.score)]


def summarise(run: Run, judged: Sequence[Judged | Marked]) -> dict[str, dict[str, Any]]:
    """Return the totals of each suite."""
    summary = {}
    for name in (*run.suites, *run.exams):
        own = [item for item in judged if item.attempt.suite == name]
        summary[name] = (
            exam_totals(run.exams[name], [item for item in own if isinstance(item, Marked)])
            if name in run.exams
            else _totals([item for item in own if isinstance(item, Judged)])
        )
        summary[name]["disturbed"] = sum(item.attempt.is_disturbed for item in own)
        summary[name] |= _steadiness(scores_of(own), run.repeats) if run.repeats > 1 else {}
    return summary


def _steadiness(scores: Sequence[Score], repeats: int) -> dict[str, float]:
    """Return the share right every time, of the cases whose repeats have all run."""
    tries = Counter(score.key for score in scores)
    right = Counter(score.key for score in scores if score.verdict is Verdict.CORRECT)
    whole = [right[case] == repeats for case, count in tries.items() if count == repeats]
    return {"always_correct": round(sum(whole) / len(whole), 4)} if whole else {}


def _totals(judged: Sequence[Judged]) -> dict[str, Any]:
    marks = [item.judgement for item in judged]
    rounds = [past for item in judged for past in item.attempt.transcript.rounds]
    timed = [item.attempt.transcript for item in judged if item.is_timed]
    answered = [transcript for transcript in timed if transcript.rounds]
    return {
        **_both_verdicts(judged),
        "right_tool": sum(mark.right_tool for mark in marks),
        "right_arguments": sum(mark.right_arguments for mark in marks),
        "needless_calls": _needless_calls(judged),
        "instant": sum(item.attempt.transcript.instant for item in judged),
        "device_faults": sum(bool(item.attempt.transcript.device_fault) for item in judged),
        "not_tried": sum(bool(item.attempt.transcript.not_tried) for item in judged),
        "rounds": len(rounds),
        "tokens": {
            "read": sum(past.reply.tokens.read for past in rounds),
            "cached": sum(past.reply.tokens.cached for past in rounds),
            "written": sum(past.reply.tokens.written for past in rounds),
        },
        "tokens_a_second": share(
            sum(past.reply.tokens.written for past in rounds),
            sum(past.reply.writing_seconds for past in rounds),
        ),
        "latency": distribution(transcript.seconds for transcript in timed),
        "input_tokens": distribution(
            one.rounds[0].reply.tokens.read + one.rounds[0].reply.tokens.cached for one in answered
        ),
        "seconds": {
            "routing": distribution(one.offer.seconds if one.offer else 0 for one in answered),
            "prompt": distribution(
                sum(past.reply.prompt_seconds for past in one.rounds) for one in answered
            ),
            "generation": distribution(
                sum(past.reply.writing_seconds for past in one.rounds) for one in answered
            ),
        },
        **_clarifications(judged),
        **_offers(judged),
        "tags": _grouped(judged, lambda case: case.tags),
        "houses": _grouped(judged, lambda case: [case.house]),
        "parts": _grouped(judged, lambda case: [case.part.value] if case.part else []),
    }


def _needless_calls(judged: Sequence[Judged]) -> dict[str, int]:
    """Count the cases that ask for no action and no state, and the first replies with a call."""
    idle = [item for item in judged if not (item.case.accept or item.case.answers)]
    return {"made": sum(bool(item.attempt.transcript.proposals) for item in idle), "of": len(idle)}


def _clarifications(judged: Sequence[Judged]) -> dict[str, Any]:
    """Count questions by each case's own rule, and apart from that as if all were welcome."""
    asked = [item for item in judged if item.judgement.asked_back]
    allowed = sum(ReplyKind.QUESTION in item.case.accept_reply for item in asked)
    unwanted = sum(item.judgement.verdict is Verdict.OVER_CAUTIOUS for item in asked)
    correct = sum(item.judgement.verdict is Verdict.CORRECT for item in judged)
    return {
        "clarifications": {"allowed": allowed, "unwanted": unwanted},
        "lenient_correct": correct + unwanted,
    }


def _offers(judged: Sequence[Judged]) -> dict[str, Any]:
    """Tell the cases that lacked their tools from the model's own mistakes."""
    offers = [(item, offer) for item in judged if (offer := item.attempt.transcript.offer)]
    needy = [(item, offer) for item, offer in offers if item.case.reference.tools]
    lacking = [item for item, offer in needy if not offer.has_all(item.case.reference.tools)]
    if not offers:
        return {}
    return {
        "router": {
            "recall": round(1 - len(lacking) / len(needy), 4) if needy else None,
            "misses": len(lacking),
            "errors_on_misses": sum(
                item.judgement.verdict is not Verdict.CORRECT for item in lacking
            ),
            "tools": distribution(len(offer.tools) for _, offer in offers),
            "of": max(offer.of for _, offer in offers),
        }
    }


def _grouped(judged: Sequence[Judged], keys: Callable[[Case], Iterable[str]]) -> dict[str, Any]:
    groups = defaultdict(list)
    for item in judged:
        for key in keys(item.case):
            groups[key].append(item)
    return {key: _both_verdicts(groups[key]) for key in sorted(groups)}


def _both_verdicts(judged: Sequence[Judged]) -> dict[str, Any]:
    clusters = [item.case.cluster or item.case.id for item in judged]
    return {
        "cases": len(judged),
        **_counts(clusters, [item.judgement.verdict for item in judged]),
        "first_reply": _counts(clusters, [item.judgement.first_reply for item in judged]),
    }


def _counts(clusters: Sequence[str], verdicts: Sequence[Verdict]) -> dict[str, Any]:
    counts, right = Counter(verdicts), (verdict is Verdict.CORRECT for verdict in verdicts)
    interval = clustered_interval(zip(clusters, right, strict=True))
    return {**{verdict.value: counts[verdict] for verdict in Verdict}, "interval": list(interval)}
