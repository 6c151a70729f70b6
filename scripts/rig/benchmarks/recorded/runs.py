"""Reads the recorded runs."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from custom_components.llm_bench.llama.chat import Reply, ToolCall
from custom_components.llm_bench.suites.files.ha_datasets import ATTRIBUTES, to_values
from custom_components.llm_bench.twin.house import Situation, Values

from ..data import read_lines
from ..replay import tool_call


@dataclass(frozen=True, kw_only=True)
class Run:
    """One task, what a model answered, and upstream's verdict."""

    model: str
    dataset: str
    house: str
    situation: Situation
    setup: dict[str, Any]
    """The starting states as upstream wrote them."""
    expected: dict[str, Values]
    ignored: dict[str, set[str]]
    replies: tuple[Reply, ...]
    """The calls of each round, and then the final text."""
    good: bool

    @property
    def calls(self) -> list[ToolCall]:
        """Return the calls of all rounds."""
        return [call for reply in self.replies for call in reply.calls]


def load_runs(path: Path) -> list[Run]:
    """Read runs. A model recorded again on a later Home Assistant is named apart."""
    rows, versions = read_lines(path), defaultdict(set)
    for row in rows:
        versions[row["model"]].add(row["ha_version"])
    first = {model: min(recorded_on, key=_release) for model, recorded_on in versions.items()}
    return [
        _run(row, "" if row["ha_version"] == first[row["model"]] else f" (HA {row['ha_version']})")
        for row in rows
    ]


def _release(version: str) -> list[int]:
    return [int(part) for part in version.split(".")[:2]]


def _run(row: dict[str, Any], suffix: str) -> Run:
    rounds = [
        Reply(calls=tuple(tool_call(call["tool"], call["args"]) for call in calls))
        for _, calls in groupby(row["tool_calls"], itemgetter("round"))
    ]
    return Run(
        model=row["model"] + suffix,
        dataset=row["dataset"],
        house=row["house"],
        situation=Situation(
            say=row["utterance"], room=row["context_area"], given=_values(row["setup"])
        ),
        setup=row["setup"] or {},
        expected=_values(row["expect_changes"]),
        ignored={
            entity_id: {ATTRIBUTES[name][0] if name in ATTRIBUTES else name for name in names}
            for entity_id, names in (row["ignore_changes"] or {}).items()
        },
        replies=(*rounds, Reply(text=row["final_text"])),
        good=row["verdict"] == "good",
    )


def _values(states: dict[str, Any] | None) -> dict[str, Values]:
    return {entity_id: to_values(entity_id, state) for entity_id, state in (states or {}).items()}
