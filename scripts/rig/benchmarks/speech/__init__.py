"""Public Russian and Ukrainian commands: through the guard, and with no model at all."""

from pathlib import Path

from ..data import locate
from .cases import Case, LeftOut
from .instant.play import async_try_all
from .instant.report import print_coverage, print_misses
from .instant.trials import public_trials, suite_trials
from .intents import load_intents
from .massive import load_massive
from .outcomes import Outcome, async_play_all
from .report import print_details, print_report


async def run(data: Path, *, details: bool) -> bool:
    """Print the figures, and tell whether they meet the targets."""
    massive, intents = locate(data, "massive/ru-RU.jsonl"), locate(data, "ha-intents")
    rows = [*load_massive(massive), *load_intents(intents)]
    played = await async_play_all(row for row in rows if isinstance(row, Case))
    outcomes = [one for one in played if isinstance(one, Outcome)]
    tried = await async_try_all([*suite_trials(), *public_trials(massive, intents, outcomes)])
    if details:
        print_details(outcomes)
        print_misses(tried)
    left_out = [one for one in (*rows, *played) if isinstance(one, LeftOut)]
    return all([print_report(outcomes, left_out), print_coverage(tried)])
