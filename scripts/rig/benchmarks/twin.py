"""What the twin and the scoring add to a model's time, on a scripted server."""

import asyncio
from contextlib import suppress
from pathlib import Path
from statistics import median
import tempfile
import time

import psutil

from custom_components.llm_bench.agent.settings import Pipeline
from custom_components.llm_bench.suites.files.loading import load_suite
from custom_components.llm_bench.twin.process import async_twin

from .. import install
from ..home_assistant import RunningHomeAssistant, home_assistant
from ..scripted import ScriptedServer, reference_script
from .large_house import SIZES, house_of
from .markdown import print_table, print_targets
from .replay import async_judge_reference

MAX_SECONDS = 10
MAX_MIB, MAX_LARGE_MIB = 300, 400
MAX_CASE_MS = 50
_RUNS = 3
_PIPELINES = (Pipeline.GUARDED, Pipeline.FULL, Pipeline.RAW)


def _resident_mib(pid: int) -> float:
    """Return the memory of a process with its children."""
    parent, total = psutil.Process(pid), 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 2**20


async def _measure_run(house: RunningHomeAssistant, pipeline: str) -> tuple[float, float]:
    """Return the seconds of a whole `run_eval`, and the peak memory during it."""
    started, peak = time.perf_counter(), 0.0
    task = asyncio.create_task(house.action("run_eval", pipeline=pipeline, wait=True))
    while not task.done():
        peak = max(peak, _resident_mib(house.pid))
        await asyncio.wait([task], timeout=0.02)
    totals = task.result()["suites"]["commands"]
    assert totals["correct"] == totals["cases"] > 0, task.result()
    return time.perf_counter() - started, max(peak, _resident_mib(house.pid))


async def _async_large_houses() -> bool:
    """Time a twin's start, and each case with its verdict, as the house grows."""
    cases, rows, targets = load_suite("commands").cases, [], {}
    for size in SIZES:
        house, started = house_of(size), time.perf_counter()
        async with async_twin(house) as twin:
            # The first case loads the dictionaries and indexes the house.
            for pipeline in _PIPELINES:
                await async_judge_reference(twin, cases[0], house, pipeline)
            ready, costs = time.perf_counter() - started, {}
            for pipeline in _PIPELINES:
                started = time.perf_counter()
                for case in cases:
                    await async_judge_reference(twin, case, house, pipeline)
                costs[pipeline] = (time.perf_counter() - started) / len(cases) * 1000
            memory = sum(_resident_mib(child.pid) for child in psutil.Process().children())
        rows.append(
            (size, f"{ready:.1f}", f"{memory:.0f}", *(f"{ms:.0f}" for ms in costs.values()))
        )
        targets = {
            f"{size} entities: ready in {MAX_SECONDS} s": (f"{ready:.1f} s", ready < MAX_SECONDS),
            f"{size} entities: under {MAX_LARGE_MIB} MiB": (
                f"{memory:.0f}",
                memory < MAX_LARGE_MIB,
            ),
        } | {
            f"{size} entities: a case under {MAX_CASE_MS} ms, {pipeline}": (
                f"{ms:.0f}",
                ms < MAX_CASE_MS,
            )
            for pipeline, ms in costs.items()
        }
    header = ("Entities", "Ready, s", "MiB", "guarded, ms", "full, ms", "raw, ms")
    print_table("A twin up to its first case, and the mean of a case", header, rows)
    return print_targets(targets)


async def run() -> bool:
    """Print the figures, and tell whether they meet the targets."""
    print("| Home Assistant | Pipeline | Seconds, median | Seconds, worst | Added MiB, peak |")
    print("|---|---|--:|--:|--:|")
    within_targets = True
    for python in (install.oldest_python(), install.newest_python()):
        with tempfile.TemporaryDirectory() as folder:
            async with (
                ScriptedServer(reference_script()).running() as server,
                home_assistant(python, Path(folder)) as house,
            ):
                await house.add_server(server.url)
                version, idle = (
                    (await house.command("get_config"))["version"],
                    _resident_mib(house.pid),
                )
                for pipeline in ("guarded", "raw"):
                    runs = [await _measure_run(house, pipeline) for _ in range(_RUNS)]
                    seconds, added = [run[0] for run in runs], max(run[1] for run in runs) - idle
                    print(
                        f"| {version} | {pipeline} | {median(seconds):.1f} "
                        f"| {max(seconds):.1f} | {added:.0f} |"
                    )
                    within_targets &= max(seconds) < MAX_SECONDS and added < MAX_MIB
    print(f"\nUnder {MAX_SECONDS} s and {MAX_MIB} MiB: {'yes' if within_targets else 'NO'}")
    return await _async_large_houses() and within_targets
