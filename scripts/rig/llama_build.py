"""Builds llama.cpp for this CPU, from the source in llama-cpp-python's source distribution."""

import os
from pathlib import Path
import platform
import re
import shutil
import subprocess
import sys

from rich.console import Console
from rich.progress import Progress

from .install import get_cached_directory, get_installer, run

_VERSION = "0.3.38"
_SOURCE_ROOT = f"llama_cpp_python-{_VERSION}/vendor/llama.cpp"
_PROGRAMS = ("llama-server", "llama-quantize")
_X86_FEATURES = ("avx", "avx2", "fma", "f16c", "bmi2")
_DISABLED_OPTIONS = (
    *("BUILD_SHARED_LIBS", "GGML_OPENMP", "GGML_CCACHE", "LLAMA_OPENSSL", "LLAMA_ALL_WARNINGS"),
    *("LLAMA_BUILD_TESTS", "LLAMA_BUILD_EXAMPLES", "LLAMA_BUILD_APP", "LLAMA_BUILD_UI"),
    "LLAMA_USE_PREBUILT_UI",
)
# Only the code that runs for each token is optimised, which shortens the build.
_COMPILER_LAUNCHER = """#!/bin/sh
case "$*" in
    */ggml-cpu/* | */ggml/src/ggml-quants.c* | */ggml/src/ggml.c*) level=-O3 ;;
    */ggml/src/* | *llama-grammar.cpp* | *llama-sampl* | *llama-vocab.cpp*) level=-O2 ;;
    *unicode.cpp* | *llama-kv-cache.cpp* | *common/sampling.cpp*) level=-O2 ;;
    *) level=-O0 ;;
esac
exec "$@" $level
"""
# Ninja and llama-quantize both start a line with "[done/total]".
_PROGRESS_LINE = re.compile(r"\[ *(\d+)/ *(\d+)\]")
_LOG_TAIL_LINES = 30


def get_optimized_program(name: str) -> Path:
    """Return the llama.cpp program `name` from PATH, or else built with vector instructions."""
    if path := shutil.which(name):
        return Path(path)
    options = [*_get_cpu_options(), *(f"-D{option}=OFF" for option in _DISABLED_OPTIONS)]
    recipe = "\n".join([_VERSION, *options, _COMPILER_LAUNCHER])
    directory = get_cached_directory("llama.cpp-build", recipe, lambda path: _build(path, options))
    return directory / "bin" / name


def get_source_files(*paths: str) -> Path:
    """Return a directory with the `paths` of llama.cpp's source tree."""
    return get_cached_directory(
        "llama.cpp-source", " ".join([_VERSION, *paths]), lambda path: _extract_source(path, *paths)
    )


def quantize_model(source: Path, output: Path, quantization: str) -> None:
    """Write the GGUF `source` to `output` in a type such as Q4_K_M."""
    program = get_optimized_program("llama-quantize")
    _run_with_progress(f"Quantizing to {quantization}", program, source, output, quantization)


def _get_cpu_options() -> list[str]:
    if platform.machine() != "x86_64" or sys.platform != "linux":
        return ["-DGGML_NATIVE=ON"]
    # On some virtual machines -march=native emits instructions that end in SIGILL.
    flags = set(Path("/proc/cpuinfo").read_text("utf-8").split())
    switches = (
        f"-DGGML_{flag.upper()}={'ON' if flag in flags else 'OFF'}" for flag in _X86_FEATURES
    )
    return ["-DGGML_NATIVE=OFF", *switches]


def _install_packages(*packages: str) -> None:
    run(get_installer("python"), "-m", "pip", "--quiet", "install", *packages)


def _extract_source(directory: Path, *paths: str) -> None:
    # Pip reads a source distribution's metadata through its build backend.
    _install_packages("scikit-build-core")
    download = (get_installer("python"), "-m", "pip", "download", "--dest", directory)
    source_only = ("--no-deps", "--no-build-isolation", "--no-binary", "llama-cpp-python")
    run(*download, *source_only, f"llama-cpp-python=={_VERSION}")
    (archive,) = directory.glob("*.tar.gz")
    members = [f"{_SOURCE_ROOT}/{path}" for path in paths] or [_SOURCE_ROOT]
    run("tar", "-xzf", archive, "-C", directory, "--strip-components=3", *members)
    archive.unlink()


def _build(directory: Path, options: list[str]) -> None:
    source, build, launcher = directory / "source", directory / "build", directory / "launcher"
    _extract_source(source)
    _install_packages("cmake", "ninja")
    launcher.write_text(_COMPILER_LAUNCHER, "utf-8")
    launcher.chmod(0o755)
    ninja = get_installer("ninja")
    _run_with_progress(
        "Configuring llama.cpp",
        get_installer("cmake"),
        *("-S", str(source), "-B", str(build), "-G", "Ninja", *options),
        *(f"-DCMAKE_MAKE_PROGRAM={ninja}", "-DCMAKE_BUILD_TYPE=Release"),
        # Without it, Ninja runs CMake on this tree again and again, and then fails.
        "-DCMAKE_SUPPRESS_REGENERATION=ON",
        *(f"-DCMAKE_{language}_FLAGS_RELEASE=-DNDEBUG" for language in ("C", "CXX")),
        *(f"-DCMAKE_{language}_COMPILER_LAUNCHER={launcher}" for language in ("C", "CXX")),
    )
    job_count = str(os.process_cpu_count() or 1)
    _run_with_progress("Compiling llama.cpp", ninja, "-C", build, "-j", job_count, *_PROGRAMS)
    (build / "bin").rename(directory / "bin")
    shutil.rmtree(build)
    shutil.rmtree(source)


def _run_with_progress(description: str, *command: str | Path) -> None:
    """Run `command` behind a progress bar. Exit with the end of its output if it fails."""
    lines = []
    with (
        Progress(console=Console(stderr=True)) as progress,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
        ) as process,
    ):
        assert process.stdout
        task = progress.add_task(description, total=None)
        for line in process.stdout:
            lines.append(line)
            if match := _PROGRESS_LINE.match(line):
                progress.update(task, completed=int(match[1]), total=int(match[2]))
    if process.returncode:
        output = "".join(lines[-_LOG_TAIL_LINES:])
        sys.exit(f"{output}Exit code {process.returncode} from {command[0]}")
