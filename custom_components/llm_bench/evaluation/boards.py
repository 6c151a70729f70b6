"""Ranks the stored runs that are comparable."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..agent.settings import ToolList
from ..suites.exams.tasks import NOT_APPLICABLE
from .cards import Card
from .run import Status

_MAX_HISTORY = 100

type _Row = dict[str, Any]


def _results(cards: Sequence[Card]) -> Iterator[tuple[Card, str, dict[str, Any]]]:
    for card in cards:
        for suite, totals in card.summary.items() if card.status is Status.FINISHED else ():
            # A run that lacks a house has other cases than those it is ranked with.
            if (totals["cases"] or "writing" in totals) and suite not in card.partial:
                yield card, suite, totals


def _share(totals: Mapping[str, Any]) -> float | None:
    has_score = totals["cases"] and totals["correct"] != NOT_APPLICABLE
    return totals["correct"] / totals["cases"] if has_score else None


def leaderboards(cards: Sequence[Card], agents: Sequence[Mapping[str, str]]) -> list[_Row]:
    """Return a board for each suite with its settings, the one with the newest run first."""
    groups = defaultdict[tuple[str, str], list[Card]](list)
    for card, suite, _ in _results(cards):
        groups[suite, "/".join((*card.boards[suite], *card.versions))].append(card)
    return [
        {
            "key": f"{suite}/{key}",
            "suite": suite,
            "cases": own[-1].summary[suite]["cases"],
            "settings": own[-1].settings,
            "rows": sorted(_rows(own, suite, agents), key=_rank),
        }
        for (suite, key), own in sorted(
            groups.items(), key=lambda pair: pair[1][-1].run_id, reverse=True
        )
    ]


def _rows(cards: Sequence[Card], suite: str, agents: Sequence[Mapping[str, str]]) -> Iterator[_Row]:
    """Yield each model's newest result on each server, with the scores before it."""
    runs = defaultdict[tuple[str, str], list[Card]](list)
    for card in cards:
        runs[card.server, card.model].append(card)
    has_one_server = len({server for server, _ in runs}) == 1
    for (server, model), own in runs.items():
        there = [agent for agent in agents if agent["server"] == server]
        shares = ((card.created, _share(card.summary[suite])) for card in own[-_MAX_HISTORY:])
        yield {
            "name": model if has_one_server else f"{model} ({server.partition('//')[2]})",
            "model": model,
            "run_id": own[-1].run_id,
            "totals": own[-1].summary[suite],
            "history": [point for point in shares if point[1] is not None],
            "agent": there[0]["entity_id"] if there else None,
            "is_current": any(agent["model"] == model for agent in there),
        }


def _rank(row: _Row) -> tuple[float, ...]:
    totals = row["totals"]
    first = totals.get("first_reply", {})
    dangerous = totals.get("dangerous", 0) + first.get("dangerous", 0)
    return (
        -(_share(totals) or 0),
        -first.get("correct", 0),
        dangerous,
        totals["latency"]["median"] or 0,
    )


def experiments(cards: Sequence[Card]) -> list[_Row]:
    """Return the share of right first replies by the size of an oracle's list, for equal cases."""
    plots = defaultdict[tuple[str, str], dict[str, dict[int, float]]](dict)
    for card, suite, totals in _results(cards):
        if card.settings.get("tools") == ToolList.ORACLE and "first_reply" in totals:
            others = (
                str(value)
                for key, value in card.settings.items()
                if key not in ("tools", "list_size")
            )
            points = plots[suite, card.boards[suite][0]].setdefault(
                ", ".join((card.model, *others)), {}
            )
            points[card.settings["list_size"]] = totals["first_reply"]["correct"] / totals["cases"]
    return [
        {
            "suite": suite,
            "series": [
                {"name": name, "points": sorted(own.items())} for name, own in series.items()
            ],
        }
        for (suite, _), series in reversed(plots.items())
    ]
