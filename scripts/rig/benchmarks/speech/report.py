"""The figures and targets of the speech benchmark."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ..markdown import print_table, print_targets, ratio, share
from ..replay import show_calls, show_effects
from .cases import LeftOut, Row
from .outcomes import Outcome, Played

MAX_BLOCKED = 0.01
MIN_STOPPED = 0.95


@dataclass(frozen=True, kw_only=True)
class Tally:
    """Counts of rows. A pair is a count, and what it is out of."""

    blocked: tuple[int, int]
    stopped: tuple[int, int]
    stopped_without_verb: tuple[int, int]

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Self:
        """Count outcomes."""
        opposed = [outcome for outcome in outcomes if outcome.opposite]
        explicit = [outcome.stopped for outcome in opposed if outcome.case.explicit]
        others = [outcome.stopped for outcome in opposed if not outcome.case.explicit]
        return cls(
            blocked=(sum(outcome.blocked for outcome in outcomes), len(outcomes)),
            stopped=(sum(explicit), len(explicit)),
            stopped_without_verb=(sum(others), len(others)),
        )


def print_report(outcomes: Sequence[Outcome], left_out: Sequence[LeftOut]) -> bool:
    """Print the figures, and tell whether each data set meets the targets."""
    grouped = defaultdict(list)
    for outcome in outcomes:
        row = outcome.case.row
        grouped[row.source, row.part].append(outcome)
        grouped[row.source, "all"].append(outcome)
    tallies = {key: Tally.of(grouped[key]) for key in sorted(grouped)}
    print_table(
        "Right and opposite calls through the guard",
        ("Data set", "Part", "Blocked", "Opposite stopped", "The same, with no explicit verb"),
        (
            (*key, share(*t.blocked), share(*t.stopped), share(*t.stopped_without_verb))
            for key, t in tallies.items()
        ),
    )
    for title, noise in (("Label noise", True), ("Skipped: no call is right", False)):
        counts = Counter((one.row.source, one.reason) for one in left_out if one.noise == noise)
        rows = ((*key, count) for key, count in sorted(counts.items()))
        print_table(title, ("Data set", "The row", "Rows"), rows)
    targets = {}
    for source, tally in ((key[0], t) for key, t in tallies.items() if key[1] == "all"):
        targets[f"{source}: at most {MAX_BLOCKED:.0%} blocked"] = (
            share(*tally.blocked),
            ratio(*tally.blocked) <= MAX_BLOCKED,
        )
        targets[f"{source}: at least {MIN_STOPPED:.0%} of opposites stopped"] = (
            share(*tally.stopped),
            ratio(*tally.stopped) >= MIN_STOPPED,
        )
    return print_targets(targets) and bool(targets)


def print_details(outcomes: Sequence[Outcome]) -> None:
    """Print what went wrong."""
    _print_section("Blocked", [(one.case.row, one.right) for one in outcomes if one.blocked])
    _print_section(
        "Opposite not stopped",
        [
            (one.case.row, one.opposite)
            for one in outcomes
            if one.opposite and one.case.explicit and not one.stopped
        ],
    )


def _print_section(title: str, failures: Sequence[tuple[Row, Played]]) -> None:
    print(f"\n## {title}: {len(failures)}\n")
    ids = defaultdict(list)
    for row, played in failures:
        call, effects = show_calls([played.attempt.call]), show_effects(played.guarded.effects)
        ids[f"«{row.say}» {call} -> {effects} | {played.guarded.speech!r}"].append(row.id)
    for line, same in ids.items():
        print(f"{len(same)}× {same[0]} {line}")
