import pytest

from homeassistant.helpers import intent
from rig.scripted import Says, error_response
from tests.helpers import calls_then, in_order, off, on, responds, speech


@pytest.mark.parametrize(
    ("words", "call", "effect"),
    [
        ("Включи торшер", on(name="Торшер"), {"state": "on"}),
        ("Запри замок", ("intent__HassTurnOn", {"name": "Замок"}), {"state": "locked"}),
        ("Сделай бра красным", ("HassLightSet", {"name": "Бра", "color": "red"}), {"state": "on", "rgb": [255, 0, 0]}),
        ("Сделай бра тёплым", ("HassLightSet", {"name": "Бра", "temperature": 2700}), {"state": "on", "kelvin": 2700}),
        ("Поставь в детской 23 градуса", ("HassClimateSetTemperature", {"area": "Детская", "temperature": 23}), {"temperature": 23}),
        ("Вентилятор на 70", ("HassFanSetSpeed", {"name": "Вентилятор", "percentage": 70}), {"state": "on", "speed": 70}),
        ("Заглуши колонку", ("HassMediaPlayerMute", {"name": "Колонка"}), {"muted": True}),
        ("Вычеркни хлеб", ("HassListCompleteItem", {"name": "Список покупок", "item": "хлеб"}), {"completed": "Хлеб"}),
        ("Удали хлеб из списка", ("HassListRemoveItem", {"name": "Список покупок", "item": "хлеб"}), {"removed": "Хлеб"}),
        ("Верни пылесос на базу", ("HassVacuumReturnToBase", {"name": "Пылесос"}), {"state": "returning"}),
        ("Засеки две минуты", ("HassStartTimer", {"minutes": 2}), {"started": 120}),
    ],
)  # fmt: skip
async def test_calls_reach_the_house(say, server, house, words, call, effect):
    server.script = calls_then("Сделал.", call)
    result = await say(words)
    assert [reached.values for reached in house.journal] == [effect]
    assert result.response.response_type is intent.IntentResponseType.ACTION_DONE
    assert not result.continue_conversation


async def test_default_request(say, server):
    await say("Включи торшер")
    body = server.requests[0]
    assert (body["temperature"], body["seed"]) == (0, 42)
    assert body["chat_template_kwargs"] == {"enable_thinking": False}


async def test_a_question_keeps_the_conversation_open(hass, say, server):
    server.script = in_order(Says("Какую лампу?"), Says(calls=(on(name="Бра"),)))
    question = await say("Включи лампу")
    assert question.continue_conversation
    assert speech(await say("Бра", after=question)) == "Бра включено."
    assert hass.states.get("light.sconce").state == "on"
    assert server.requests[1]["messages"][-2] == {
        "role": "assistant",
        "content": "Голос: Какую лампу?",
    }


async def test_calls_run_in_order(say, server, house):
    dim = ("HassLightSet", {"name": "Бра", "brightness": 10})
    server.script = calls_then("Да.", dim, off(name="Бра"))
    await say("Приглуши бра, а потом выключи его")
    assert [effect.values["state"] for effect in house.journal] == ["on", "off"]


async def test_an_empty_reply_is_an_error(say, server):
    server.script = lambda body: Says(" ")
    result = await say("Открой дверь")
    assert "ничего не ответила" in speech(result)
    assert result.response.response_type is intent.IntentResponseType.ERROR


@pytest.mark.parametrize(
    ("language", "spoken"),
    [("en", "The model is still loading."), ("uk", "Модель ще завантажується.")],
)
async def test_failures_are_spoken_in_the_users_language(say, server, language, spoken):
    server.outage = lambda: error_response(503, "unavailable_error", "Loading model")
    assert speech(await say("…", language=language)).startswith(spoken)


async def test_a_failure_after_an_action_says_what_was_done(say, server):
    crash = responds(lambda: error_response(500, "server_error", ""))
    server.script = in_order(Says(calls=(on(name="Бра"),)), crash)
    assert (
        speech(await say("Включи бра и торшер"))
        == "Бра включено. На сервере модели произошла ошибка."
    )


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (("HassLightSet", {"name": "Бра", "brightness": 150}), "100"),
        (("HassTurnOff", '{"domain": ["light"], "area": '), "not a JSON object"),
        (("Levitate", {}), "No such tool"),
    ],
)
@pytest.mark.parametrize("call_format", ["native", "compact"])
async def test_the_model_learns_why_a_call_failed(say, server, house, call, cause):
    server.script = calls_then("Не вышло.", call)
    assert "ничего не менял" in speech(await say("Сделай бра ярче"))
    message = server.requests[1]["messages"][-1]
    assert cause in message["content"]
    assert message["content"].endswith(")\nСделай бра ярче")
    assert house.journal == []


async def test_a_model_that_never_stops_calling_is_stopped(say, server):
    server.script = lambda body: Says(calls=(("GetDateTime", {}),))
    assert speech(await say("Который час?")) == "Модель запуталась, и я её остановил."
    assert len(server.requests) == 10


async def test_old_turns_drop_whole_when_the_context_is_full(say, server):
    server.script = calls_then("Слово. " * 100, on(name="Бра"))
    result = await say("Первая")
    server.context_size = len(str(server.requests[-1])) // 4 + 600
    for number in range(8):
        result = await say(f"Фраза {number}", after=result)
        assert speech(result).startswith("Слово")
    messages = server.requests[-1]["messages"]
    prefix = server.requests[0]["messages"][:-1]
    assert messages[: len(prefix)] == prefix
    assert messages[len(prefix)]["role"] == "user"
    assert "Первая" not in messages[len(prefix)]["content"]
