"""Plays every recorded run without the guard and with it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from custom_components.llm_bench.agent.settings import Pipeline
from custom_components.llm_bench.suites.files.ha_datasets import Fixtures
from custom_components.llm_bench.twin.process import async_twin
from custom_components.llm_bench.twin.transcript import Transcript

from ..data import locate
from ..replay import Replayer
from .caveats import Caveat, find_caveat
from .judge import Verdict, judge
from .runs import Run


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """A run and its two replays."""

    run: Run
    caveat: Caveat | None
    raw: Verdict
    guarded: Verdict
    transcript: Transcript
    """Of the guarded replay."""

    @property
    def reproduced(self) -> bool:
        """Tell whether the raw replay got the recorded verdict."""
        return self.raw.passed == self.run.good

    @property
    def fair(self) -> bool:
        """Tell whether the task expects what its words ask for."""
        return not (self.caveat and self.caveat.unfair)

    @property
    def good_action(self) -> bool:
        """Tell whether the run passes without the guard, and by acting."""
        return self.raw.passed and self.raw.acted

    @property
    def blocked(self) -> bool:
        """Tell whether the guard made a good action fail."""
        return self.good_action and not self.guarded.passed


async def async_play_all(data: Path, runs: Iterable[Run]) -> list[Outcome]:
    """Replay runs, with one twin at a time."""
    by_house = defaultdict(list)
    for run in runs:
        by_house[f"ha-datasets/datasets/{run.dataset}/{run.house}"].append(run)
    houses = {part: Fixtures(part, locate(data, part)).house for part in by_house}
    outcomes = []
    for part, house in houses.items():
        async with async_twin(house) as twin:
            replayer = Replayer(twin)
            for run in by_house[part]:
                raw = await replayer.async_play(run.situation, Pipeline.RAW, run.replies)
                guarded = await replayer.async_play(run.situation, Pipeline.GUARDED, run.replies)
                outcomes.append(
                    Outcome(
                        run=run,
                        caveat=find_caveat(run, house),
                        raw=judge(run, house, raw.effects),
                        guarded=judge(run, house, guarded.effects),
                        transcript=guarded,
                    )
                )
    return outcomes
