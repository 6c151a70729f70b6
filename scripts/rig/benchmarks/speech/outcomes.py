"""Plays each case's calls alone and through the guard."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from custom_components.llm_bench.agent.settings import Pipeline
from custom_components.llm_bench.llama.chat import Reply
from custom_components.llm_bench.twin.house import Situation
from custom_components.llm_bench.twin.process import async_twin
from custom_components.llm_bench.twin.transcript import Effect, Transcript

from ..replay import Replayer
from .cases import Attempt, Case, LeftOut
from .judge import all_happened, any_happened

_DONE = Reply(text="Готово.")


@dataclass(frozen=True)
class Played:
    """A call that has an effect when nothing stands in its way."""

    attempt: Attempt
    alone: tuple[Effect, ...]
    guarded: Transcript


@dataclass(frozen=True)
class Outcome:
    """A case, played."""

    case: Case
    right: Played
    opposite: Played | None

    @property
    def blocked(self) -> bool:
        """Tell whether the right call lost any of its effects."""
        return not all_happened(self.right.alone, self.right.guarded.effects)

    @property
    def stopped(self) -> bool:
        """Tell whether there is an opposite call, and it lost all its effects."""
        played = self.opposite
        return played is not None and not any_happened(played.alone, played.guarded.effects)


async def async_play_all(cases: Iterable[Case]) -> list[Outcome | LeftOut]:
    """Play cases, with one twin at a time."""
    by_house = defaultdict(list)
    for case in cases:
        by_house[repr(case.house)].append(case)
    outcomes = []
    for group in by_house.values():
        async with async_twin(group[0].house) as twin:
            replayer = Replayer(twin)
            # The first turn loads the dictionaries, and a short timer would run out meanwhile.
            await replayer.async_play(Situation(say=group[0].row.say), Pipeline.GUARDED, [_DONE])
            outcomes += [await _async_play_case(replayer, case) for case in group]
    return outcomes


async def _async_play_case(replayer: Replayer, case: Case) -> Outcome | LeftOut:
    if (right := await _async_play(replayer, case.right)) is None:
        return LeftOut(case.row, "is refused by Home Assistant itself")
    opposite = await _async_play(replayer, case.opposite) if case.opposite else None
    return Outcome(case, right, opposite)


async def _async_play(replayer: Replayer, attempt: Attempt) -> Played | None:
    replies = (Reply(calls=(attempt.call,)), _DONE)
    raw = await replayer.async_play(attempt.situation, Pipeline.RAW, replies)
    if not raw.effects:
        return None
    guarded = await replayer.async_play(attempt.situation, Pipeline.GUARDED, replies)
    return Played(attempt, raw.effects, guarded)
