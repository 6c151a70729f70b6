import json
from random import Random

import pytest

from custom_components.llm_bench.agent.calls.tools import DEVICE_TOOLS
from custom_components.llm_bench.agent.compact.actions import (
    DEVICE_ACTIONS,
    LINE_TOOLS,
    TIMER_ACTIONS,
)
from custom_components.llm_bench.language.phrases import load_phrases
from custom_components.llm_bench.llama.chat import ToolCall
from custom_components.llm_bench.twin.house import Situation

LIGHTS = {"domain": ["light"]}
ROUND_TRIPS = [
    ("Лампа 2: включить", "HassTurnOn", {"name": "Лампа 2"}),
    ("Люстра (Спальня): выключить", "HassTurnOff", {"name": "Люстра", "area": "Спальня"}),
    ("Розетка (Балкон) 2: включить", "HassTurnOn", {"name": "switch.socket_2"}),
    ("Таймер 2: включить", "HassTurnOn", {"name": "Таймер"}),
    ('Реле "A B" ‹дом›\\: включить', "HassTurnOn", {"name": 'Реле "A: B"; <дом>\\'}),
    ("Свет (Первый этаж): выключить", "HassTurnOff", {"floor": "Первый этаж", **LIGHTS}),
    ("Свет (Зал): яркость 0", "HassLightSet", {"area": "Зал", **LIGHTS, "brightness": 0}),
    ("Бра: цвет красный", "HassLightSet", {"name": "Бра", "color": "red"}),
    ("Бра: цвет 3000", "HassLightSet", {"name": "Бра", "temperature": 3000}),
    ("Входная дверь: отпереть", "HassTurnOff", {"name": "Входная дверь"}),
    ("Шторы: открыть", "HassTurnOn", {"name": "Шторы"}),
    ("Кондиционер: температура 21.5", "HassClimateSetTemperature", {"name": "Кондиционер", "temperature": 21.5}),
    ("Телевизор: тише", "HassSetVolumeRelative", {"name": "Телевизор", "volume_step": "down"}),
    ("Телевизор: тише на 5", "HassSetVolumeRelative", {"name": "Телевизор", "volume_step": -5}),
    ("Пылесос: убрать Кухня", "HassVacuumCleanArea", {"name": "Пылесос", "area": "Кухня"}),
    ("Список покупок: добавить чай: 2 через 5 минут", "HassListAddItem", {"name": "Список покупок", "item": "чай: 2 через 5 минут"}),
    ("Список покупок: прочитать", "get_items", {"todo_list": "Список покупок"}),
    ("Объявление: запустить", "announce", {}),
    ("Бра: проверить", "GetLiveContext", {"name": "Бра"}),
    ("Поиск: батарейка", "GetLiveContext", {"name": "батарейка"}),
    ("Часы: проверить", "GetDateTime", {}),
    ("Таймер (чай): 1 час 30 секунд", "HassStartTimer", {"hours": 1, "seconds": 30, "name": "чай"}),
    ("Таймер (10 минут): отменить", "HassCancelTimer", {"start_minutes": 10}),
    ("Таймер: отменить все", "HassCancelAllTimers", {}),
    ("Таймер (чай): добавить 2 минут", "HassIncreaseTimer", {"minutes": 2, "name": "чай"}),
    ("Таймер: через 5 минут выполнить выключи свет", "schedule_command", {"minutes": 5, "command": "выключи свет"}),
]  # fmt: skip


def parse(notation, text):
    return [(call.name, call.parsed_arguments()) for call in notation.parse_reply(text)]


async def test_lines_and_calls_convert_both_ways(build_notation, subtests):
    notation = await build_notation()
    for line, tool, arguments in ROUND_TRIPS:
        with subtests.test(line):
            assert parse(notation, line) == [(tool, arguments)]
            assert notation.format_call(ToolCall(tool, json.dumps(arguments))) == [line]


