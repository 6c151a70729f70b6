"""Says the model-written sentences in this folder with default settings, and the server down.

A sentence has `say`, and optionally `room`, `language`, `given` and `timers`. `did` is every order
that may reach a device, `hears` is the whole speech, and `then` is the next turn. One with neither
`did` nor `hears` must be left to the model. A file may start with a document of more devices.
"""

from pathlib import Path

import pytest
import yaml

from custom_components.llm_bench.twin.house import Situation, Timer
from rig.scripted import error_response
from tests.helpers import as_orders, speech

FILES = sorted(Path(__file__).parent.glob("*.yaml"))
MODEL = "Модель ещё загружается. Повторите через минуту."


@pytest.fixture
def house(trap_house):
    return trap_house


@pytest.fixture
def documents(path):
    return [{}, *yaml.safe_load_all(path.read_text("utf-8"))]


@pytest.fixture
def more_devices(documents):
    return documents[-2]


@pytest.fixture
def agent_data():
    return {"instant_commands": True}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
async def test_sentences(documents, say, server, house, subtests):
    server.outage = lambda: error_response(503, "unavailable_error", "Loading model")
    for first in documents[-1]:
        with subtests.test(first["say"]):
            room, language = first.get("room", "Зал"), first.get("language", "ru")
            timers = tuple(Timer(**timer) for timer in first.get("timers", ()))
            await house.async_arrange(
                Situation(say="", room=room, given=first.get("given", {}), timers=timers)
            )
            turn, result = first, None
            while turn:
                result = await say(turn["say"], room=room, language=language, after=result)
                assert as_orders(await house.async_take_effects()) == turn.get("did", {})
                if "hears" in turn or "did" not in turn:
                    assert speech(result) == turn.get("hears", MODEL)
                else:
                    assert result.response.error_code is None
                turn = turn.get("then")
