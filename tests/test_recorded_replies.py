"""Scores a real model's stored replies again: SmolLM3-3B Q4_K_M, from `scripts/bench model`."""

from collections import Counter
from pathlib import Path

import aiohttp
import pytest

from custom_components.llm_bench.llama.client import LlamaClient
from custom_components.llm_bench.suites.files.loading import load_suite
from rig.benchmarks.model import async_score_agent, build_run
from rig.benchmarks.model.recording import Recording

REPLIES = Path(__file__).parent / "recorded" / "smollm3.jsonl"


async def count_verdicts(agent, recording, limit=None):
    suites = {"suites": {"commands": load_suite("commands").narrowed(limit=limit)}, "exams": {}}
    cases = await async_score_agent(build_run(agent, "scripted.gguf", suites), recording)
    return Counter(case.judgement.verdict.value for case in cases)


@pytest.mark.parametrize(
    ("agent", "expected"),
    [("compact", {"correct": 40}), ("native", {"correct": 37, "missed": 2, "over_cautious": 1})],
)
async def test_stored_replies_keep_their_verdicts(agent, expected):
    recording = Recording(REPLIES, None)
    assert await count_verdicts(agent, recording) == expected
    assert recording.missing_count == 0


async def test_request_is_sent_once_and_then_replayed(server, tmp_path):
    path = tmp_path / "replies.jsonl"
    async with aiohttp.ClientSession() as session:
        client = LlamaClient(session, server.url, None)
        for source in (client, client, None):
            assert await count_verdicts("compact", Recording(path, source), 3) == {"correct": 3}
    assert len(server.requests) == len(path.read_bytes().splitlines()) == 3


async def test_replay_counts_the_requests_that_have_no_reply(tmp_path):
    (path := tmp_path / "replies.jsonl").touch()
    recording = Recording(path, None)
    assert await count_verdicts("compact", recording, 2) == {"missed": 2}
    assert recording.missing_count == 2
