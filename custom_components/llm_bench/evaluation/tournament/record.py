"""A tournament's results as a file, and in words."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import orjson

from ..report import Report
from ..store import write_whole
from ..tables import plain, table

FORMAT = 1


def save_tournament(folder: Path, response: Mapping[str, Any], games: Sequence[Any]) -> None:
    """Write the response with every game. This blocks."""
    data = {"format": FORMAT, "results": response, "games": games}
    path = folder / f"{response['tournament_id']}.json"
    write_whole(path, orjson.dumps(data, option=orjson.OPT_INDENT_2))


def latest_ratings(folder: Path) -> list[dict[str, Any]]:
    """Return the newest standings in each language. This blocks."""
    found: dict[str, dict[str, Any]] = {}
    for path in sorted(folder.glob("*.json"), reverse=True):
        with suppress(OSError, ValueError, LookupError, TypeError):
            data = orjson.loads(path.read_bytes())
            if data["format"] <= FORMAT and (results := data["results"])["ratings"]:
                own = {key: results[key] for key in ("language", "ratings")}
                found.setdefault(results["language"], own)
    return [*found.values()]


def describe_tournament(report: Report, response: Mapping[str, Any]) -> str:
    """Return Markdown with the standings, and with why any judge was refused."""
    label = report.label
    parts = [plain(response["error"])] if "error" in response else []
    if ratings := response.get("ratings"):
        header = (label("model"), label("rating"), "Elo", label("games"))
        rows = (
            (
                plain(one["model"]),
                "{} ({}–{})".format(one["rating"], *one["interval"]),
                one["elo"],
                one["games"],
            )
            for one in ratings
        )
        parts += [table(header, *rows), label("missing_games", count=response["missing"])]
    for name, checks in response.get("judges", {}).items():
        if reasons := [
            label(f"judge_{one}", share=f"{checks[one]:.0%}") for one in checks["refused_for"]
        ]:
            parts.append(label("judge_refused", judge=plain(name), reasons="; ".join(reasons)))
    if absent := response["without_answers"]:
        parts.append(label("without_answers", models=plain(", ".join(absent))))
    return "\n\n".join(parts) or label("run_cancelled")
