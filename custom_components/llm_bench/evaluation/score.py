"""What the cases of every suite have in common, once they are judged."""

from dataclasses import dataclass

from ..suites.commands.judge import Verdict

type CaseKey = tuple[str, str]
"""A suite's name and a case's id."""


@dataclass(frozen=True)
class Score:
    """One try of one case."""

    key: CaseKey
    cluster: str
    verdict: Verdict
    first_reply: Verdict
    seconds: float | None
    """None where the time is not the model's."""
