"""Install Python, Home Assistant and llama-server into a cache folder.

This runs on the machine's own python3, so it uses the standard library alone.
"""

from collections.abc import Callable
import os
from pathlib import Path
import shutil
import subprocess
import sys
from typing import NoReturn

RIG = Path(__file__).resolve().parent
REPOSITORY = RIG.parent.parent
INTEGRATION = REPOSITORY / "custom_components" / "llm_bench"
CACHE = Path(os.environ.get("LLM_BENCH_CACHE", "~/.cache/llm_bench")).expanduser().resolve()
PYTHON = (REPOSITORY / ".python-version").read_text("utf-8").strip()
NEWEST_HOME_ASSISTANT = os.environ.get("LLM_BENCH_NEWEST_HA", "2026.12.4")


def run(*command: str | Path) -> None:
    """Run a command in the repository, and exit if it fails."""
    if code := subprocess.call(command, cwd=REPOSITORY):
        sys.exit(f"Exit code {code} from: {' '.join(map(str, command))}")


def get_cached_directory(name: str, recipe: str, build: Callable[[Path], None]) -> Path:
    """Build a folder, unless the same recipe has already built it to the end."""
    folder = CACHE / name
    stamp = folder / ".recipe"
    if not stamp.exists() or stamp.read_text("utf-8") != recipe:
        print(f"Installing {name} into {folder}", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        build(folder)
        stamp.write_text(recipe, "utf-8")
    return folder


def get_installer(program: str) -> Path:
    """Return `program` from the virtual environment that holds pip, uv and rattler."""
    packages = ("py-rattler>=0.30", "uv>=0.14")

    def build(folder: Path) -> None:
        run(sys.executable, "-m", "venv", folder)
        run(folder / "bin/python", "-m", "pip", "install", "--quiet", *packages)

    return get_cached_directory("installers", " ".join(packages), build) / "bin" / program


def _conda_package(name: str, spec: str) -> Path:
    return get_cached_directory(
        name,
        spec,
        lambda folder: run(get_installer("python"), RIG / "conda_install.py", folder, spec),
    )


def _home_assistant(name: str, *packages: str) -> Path:
    lister = RIG / "list_requirements.py"

    def build(folder: Path) -> None:
        uv, python = get_installer("uv"), folder / "bin/python"
        base = (
            _conda_package("python", f"python {PYTHON}.* *_cp{PYTHON.replace('.', '')}")
            / "bin/python"
        )
        run(uv, "venv", "--quiet", "--python", base, folder)
        # Its progress bars appear only on a terminal.
        install: list[str | Path] = [uv, "pip", "install", "--python", python]
        install += [] if sys.stderr.isatty() else ["--quiet"]
        run(*install, *packages)
        run(python, "-P", lister, INTEGRATION / "manifest.json", folder / "integrations.txt")
        # Named again, so that Home Assistant's constraints now bind their dependencies too.
        run(*install, *packages, "-r", folder / "integrations.txt")

    sources = (lister, INTEGRATION / "manifest.json", REPOSITORY / "requirements_test.txt")
    recipe = "\n".join([PYTHON, *packages, *(path.read_text("utf-8") for path in sources)])
    return get_cached_directory(name, recipe, build) / "bin/python"


def oldest_python() -> Path:
    """Return a Python with the developer tools and the oldest supported Home Assistant."""
    return _home_assistant("home-assistant-oldest", "-r", "requirements_test.txt")


def newest_python() -> Path:
    """Return a Python with the newest supported Home Assistant."""
    return _home_assistant("home-assistant-newest", f"homeassistant=={NEWEST_HOME_ASSISTANT}")


def bare_python(folder: Path) -> Path:
    """Return a Python with the newest Home Assistant, and nothing that an integration needs."""
    uv, python = get_installer("uv"), folder / "bin/python"
    run(uv, "venv", "--quiet", "--python", newest_python().resolve(), folder)
    run(
        uv,
        "pip",
        "install",
        "--quiet",
        "--python",
        python,
        f"homeassistant=={NEWEST_HOME_ASSISTANT}",
    )
    return python


def llama_server() -> Path:
    """Return the llama-server on PATH, or else conda-forge's, which suits only small models."""
    if found := shutil.which("llama-server"):
        return Path(found)
    build = "*" if sys.platform == "darwin" else "cpu*"
    return _conda_package("llama.cpp", f"llama.cpp >=9222 {build}") / "bin/llama-server"


def chromium() -> Path | None:
    """Return Chromium, which root installs from Debian. None stands for Playwright's own build."""
    if not shutil.which("chromium") and os.geteuid() == 0 and shutil.which("apt-get"):
        run("apt-get", "-qq", "update")
        run("apt-get", "-qq", "install", "--no-install-recommends", "chromium", "fonts-dejavu-core")
    if found := shutil.which("chromium"):
        return Path(found)
    run(oldest_python(), "-m", "playwright", "install", "chromium")
    return None


def run_module(module: str) -> NoReturn:
    """Replace this process with a module of the rig, under Home Assistant's Python."""
    python = oldest_python()
    path = os.pathsep.join([str(REPOSITORY), str(RIG.parent)])
    command = [str(python), "-P", "-m", module, *sys.argv[1:]]
    os.execve(python, command, {**os.environ, "PYTHONPATH": path})
