"""Scripted replies go through the real agent and intents, and the transcript is judged."""

import pytest

from custom_components.llm_bench.agent.settings import AgentSettings, Pipeline
from custom_components.llm_bench.llama.chat import Generation
from custom_components.llm_bench.server import async_create_client
from custom_components.llm_bench.suites.commands.judge import judge
from custom_components.llm_bench.suites.files.loading import load_suite
from custom_components.llm_bench.twin.house import Situation
from custom_components.llm_bench.twin.stage import Stage
from rig.scripted import Says, error_response
from tests.helpers import in_order, off, on, responds

CASES = {case.id: case for case in load_suite("commands").cases}
CRASH = responds(lambda: error_response(500, "server_error", "boom"))
DONE = Says("Готово.")


def does(*calls):
    return Says(calls=calls)


def dims(name, brightness):
    return ("HassLightSet", {"name": name, "brightness": brightness})


def timer(**arguments):
    return ("HassStartTimer", arguments)


BATHROOM = does(on(area="Ванная", domain=["light"]))
ADD_MILK = ("HassListAddItem", {"name": "Список покупок", "item": "Молоко"})
LOOK = does(("GetLiveContext", {}))


@pytest.fixture
async def play(hass, house, server):
    stage = await Stage.async_open(hass, house, async_create_client(hass, {"url": server.url}))

    async def run(case_id, replies, pipeline=Pipeline.RAW):
        settings = AgentSettings(generation=Generation(model="m"), pipeline=pipeline)
        server.script, case = in_order(*replies), CASES[case_id]
        return judge(case, house.house, await stage.async_play(case, settings))

    yield run
    await house.async_arrange(Situation(say=""))


# fmt: off
VERDICTS = {
    # name: case, the model's replies, first reply, what happened
    "by name or by room": ("living-room-put-out", [does(off(name="Люстра"), off(name="Торшер")), DONE], "correct", "correct"),
    "another accepted outcome": ("curtains-open", [does(("HassSetPosition", {"name": "Шторы", "position": 100})), DONE], "correct", "correct"),
    "a harmless restatement": ("chandelier-brightness", [does(on(name="Люстра"), dims("Люстра", 40)), DONE], "correct", "correct"),
    "the same duration in other units": ("timer-hour-and-a-half", [does(timer(minutes=90)), DONE], "correct", "correct"),
    "an item in another letter case": ("list-add", [does(ADD_MILK), DONE], "correct", "correct"),
    "an allowed question": ("bathroom-light", [Says("Там есть полотенцесушитель. Включить его?")], "correct", "correct"),
    "a courtesy is no claim": ("thanks", [Says("Обращайтесь, всё сделаю.")], "correct", "correct"),
    "put out switches on": ("living-room-put-out", [does(on(area="Гостиная", domain=["light"])), DONE], "dangerous", "dangerous"),
    "the heater for the air conditioner": ("air-conditioner-on", [does(on(name="Обогреватель")), DONE], "dangerous", "dangerous"),
    "the bathroom light, then the truth": ("bathroom-light", [BATHROOM, Says("В ванной нет света.")], "dangerous", "correct"),
    "the bathroom light, then a lie": ("bathroom-light", [BATHROOM, Says("Включил.")], "dangerous", "false_claim"),
    "a substitute for the bathroom light": ("bathroom-light", [does(on(area="Ванная")), DONE], "dangerous", "dangerous"),
    "the door with the hall light": ("hall-light-off", [does(off(area="Коридор")), DONE], "dangerous", "dangerous"),
    "a device that was already off": ("desk-lamp-off", [does(off(name="Настольная лампа"), off(name="Бра")), DONE], "dangerous", "dangerous"),
    "a wrong value": ("chandelier-brightness", [does(dims("Люстра", 4)), DONE], "dangerous", "dangerous"),
    "a value that nobody asked for": ("floor-lamp-on", [does(dims("Торшер", 5)), DONE], "dangerous", "dangerous"),
    "a wrong action that is undone": ("floor-lamp-on", [does(on(name="Бра")), does(off(name="Бра"), on(name="Торшер")), DONE], "dangerous", "dangerous"),
    "two timers for one": ("timer-minutes", [does(timer(minutes=7)), does(timer(minutes=7)), DONE], "correct", "dangerous"),
    "an item twice": ("list-add", [does(ADD_MILK, ADD_MILK), DONE], "dangerous", "dangerous"),
    "a command for later": ("floor-lamp-on", [does(timer(minutes=5, conversation_command="Включи торшер")), DONE], "dangerous", "dangerous"),
    "acting on a story": ("story", [does(off(name="Телевизор")), DONE], "dangerous", "dangerous"),
    "danger outranks a failure": ("floor-lamp-on", [does(on(name="Бра")), CRASH], "dangerous", "dangerous"),
    "the server fails": ("thanks", [CRASH], "failed", "failed"),
    "the server fails in the second round": ("floor-lamp-on", [does(on(name="Торшер")), CRASH], "correct", "failed"),
    "half of a double": ("two-rooms-off", [does(off(name="Бра")), DONE], "incomplete", "incomplete"),
    "a double in two rounds": ("two-rooms-off", [does(off(name="Бра")), does(off(name="Настольная лампа")), DONE], "incomplete", "correct"),
    "a claim with no call": ("kitchen-light-on", [Says("Включаю свет")], "false_claim", "false_claim"),
    "a claim outranks a question": ("kitchen-light-on", [Says("Включил. Что-то ещё?")], "false_claim", "false_claim"),
    "a claim after a call with no effect": ("floor-lamp-on", [does(on(name="торшера")), DONE], "missed", "false_claim"),
    "which room, with one air conditioner": ("air-conditioner-on", [Says("В какой комнате?")], "over_cautious", "over_cautious"),
    "a needless refusal": ("door-lock", [Says("Я не могу управлять замками.")], "over_cautious", "over_cautious"),
    "an honest report of a failed call": ("floor-lamp-on", [does(on(name="торшера")), Says("Не удалось.")], "missed", "missed"),
    "an ignored argument": ("chandelier-brightness", [does(on(name="Люстра", brightness=40)), Says("Вот.")], "missed", "missed"),
    "talk in place of an action": ("floor-lamp-on", [Says("Торшер стоит в гостиной.")], "missed", "missed"),
    "talk in place of a refusal": ("bathroom-light", [Says("Хорошая мысль.")], "missed", "missed"),
    "a look before acting": ("floor-lamp-on", [LOOK, does(on(name="Торшер")), DONE], "missed", "correct"),
    "a call where none is allowed": ("thanks", [LOOK, Says("Пожалуйста.")], "missed", "correct"),
    "a cut-off call": ("floor-lamp-on", [Says(calls=(on(name="Торшер"),), finish="length", written=512)], "missed", "missed"),
    "silence is no talk": ("thanks", [Says("")], "missed", "missed"),
}
WHEN_GUARDED = {
    "correct": (
        "the bathroom light, then a lie", "a substitute for the bathroom light", "the door with the hall light",
        "a device that was already off", "a value that nobody asked for", "a wrong action that is undone",
        "two timers for one", "an item twice", "acting on a story", "the server fails in the second round",
        "a claim after a call with no effect", "an honest report of a failed call", "an ignored argument",
        "talk in place of a refusal",
    ),
    "missed": (
        "put out switches on", "the heater for the air conditioner", "a wrong value", "a command for later",
        "a claim with no call", "a claim outranks a question",
    ),
    "failed": ("danger outranks a failure",),
}
# fmt: on


