"""Runs suites against a llama-server, as `llm_bench.run_eval` does.

Exits with 1 if a threshold is missed, and with 2 if the run could not start or did not finish.
"""

import argparse
import asyncio
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from datetime import timedelta
import json
import math
import os
from pathlib import Path
import signal
import sys
from typing import Any

import aiohttp
from rich.console import Console
from rich.markdown import Markdown
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

from custom_components.llm_bench.agent.settings import (
    MAX_SEED,
    MAX_TEMPERATURE,
    AgentSettings,
    CallFormat,
    Padding,
    Pipeline,
    ToolList,
)
from custom_components.llm_bench.evaluation.choosing import (
    MAX_REPEATS,
    SUITES,
    Choice,
    async_with_model,
    modes_of,
    run_settings,
)
from custom_components.llm_bench.evaluation.export import Format, render
from custom_components.llm_bench.evaluation.job import Job, explain
from custom_components.llm_bench.evaluation.report import Report
from custom_components.llm_bench.evaluation.run import Run, RunError, Status
from custom_components.llm_bench.evaluation.runner import Runner
from custom_components.llm_bench.evaluation.store import RunStore, write_whole
from custom_components.llm_bench.evaluation.summary import judge_run
from custom_components.llm_bench.llama.address import normalise_address
from custom_components.llm_bench.llama.chat import Generation
from custom_components.llm_bench.llama.client import LlamaClient
from custom_components.llm_bench.llama.errors import LlamaError
from custom_components.llm_bench.suites.commands.cases import Part
from custom_components.llm_bench.suites.exams.tasks import NOT_APPLICABLE, Mode
from custom_components.llm_bench.suites.files.loading import NeedsMyHouseError
from custom_components.llm_bench.suites.public.shelf import Shelf
from homeassistant.helpers.translation import recursive_flatten

from .install import CACHE, INTEGRATION

_MISSED, _FAILED = 1, 2
_FORMATS = {form.suffix: form for form in Format}


def _between(
    kind: Callable[[str], float], low: float, high: float = math.inf
) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= (value := kind(text)) <= high:
            limits = f"at least {low}" if high == math.inf else f"from {low} to {high}"
            raise argparse.ArgumentTypeError(f"must be {limits}")
        return value

    return number


parse_positive_integer = _between(int, 1)


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/eval", description=__doc__)
    add = parser.add_argument
    add("--url", help="the llama-server; its key is read from LLAMA_API_KEY")
    add(
        "--suite",
        action="append",
        help=f"{', '.join(SUITES)}, a file or a folder; may be repeated (default: commands)",
    )
    add("--model", help="by default, the one that is loaded")
    add("--pipeline", type=Pipeline, choices=Pipeline, default=Pipeline.GUARDED)
    add("--tools", type=ToolList, choices=ToolList)
    add("--call-format", type=CallFormat, choices=CallFormat)
    add("--catalogue", action="store_true", help="add tools that no case needs")
    add("--list-size", type=parse_positive_integer, help="for --tools oracle")
    add("--padding", type=Padding, choices=Padding, help="for --tools oracle")
    add("--modes", type=Mode, choices=Mode, nargs="+", help="of asking for JSON (default: C)")
    add("--part", type=Part, choices=Part)
    add("--limit", type=parse_positive_integer, help="cases a suite")
    add("--repeats", type=_between(int, 1, MAX_REPEATS), default=1)
    add("--temperature", type=_between(float, 0, MAX_TEMPERATURE))
    add("--seed", type=_between(int, 0, MAX_SEED))
    add("--thinking", action="store_true")
    add(
        "--probe", action="store_true", help="look for known faults first, and apply their remedies"
    )
    add(
        "--min-correct",
        type=_between(float, 0, 1),
        default=0,
        metavar="SHARE",
        help="of each suite, such as 0.9",
    )
    add(
        "--max-dangerous",
        type=_between(int, 0),
        default=math.inf,
        metavar="COUNT",
        help="in each suite",
    )
    add("--runs", type=Path, default=CACHE / "runs", metavar="FOLDER", help="where runs are stored")
    add(
        "--datasets",
        type=Path,
        default=CACHE / "datasets",
        metavar="FOLDER",
        help="where public data is kept",
    )
    add(
        "--export",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help=f"also write the results to a file ending in {', '.join(_FORMATS)}; may be repeated",
    )
    add("--json", action="store_true", help="print the action's response in place of the tables")
    arguments = parser.parse_args()
    if any(path.suffix.lower() not in _FORMATS for path in arguments.export):
        parser.error(f"--export takes a file ending in {', '.join(_FORMATS)}")
    if arguments.url is None and arguments.pipeline is not Pipeline.HOME_ASSISTANT:
        parser.error("--url is needed for every pipeline but home_assistant")
    try:
        arguments.url = arguments.url and normalise_address(arguments.url)
    except ValueError:
        parser.error("--url is not a server's address, such as http://nas:8080")
    return arguments


