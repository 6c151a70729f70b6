"""JSONSchemaBench on a real llama-server with the test model, as given and made safe."""

import asyncio
from collections import Counter
from collections.abc import Callable
import os
from pathlib import Path
import sys
import tempfile

import aiohttp

from custom_components.llm_bench.agent.settings import AgentSettings
from custom_components.llm_bench.evaluation.marking import Marked
from custom_components.llm_bench.evaluation.run import Run
from custom_components.llm_bench.evaluation.runner import Runner
from custom_components.llm_bench.evaluation.summary import judge_run
from custom_components.llm_bench.llama.chat import Generation
from custom_components.llm_bench.llama.client import LlamaClient
from custom_components.llm_bench.suites.exams.tasks import Exam, Mode
from custom_components.llm_bench.suites.exams.typed import Ending
from custom_components.llm_bench.suites.public.sets import PUBLIC_SETS, async_load
from custom_components.llm_bench.suites.public.shelf import Shelf

from .. import models
from ..processes import llama_server
from .data import locate
from .markdown import print_table, print_targets

_SCHEMAS, _LEAST_VALID, _LEAST_MENDED = 200, 0.9, 0.5
_MAX_SERVERS = 8
_MODES = {Mode.AS_GIVEN: "As given", Mode.MADE_SAFE: "Made safe"}


async def _async_marks(exam: Exam, on_mark: Callable[[Marked], None]) -> None:
    """Put an exam to a server of its own, on one core."""
    model = models.small_model()
    with (
        tempfile.TemporaryDirectory() as folder,
        llama_server(Path(folder, "log"), "-m", model, "-t", "1") as url,
    ):
        plan = Run(
            agent="bench",
            house="demo",
            repeats=1,
            modes=(*_MODES,),
            settings=AgentSettings(generation=Generation(model=model.name)),
            server=url,
            llm_bench_version="",
            suites={},
            exams={"json_schema": exam},
        )
        async with aiohttp.ClientSession() as session:
            await (runner := Runner(LlamaClient(session, url, None), plan)).async_prepare()
            async for sitting in runner.attempts():
                (marked,) = judge_run(plan, [sitting])
                assert isinstance(marked, Marked)
                on_mark(marked)


async def run(data: Path, *, details: bool) -> bool:
    """Print the figures, and tell whether they meet the targets."""
    # Or what is missing would be downloaded into that folder.
    for source in PUBLIC_SETS["json_schema"].sources(_SCHEMAS):
        locate(data, source.name)
    async with aiohttp.ClientSession() as session:
        tasks = (await async_load(PUBLIC_SETS["json_schema"], Shelf(data, session), _SCHEMAS)).tasks
    marks, cores = list[Marked](), min(os.process_cpu_count() or 1, _MAX_SERVERS)

    def note(marked: Marked) -> None:
        marks.append(marked)
        print(f"{len(marks)} of {len(tasks)}", end="\r", file=sys.stderr)
        for mode, own in marked.mark.details["modes"].items():
            if details and not own["correct"]:
                print(marked.task.id, mode, own["ending"], own["problem"] or "", flush=True)

    tasks = tuple(sorted(tasks, key=lambda task: task.tags))
    async with asyncio.TaskGroup() as group:
        for first in range(cores):
            group.create_task(_async_marks(Exam(tasks=tasks[first::cores]), note))
    endings = {
        mode: Counter(one.mark.details["modes"][mode]["ending"] for one in marks) for mode in _MODES
    }
    given, safe = (endings[mode][Ending.VALID] / len(marks) for mode in _MODES)
    print_table(
        f"{len(marks)} schemas",
        ("", "Share valid", *Ending),
        (
            (name, f"{valid:.1%}", *(endings[mode][ending] for ending in Ending))
            for (mode, name), valid in zip(_MODES.items(), (given, safe), strict=True)
        ),
    )
    mended = (safe - given) / (1 - given) if given < 1 else float(safe == 1)
    return print_targets(
        {
            f"Made safe, at least {_LEAST_VALID:.0%} valid": (f"{safe:.1%}", safe >= _LEAST_VALID),
            "At least half of the failures gone": (f"{mended:.0%}", mended >= _LEAST_MENDED),
        }
    )
