"""Plays the model-written scenes in scenes/, and checks the house and the speech after each.

A scene has `say`, and optionally `room`, `language`, `given` and `timers`. The model makes `calls`,
then `retry`, and then says `text`. `did` is every order that may reach a device, `hears` is the
whole speech, `told` is part of a tool's result, and `then` is the next turn.
"""

from pathlib import Path

import pytest
import yaml

from custom_components.llm_bench.twin.house import Situation
from homeassistant.helpers.intent import IntentResponseType
from rig.scripted import Says
from tests.helpers import as_orders, speech

FILES = sorted(Path(__file__).with_name("scenes").glob("*.yaml"))


@pytest.fixture
def house(trap_house):
    return trap_house


@pytest.fixture
def agent_data(path):
    # Scenes repeat utterances with other replies, and above temperature 0 none is cached.
    return next(yaml.safe_load_all(path.read_text("utf-8"))) | {"temperature": 0.1}


def model_of(scene):
    rounds = [
        Says(scene.get("beside", ""), tuple(pair for call in scene[key] for pair in call.items()))
        for key in ("calls", "retry")
        if key in scene
    ]
    replies = iter([Says(scene["first"]), *rounds] if "first" in scene else rounds)
    last = Says(scene.get("text", "Готово."), reasoning=scene.get("thinks", ""))
    return lambda body: next(replies, last)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
@pytest.mark.parametrize("call_format", ["compact", "native"])
async def test_scenes(path, say, server, house, subtests):
    _, scenes = yaml.safe_load_all(path.read_text("utf-8"))
    for first in scenes:
        with subtests.test(first["say"]):
            room, language = first.get("room"), first.get("language", "ru")
            given, timers = first.get("given", {}), tuple(first.get("timers", ()))
            await house.async_arrange(
                Situation(say="", room=room, given=given, running_timers=timers)
            )
            scene, result = first, None
            while scene:
                server.script, asked = model_of(scene), len(server.requests)
                result = await say(
                    scene["say"], room=scene.get("room", room), language=language, after=result
                )
                check(scene, result, await house.async_take_effects(), server.requests[asked:])
                scene = scene.get("then")


def check(scene, result, effects, requests):
    assert (as_orders(effects), speech(result)) == (scene.get("did", {}), scene["hears"])
    assert result.continue_conversation is scene["hears"].endswith("?")
    if effects or result.continue_conversation:
        assert result.response.response_type is not IntentResponseType.ERROR
    if "rounds" in scene:
        assert len(requests) == scene["rounds"]
    if "told" in scene:
        assert scene["told"] in requests[1]["messages"][-1]["content"]
