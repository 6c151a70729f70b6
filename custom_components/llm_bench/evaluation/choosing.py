"""What a run is to be made of: its suites and its settings."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypedDict

from ..agent.settings import AgentSettings, CallFormat, Oracle, Padding, Pipeline, ToolList
from ..llama.client import LlamaClient
from ..suites.commands.cases import Part, Suite
from ..suites.commands.variants import with_catalogue, without_tools
from ..suites.exams.tasks import Exam, Mode
from ..suites.files.loading import (
    BUILT_IN_SUITES,
    EXTRACTION,
    MAX_CASES,
    MINE,
    NeedsMyHouseError,
    list_suites,
    load_documents,
    read_suite,
)
from ..suites.files.source import SuiteError
from ..suites.generated.documents import with_more_documents
from ..suites.generated.maker import generate
from ..suites.nativeness.items import NATIVENESS_SUITES, load_exam
from ..suites.public.sets import PUBLIC_SETS, async_load
from ..suites.public.shelf import DataError, Shelf
from ..twin.house import House
from .preflight import find_model
from .run import Failure, RunError

LIVE = "live"
HOUSES = ("demo", MINE, LIVE)
SUITES = (*BUILT_IN_SUITES, EXTRACTION, *NATIVENESS_SUITES, *PUBLIC_SETS)
NO_MODEL = "none"
MAX_REPEATS = 20

_TOOL_LISTS = {
    Pipeline.GUARDED: [*ToolList],
    # Routing needs our reading, and instant commands need no tools.
    Pipeline.RAW: [one for one in ToolList if one is not ToolList.ROUTED],
    Pipeline.FULL: [ToolList.FULL, ToolList.ROUTED],
}


class Material(TypedDict):
    """The fields of a run that hold its cases."""

    suites: dict[str, Suite]
    exams: dict[str, Exam]
    unavailable: dict[str, Failure]


@dataclass(frozen=True, kw_only=True)
class Choice:
    """Which cases are wanted."""

    names: Sequence[str]
    folder: Path | None = None
    """Where the user's suites are. With none, a name is a path."""
    house: str = HOUSES[0]
    entities: tuple[str, ...] = ()
    part: Part | None = None
    limit: int | None = None
    catalogue: bool = False
    tools: ToolList = ToolList.FULL
    pipeline: Pipeline = Pipeline.GUARDED

    async def async_gather(self, shelf: Shelf, mine: House | None = None) -> Material:
        """Read, generate or download the suites, or raise NeedsMyHouseError."""
        public = [name for name in dict.fromkeys(self.names) if name in PUBLIC_SETS]
        material = await asyncio.to_thread(self._load, mine)
        if self.pipeline is Pipeline.HOME_ASSISTANT and (asked := [*material["exams"], *public]):
            raise RunError("not_in_pipeline", setting=f"suites: {asked[0]}", pipeline=self.pipeline)
        for name in public:
            try:
                material["exams"][name] = await async_load(PUBLIC_SETS[name], shelf, self.limit)
            except DataError as err:
                path = shelf.folder / err.source.name
                places = {
                    "path": str(path),
                    "url": " → ".join(filter(None, (err.source.url, err.source.member))),
                    "cause": err.cause,
                }
                material["unavailable"][name] = Failure("no_data", places)
        return material

    def _load(self, mine: House | None) -> Material:
        material = Material(suites={}, exams={}, unavailable={})
        for name in dict.fromkeys(self.names):
            if name in PUBLIC_SETS:
                continue
            try:
                whole = self._whole(name, mine)
            except SuiteError as err:
                raise RunError("bad_suite", place=err.place, cause=err.cause) from err
            if isinstance(whole, Exam):
                material["exams"][name] = whole.narrowed(self.limit)
            elif (suite := whole.narrowed(self.part, self.limit)).cases:
                material["suites"][name] = self._for_the_tools(name, suite)
            else:
                raise RunError("no_cases", suite=name)
        return material

    @property
    def has_catalogue(self) -> bool:
        """Tell whether the houses get more tools. An oracle's lists are padded from them."""
        return self.catalogue or self.tools is ToolList.ORACLE

    def _for_the_tools(self, name: str, suite: Suite) -> Suite:
        for case in suite.cases if self.tools is ToolList.ORACLE else ():
            if case.accept and not case.reference.calls:
                raise RunError("needs_reference", suite=name, case=case.id)
        suite = with_catalogue(suite) if self.has_catalogue else suite
        return without_tools(suite) if self.tools is ToolList.NONE else suite

    def _whole(self, name: str, mine: House | None) -> Suite | Exam:
        if name in NATIVENESS_SUITES:
            return load_exam(name)
        if name == EXTRACTION:
            return with_more_documents(load_documents(), min(self.limit or 0, MAX_CASES))
        all_mine = self.house in (MINE, LIVE)
        if not all_mine or name not in BUILT_IN_SUITES:
            return read_suite(self._find(name), mine=mine, all_mine=all_mine)
        if mine is None:
            raise NeedsMyHouseError
        return generate(name, mine, self.entities or None)

    def _find(self, name: str) -> Path:
        if name in BUILT_IN_SUITES:
            return BUILT_IN_SUITES[name]
        if self.folder is None:
            return Path(name)
        known = list_suites(self.folder)
        if name not in known:
            names = [
                *SUITES,
                *(one for one in known if known[one][0].name != one or known[one][0].is_dir()),
            ]
            raise RunError("unknown_suite", suite=name, folder=self.folder, suites=", ".join(names))
        if len(known[name]) > 1:
            raise RunError("ambiguous_suite", files=", ".join(path.name for path in known[name]))
        return known[name][0]


