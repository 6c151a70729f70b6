"""Each feature through the interface that users call, at its usual size and at ten times that.

The server is scripted and answers at once, so the times are what this code adds to a model's.
"""

import asyncio
from collections.abc import Awaitable, Callable
import json
from pathlib import Path
from statistics import median
import sys
import tempfile
import time
from typing import Any

from mashumaro.codecs.json import json_encode
import psutil

from custom_components.llm_bench.suites.files.loading import load_documents, load_suite
from custom_components.llm_bench.suites.generated.documents import with_more_documents
from custom_components.llm_bench.suites.nativeness.items import load_exam
from custom_components.llm_bench.twin.house import House

from .. import install
from ..home_assistant import AGENT, RunningHomeAssistant, home_assistant
from ..scripted import Body, Says, ScriptedServer, exam_script, reference_script, utterance
from .large_house import house_of
from .markdown import print_table
from .panel.history import multiply

type _Times = dict[str, float]

_SCALES, _ENTITIES, _RUNS, _CASES = (1, 10), 150, 100, 500
_COMMANDS = load_suite("commands").cases
# Model-written, and in no suite.
_PLAIN = (
    "Погаси-ка торшер",
    "Зажги люстру на сорок процентов",
    "Чайник включён?",
    "Прикрой шторы на треть",
)
_LOOSE = "Что бы такого приготовить на ужин?"


async def _async_ms(work: Callable[[], Awaitable[object]], tries: int = 1) -> float:
    times = []
    for _ in range(tries):
        started = time.perf_counter()
        await work()
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


def _script(scale: int) -> Any:
    known, right = {case.say for case in _COMMANDS}, reference_script()

    def otherwise(body: Body) -> Any:
        if schema := body.get("response_format", {}).get("json_schema"):
            return Says(json.dumps(dict.fromkeys(schema["schema"]["properties"], "да")))
        return right(body) if utterance(body) in known else Says("Попробуйте суп.")

    tasks = (
        *with_more_documents(load_documents(), 24 * scale).tasks,
        *load_exam("nativeness_ru").tasks,
    )
    return exam_script(tasks, otherwise)


async def _async_live(home: RunningHomeAssistant, scale: int) -> _Times:
    await home.add_pipeline()
    plain = iter(_PLAIN * 5)
    structure = {
        f"field_{at}": {"required": True, "selector": {"text": {}}} for at in range(5 * scale)
    }
    task = {
        "task_name": "t",
        "entity_id": "ai_task.llm_bench",
        "instructions": "Заполни",
        "structure": structure,
    }
    generate = {
        "domain": "ai_task",
        "service": "generate_data",
        "service_data": task,
        "return_response": True,
    }

    def talk() -> Awaitable[object]:
        return home.command("conversation/process", text=_LOOSE, language="ru", agent_id=AGENT)

    return {
        "Assist pipeline: an instant command": await _async_ms(
            lambda: home.say(next(plain), "Гостиная"), 20
        ),
        "Assist pipeline: a turn with the model": await _async_ms(
            lambda: home.say(_LOOSE, "Гостиная"), 9
        ),
        "Websocket: a turn with the model": await _async_ms(talk, 9),
        "`ai_task.generate_data`, 5 and 50 fields": await _async_ms(
            lambda: home.command("call_service", **generate), 5
        ),
    }


async def _async_runs(home: RunningHomeAssistant, url: str, scale: int) -> _Times:
    def run_eval(**data: Any) -> Callable[[], Awaitable[object]]:
        async def work() -> None:
            response = await home.action("run_eval", wait=True, **data)
            assert response["status"] == "finished", response

        return work

    async def in_a_terminal() -> None:
        command = (install.REPOSITORY / "scripts/eval", "--url", url, "--repeats", str(scale))
        quiet = asyncio.subprocess.DEVNULL
        process = await asyncio.create_subprocess_exec(
            sys.executable, *command, "--runs", home.folder / "terminal", stdout=quiet, stderr=quiet
        )
        assert await process.wait() == 0

    works = {
        "`run_eval`: 40 and 400 commands": run_eval(repeats=scale),
        "`run_eval`: 40 commands, `house: mine`": run_eval(house="mine"),
        "`run_eval`: 24 and 240 documents": run_eval(suites="extraction", limit=24 * scale),
        "`run_eval`: 124 and 1,240 tasks of nativeness": run_eval(
            suites="nativeness_ru", repeats=scale
        ),
        "`scripts/eval`: 40 and 400 commands": in_a_terminal,
    }
    return {name: await _async_ms(work) for name, work in works.items()}


async def _async_results(home: RunningHomeAssistant, large: str) -> _Times:
    works: dict[str, Callable[[], Awaitable[object]]] = {
        "`benchmark_new_models`, with nothing new": lambda: home.action(
            "benchmark_new_models", wait=True
        ),
        "`get_run`: 500 and 5,000 cases": lambda: home.action("get_run", run_id=large),
        "`compare_runs` of two such": lambda: home.action(
            "compare_runs", baseline=large, candidate=large
        ),
        "`export_run` of one, as HTML": lambda: home.action(
            "export_run", run_id=large, format="html"
        ),
        "Websocket: one of its cases": lambda: home.command(
            "llm_bench/case", run_id=large, index=7
        ),
        "Websocket: the leaderboard": lambda: home.command("llm_bench/overview"),
    }
    return {name: await _async_ms(work, 3) for name, work in works.items()}


async def _async_measure(scale: int, folder: Path) -> _Times:
    (folder / "house.json").write_text(json_encode(house_of(_ENTITIES * scale), House), "utf-8")
    async with (
        ScriptedServer(_script(scale)).running() as server,
        home_assistant(install.newest_python(), folder) as home,
    ):
        process = psutil.Process(home.pid)
        before, entry_id = process.memory_info().rss, await home.add_server(server.url)
        first = await home.action("run_eval", wait=True)
        large = multiply(folder, [first["run_id"]], _RUNS * scale, _CASES * scale)
        reload = f"/api/config/config_entries/entry/{entry_id}/reload"
        times = {"Setting an entry up": await _async_ms(lambda: home.post(reload), 3)}
        await asyncio.sleep(3)
        times |= await _async_live(home, scale)
        added = (process.memory_info().rss - before) / 2**20
        times |= await _async_runs(home, server.url, scale) | await _async_results(home, large)
    return times | {"MiB that the integration adds, once it has talked": added}


async def run() -> bool:
    """Print the figures. The other benchmarks hold the targets."""
    columns = []
    for scale in _SCALES:
        with tempfile.TemporaryDirectory() as folder:
            columns.append(await _async_measure(scale, Path(folder)))
    print_table(
        "Milliseconds",
        ("", *(f"{_ENTITIES * scale} entities, {_RUNS * scale} runs" for scale in _SCALES)),
        ((name, *(f"{column[name]:,.0f}" for column in columns)) for name in columns[0]),
    )
    return True
