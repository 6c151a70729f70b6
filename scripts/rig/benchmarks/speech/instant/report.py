"""The figures and targets of instant commands."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ...markdown import print_table, print_targets, ratio, share
from ...replay import show_effects
from .play import Result, Tried
from .trials import COMMANDS, ELSEWHERE, EVERYDAY, INTENTS

_LEAST_RIGHT = {COMMANDS: 0.9, INTENTS: 0.9, EVERYDAY: 0.4}


def print_coverage(tried: Sequence[Tried]) -> bool:
    """Print the figures, and tell whether they meet the targets."""
    ours: dict[str, Counter[Result]] = defaultdict(Counter)
    theirs: dict[str, Counter[Result]] = defaultdict(Counter)
    for one in tried:
        ours[one.trial.group][one.ours] += 1
        theirs[one.trial.group][one.theirs] += 1
    print_table(
        "Sentences that need no model",
        ("Sentences", "Right", "Wrong", "Not judged", "Matcher: right", "Matcher: wrong"),
        (
            (
                group,
                share(own[Result.RIGHT], own.total()),
                own[Result.WRONG],
                own[Result.UNJUDGED],
                share(theirs[group][Result.RIGHT], own.total()),
                theirs[group][Result.WRONG],
            )
            for group, own in ours.items()
        ),
    )
    targets = {
        f"{group}: at least {least:.0%} instant": (share(*counts), ratio(*counts) >= least)
        for group, least in _LEAST_RIGHT.items()
        for counts in [(ours[group][Result.RIGHT], ours[group].total())]
    }
    switched = ours[ELSEWHERE][Result.WRONG]
    targets[f"{ELSEWHERE}: no device switched"] = (
        share(switched, ours[ELSEWHERE].total()),
        not switched,
    )
    return print_targets(targets)


def print_misses(tried: Sequence[Tried]) -> None:
    """Print what went wrong, and what a target wanted and was left to a model."""
    print("\n## Not done right at once\n")
    for one in tried:
        is_wanted = one.trial.group in _LEAST_RIGHT
        if one.ours is not Result.RIGHT and (is_wanted or one.ours is not Result.LEFT):
            did = f" -> {show_effects(one.transcript.effects)} | {one.transcript.speech!r}"
            say = one.trial.situation.say
            print(f"{one.trial.group}: {one.ours}: «{say}»{did * one.transcript.instant}")
