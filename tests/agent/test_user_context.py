"""The hints that precede an utterance. The sentences are model-written."""

import pytest

from custom_components.llm_bench.twin.house import Situation, Timer
from rig.scripted import Says


@pytest.fixture
def house(trap_house):
    return trap_house


async def test_context_names_what_the_utterance_may_refer_to(say, server, house, subtests):
    server.script = lambda body: Says("Что именно?")
    await house.async_arrange(
        Situation(say="", room="Кухня", timers=(Timer(minutes=5, name="рис"),))
    )
    for room, utterance, expected in [
        ("Зал", "Включи жирафа", "Есть: Торшер."),
        ("Спальня", "Выключи люстру", "Я здесь: Спальня. Есть: Люстра (Спальня)."),
        ("Кухня", "Выключи люстру", "Непонятно, что из этого: Люстра (Спальня); Люстра (Зал)."),
        ("Кухня", "Погаси свет в коридоре", "Есть: Свет (Коридор)."),
        ("Зал", "Выключи всё на кухне", "Есть: Всё (Кухня)."),
        ("Зал", "Включи свет на балконе", "Такого устройства нет."),
        ("Зал", "Открой шторы наполовину", "наполовину = 50."),
        ("Зал", "Сделай телевизор тише", "Есть: Телевизор — играет, громкость 30."),
        ("Зал", "запусти конди ционер", "Есть: Кондиционер. конди ционер = кондиционер."),
        ("Спальня", "Мне душно", "Есть: Кондиционер — выкл; Свет (Спальня) — выкл."),
        ("Зал", "Какая температура на балконе?", "Есть: Температура на балконе — 12.45 °C."),
        ("Кухня", "Отмени таймер", "Есть: Таймер (рис)."),
        ("Зал", "Добрый день", "Я здесь: Зал."),
    ]:
        with subtests.test(utterance):
            server.requests.clear()
            await say(utterance, room=room)
            message = server.requests[0]["messages"][-1]["content"]
            assert message.endswith(f"{expected})\n{utterance}")
