"""What the model is told of a house, small or large, and how much."""

from itertools import pairwise
import json

import pytest

from custom_components.llm_bench.agent.prompt import token_budget
from custom_components.llm_bench.twin.furnish import SimulatedHouse
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.setup import async_setup_component
from rig.benchmarks.large_house import house_of
from rig.scripted import Says
from tests.helpers import calls_then, in_order, off, on, speech


@pytest.fixture
def size():
    return 25


@pytest.fixture
async def house(core, size):
    simulated = SimulatedHouse(core, house_of(size))
    await simulated.async_furnish()
    return simulated


@pytest.fixture(autouse=True)
def talks(server):
    server.script = lambda body: Says("Не могу.")


@pytest.fixture
def call_format():
    return "native"


def texts(server, at=-1):
    return [message["content"] for message in server.requests[at]["messages"]]


async def test_every_speaker_has_one_prefix(say, server):
    for room in ("Кухня", "Спальня", None):
        await say("Ну и ну", room=room)
    prefixes = {json.dumps([body["messages"][0], body["tools"]]) for body in server.requests}
    assert len(prefixes) == 1


async def test_a_question_is_answered_from_its_note_in_one_round(say, server):
    server.script = lambda body: Says("Жалюзи открыты.")
    assert speech(await say("Как там жалюзи?")) == "Жалюзи открыты."
    note = "(Я здесь: Гостиная. Есть: Жалюзи — открыто, положение 100.)"
    assert [texts(server)[-1]] * len(server.requests) == [f"{note}\nКак там жалюзи?"]


async def test_half_of_a_double_command_leaves_the_model_the_other_half(say, server, house):
    server.script = in_order(Says(calls=(on(name="Бра"),)), Says(calls=(off(name="Чайник"),)))
    assert speech(await say("Включи бра и выключи чайник")) == "Бра включено. Чайник выключен."
    assert len(server.requests) == len(house.journal) == 2


@pytest.mark.parametrize(
    ("call_format", "size", "is_listed"),
    [
        ("native", 260, True),
        ("native", 600, False),
        ("compact", 600, True),
        ("compact", 1500, False),
    ],
)
async def test_large_house_is_summarised_and_the_context_names_the_device(
    say, server, call_format, is_listed
):
    await say("Включи принтер в мастерской 7")
    system, *_, message = texts(server)
    assert ("Принтер" in system, "Протечка" in system) == (is_listed, False)
    assert message.startswith("(Есть: Принтер (Мастерская 7).)")
    assert "Мастерская 7" in system
    budget = (
        token_budget.ENTITY_LIST if call_format == "native" else token_budget.COMPACT_ENTITY_LIST
    )
    assert token_budget.estimate_tokens(system) < budget + 500


@pytest.mark.parametrize("size", [600])
@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"name": "температуру", "area": "в мастерской 7"}, "Температура (Мастерская 7) — 21.5 °C"),
        ({"name": "телек"}, "Телевизор — выкл"),
        ({"domain": ["lock"]}, "Входная дверь — заперто"),
        ({}, "сузь запрос"),
        ({"area": "Бассейн"}, "Nothing has area"),
    ],
)
async def test_the_model_can_look_anything_up_within_a_budget(say, server, arguments, told):
    server.script = calls_then("Вот.", ("GetLiveContext", arguments))
    await say("Что дома?")
    assert told in texts(server)[-1]
    assert token_budget.estimate_tokens(texts(server)[-1]) <= token_budget.RESULT


async def test_a_lookup_hides_what_is_not_exposed(hass, say, server):
    async_expose_entity(hass, "conversation", "lock.front_door", False)
    server.script = calls_then("Вот.", ("GetLiveContext", {}))
    await say("Входная дверь заперта?")
    assert "Входная дверь —" not in "".join(texts(server))


async def test_many_scripts_are_listed_and_only_those_with_fields_stay_tools(hass, say, server):
    scripts = {f"s{at}": {"alias": f"Сценарий {at}", "sequence": []} for at in range(30)}
    scripts["s0"]["fields"] = {"who": {}}
    assert await async_setup_component(hass, "script", {"script": scripts})
    for key in scripts:
        async_expose_entity(hass, "conversation", f"script.{key}", True)
    await say("Ну и ну")
    offered = {tool["function"]["name"] for tool in server.requests[0]["tools"]}
    assert offered & scripts.keys() == {"s0"}
    assert "Сценарий 29" in texts(server)[0]


async def test_a_long_result_is_cut_short(hass, say, server):
    for at in range(200):
        item = {"entity_id": "todo.shopping", "item": f"Очень нужная вещь {at}"}
        await hass.services.async_call("todo", "add_item", item, blocking=True)
    server.script = calls_then("Много.", ("get_items", {"todo_list": "Список покупок"}))
    await say("Что в списке?")
    assert texts(server)[-1].endswith("ask for less)")
    assert token_budget.estimate_tokens(texts(server)[-1]) < token_budget.RESULT + 20


async def test_old_turns_drop_whole_and_seldom(say, server):
    result = None
    for at in range(30):
        result = await say(f"Присказка {at}: {'тили-тили ' * 20}", after=result)
    histories = [body["messages"] for body in server.requests]
    cuts = sum(later[: len(earlier)] != earlier for earlier, later in pairwise(histories))
    assert 0 < cuts <= 6
    prefix_length = len(histories[0]) - 1
    for messages in histories:
        assert messages[prefix_length]["role"] == "user"
        assert (
            token_budget.estimate_tokens("".join(m["content"] for m in messages[prefix_length:-1]))
            <= token_budget.HISTORY
        )
