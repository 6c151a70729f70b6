"""scripts/eval."""

import asyncio
import json
import sys

import pytest

from rig.install import REPOSITORY
from rig.scripted import Says


@pytest.fixture
def evaluate(server, tmp_path):
    async def run(*arguments):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, REPOSITORY / "scripts/eval", "--url", server.url, *arguments),
            *("--runs", "runs"),
            cwd=tmp_path,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        output, errors = await process.communicate()
        return process.returncode, output.decode(), errors.decode()

    return run


async def test_a_threshold_sets_the_exit_code(evaluate, server, tmp_path):
    code, output, _ = await evaluate(
        "--limit", "4", "--min-correct", "1", "--json", "--export", "out.csv", "--export", "out.MD"
    )
    assert (code, json.loads(output)["suites"]["commands"]["correct"]) == (0, 4)

    assert (tmp_path / "out.csv").read_text("utf-8").count('"correct","correct"') == 4
    assert "| scripted.gguf | guarded | 4 | 100% | 100% |" in (tmp_path / "out.MD").read_text(
        "utf-8"
    )

    (tmp_path / "own.csv").write_text("say,expect\nВключи бра,Бра: on\n", "utf-8")
    server.script = lambda body: Says("Какое?")
    code, output, errors = await evaluate("--suite", "own.csv", "--min-correct", "0.5")
    assert code == 1
    assert "Over-cautious" in output
    assert "own.csv: 0 of 1 correct is under 0.5" in errors
    assert len([*tmp_path.glob("runs/*/cases.jsonl")]) == 2


async def test_a_mistake_in_a_suite(evaluate, server, tmp_path):
    (tmp_path / "own.csv").write_text("say,expect\nВключи бра,Бра: up\n", "utf-8")
    code, _, errors = await evaluate("--suite", "own.csv")
    assert (code, server.requests) == (2, [])
    assert errors.startswith('own.csv:2: "up" is not a state')
