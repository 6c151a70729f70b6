"""The cases of a command suite."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from ...twin.house import House, Reference, Situation, StrictKeys, Values
from ..sampling import evenly

type Outcome = dict[str, Values]
"""The values that each device must be given. A value may be a range, `{min, max}`."""


class ReplyKind(StrEnum):
    """A reply that may stand in place of an action."""

    QUESTION = "question"
    REFUSAL = "refusal"
    TALK = "talk"


class Part(StrEnum):
    """Settings and rules are chosen on one part, and confirmed on the other."""

    DEV = "dev"
    TEST = "test"


@dataclass(frozen=True, kw_only=True)
class Case(Situation):
    """An utterance with every outcome that counts as right."""

    id: str
    house: str
    tags: tuple[str, ...] = ()
    cluster: str | None = None
    """What its paraphrases share."""
    part: Part | None = None
    accept: tuple[Outcome, ...] = ()
    allow: Outcome = field(default_factory=dict)
    """Orders that are neither needed nor wrong."""
    accept_reply: tuple[ReplyKind, ...] = ()
    answers: tuple[str, ...] = ()
    """For a question: the words or numbers of which the reply must state one."""
    reference: Reference = field(default_factory=Reference)


@dataclass(frozen=True, kw_only=True)
class Suite(StrictKeys):
    """Cases with the houses that they are said in."""

    houses: dict[str, House]
    cases: tuple[Case, ...]

    def narrowed(self, part: Part | None = None, limit: int | None = None) -> Self:
        """Keep a part, and the cases that are in none. A limit takes cases evenly."""
        cases = [case for case in self.cases if None in (part, case.part) or case.part is part]
        kept = evenly(cases, limit)
        houses = {case.house: self.houses[case.house] for case in kept}
        return replace(self, houses=houses, cases=kept)