async def test_other_wordings_become_calls(build_notation, house, subtests):
    await house.async_arrange(
        Situation(say="", given={"light.sconce": {"state": "on", "brightness": 20}})
    )
    notation = await build_notation()
    for line, tool, arguments in [
        ("Жираф: включить", "HassTurnOn", {"name": "Торшер"}),
        ("Входная дверь: закрыть", "HassTurnOn", {"name": "Входная дверь"}),
        ("Кран: выключить", "HassTurnOff", {"name": "Кран"}),
        ("Телевизор: выключить звук", "HassMediaPlayerMute", {"name": "Телевизор"}),
        ("Шторы: закрыть на 75%", "HassSetPosition", {"name": "Шторы", "position": 25}),
        ("Бра: ярче", "HassLightSet", {"name": "Бра", "brightness": 45}),
        ("Бра: темнее", "HassLightSet", {"name": "Бра", "brightness": 1}),
        ("Торшер: темнее", "HassLightSet", {"name": "Торшер", "brightness": 0}),
        ("Кондиционер: холоднее на 2,5 градуса", "HassClimateSetTemperature", {"name": "Кондиционер", "temperature": 22.5}),
        ("Таймер: 1.5 часа", "HassStartTimer", {"hours": 1, "minutes": 30}),
        ("Люстра (Спальня): выключить через 5 минут", "schedule_command", {"command": "выключить люстру в спальне", "minutes": 5}),
    ]:  # fmt: skip
        with subtests.test(line):
            assert parse(notation, line) == [(tool, arguments)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Свет (Кабинет): выключить", ["light", "Свет над столом"]),
        ("Свет (Зал): выключить, кроме Торшер", ["Люстра"]),
        ("Всё (Кухня): выключить, кроме Колонка; Подсветка", ["fan", "Настольная лампа", "Чайник"]),
        ("Шторы (весь дом): открыть", ["Шторы"]),
        ("Свет (Зал): выключить, кроме Аквариум", []),
    ],
)
async def test_group_selects_only_its_members(build_notation, text, expected):
    calls = parse(await build_notation(), text)
    assert [arguments.get("name") or arguments["domain"][0] for _, arguments in calls] == expected


@pytest.mark.parametrize(
    ("text", "expected_tools"),
    [
        ("Бра: включить\nБра: включить", ["HassTurnOn"]),
        ("Торшер: включить\nЖираф: выключить", ["HassTurnOn"]),
        ("Шторы: положение 30\nШторы: закрыть", ["HassSetPosition"]),
        ("Телевизор: включить\nТелевизор: без звука", ["HassTurnOn", "HassMediaPlayerMute"]),
        ("Бра: включить\nБра: выключить через 5 минут", ["HassTurnOn", "schedule_command"]),
        ("Колонка: следующий\nКолонка: следующий", ["HassMediaNext"] * 2),
        ("Список покупок: добавить чай\nСписок покупок: добавить мёд\nСписок покупок: добавить чай", ["HassListAddItem"] * 2),
        ("Бра: оставить\nТоршер: выключить", ["HassTurnOff"]),
        ("Входная дверь: выключить\nБра: яркость много\nАквариум: включить", []),
    ],
)  # fmt: skip
async def test_repeated_contradicting_and_invalid_lines_are_dropped(
    build_notation, text, expected_tools
):
    assert [tool for tool, _ in parse(await build_notation(), text)] == expected_tools


@pytest.mark.parametrize(
    ("language", "line"),
    [("en", "Lights (Зал): brightness 30"), ("uk", "Світло (Зал): яскравість 30")],
)
async def test_lines_use_the_words_of_the_language(build_notation, language, line):
    expected = ("HassLightSet", {"area": "Зал", **LIGHTS, "brightness": 30})
    assert parse(await build_notation(language), line) == [expected]


@pytest.mark.parametrize("language", ["ru", "en", "uk"])
def test_every_device_tool_has_an_action_with_words(language):
    assert DEVICE_TOOLS.keys() <= LINE_TOOLS
    keys = {action.key for action in (*DEVICE_ACTIONS, *TIMER_ACTIONS)}
    assert load_phrases(language).prompt.actions.keys() == keys | {"keep", "refuse"}


async def test_random_text_parses_into_calls_that_format(build_notation):
    notation, random = await build_notation(), Random(1)
    labels = [
        "Бра",
        "Шторы",
        "Свет (Зал)",
        "Таймер",
        "Таймер (",
        "Кондиционер",
        "Телевизор",
        "Поиск",
        "",
    ]
    words = [word for words in load_phrases("ru").prompt.actions.values() for word in words]
    pieces = [
        *words,
        *labels,
        " ",
        " на ",
        " через ",
        ", кроме ",
        " минут",
        "5",
        "-",
        "²",
        "٣",
        "9" * 9,
        "%",
        "{",
        "\n",
    ]
    call_count = 0
    for _ in range(5000):
        text = f"{random.choice(labels)}: {random.choice(words)}{''.join(random.choices(pieces, k=random.randrange(4)))}"
        for call in notation.parse_reply(text):
            call_count += 1
            assert call.parsed_arguments() is not None
            assert all(": " in line and "\n" not in line for line in notation.format_call(call))
    assert call_count > 300