def modes_of(options: Mapping[str, Any]) -> tuple[Mode, ...]:
    """Return the modes that a run's options ask for, in order."""
    return tuple(sorted({*map(Mode, options.get("modes") or [Mode.MADE_SAFE])}))


def run_settings(own: AgentSettings, options: Mapping[str, Any]) -> AgentSettings:
    """Return an agent's settings with a run's options, but for the model."""
    pipeline = Pipeline(options["pipeline"])
    base = own if pipeline.is_ours else AgentSettings(generation=own.generation)
    changes = {key: options[key] for key in ("temperature", "seed", "thinking") if key in options}
    settings = replace(
        base,
        generation=replace(own.generation, **changes),
        pipeline=pipeline,
        tools=ToolList(options.get("tools", base.tools)),
        call_format=CallFormat(options.get("call_format", base.call_format)),
        oracle=Oracle(
            size=options.get("list_size", Oracle.size),
            padding=Padding(options.get("padding", Oracle.padding)),
        ),
    )
    if settings.tools not in _TOOL_LISTS.get(pipeline, [ToolList.FULL]):
        raise RunError("not_in_pipeline", setting=f"tools: {settings.tools}", pipeline=pipeline)
    if settings.call_format is CallFormat.COMPACT and not pipeline.is_ours:
        raise RunError("not_in_pipeline", setting="call_format: compact", pipeline=pipeline)
    if not pipeline.is_ours:
        settings = replace(settings, call_format=CallFormat.NATIVE)
    if settings.tools is not ToolList.ORACLE and options.keys() & {"list_size", "padding"}:
        raise RunError("needs_oracle")
    return settings


async def async_with_model(
    client: LlamaClient, settings: AgentSettings, model: str | None
) -> AgentSettings:
    """Return settings with the server's id for a model, or for the agent's own."""
    if settings.pipeline is Pipeline.HOME_ASSISTANT:
        model = NO_MODEL
    else:
        catalogue = await client.catalogue()
        # A single-model server answers the agent with whatever it has loaded by now.
        default = catalogue.router and settings.generation.model
        model = find_model(catalogue, model or default or catalogue.models[0])
    return replace(settings, generation=replace(settings.generation, model=model))
