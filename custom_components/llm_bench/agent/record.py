"""What happened in a turn, as plain data."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ..llama.chat import Reply


class Lapse(StrEnum):
    """Why a turn went wrong although the server worked."""

    CUT_OFF = "cut_off"
    NO_ANSWER = "no_answer"
    TOO_MANY_ROUNDS = "too_many_rounds"
    BAD_INSTRUCTIONS = "bad_instructions"
    TOO_LONG = "too_long"


@dataclass(frozen=True, kw_only=True)
class CallResult:
    """What a tool answered."""

    read_only: bool
    error: bool
    data: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Intervention:
    """A repair of a call, or a stop."""

    tool: str
    stopped: str | None
    """The reason for a stop. None for a repair."""
    detail: str


@dataclass(frozen=True, kw_only=True)
class Round:
    """One reply of the model, and the results of its calls if they ran."""

    reply: Reply
    seconds: float
    """From the request to the end of the reply."""
    results: tuple[CallResult, ...] = ()
    interventions: tuple[Intervention, ...] = ()
