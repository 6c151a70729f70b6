"""What a pipeline hears while the model is still writing."""

import asyncio

import pytest

from homeassistant.components import conversation
from homeassistant.helpers import chat_session
from rig.scripted import Says, delta_event, open_stream
from tests.helpers import in_order, on, speech


@pytest.fixture
def pieces():
    return asyncio.Queue()


@pytest.fixture
def listen(hass, say, pieces):
    """Say something as a pipeline does, and collect the text that it would stream to speech."""

    def listener(log, delta):
        if piece := delta.get("content"):
            pieces.put_nowait(piece)

    async def converse(text):
        with (
            chat_session.async_get_chat_session(hass) as session,
            conversation.async_get_chat_log(hass, session, chat_log_delta_listener=listener),
        ):
            return await say(text, after=session)

    return converse


def drained(pieces):
    return [pieces.get_nowait() for _ in range(pieces.qsize())]


def letter_by_letter(text):
    async def handler(request):
        response = await open_stream(request)
        for letter in text:
            await response.write(delta_event(content=letter))
        await response.write(delta_event("stop"))
        return response

    return lambda body: handler


@pytest.mark.parametrize("label", ["", "Голос: "])
async def test_a_sentence_is_spoken_before_the_reply_ends(listen, server, pieces, label):
    async def waits_to_be_heard(request):
        response = await open_stream(request)
        await response.write(
            delta_event(reasoning_content="Хм") + delta_event(content=f"\n{label}Раз. Д")
        )
        assert await pieces.get() == "Раз."
        await response.write(delta_event("stop", content="ва."))
        return response

    server.script = in_order(waits_to_be_heard)
    assert speech(await listen("Расскажи считалку")) == "Раз. Два."


async def test_a_failure_is_streamed_too(listen, server, pieces):
    server.script = in_order(Says("Раз. Дв", finish="length", written=512))
    result = await listen("Расскажи считалку")
    assert drained(pieces) == ["Раз.", speech(result)]


@pytest.mark.parametrize(
    ("words", "written", "heard", "reached"),
    [
        ("Сколько будет семью восемь?", "<think>Так. Семь. </think>Пятьдесят шесть.", "Пятьдесят шесть.", []),
        ("Как жизнь?", "Голос: Хорошо. Спасибо.", "Хорошо. Спасибо.", []),
        ("Погаси бра", "Бра: выключить", "Бра выключено.", ["light.sconce"]),
        ("Погаси бра", 'Выключаю. {"name": "HassTurnOff", "arguments": {"name": "Бра"}}', "Бра выключено.", ["light.sconce"]),
        ("Выключи свет в гостиной", "Выключил обе лампы. Отдыхайте.", "Не получилось, я ничего не сделал.", []),
        ("Как дела?", "Хорошо. Я открыл дверь. А у вас?", "Хорошо. А у вас?", []),
        ("Что ты умеешь?", "**Многое**. 😀 Например:\n- шутить\n- считать", "Многое. Например: шутить, считать.", []),
    ],
)  # fmt: skip
async def test_only_true_and_plain_words_are_streamed(
    listen, server, house, pieces, words, written, heard, reached
):
    server.script = letter_by_letter(written)
    await listen(words)
    assert "".join(drained(pieces)) == heard
    assert [effect.device for effect in house.journal] == reached


async def test_a_claim_beside_a_call_waits_for_its_result(hass, listen, server, pieces):
    hass.states.async_set("light.sconce", "unavailable", {"friendly_name": "Бра"})
    server.script = in_order(Says("Включаю бра. Секунду. ", calls=(on(name="Бра"),)))
    await listen("Включи бра")
    assert drained(pieces) == ["Бра недоступно."]
