import pytest

from rig.scripted import Says

from .gbnf import compile_grammar
from .test_notation import ROUND_TRIPS

# It has a list, an exception, a number, a delay and a question, so no limit applies.
UNLIMITED = "Выключи всё, кроме бра, через 5 минут, ладно?"


@pytest.fixture
def filter_allowed(say, server):
    async def filter_texts(utterance, texts, language="ru"):
        server.requests.clear()
        server.script = lambda body: Says("Что именно?")
        await say(utterance, room="Кухня", language=language)
        grammar = compile_grammar(server.requests[0]["grammar"])
        return [text for text in texts if grammar.fullmatch(text)]

    return filter_texts


async def test_grammar_allows_only_the_devices_and_actions_of_the_house(filter_allowed):
    allowed = [
        *(line for line, _, _ in ROUND_TRIPS),
        "Голос: Какую: эту?\nИли ту?",
        "Жираф: включить\nЛюстра (Спальня): выключить через 1 час 5 минут",
        "Свет (весь дом): выключить, кроме Бра; Свет (Кухня)",
        # The guard reports that it can't. Refusing it here would force another action.
        "Ночник: яркость 50",
    ]
    refused = [
        "Какую лампу?",
        "Аквариум: включить",
        "Люстра: включить",
        "Торшер (Кухня): включить",
        "Лампа в сейфе: включить",
        "Торшер: яркость 101",
        "Чайник: яркость 50",
        "Входная дверь: выключить",
        "Температура на балконе: включить",
        "Торшер: цвет мокрый",
        "Торшер: включить\nГотово",
        "Торшер: включить\nГолос: Готово.",
    ]
    assert await filter_allowed(UNLIMITED, [*allowed, *refused]) == allowed


@pytest.mark.parametrize(
    ("utterance", "allowed", "refused"),
    [
        ("Включи торшер", "Бра: включить", "Торшер: включить\nКалитка: включить"),
        ("Включи торшер и бра", "Торшер: включить\nБра: включить", "Торшер: включить\nБра: включить\nЧайник: включить"),
        ("Что-то мне зябко", "Обогреватель: включить", "Обогреватель: включить\nКалитка: включить"),
        ("Включи кондиционер на 20 градусов", "Кондиционер: включить\nКондиционер: температура 20", "Кондиционер: включить через 20 минут"),
        ("Закрой шторы", "Шторы: закрыть", "Шторы: закрыть на 20"),
        ("Выключи чайник", "Чайник: не могу", "Чайник: проверить"),
        ("Выключи чайник", "Чайник: выключить", "Голос: Чайник выключен."),
        ("Открой ворота", "Голос: Зачем?", "Гаражные ворота: не могу"),
        ("Шторы открыты?", "Шторы: проверить", "Шторы: открыть"),
        ("Расскажи про чайник", "Голос: Он электрический.", "Чайник: не могу"),
        ("Выключи люстру", "Голос: Какую?", "Люстра (Зал): выключить"),
        ("Не включай чайник", "Голос: Хорошо.", "Чайник: выключить"),
        ("Бра не трогай, выключи торшер", "Бра: оставить\nТоршер: выключить", "Температура на балконе: оставить"),
    ],
)  # fmt: skip
async def test_grammar_allows_no_more_than_the_utterance_can_ask_for(
    filter_allowed, utterance, allowed, refused
):
    assert await filter_allowed(utterance, [allowed, refused]) == [allowed]


async def test_language_without_word_lists_has_no_limits(filter_allowed):
    text = "Бра: turn on\nТоршер: turn off in 5 minutes\nШторы: close by 20"
    assert await filter_allowed("Dobranoc", [text], language="pl") == [text]
