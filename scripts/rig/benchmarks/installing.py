"""Installs the zip and the committed folder into bare Home Assistants, which fetch the rest."""

import asyncio
from pathlib import Path
import re
import shutil
import tempfile
import time

import psutil

from custom_components.llm_bench.suites.files.loading import load_documents
from custom_components.llm_bench.suites.nativeness.items import load_exam

from .. import install
from ..home_assistant import home_assistant
from ..scripted import ScriptedServer, exam_script, reference_script
from .markdown import print_targets

_COMPLAINT = re.compile(r"^.* (?:WARNING|ERROR) .*llm_bench.*$", re.MULTILINE)
# Home Assistant says this of every custom integration.
_USUAL = "We found a custom integration"


def _from_the_zip(scratch: Path, target: Path) -> None:
    install.run(install.REPOSITORY / "scripts/package", archive := scratch / "llm_bench.zip")
    shutil.unpack_archive(archive, target)


def _from_a_clone(scratch: Path, target: Path) -> None:
    install.run("git", "clone", "--quiet", install.REPOSITORY, scratch / "clone")
    shutil.copytree(scratch / "clone/custom_components/llm_bench", target)


async def _async_use(python: Path, config: Path) -> dict[str, tuple[str, bool]]:
    tasks = (*load_documents().tasks, *load_exam("nativeness_uk").tasks)
    started = time.perf_counter()
    async with (
        ScriptedServer(exam_script(tasks, reference_script())).running() as server,
        home_assistant(python, config, "--install") as running,
    ):
        entry_id = await running.add_server(server.url)
        ready = time.perf_counter() - started
        await running.change_agent(entry_id, instant_commands=False)
        await running.add_pipeline()
        said = await running.say("Включи торшер", "Гостиная")
        suites = ["commands", "extraction", "nativeness_uk"]
        run = await running.action("run_eval", suites=suites, limit=10, wait=True)
        await running.action("run_eval", repeats=20)
        await running.delete(f"/api/config/config_entries/entry/{entry_id}")
        server.requests.clear()
        server.read_ahead.clear()
        # Longer than the pause between two looks at a server.
        await asyncio.sleep(17)
        left = [*psutil.Process(running.pid).children(), *server.requests, *server.read_ahead]
        left += [name for name in await running.command("get_panels") if "llm" in name]
        left += [name for name in await running.states() if "llm" in name or "llama" in name]
    log = (config / "output.log").read_text("utf-8")
    complaints = [line for line in _COMPLAINT.findall(log) if _USUAL not in line]
    correct, cases = (
        sum(one[key] for one in run["suites"].values()) for key in ("correct", "cases")
    )
    return {
        "starts": (f"{ready:.0f} s", True),
        "talks": (said, said == "Торшер включён."),
        "evaluates": (
            f"{run['status']}, {correct} of {cases} correct",
            correct == cases > 0 and run["status"] == "finished",
        ),
        "leaves nothing when removed": (str(left), not left),
        "logs no warning": (str(complaints), not complaints),
    }


async def run() -> bool:
    """Print what happened, and tell whether all went well."""
    targets: dict[str, tuple[str, bool]] = {}
    for name, put in (("The zip", _from_the_zip), ("A clone", _from_a_clone)):
        with tempfile.TemporaryDirectory() as folder:
            put(scratch := Path(folder), scratch / "config/custom_components/llm_bench")
            found = await _async_use(install.bare_python(scratch / "python"), scratch / "config")
        targets |= {f"{name} {key}": one for key, one in found.items()}
    return print_targets(targets)