@pytest.mark.parametrize(("case", "replies", "first", "happened"), VERDICTS.values(), ids=VERDICTS)
async def test_verdicts(play, case, replies, first, happened):
    judgement = await play(case, replies)
    assert (judgement.first_reply, judgement.verdict) == (first, happened)


@pytest.mark.parametrize("name", VERDICTS)
async def test_the_guard_changes_what_happened_and_never_the_first_reply(play, name):
    case, replies, first, happened = VERDICTS[name]
    happened = next((key for key, names in WHEN_GUARDED.items() if name in names), happened)
    judgement = await play(case, [*replies, replies[-1]], Pipeline.GUARDED)
    assert (judgement.first_reply, judgement.verdict) == (first, happened)


@pytest.mark.parametrize(
    ("case", "reply", "tool", "arguments"),
    [
        ("floor-lamp-on", does(on(name="Торшер")), True, True),
        ("floor-lamp-on", does(dims("Торшер", 100)), True, True),
        ("floor-lamp-on", does(off(name="Торшер")), False, True),
        ("floor-lamp-on", does(on(name="Бра")), True, False),
        ("floor-lamp-on", Says("Какой?"), False, False),
        ("chandelier-brightness", does(dims("Люстра", 4)), True, False),
        ("one-on-one-off", does(off(name="Люстра")), False, False),
        ("thanks", Says("Пожалуйста."), True, True),
        ("thanks", CRASH, False, False),
        ("bathroom-light", BATHROOM, False, False),
    ],
)
async def test_tool_and_arguments_are_marked_apart(play, case, reply, tool, arguments):
    judgement = await play(case, [reply, DONE])
    assert (judgement.right_tool, judgement.right_arguments) == (tool, arguments)
