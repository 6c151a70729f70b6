"""Deletes old transcripts, and keeps their summaries. This blocks."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from .cards import Card
from .run import RunError, Status
from .store import RunStore
from .summary import judge_run, summarise


def prune(store: RunStore, cards: Iterable[Card], before: datetime) -> None:
    """Prune those of some runs that ended before a moment. A damaged one is left alone."""
    for card in cards:
        if not card.is_pruned and (card.ended or card.created) < before:
            with suppress(RunError):
                run, attempts = store.load(card.run_id)
                run.summary, run.pruned_cases = (
                    summarise(run, judge_run(run, attempts)),
                    len(attempts),
                )
                run.status = run.status if run.status.ended else Status.INTERRUPTED
                store.save(run)
                store.keep_only(run.run_id, 0)
