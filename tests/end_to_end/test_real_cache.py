"""Warm-up on a real llama-server, with noise models: only the token counts mean anything."""

from types import SimpleNamespace

import pytest

from rig import models
from rig.processes import llama_server


@pytest.fixture(params=["qwen3", "qwen35"])
def server(request, tmp_path, socket_enabled):
    (folder := tmp_path / "models").mkdir()
    (folder / "noise.gguf").symlink_to(models.noise_model(request.param))
    with llama_server(tmp_path / "server.log", "--models-dir", folder) as url:
        yield SimpleNamespace(url=url)


@pytest.fixture
def agent_data():
    return {"model": "noise", "max_tokens": 1}


@pytest.fixture(autouse=True)
def russian(hass):
    hass.config.language = "ru"


async def test_every_speaker_finds_the_prompt_cached(hass, say, entry):
    for room in ("Кухня", "Спальня", None):
        await say("Мне скучно", room=room)
        tokens = entry.runtime_data.recent.turns[-1].rounds[0].reply.tokens
        # Only the user's message is read, with the devices of the room.
        assert tokens.read < 120
        assert tokens.cached > 1000
    assert float(hass.states.get("sensor.llm_bench_cache_hit_share").state) > 90
    assert int(hass.states.get("sensor.llm_bench_context_headroom").state) > 8192 - 3500
