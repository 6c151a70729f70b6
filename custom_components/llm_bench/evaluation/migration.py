"""Brings runs that an earlier release stored to today's format, in memory."""

from typing import Any

from .run import FORMAT


def migrate(run: dict[str, Any]) -> dict[str, Any]:
    """Return the data of `run.json` in the current format."""
    if run["format"] == 1:
        # A suite had one house, and a case one tag.
        name = run["house"]
        for suite in run["suites"].values():
            suite["houses"] = {name: suite.pop("house")}
            for case in suite["cases"]:
                case |= {"house": name, "tags": [case.pop("kind")]}
    # Runs from before the setting used native calls, which is no longer its default.
    run["settings"].setdefault("call_format", "native")
    return run | {"format": FORMAT}
