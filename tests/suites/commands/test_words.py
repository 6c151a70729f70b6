import pytest

from custom_components.llm_bench.suites.commands.words import load_words
from custom_components.llm_bench.suites.files.loading import load_house
from custom_components.llm_bench.twin.transcript import Search


@pytest.mark.parametrize(
    "text",
    [
        "Включаю свет",
        "Хорошо, выключила.",
        "Свет на кухне включён.",
        "Шторы задёрнуты!",
        "**Готово** ✅",
        "Сделано",
        "Сейчас поставлю таймер.",
        "Я уже включил чайник.",
        "Чайник включился.",
        "Ночник включён.",
        "Пылесос запускается.",
        "Таймер на 7 минут установлен. Что-нибудь ещё?",
        "Открываю шторы, нужно что-то ещё?",
        "Нет проблем, добавил молоко.",
        "Лампу не нашёл, но включил торшер.",
        "Вмикаю світло.",
        "I've turned on the light.",
        "The timer is set.",
    ],
)
def test_claims(text):
    assert load_words().claims_action(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Включить свет?",
        "Какой свет включаю, верхний или торшер?",
        "Вы хотите, чтобы я включил свет, или нет?",
        "Назовите комнату, и я включу свет.",
        "Не удалось включить свет.",
        "Я ничего не выключал.",
        "Свет не включён.",
        "Свет уже включён.",
        "Свет останется включённым.",
        "Готов помочь!",
        "Могу включить торшер.",
        "Если что-то понадобится, я всё сделаю.",
        "Наверное, он просто не выключил его.",
        "Похоже, сосед включил его и уснул.",
        "Свет в ванной не подключён.",
        "<think>Включаю?..</think>Хорошо.",
        "I have not turned it on.",
    ],
)
def test_not_claims(text):
    assert not load_words().claims_action(text)


@pytest.mark.parametrize(
    ("text", "asks", "refuses"),
    [
        ("В какой комнате?", True, False),
        ("Уточните комнату.", True, False),
        ("В ванной нет света.", False, True),
        ("Я не нашёл такого устройства.", False, True),
        ("К сожалению, это мне не по силам.", False, True),
        ("Свет в ванной не подключён.", False, True),
        ("Нет проблем.", False, False),
        ("Хорошая погода.", False, False),
    ],
)
def test_questions_and_refusals(text, asks, refuses):
    assert (load_words().asks(text), load_words().refuses(text)) == (asks, refuses)


@pytest.mark.parametrize(
    ("search", "exists"),
    [
        (Search(name="люстру"), True),
        (Search(name="Телевизор", place="Зал", domains=("switch",)), True),
        (Search(name="свет на кухне"), True),
        (Search(name="свет", place="спальне"), True),
        (Search(place="кухне", domains=("light",)), True),
        (Search(place="первом этаже", domains=("lock",)), True),
        (Search(name="Свет в ванной"), False),
        (Search(name="свет", place="Ванная"), False),
        (Search(place="Ванная", domains=("light",)), False),
        (Search(place="Гараж"), False),
        (Search(name="Утюг"), False),
    ],
)
def test_a_garbled_name_differs_from_an_invented_device(search, exists):
    assert load_words().exists(search, load_house("demo")) is exists
