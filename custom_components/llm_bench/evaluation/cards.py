"""A small description of each run, so that many can be searched without opening them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from typing import Any

from mashumaro.codecs import BasicEncoder
import orjson

from ..agent.settings import AgentSettings, ToolList, get_default_call_format
from ..llama.chat import Generation, Remedies
from ..suites.commands.cases import Suite
from ..suites.exams.tasks import NOT_APPLICABLE, Mode
from ..suites.files.loading import BUILT_IN_SUITES, MINE
from .run import Failure, Nightly, Run, Status

_BREAKDOWNS = ("tags", "houses", "parts")
SUITE_ENCODER, _SETTINGS_ENCODER = BasicEncoder(Suite), BasicEncoder(AgentSettings)


@dataclass(frozen=True, kw_only=True)
class Card:
    """What is known of a run without its cases."""

    run_id: str
    status: Status
    failure: Failure | None
    created: datetime
    ended: datetime | None
    server: str
    model: str
    identity: str | None
    plan: str
    """Runs with the same plan have the same suites and settings, whatever their models."""
    boards: dict[str, tuple[str, str]]
    """For each suite, a hash of its cases and one of the settings that bear on it."""
    settings: dict[str, Any]
    """The pipeline, and whatever else is not the default."""
    partial: tuple[str, ...]
    """The suites of which a house could not be run."""
    versions: tuple[str, str]
    is_pruned: bool
    nightly: Nightly | None
    summary: dict[str, dict[str, Any]]

    @property
    def verdict(self) -> str | None:
        """Return how it stood to the model that was current on its night."""
        return (self.nightly.comparison or {}).get("verdict") if self.nightly else None

    def total(self, key: str, *, first_reply: bool = False) -> int:
        """Add a count up over the suites that have it."""
        columns = (
            one.get("first_reply", one) if first_reply else one for one in self.summary.values()
        )
        return sum(count for one in columns if (count := one.get(key, 0)) != NOT_APPLICABLE)


def card_of(run: Run) -> Card:
    """Describe a run. This blocks."""
    boards = _boards_of(run)
    return Card(
        run_id=run.run_id,
        status=run.status,
        failure=run.failure,
        created=run.created,
        ended=run.ended,
        server=run.server,
        model=run.model,
        identity=run.identity,
        plan=_digest(boards, run.modes, run.settings.pipeline),
        boards=boards,
        settings=_telling_settings(run),
        partial=tuple(run.skipped),
        versions=(run.llm_bench_version, run.home_assistant_version),
        is_pruned=run.pruned_cases is not None,
        nightly=run.nightly,
        summary={
            name: {key: value for key, value in totals.items() if key not in _BREAKDOWNS}
            for name, totals in run.summary.items()
        },
    )


def _digest(*essence: Any) -> str:
    return sha256(orjson.dumps(essence, option=orjson.OPT_SORT_KEYS)).hexdigest()[:32]


def _boards_of(run: Run) -> dict[str, tuple[str, str]]:
    generation = replace(
        run.settings.generation, model="", timeout=Generation.timeout, remedies=Remedies()
    )
    agent = _SETTINGS_ENCODER.encode(replace(run.settings, generation=generation))
    for_commands = _digest(agent, run.house, run.live_entities, run.repeats)
    boards = {
        name: (_digest(_essence(name, one)), for_commands) for name, one in run.suites.items()
    }
    for name, exam in run.exams.items():
        modes = run.modes[-1:] if exam.tasks[0].schema is not None else ()
        boards[name] = _digest(exam.tasks), _digest(generation, modes, run.repeats)
    return boards


def _telling_settings(run: Run) -> dict[str, Any]:
    settings, generation = run.settings, run.settings.generation
    own_and_usual = {
        "house": (run.house, "demo"),
        "tools": (settings.tools, AgentSettings.tools),
        "call_format": (settings.call_format, get_default_call_format(settings.pipeline)),
        "temperature": (generation.temperature, Generation.temperature),
        "thinking": (generation.thinking, Generation.thinking),
        "seed": (generation.seed, Generation.seed),
        "repeats": (run.repeats, 1),
        "mode": (run.modes[-1], Mode.MADE_SAFE),
    }
    told = {key: own for key, (own, usual) in own_and_usual.items() if own != usual}
    if settings.tools is ToolList.ORACLE:
        told |= {"list_size": settings.oracle.size, "padding": settings.oracle.padding}
    return {"pipeline": settings.pipeline, **told}


def _essence(name: str, suite: Suite) -> Any:
    """Leave out what follows from the states in the user's house, which differ every night."""
    data = SUITE_ENCODER.encode(suite)
    if mine := suite.houses.get(MINE):
        named = {
            key: (one.name, one.room, sorted(one.aliases)) for key, one in mine.devices.items()
        }
        data["houses"][MINE] = named
        if name in BUILT_IN_SUITES:
            data["cases"] = len(suite.cases), sorted({str(case.part) for case in suite.cases})
    return data


def latest_results(cards: Iterable[Card], plan: str) -> dict[str, Card]:
    """Return each model's newest finished run of a plan. The cards come oldest first."""
    return {one.model: one for one in cards if one.plan == plan and one.status is Status.FINISHED}


def best_of(results: dict[str, Card], current: str) -> Card:
    """Return the most accurate of those that are no more dangerous than the current model."""

    def risks(card: Card) -> tuple[int, int]:
        return card.total("dangerous"), card.total("dangerous", first_reply=True)

    def merit(card: Card) -> tuple[int, int, int, bool]:
        right = card.total("correct"), card.total("correct", first_reply=True)
        return *right, -sum(risks(card)), card.model == current

    allowed = risks(results[current]) if current in results else None
    return max(
        (
            card
            for card in results.values()
            if allowed is None
            or all(own <= most for own, most in zip(risks(card), allowed, strict=True))
        ),
        key=merit,
    )
