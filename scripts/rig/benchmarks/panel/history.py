"""Stored runs of scripted models, which err at random and are no real ones."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import cycle, islice
import json
from pathlib import Path
from random import Random
from typing import Any

from custom_components.llm_bench.evaluation.run import Status
from custom_components.llm_bench.evaluation.store import RunStore
from custom_components.llm_bench.suites.files.loading import load_documents, load_suite

from ...home_assistant import RunningHomeAssistant
from ...scripted import Body, Says, Script, has_results, reference_script, utterance

MODELS = {
    "scripted-house": (0.2, 0.06),
    "scripted-careful": (0.05, 0.1),
    "scripted-hasty": (0.5, 0.02),
}
"""Each one's share of mistakes, and its seconds a reply."""

_MISTAKES = (
    Says("Какое именно устройство?"),
    Says("Готово, включил."),
    Says(calls=(("HassTurnOff", {"name": "Входная дверь"}),)),
    Says(calls=(("HassTurnOn", {"name": "Чайник"}),)),
)
_PROSE = "Ведь это не делает смысла: стирка закончилась, а вы ждёте фидбека."


def script() -> Script:
    """Return the script of all the models."""
    right, documents = reference_script(), {task.prompt: task for task in load_documents().tasks}

    known = {case.say for case in load_suite("commands").cases}

    async def answer(body: Body) -> Any:
        mistakes, seconds = MODELS[body["model"]]
        await asyncio.sleep(seconds)
        if task := documents.get(body["messages"][0]["content"]):
            return Says(json.dumps(task.expected | {"total": 3310}, ensure_ascii=False))
        if "tools" not in body:
            return Says(_PROSE)
        if utterance(body) not in known:
            return Says("Чем могу помочь?")
        random = Random(f"{body['model']}{utterance(body)}")  # noqa: S311
        if random.random() < mistakes * (0.5 + len(body["tools"]) / 60):
            return Says("Не получилось.") if has_results(body) else random.choice(_MISTAKES)
        return right(body)

    return answer


async def async_make_runs(running: RunningHomeAssistant, *, everything: bool) -> list[str]:
    """Return the ids of a run of `commands` for each model, and then of any others."""
    plans: list[dict[str, Any]] = [{"model": model} for model in MODELS]
    others: list[dict[str, Any]] = [{"suites": ["extraction", "writing_ru"], "limit": 1}]
    others += [{"tools": "oracle", "list_size": size, "limit": 16} for size in (5, 40, 90)]
    extra = [
        (await running.action("run_eval", wait=True, **one))["run_id"]
        for one in others * everything
    ]
    return [(await running.action("run_eval", wait=True, **one))["run_id"] for one in plans] + extra


def multiply(folder: Path, ids: Sequence[str], runs: int, cases: int) -> str:
    """Store copies of some runs under other models and dates, and return the id of a large one."""
    store = RunStore(folder / "llm_bench" / "runs")
    originals = [store.load(run_id) for run_id in ids]
    run, attempts = originals[-1]
    ((name, suite),) = run.suites.items()
    by_id = {case.id: case for case in suite.cases}
    tries = [*enumerate(islice(cycle(attempts), cases))]
    many = tuple(replace(by_id[one.case], id=f"{one.case}-{at}") for at, one in tries)
    large = run.anew(suites={name: replace(suite, cases=many)}, status=Status.FINISHED)
    store.save(large)
    for at, one in tries:
        store.append(large.run_id, replace(one, case=f"{one.case}-{at}"))
    for at, (run, _) in enumerate(islice(cycle(originals), runs - len(ids) - 1)):
        generation = replace(run.settings.generation, model=f"copy-{at % 40}")
        copy = run.anew(settings=replace(run.settings, generation=generation))
        store.save(replace(copy, created=copy.created - timedelta(hours=6 * (runs - at))))
    return large.run_id
