from pathlib import Path
import re

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service
import yaml

from homeassistant.setup import async_setup_component
from rig.scripted import Says
from tests.helpers import speech

CUSTOM = {
    "Feed": [{"sentences": ["покорми кота", "включи торшер"]}],
    "HassTurnOff": [
        {"sentences": ["сезам откройся"], "slots": {"name": "Замок"}},
        {"sentences": ["долой {name}"]},
    ],
    "Unhandled": [{"sentences": ["абракадабра"]}],
}


@pytest.fixture
def agent_data():
    return {"instant_commands": True}


@pytest.fixture(autouse=True)
def asks_back(server):
    server.script = lambda body: Says("Что именно?")


@pytest.fixture
async def fed(core):
    folder = Path(core.config.path("custom_sentences", "ru"))
    folder.mkdir(parents=True)
    intents = {name: {"data": data} for name, data in CUSTOM.items()}
    (folder / "own.yaml").write_text(yaml.dump({"language": "ru", "intents": intents}))
    Path(core.config.path("configuration.yaml")).touch()
    await core.services.async_call("conversation", "reload", blocking=True)
    script = {"Feed": {"speech": {"text": "Кот сыт."}, "action": {"action": "test.feed"}}}
    assert await async_setup_component(core, "intent_script", {"intent_script": script})
    return async_mock_service(core, "test", "feed")


@pytest.mark.parametrize("words", ["Покорми кота", "Включи торшер"])
async def test_a_custom_sentence_comes_first(say, fed, house, server, words):
    assert speech(await say(words)) == "Кот сыт."
    assert (len(fed), house.journal, server.requests) == (1, [], [])


@pytest.mark.parametrize(
    ("agent_data", "words", "state"),
    [
        ({"instant_commands": True}, "Сезам откройся", "unlocked"),
        ({"instant_commands": True}, "Долой замок", "locked"),
        ({"instant_commands": True, "confirm_sensitive": True}, "Сезам откройся", "locked"),
    ],
)
async def test_a_custom_sentence_opens_only_what_its_author_named(hass, say, fed, words, state):
    await say(words)
    assert hass.states.get("lock.front_door").state == state


async def test_a_custom_sentence_with_no_handler_goes_to_the_model(say, fed):
    assert speech(await say("Абракадабра")) == "Что именно?"


async def test_home_assistant_tells_the_time(say, server):
    assert re.fullmatch(r"\d\d?:\d\d", speech(await say("Который час?")))
    assert server.requests == []


@pytest.mark.parametrize("agent_data", [{"instant_commands": True, "confirm_sensitive": True}])
async def test_a_lock_waits_for_its_yes_with_no_model(hass, say, server):
    asked = await say("Открой входную дверь")
    assert speech(asked) == "Открыть входную дверь?"
    assert hass.states.get("lock.front_door").state == "locked"
    await say("Да", after=asked)
    assert (hass.states.get("lock.front_door").state, server.requests) == ("unlocked", [])


async def test_an_answer_to_a_question_is_the_models(say, house):
    await say("Выключи свет", after=await say("Передай сообщение в детскую"))
    await say("Выключи свет", extra_system_prompt="В гараже горит свет.")
    assert house.journal == []


@pytest.mark.parametrize("agent_data", [{"instant_commands": True, "llm_hass_api": []}])
async def test_an_agent_without_assist_switches_nothing(say, house):
    await say("Включи торшер")
    assert house.journal == []


async def test_the_model_sees_the_last_instant_turns_as_its_own(say, server):
    result = None
    for words in ("Включи бра", "Включи чайник", "Выключи свет", "Включи ночник", "Ну и ну"):
        result = await say(words, after=result)
    contents = [message["content"] for message in server.requests[0]["messages"]]
    assert "Включи чайник" not in contents
    assert contents[-5:-1] == [
        "Выключи свет",
        "Свет (Гостиная): выключить",
        "Включи ночник",
        "Ночник: включить",
    ]
