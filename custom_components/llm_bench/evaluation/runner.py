"""Puts a run's cases to the model, one after another."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import aclosing
from dataclasses import replace
from functools import partial
import time

from ..agent.settings import AgentSettings, Pipeline
from ..llama.chat import ChatRequest
from ..llama.client import Footprint, LlamaClient
from ..llama.errors import Fault, LlamaError
from ..llama.precedence import Background, Precedence
from ..suites.commands.cases import Case, Suite
from ..suites.exams.examiners import EXAMINERS
from ..suites.exams.tasks import Answer, Asker, Exam
from ..suites.files.loading import MINE
from ..twin.process import Twin, async_twin
from ..twin.transcript import Transcript
from .preflight import Preflight, exam_fingerprint, find_model
from .probe import Probe
from .run import MODEL_REPLACED, Attempt, Run, RunError, Sitting, Try

RECOVERY_SECONDS = 60
_RETRY_SECONDS = 2

type Mirror = Callable[[Case, Transcript], Awaitable[Transcript]]
"""Repeats a case's orders on real devices."""


class Runner:
    """The work of one run. It fills in what it learns of the server."""

    def __init__(
        self,
        client: LlamaClient,
        run: Run,
        mirror: Mirror | None = None,
        precedence: Precedence | None = None,
    ) -> None:
        """Start nothing yet."""
        self._background = Background(precedence or Precedence())
        self._client, self._run, self._mirror = client.in_background(self._background), run, mirror
        self._done: set[tuple[str, str, int]] = set()
        self._is_disturbed = False

    async def async_prepare(self) -> None:
        """Have the model loaded and, if that is wanted, probed."""
        run = self._run
        if not run.planned or run.settings.pipeline is Pipeline.HOME_ASSISTANT:
            return
        await self._background.async_undisturbed(self._async_wait_for_model)
        if run.wants_probe and run.findings is None:
            await self._async_undisturbed(self._async_probe)
        # The first case finds a cold cache in any run.
        self._is_disturbed = False

    async def _async_probe(self) -> None:
        run = self._run
        findings = await (probe := Probe(self._client, run.settings.generation)).async_run()
        # A probe of a server that has gone finds every fault.
        await self._async_wait_for_model()
        generation = replace(run.settings.generation, remedies=probe.remedies)
        run.findings, run.settings = findings, replace(run.settings, generation=generation)

    async def attempts(self, done: Iterable[Try] = ()) -> AsyncGenerator[Try]:
        """Yield each case that is not done yet, as it ends."""
        self._done = {(one.suite, one.case, one.seed) for one in done}
        async with aclosing(self._all_attempts()) as attempts:
            async for attempt in attempts:
                is_disturbed, self._is_disturbed = self._is_disturbed, False
                yield replace(attempt, is_disturbed=is_disturbed)
                if attempt.met_an_outage:
                    # Otherwise a restart of the server would fail every case that is left.
                    await self._background.async_undisturbed(self._async_wait_for_model)

    async def _async_undisturbed[Result](self, step: Callable[[], Awaitable[Result]]) -> Result:
        async def regain() -> None:
            self._is_disturbed = True
            if self._run.settings.pipeline is not Pipeline.HOME_ASSISTANT:
                await self._async_wait_for_model()

        return await self._background.async_undisturbed(step, regain)

    async def _all_attempts(self) -> AsyncGenerator[Try]:
        run = self._run
        for name, suite in run.suites.items():
            async with aclosing(self._attempts_of(name, suite)) as attempts:
                async for attempt in attempts:
                    yield attempt
        for name, exam in run.exams.items():
            async with aclosing(self._sittings_of(name, exam)) as sittings:
                async for sitting in sittings:
                    yield sitting
        if not run.planned:
            skipped = (why for houses in run.skipped.values() for why in houses.values())
            why, *_ = (*skipped, *run.unavailable.values())
            raise RunError(why.key, **why.placeholders)

    async def _sittings_of(self, name: str, exam: Exam) -> AsyncGenerator[Sitting]:
        run, generation = self._run, self._run.settings.generation
        run.fingerprints[name] = await asyncio.to_thread(exam_fingerprint, exam)
        count = partial(self._client.count_text, generation.model)
        for seed in range(generation.seed, generation.seed + run.repeats):
            asker = Asker(self._async_answer, count, replace(generation, seed=seed), run.modes)
            for task in exam.tasks:
                if (name, task.id, seed) not in self._done:
                    ask = partial(EXAMINERS[task.kind].async_ask, task, asker)
                    answers = dict(await self._async_undisturbed(ask))
                    yield Sitting(suite=name, case=task.id, seed=seed, answers=answers)

    async def _attempts_of(self, name: str, suite: Suite) -> AsyncGenerator[Attempt]:
        run = self._run
        preflight = Preflight(self._client, suite)
        for house_name, house in suite.houses.items():
            cases = [case for case in suite.cases if case.house == house_name]
            settings = run.settings
            if house_name != MINE:
                # These name things that only the user's own house has.
                settings = replace(
                    settings,
                    apis=AgentSettings.apis,
                    sensitive_entities=(),
                    confirm_sensitive=False,
                )
            async with async_twin(house) as twin:
                check = partial(preflight.async_check, twin, cases, settings, run.context_size)
                too_long = await self._async_undisturbed(check)
                run.fingerprints[name] = preflight.fingerprint()
                if too_long and run.settings.pipeline.is_ours:
                    raise too_long
                if too_long:
                    # The stock prompt grows with the house, which is no fault of the model's.
                    run.skipped.setdefault(name, {})[house_name] = too_long.failure
                    continue
                for case, seed in self._in_order(cases):
                    if (name, case.id, seed) not in self._done:
                        transcript = await self._async_play(twin, case, settings, seed)
                        yield Attempt(suite=name, case=case.id, seed=seed, transcript=transcript)

    def _in_order(self, cases: Sequence[Case]) -> Iterator[tuple[Case, int]]:
        """Go room by room: with the stock prompt, each change of room costs the cache."""
        by_room, first = defaultdict(list), self._run.settings.generation.seed
        for case in cases:
            by_room[case.room].append(case)
        for group in by_room.values():
            for seed in range(first, first + self._run.repeats):
                yield from ((case, seed) for case in group)

    async def _async_play(
        self, twin: Twin, case: Case, settings: AgentSettings, seed: int
    ) -> Transcript:
        settings = replace(
            settings,
            generation=replace(settings.generation, seed=seed),
            oracle=replace(settings.oracle, needed=case.reference.tools),
        )
        transcript = await self._async_undisturbed(
            partial(twin.async_play, case, settings, self._client.reply)
        )
        return await self._mirror(case, transcript) if self._mirror else transcript

    async def _async_answer(self, request: ChatRequest) -> Answer:
        started = time.perf_counter()
        try:
            reply = await self._client.reply(request)
        except LlamaError as err:
            return Answer(problem=err.fault, problem_detail=err.detail)
        return Answer(reply=reply, seconds=time.perf_counter() - started)

    async def _async_wait_for_model(self) -> None:
        """Return once the run's own model is ready."""
        now, model = asyncio.get_running_loop().time, self._run.model
        deadline = now() + RECOVERY_SECONDS
        while True:
            try:
                find_model(await self._client.catalogue(), model)
                loaded = await self._client.load(model)
            except LlamaError as err:
                if err.fault not in (Fault.UNREACHABLE, Fault.LOADING) or now() >= deadline:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                break
        run, found = self._run, (await self._client.footprints()).get(model, Footprint(None, None))
        if run.identity and found.identity not in (None, run.identity):
            raise RunError(MODEL_REPLACED, model=model)
        run.server_build, run.context_size = loaded.build, loaded.context_size
        run.identity, run.memory = run.identity or found.identity, found.memory
