"""Runs as Markdown, CSV, JSON or one page of HTML. This blocks."""

from collections.abc import Sequence
import csv
from enum import StrEnum
from hashlib import sha256
import io
from pathlib import Path
from typing import Any

import jinja2
import orjson

from .marking import Marked
from .report import Report
from .run import Run
from .summary import Judged
from .tables import side_by_side

type JudgedRuns = Sequence[tuple[Run, Sequence[Judged | Marked]]]

_COLUMNS = (
    "suite",
    "case",
    "seed",
    "tags",
    "input",
    "expected",
    "answer",
    "first_reply",
    "verdict",
    "milliseconds",
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
# A spreadsheet's cell holds 32,767 characters.
_LONGEST_CELL = 32_000


class Format(StrEnum):
    """A kind of file."""

    MARKDOWN = "markdown"
    CSV = "csv"
    JSON = "json"
    HTML = "html"

    @property
    def suffix(self) -> str:
        """Return the end of such a file's name."""
        return ".md" if self is Format.MARKDOWN else f".{self}"


def file_name(runs: JudgedRuns, form: Format) -> str:
    """Return a name that differs for each choice of runs."""
    first, *others = (run.run_id for run, _ in runs)
    more = f"-{sha256(''.join(others).encode()).hexdigest()[:8]}" if others else ""
    return f"{first}{more}{form.suffix}"


def render(runs: JudgedRuns, form: Format, report: Report) -> str:
    """Return a file's text."""
    match form:
        case Format.MARKDOWN:
            return report.document([run for run, _ in runs])
        case Format.CSV:
            return _as_csv(runs, report)
        case Format.HTML:
            return _as_html(runs, report)
    whole = [
        report.response(run, len(judged)) | {"cases": [item.as_dict() for item in judged]}
        for run, judged in runs
    ]
    return orjson.dumps({"runs": whole}, option=orjson.OPT_INDENT_2).decode()


def _as_csv(runs: JudgedRuns, report: Report) -> str:
    # The mark tells Excel that this is UTF-8, and it expects its own language's separator.
    (text := io.StringIO()).write("\N{BYTE ORDER MARK}")
    writer = csv.writer(text, delimiter=report.label("csv_separator"), quoting=csv.QUOTE_STRINGS)
    writer.writerow(("run_id", "model", *_COLUMNS))
    for run, judged in runs:
        for row in (item.as_row() for item in judged):
            cells = (run.run_id, run.model, *(row[key] for key in _COLUMNS))
            writer.writerow(map(_as_cell, cells))
    return text.getvalue()


def _as_cell(value: Any) -> Any:
    if isinstance(value, list):
        value = ", ".join(value)
    if isinstance(value, str):
        return "'" * value.lstrip().startswith(_FORMULA_STARTS) + value[:_LONGEST_CELL]
    return value


def _as_html(runs: JudgedRuns, report: Report) -> str:
    source = Path(__file__).with_name("export.html.jinja").read_text("utf-8")
    page = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined).from_string(source)
    return page.render(
        label=report.label,
        tables=side_by_side([run for run, _ in runs], report.label),
        runs=[
            (run.run_id, report.conditions(run, str), [item.as_row() for item in judged])
            for run, judged in runs
        ],
    )
