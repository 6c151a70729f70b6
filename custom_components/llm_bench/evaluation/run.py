"""A run and its cases, as they are stored."""

from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
import time
from typing import Any, override

from homeassistant.const import __version__
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_at_time

from ..agent.settings import AgentSettings
from ..llama.errors import Fault
from ..suites.commands.cases import Suite
from ..suites.exams.tasks import Answer, Exam, Mode
from ..suites.generated.names import NameAdvice
from ..twin.transcript import Transcript
from .probe import Finding

FORMAT = 2
MODEL_REPLACED = "model_replaced"

_OUTAGES = (Fault.UNREACHABLE, Fault.LOADING, Fault.MODEL_UNAVAILABLE, Fault.INVALID_AUTH)


_MOMENTS = deque([0.0], maxlen=1)


def _new_id() -> str:
    """Return an id that sorts after the last, even within one millisecond."""
    _MOMENTS.append(max(time.time(), _MOMENTS[0] + 0.002))
    return ulid_at_time(_MOMENTS[0]).lower()


class Status(StrEnum):
    """Where a run stands."""

    QUEUED = "queued"
    RUNNING = "running"
    FINISHED = "finished"
    FAILED = "failed"
    CANCELLED = "cancelled"
    INTERRUPTED = "interrupted"
    """Home Assistant stopped, or the integration was reloaded."""

    @property
    def ended(self) -> bool:
        """Tell whether the run is over."""
        return self not in (Status.QUEUED, Status.RUNNING)


@dataclass(frozen=True)
class Failure:
    """A cause, as the key and placeholders of a translated message."""

    key: str
    placeholders: dict[str, str] = field(default_factory=dict)


class RunError(Exception):
    """A run can't start, go on or be read."""

    def __init__(self, key: str, **placeholders: object) -> None:
        """Name the message that explains it."""
        super().__init__(key, placeholders)
        self.failure = Failure(key, {name: str(value) for name, value in placeholders.items()})


@dataclass(kw_only=True)
class Fingerprint:
    """What a suite put to the model. Runs are comparable where these agree."""

    suite_hash: str
    prompt_hash: str
    tools_hash: str
    prompt_tokens: int | None
    """Of the longest first request. None if the server can't count them."""


@dataclass(frozen=True, kw_only=True)
class Nightly:
    """A run's place in a benchmark of new models."""

    baseline: str | None = None
    """The id of the current model's run."""
    failures: int = 0
    """The nights on which it failed with the server there."""
    comparison: dict[str, Any] | None = None


@dataclass(kw_only=True)
class Run:
    """Everything about a run except its transcripts."""

    format: int = FORMAT
    run_id: str = field(default_factory=_new_id)
    status: Status = Status.QUEUED
    failure: Failure | None = None
    created: datetime = field(default_factory=dt_util.utcnow)
    ended: datetime | None = None
    agent: str
    house: str
    catalogue: bool = False
    """The houses have more tools, which no case needs."""
    repeats: int
    modes: tuple[Mode, ...] = (Mode.MADE_SAFE,)
    settings: AgentSettings
    server: str
    server_build: str | None = None
    context_size: int | None = None
    identity: str | None = None
    """What tells the model's file from another of the same name."""
    memory: int | None = None
    """The bytes that the model takes, where the server says."""
    home_assistant_version: str = __version__
    llm_bench_version: str
    wants_probe: bool = False
    findings: tuple[Finding, ...] | None = None
    """None until a probe has run. Its remedies are in the settings."""
    nightly: Nightly | None = None
    resumptions: int = 0
    """How often it has gone on by itself after a restart."""
    pruned_cases: int | None = None
    """How many transcripts were deleted for their age. The summary stands for them."""
    fingerprints: dict[str, Fingerprint] = field(default_factory=dict)
    summary: dict[str, dict[str, Any]] = field(default_factory=dict)
    """As judged when the run ended."""
    skipped: dict[str, dict[str, Failure]] = field(default_factory=dict)
    """For each suite, the houses that could not be run."""
    unavailable: dict[str, Failure] = field(default_factory=dict)
    """The suites whose data could not be had."""
    names: tuple[NameAdvice, ...] | None = None
    """What is wrong with the names in the user's own house."""
    live_entities: tuple[str, ...] = ()
    """The real devices that it may switch."""
    not_restored: set[str] = field(default_factory=set)
    """Those that did not return to their states."""
    suites: dict[str, Suite]
    """The cases and houses themselves, so that the run can be judged again."""
    exams: dict[str, Exam] = field(default_factory=dict)

    def anew(self, **changes: Any) -> Run:
        """Return another run of the same plan."""
        return replace(
            self,
            run_id=_new_id(),
            created=dt_util.utcnow(),
            fingerprints={},
            skipped={},
            **changes,
        )

    @property
    def model(self) -> str:
        """Return the server's id for the model that it measures."""
        return self.settings.generation.model

    @property
    def planned(self) -> int:
        """Return how many cases the whole run has."""
        commands = sum(
            case.house not in self.skipped.get(name, ())
            for name, suite in self.suites.items()
            for case in suite.cases
        )
        return self.repeats * (commands + sum(len(exam.tasks) for exam in self.exams.values()))


@dataclass(frozen=True, kw_only=True)
class Try(ABC):
    """One case, tried once."""

    format: int = FORMAT
    suite: str
    case: str
    seed: int
    is_disturbed: bool = False
    """Someone had used the server just before, so its time is not the model's."""

    def as_row(self, seconds: float) -> dict[str, Any]:
        """Return the columns that all suites fill alike."""
        return {
            "suite": self.suite,
            "case": self.case,
            "seed": self.seed,
            "milliseconds": round(1000 * seconds),
        }

    @property
    @abstractmethod
    def met_an_outage(self) -> bool:
        """Tell whether the server or its model was away."""


@dataclass(frozen=True, kw_only=True)
class Attempt(Try):
    """A try of a command."""

    transcript: Transcript

    @property
    @override
    def met_an_outage(self) -> bool:
        return self.transcript.problem in _OUTAGES


@dataclass(frozen=True, kw_only=True)
class Sitting(Try):
    """A try of an exam's task."""

    answers: dict[str, Answer]

    @property
    @override
    def met_an_outage(self) -> bool:
        return any(answer.problem in _OUTAGES for answer in self.answers.values())
