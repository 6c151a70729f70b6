import pytest

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from rig.scripted import Says
from tests.helpers import in_order, on, speech


@pytest.mark.parametrize(
    ("agent_data", "reply"),
    [({}, Says("Торшер: включить")), ({"call_format": "native"}, Says(calls=(on(name="Торшер"),)))],
)
async def test_repeated_utterance_acts_without_a_request(hass, say, server, house, reply):
    server.script = in_order(reply)
    await say("Включи торшер")
    headroom = hass.states.get("sensor.llm_bench_context_headroom").state
    assert speech(await say("Включи торшер")) == "Торшер включён."
    assert (len(server.requests), len(house.journal)) == (1, 2)
    assert hass.states.get("sensor.llm_bench_context_headroom").state == headroom


@pytest.mark.parametrize(
    ("agent_data", "utterance", "reply"),
    [
        ({"temperature": 0.5}, "Включи торшер", "Торшер: включить"),
        ({}, "Расскажи анекдот", "Голос: Колобок повесился."),
        ({}, "Сосед вчера включал торшер", "Торшер: включить"),
        ({"confirm_sensitive": True}, "Отопри входную дверь", "Входная дверь: отпереть"),
    ],
)
async def test_sampled_spoken_and_denied_replies_are_not_cached(say, server, utterance, reply):
    server.script = lambda body: Says(reply)
    await say(utterance)
    request_count = len(server.requests)
    await say(utterance)
    assert len(server.requests) == 2 * request_count


async def test_other_room_or_house_is_another_request(hass, say, server):
    server.script = in_order(
        *(Says(f"Свет ({room}): включить") for room in ("Кухня", "Спальня", "Кухня"))
    )
    await say("Включи свет", room="Кухня")
    assert speech(await say("Включи свет", room="Спальня")) == "Бра включено."
    async_expose_entity(hass, "conversation", "switch.kettle", False)
    await say("Включи свет", room="Кухня")
    assert len(server.requests) == 3


async def test_cached_reply_is_checked_again_and_removed_when_it_fails(hass, say, server, house):
    server.script = lambda body: Says("Торшер: включить")
    await say("Включи торшер")
    state = hass.states.get("light.floor_lamp")
    hass.states.async_set(state.entity_id, "unavailable", state.attributes)
    assert speech(await say("Включи торшер")) == "Торшер недоступен."
    assert len(server.requests) == 1
    await say("Включи торшер")
    assert len(server.requests) == 2


async def test_new_model_process_clears_the_cache(say, server, entry):
    server.script = lambda body: Says("Торшер: включить")
    await say("Включи торшер")
    server.process = "second"
    await entry.runtime_data.upkeep.async_tend()
    await say("Включи торшер")
    assert len(server.requests) == 2


async def test_evaluation_asks_the_model_every_time(say, server, action):
    await say("Включи свет на кухне")
    for _ in range(2):
        await action("run_eval", limit=1, wait=True)
    assert len(server.requests) == 3
    assert server.requests[0]["messages"] == server.requests[2]["messages"]
