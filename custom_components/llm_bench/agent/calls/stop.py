"""Why a call does not run."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from ..home.index import Index
from ..home.profile import Profile
from ..home.scope import Scope

CONFIRM, SAY_WHICH = "The user has to confirm this.", "The user has to say which."
_MAX_CANDIDATES = 8


class Reason(StrEnum):
    """In rising order of how near the call came to running."""

    UNKNOWN_TOOL = auto()
    BAD_ARGUMENTS = auto()
    NOT_FOUND = auto()
    NOT_ASKED = auto()
    OTHER_DEVICE = auto()
    ABSENT = auto()
    UNSUPPORTED = auto()
    OPPOSITE = auto()
    EXCEPTED = auto()
    LATER = auto()
    OTHER_VALUE = auto()
    SENSITIVE = auto()
    REPEATED = auto()
    AMBIGUOUS = auto()
    NEEDS_YES = auto()


_RANKS = {reason: rank for rank, reason in enumerate(Reason)}
_FOR_THE_USER = (Reason.ABSENT, Reason.AMBIGUOUS, Reason.NEEDS_YES)


@dataclass(eq=False)
class Stop(Exception):  # noqa: N818 - more often returned than raised
    """A reason, with what the model and the user need to know about it."""

    reason: Reason
    detail: str
    """For the model and the trace."""
    devices: frozenset[Profile] = frozenset()
    """Those to choose from, or to name in a refusal."""
    scope: Scope | None = None
    candidates: frozenset[Profile] = frozenset()
    """The entities that a corrected call could target."""
    expected: dict[str, float] | None = None
    """The arguments that a corrected call needs."""

    def as_result_data(self) -> dict[str, Any]:
        """Return the data of the tool result that reports this denial."""
        entity_ids = sorted(entity.entity_id for entity in self.candidates)[:_MAX_CANDIDATES]
        hints = {"candidates": entity_ids, "expected": self.expected}
        data = {"error": self.reason.value, "error_text": f"Not done. {self.detail}"}
        return data | {key: value for key, value in hints.items() if value}

    @property
    def rank(self) -> int:
        """Return how near the call came to running."""
        return _RANKS[self.reason]

    @property
    def is_final(self) -> bool:
        """Tell whether another try by the model cannot help."""
        return self.reason in _FOR_THE_USER


def list_candidates(index: Index, devices: Iterable[Profile]) -> str:
    """Name some devices for the model."""
    lines = sorted(
        f'"{device.device.names[0]}" ({device.domain}, {index.room_name(device) or "no area"})'
        for device in devices
    )
    return ", ".join(lines[:_MAX_CANDIDATES]) + (", …" if lines[_MAX_CANDIDATES:] else "")
