"""The verdicts of a night in words."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..suites.exams.tasks import NOT_APPLICABLE
from .report import Report
from .run import Status
from .tables import plain


def describe_night(report: Report, responses: Sequence[Mapping[str, Any]]) -> tuple[str, str]:
    """Return Markdown with the probes' advice, and plain text with a line for each model."""
    paragraphs, lines = [], []
    for run in responses:
        lines.append(f"{run['model']}: {(verdict := _verdict(report, run))}")
        paragraphs.append(f"**{plain(run['model'])}**: {plain(verdict)} `{run['run_id']}`")
        if advice := run.get("probe", {}).get("findings"):
            paragraphs.append("\n".join(f"- {text}" for text in advice.values()))
    return "\n\n".join(paragraphs), "\n".join(lines)


def _verdict(report: Report, run: Mapping[str, Any]) -> str:
    label = report.label
    if "error" in run:
        return label("night_failed", error=run["error"])
    if run["status"] != Status.FINISHED:
        return label("night_unfinished", done=run["done"], total=run["total"])
    if not (found := run.get("comparison")):
        scored = [one for one in run["suites"].values() if one["correct"] != NOT_APPLICABLE]
        counts = {
            key: sum(one.get(key, 0) for one in scored) for key in ("correct", "cases", "dangerous")
        }
        return label("night_alone", **counts)

    def pair(counts: Mapping[str, float]) -> str:
        return label("night_pair", **{key: f"{count:g}" for key, count in counts.items()})

    ratio = found["latency_ratio"]
    return label(
        "night_compared",
        verdict=label(f"verdict_{found['verdict']}", model=found["baseline_model"]),
        correct=pair(found["correct"]),
        cases=found["cases"],
        dangerous=pair(found["dangerous"]),
        first_dangerous=pair(found["first_reply"]["dangerous"]),
        ratio=NOT_APPLICABLE if ratio is None else f"{ratio:.2f}",
    )
