"""Real models' recorded replies, played without and with repair and guard."""

from pathlib import Path

from ..data import locate
from .outcomes import async_play_all
from .report import print_details, print_report
from .runs import load_runs


async def run(data: Path, *, details: bool) -> bool:
    """Print the figures, and tell whether they meet the targets."""
    outcomes = await async_play_all(data, load_runs(locate(data, "ha-recorded/runs.jsonl")))
    if details:
        print_details(outcomes)
    return print_report(outcomes)
