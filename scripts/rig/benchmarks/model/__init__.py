"""A real model on any suite, with both call formats beside Home Assistant's own agent."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
import os
from pathlib import Path
import tempfile

import aiohttp
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from custom_components.llm_bench.evaluation.choosing import SUITES, Choice, Material
from custom_components.llm_bench.evaluation.marking import Marked
from custom_components.llm_bench.evaluation.preflight import find_model
from custom_components.llm_bench.evaluation.run import Run, RunError, Status
from custom_components.llm_bench.evaluation.summary import Judged, judge_run, summarise
from custom_components.llm_bench.llama.address import normalise_address
from custom_components.llm_bench.llama.client import LlamaClient
from custom_components.llm_bench.suites.commands.cases import Part, Suite
from custom_components.llm_bench.suites.public.shelf import Shelf

from ... import models
from ...evaluate import load_report, parse_positive_integer
from ...install import CACHE
from ...llama_build import get_optimized_program
from ...processes import llama_server
from .recording import Recording
from .report import print_accuracy, print_replies, print_speed
from .runner import AGENTS, PROMPT_AGENT, build_settings, run_command_suites, run_prompt_suites


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the options of `scripts/bench model` to `parser`."""
    add = parser.add_argument
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--url",
        type=normalise_address,
        help="a running llama-server; its key is read from LLAMA_API_KEY",
    )
    source.add_argument(
        "--replay", action="store_true", help="score the stored replies, with no model"
    )
    add("--model", help="a GGUF file or, with --url, a model of that server (default: SmolLM3-3B)")
    add(
        "--suite",
        action="append",
        help=f"{', '.join(SUITES)}, a file or a directory; may be repeated (default: commands)",
    )
    add("--agent", action="append", choices=AGENTS, help="may be repeated (default: all)")
    add("--part", type=Part, choices=Part)
    add("--room", help="only the commands of this room, for which llama_cpp keeps its cache")
    add("--limit", type=parse_positive_integer, help="maximum number of cases per suite")
    add(
        "--replies",
        type=Path,
        default=CACHE / "replies.jsonl",
        metavar="FILE",
        help="where replies are stored; an identical request is not sent again",
    )
    add(
        "--datasets",
        type=Path,
        default=CACHE / "datasets",
        metavar="DIRECTORY",
        help="where public data is kept",
    )
    add(
        "--details", action="store_true", help="also print each reply, except those to `test` cases"
    )


async def run(**options: object) -> bool:
    """Print the tables. Return False if a suite is unavailable or a replayed reply is missing."""
    arguments = argparse.Namespace(**options)
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        choice = Choice(
            names=arguments.suite or ["commands"], part=arguments.part, limit=arguments.limit
        )
        suites = await choice.async_gather(Shelf(arguments.datasets, session))
        if arguments.room:
            whole_suites = await replace(choice, limit=None).async_gather(
                Shelf(arguments.datasets, session)
            )
            suites["suites"] = {
                name: _select_room(name, suite, arguments.room).narrowed(limit=arguments.limit)
                for name, suite in whole_suites["suites"].items()
            }
        for failure in suites["unavailable"].values():
            raise RunError(failure.key, **failure.placeholders)
        client, model = None, "replay"
        if not arguments.replay:
            client = LlamaClient(
                session,
                arguments.url or _start_server(stack, arguments.model),
                os.environ.get("LLAMA_API_KEY"),
            )
            catalogue = await client.catalogue()
            model = find_model(catalogue, arguments.model or catalogue.models[0])
            await client.load(model)
        recording = Recording(arguments.replies, client)
        await _async_report(
            suites, arguments.agent or [*AGENTS], model, recording, details=arguments.details
        )
    if arguments.replay:
        print(
            f"\n{recording.changed_count} requests have changed since they were recorded, "
            f"and {recording.missing_count} have no reply."
        )
    return not recording.missing_count


def _select_room(name: str, suite: Suite, room: str) -> Suite:
    if not (cases := tuple(case for case in suite.cases if case.room == room)):
        raise RunError("no_cases", suite=name)
    return replace(suite, cases=cases)


def _start_server(stack: AsyncExitStack, model_path: str | None) -> str:
    program, model = get_optimized_program("llama-server"), model_path or models.get_smollm3_model()
    log = Path(stack.enter_context(tempfile.TemporaryDirectory()), "llama-server.log")
    return stack.enter_context(llama_server(log, "-m", model, program=program))


async def async_score_agent(run: Run, recording: Recording) -> list[Judged | Marked]:
    """Run the suites of `run` behind a progress bar, and return the scored cases."""
    results = []
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(run.agent, total=run.planned)
        for run_suites in (run_command_suites, run_prompt_suites):
            async for result in run_suites(run, recording):
                results.append(result)
                progress.advance(task)
    return judge_run(run, results)


def build_run(agent: str, model: str, suites: Material) -> Run:
    """Return a run of the command suites for a key of AGENTS, or of the others for PROMPT_AGENT."""
    is_prompt_run = agent == PROMPT_AGENT
    return Run(
        agent=agent,
        house="demo",
        repeats=1,
        settings=build_settings("native" if is_prompt_run else agent, model),
        server="",
        llm_bench_version="",
        suites={} if is_prompt_run else suites["suites"],
        exams=suites["exams"] if is_prompt_run else {},
    )


async def _async_report(
    suites: Material, agents: Sequence[str], model: str, recording: Recording, *, details: bool
) -> None:
    results: defaultdict[str, defaultdict[str, list[Judged]]] = defaultdict(
        lambda: defaultdict(list)
    )
    for agent in (*agents, PROMPT_AGENT):
        run = build_run(agent, model, suites)
        scored_cases = await async_score_agent(run, recording)
        for scored in scored_cases:
            if details:
                print_replies(agent, scored, recording)
            if isinstance(scored, Judged):
                results[scored.attempt.suite][agent].append(scored)
        if run.exams:
            run.status, run.summary = Status.FINISHED, summarise(run, scored_cases)
            print(load_report().markdown(run, len(scored_cases)))
    for suite_name, by_agent in results.items():
        print_accuracy(suite_name, by_agent)
        print_speed(suite_name, by_agent)
