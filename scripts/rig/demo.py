"""Talk to a demo house in a real Home Assistant, and evaluate the model."""

import argparse
import asyncio
from contextlib import AsyncExitStack, suppress
import os
from pathlib import Path
import signal
import sys
import tempfile
from typing import Any

from rich.console import Console
from rich.markdown import Markdown
from rich.progress import MofNCompleteColumn, Progress

from custom_components.llm_bench.const import DOMAIN

from . import install, models
from .home_assistant import (
    USERNAME,
    HomeAssistantRefusedError,
    RunningHomeAssistant,
    home_assistant,
)
from .llama_build import get_optimized_program
from .processes import llama_server

ROOM = "Гостиная"
# The last two need the model.
COMMANDS = (
    "Зажги люстру",
    "Сколько градусов на улице?",
    "Что-то люстра слепит, хватило бы и 30 процентов",
    "Что лучше, чай или кофе?",
)
_SHOWN_ATTRIBUTES = ("brightness", "current_position", "percentage", "temperature", "volume_level")
_SMALL_MODEL_SETTINGS = {"max_tokens": 48, "timeout": 600}

console = Console(markup=False, highlight=False)


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument("--url", help="your own llama-server; its key is read from LLAMA_API_KEY")
    parser.add_argument("--model", help="a GGUF file or, with --url, a model of that server")
    parser.add_argument("--limit", type=int, help="evaluate only this many commands")
    parser.add_argument("--serve", action="store_true", help="leave the web interface up")
    arguments = parser.parse_args()
    if arguments.model and not arguments.url and not Path(arguments.model).is_file():
        parser.error(f"no such file: {arguments.model}")
    if arguments.limit is not None and arguments.limit < 1:
        parser.error("--limit must be at least 1")
    return arguments


def _choose_model(path: str | None) -> tuple[Path, dict[str, Any]]:
    """Return a GGUF, and the agent's settings for it."""
    if path:
        return Path(path), {}
    for description, get_model in (
        (f"{models.DEFAULT_MODEL[1]} (2.7 GB, once)", models.default_model),
        ("SmolLM3-3B (6.2 GB, converted to 1.9 GB once)", models.get_smollm3_model),
    ):
        console.print(f"Getting {description}")
        try:
            return get_model(), {}
        except OSError as err:
            console.print(f"Could not get it ({type(err).__name__}).", style="yellow")
    console.print(
        "Going on with SmolLM2-135M-Instruct, which knows no Russian and will score badly. "
        f"Its replies are cut at {_SMALL_MODEL_SETTINGS['max_tokens']} tokens. "
        "Give --model or --url to try a capable model.",
        style="yellow",
    )
    return models.small_model(), _SMALL_MODEL_SETTINGS


def _describe(state: dict[str, Any]) -> str:
    attributes = state["attributes"]
    shown = [f"{key} {attributes[key]}" for key in _SHOWN_ATTRIBUTES if attributes.get(key)]
    return ", ".join([state["state"], *shown])


async def _talk(house: RunningHomeAssistant) -> None:
    for command in COMMANDS:
        before = await house.states()
        console.print(f"\n> {command}", style="bold")
        with console.status("Waiting for the answer. The first one includes reading the prompt"):
            console.print(await house.say(command, ROOM))
        changes = [
            f"  {state['attributes']['friendly_name']}: {_describe(old)} → {_describe(state)}"
            for entity_id, state in (await house.states()).items()
            if DOMAIN not in entity_id
            and (old := before.get(entity_id))
            and _describe(old) != _describe(state)
        ]
        console.print("\n".join(changes) or "  Nothing changed in the house.", style="cyan")


async def _evaluate(house: RunningHomeAssistant, limit: int | None) -> bool:
    console.print("\nllm_bench.run_eval", style="bold")
    run = await house.action("run_eval", **({"limit": limit} if limit else {}))
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console) as bar:
        task = bar.add_task("commands", total=run["total"])
        while not (notifications := await house.notifications(run["run_id"])):
            await asyncio.sleep(1)
            run = await house.action("get_run", run_id=run["run_id"])
            bar.update(task, completed=run["done"])
    console.print(Markdown(notifications[0]))
    return bool((await house.action("get_run", run_id=run["run_id"]))["status"] == "finished")


async def _run(arguments: argparse.Namespace, folder: Path) -> bool:
    async with AsyncExitStack() as stack:
        url, settings = arguments.url, {"model": arguments.model} if arguments.model else {}
        if not url:
            program = get_optimized_program("llama-server")
            model, settings = _choose_model(arguments.model)
            with console.status(f"Starting llama-server with {model.name}"):
                log = folder / "llama-server.log"
                url = stack.enter_context(llama_server(log, "-m", model, program=program))
        with console.status("Starting Home Assistant"):
            house = await stack.enter_async_context(
                home_assistant(install.oldest_python(), folder / "config")
            )
        entry_id = await house.add_server(url, os.environ.get("LLAMA_API_KEY", ""))
        await house.change_agent(entry_id, **settings)
        await house.add_pipeline()
        await _talk(house)
        finished = await _evaluate(house, arguments.limit)
        if arguments.serve:
            console.print(f"\nOpen {house.url} as {USERNAME}, password {house.password}")
            console.print("Ctrl+C stops it and deletes its data.")
            await asyncio.Event().wait()
        return finished


def main() -> None:
    """Run the demo, and stop its servers however it ends."""
    arguments = _parse_arguments()
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    with tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt):
        try:
            sys.exit(0 if asyncio.run(_run(arguments, Path(folder))) else 1)
        except (ChildProcessError, HomeAssistantRefusedError) as err:
            sys.exit(str(err))


if __name__ == "__main__":
    main()
