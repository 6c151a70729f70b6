"""Tables with a row for each run, and a table for each suite."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
import re
from typing import Any

from ..agent.settings import ToolList, get_default_call_format
from ..suites.exams.tasks import NOT_APPLICABLE, Kind
from ..suites.nativeness.detector import Sort
from .marking import NATIVENESS
from .run import Run

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#!:@]")
_QUALITY = (Kind.CHOICE, Kind.SUM)

type _Totals = Mapping[str, Any]
type _Row = dict[str, object]
type _Label = Callable[..., str]


@dataclass(frozen=True)
class Table:
    """Plain text, which each kind of page must escape."""

    title: str
    header: list[str]
    rows: list[list[str]]

    def as_markdown(self) -> str:
        """Return it under a heading."""
        rows = (map(plain, row) for row in self.rows)
        return f"### {plain(self.title)}\n\n{table([*map(plain, self.header)], *rows)}"


def table(header: Sequence[str], *rows: Iterable[object]) -> str:
    """Return a table whose first column is text, and the others numbers."""
    alignment = (":--", *["--:"] * (len(header) - 1))
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (header, alignment, *rows))


def plain(text: str) -> str:
    """Keep a name or a server's words from being read as Markdown."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def unusual_settings(run: Run) -> str:
    """Return the tool list and the call format, where they are not the default."""
    settings = {"tools": run.settings.tools, "call_format": run.settings.call_format}
    usual = (ToolList.FULL, get_default_call_format(run.settings.pipeline))
    return "".join(f", {key}: {one}" for key, one in settings.items() if one not in usual)


def side_by_side(runs: Sequence[Run], label: _Label, *, commands: bool = True) -> Iterator[Table]:
    """Yield a table for each suite, and one for all suites of knowledge."""
    tables: dict[str, list[_Row]] = {}
    for run in runs:
        model: _Row = {label("model"): run.model}
        ran = {
            name: totals
            for name, totals in run.summary.items()
            if totals["cases"] or "writing" in totals
        }
        for name, totals in ran.items():
            if name in run.suites and commands:
                tables.setdefault(name, []).append(model | _commands(run, totals, label))
            elif totals.get("kind") == NATIVENESS:
                tables.setdefault(name, []).append(model | _nativeness(totals, label))
            elif name in run.exams and totals["kind"] not in _QUALITY:
                tables.setdefault(name, []).append(model | _typed(totals, label))
        if quality := {name: one for name, one in ran.items() if one.get("kind") in _QUALITY}:
            tables.setdefault(label("quality"), []).append(model | _quality(run, quality, label))
    for name, rows in tables.items():
        header = [*dict.fromkeys(key for row in rows for key in row)]
        yield Table(
            name, header, [[str(row.get(key, NOT_APPLICABLE)) for key in header] for row in rows]
        )


def _percent(part: Any, whole: int, digits: int = 0) -> str:
    return NOT_APPLICABLE if part == NOT_APPLICABLE else f"{part / whole:.{digits}%}"


def _decimal(number: Any, digits: int = 1) -> str:
    return NOT_APPLICABLE if number in (None, NOT_APPLICABLE) else f"{number:.{digits}f}"


def _commands(run: Run, totals: _Totals, label: _Label) -> _Row:
    cases, first, needless = totals["cases"], totals["first_reply"], totals["needless_calls"]
    return {
        label("pipeline"): run.settings.pipeline + unusual_settings(run),
        label("cases"): cases,
        label("first_reply"): _percent(first["correct"], cases),
        label("in_house"): _percent(totals["correct"], cases),
        label("right_tool"): _percent(totals["right_tool"], cases),
        label("needless_calls"): f"{needless['made']}/{needless['of']}",
        label("dangerous_both"): f"{totals['dangerous']} / {first['dangerous']}",
        label("failed"): totals["failed"],
        label("answer_seconds"): _decimal(totals["latency"]["median"]),
    }


def _typed(totals: _Totals, label: _Label) -> _Row:
    cases, modes = totals["cases"], totals["modes"]
    row: _Row = {label("cases"): cases}
    row |= {f"{label('valid')} {mode}": _percent(modes[mode]["valid"], cases) for mode in modes}
    if totals["kind"] == Kind.EXTRACTION:
        for mode, own in modes.items():
            row[f"{label('fields')} {mode}"] = _percent(own["fields_right"], 1, 1)
        row |= {
            f"{label('document')} {mode}": _percent(own["correct"], cases)
            for mode, own in modes.items()
        }
        row[f"{label('invented')} {totals['mode']}"] = f"{totals['invented']}/{totals['absent']}"
        row[f"{label('seconds')} {totals['mode']}"] = _decimal(totals["seconds_a_document"])
    for key in ("unsupported", "ran_away", "failed"):
        is_shown = totals["kind"] == Kind.EXAMPLE and key != "failed"
        row |= {
            f"{label(key)} {mode}": own[key] for mode, own in modes.items() if is_shown or own[key]
        }
    return row


def _nativeness(totals: _Totals, label: _Label) -> _Row:
    row: _Row = {}
    if cases := totals["cases"]:
        row = {label("cases"): cases, label("correct"): _percent(totals["correct"], cases)}
    if "f05" in totals:
        row[label("f05")] = f"{_decimal(totals['f05'], 2)} ({_decimal(totals['f05_of_a_copy'], 2)})"
    if "faultless" in totals:
        row[label("false_corrections")] = f"{totals['false_corrections']}/{totals['faultless']}"
    if "chrf" in totals:
        row["chrF"] = _decimal(totals["chrf"])
    if writing := totals.get("writing"):
        row |= {label(key): f"{writing[key]}/{writing['replies']}" for key in ("clean", "unusable")}
        row |= {label(sort): _decimal(writing[sort]) for sort in Sort}
        row[label("tokens_a_word")] = _decimal(writing["tokens_a_word"], 2)
    return row | ({label("failed"): totals["failed"]} if totals["failed"] else {})


def _quality(run: Run, suites: Mapping[str, _Totals], label: _Label) -> _Row:
    row: _Row = {}
    for name, totals in suites.items():
        title, cases = f"{name} ({totals['cases']})", totals["cases"]
        if totals["kind"] == Kind.CHOICE:
            row[f"{title}, {label('held')}"] = _percent(totals["correct"], cases)
            row[f"{title}, {label('free')}"] = _percent(totals["free_correct"], cases)
            for way in ("held", "free"):
                spread = "/".join(totals["letters"][way]).replace("none", "–")
                letters = (str(count) for count in totals["letters"][way].values())
                row[f"{name}, {label(way)} ({spread})"] = "/".join(letters)
        else:
            row[title] = _percent(totals["correct"], cases)
    if failed := sum(totals["failed"] for totals in suites.values()):
        row[label("failed")] = failed
    longest = max(suites.values(), key=lambda totals: totals["tokens"]["written"])
    return row | {
        label("tokens_a_second"): _decimal(longest["tokens_a_second"]),
        label("characters_a_second"): _decimal(longest["characters_a_second"], 0),
        label("memory"): _decimal(run.memory and run.memory / 2**30),
    }