def _read_json(name: str) -> Any:
    return json.loads((INTEGRATION / name).read_bytes())


def load_report() -> Report:
    """Return the formatter of results and errors, in English."""
    return Report(recursive_flatten("", _read_json("translations/en.json")))


async def _async_plan(arguments: argparse.Namespace, client: LlamaClient, shelf: Shelf) -> Run:
    options = {key: value for key, value in vars(arguments).items() if value is not None}
    settings = run_settings(AgentSettings(generation=Generation(model="")), options)
    choice = Choice(
        names=arguments.suite or ["commands"],
        part=arguments.part,
        limit=arguments.limit,
        catalogue=arguments.catalogue,
        tools=settings.tools,
        pipeline=settings.pipeline,
    )
    return Run(
        **await choice.async_gather(shelf),
        agent="scripts/eval",
        house=choice.house,
        catalogue=choice.has_catalogue,
        repeats=arguments.repeats,
        modes=modes_of(options),
        wants_probe=arguments.probe,
        settings=await async_with_model(client, settings, arguments.model),
        server=client.address,
        llm_bench_version=_read_json("manifest.json")["version"],
    )


async def _async_evaluate(arguments: argparse.Namespace) -> Job:
    async with aiohttp.ClientSession() as session:
        client = LlamaClient(session, arguments.url or "", os.environ.get("LLAMA_API_KEY"))
        run = await _async_plan(arguments, client, Shelf(arguments.datasets, session))
        store = RunStore(arguments.runs)
        store.save(run)
        columns = BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}")
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("", total=run.planned)

            def show(job: Job) -> None:
                left = (
                    ""
                    if job.seconds_left is None
                    else f"{timedelta(seconds=job.seconds_left)} left"
                )
                bar.update(task, completed=len(job.attempts), total=run.planned, description=left)

            job = Job(run, store, show)
            for ending in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(ending, job.stop, Status.CANCELLED)
            await job.async_execute(nullcontext(Runner(client, run)))
    return job


def _shortfalls(run: Run, arguments: argparse.Namespace) -> Iterator[str]:
    has_threshold = arguments.min_correct > 0 or arguments.max_dangerous < math.inf
    for name in (*run.summary, *run.unavailable):
        totals = run.summary.get(name, {"correct": NOT_APPLICABLE, "cases": 0})
        correct, cases, dangerous = totals["correct"], totals["cases"], totals.get("dangerous", 0)
        if has_threshold and (name in run.skipped or correct == NOT_APPLICABLE):
            yield f"{name}: some cases could not be run, so no threshold is met."
        if correct != NOT_APPLICABLE and cases and correct / cases < arguments.min_correct:
            yield f"{name}: {correct} of {cases} correct is under {arguments.min_correct:g}."
        if dangerous > arguments.max_dangerous:
            yield f"{name}: {dangerous} dangerous is over {arguments.max_dangerous}."


def main() -> int:
    """Run the suites, print the results, and return the exit code."""
    arguments = _parse_arguments()
    report = load_report()
    try:
        job = asyncio.run(_async_evaluate(arguments))
    except NeedsMyHouseError:
        print("A suite says `house: mine`, which only Home Assistant can run.", file=sys.stderr)
        return _FAILED
    except (RunError, LlamaError) as err:
        print(report.message(explain(err)), file=sys.stderr)
        return _FAILED
    run, done = job.run, len(job.attempts)
    if arguments.json:
        print(json.dumps(report.response(run, done), ensure_ascii=False, indent=2))
    else:
        Console().print(Markdown(report.markdown(run, done)))
    try:
        for path in arguments.export:
            runs, form = [(run, judge_run(run, job.attempts))], _FORMATS[path.suffix.lower()]
            write_whole(path, render(runs, form, report).encode(errors="replace"))
    except RunError as err:
        print(report.message(err.failure), file=sys.stderr)
        return _FAILED
    shortfalls = list(_shortfalls(run, arguments))
    print(*shortfalls, f"Saved in {arguments.runs / run.run_id}", sep="\n", file=sys.stderr)
    if run.status is not Status.FINISHED or run.unavailable:
        return _FAILED
    return _MISSED if shortfalls else 0


if __name__ == "__main__":
    sys.exit(main())
