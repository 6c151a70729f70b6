import pytest

from custom_components.llm_bench.language.phrases import load_phrases
from custom_components.llm_bench.language.words import fold
from custom_components.llm_bench.suites.files.loading import load_suite
from homeassistant.helpers import llm
from rig.scripted import Says
from tests.agent.test_prompt_builder import WeatherApi
from tests.helpers import as_orders, in_order, speech

from .gbnf import compile_grammar


def get_conversation(body):
    """Return the contents that follow the system text and the examples."""
    prefix_length = 1 + 2 * len(load_phrases("ru").prompt.compact_examples)
    return [message["content"] for message in body["messages"][prefix_length:]]


async def test_default_request_has_a_grammar_and_no_tools(say, server, house):
    server.script = in_order(Says("Торшер: включить"))
    assert speech(await say("Включи торшер")) == "Торшер включён."
    (body,) = server.requests
    assert "tools" not in body
    assert body["grammar"].startswith("root ::= ")
    assert "Hass" not in body["messages"][0]["content"]
    assert get_conversation(body) == ["(Есть: Торшер.)\nВключи торшер"]


async def test_denied_line_is_corrected_and_left_out_of_the_history(say, server, house):
    server.script = in_order(
        Says("Входная дверь: отпереть"), Says("Входная дверь: запереть"), Says("Голос: Да.")
    )
    first = await say("Запри дверь")
    assert as_orders(await house.async_take_effects()) == {"lock.front_door": "locked"}
    assert speech(first) == "Входная дверь заперта."
    assert speech(await say("Точно?", after=first)) == "Да."
    _, retry, follow_up = server.requests
    assert get_conversation(retry)[0].endswith("Нужно другое действие.)\nЗапри дверь")
    assert not compile_grammar(retry["grammar"]).fullmatch("Голос: Извините.")
    assert get_conversation(follow_up)[1:-1] == ["Входная дверь: запереть"]


async def test_answer_after_an_action_allows_no_further_action(say, server, house):
    server.script = in_order(Says("Бра: включить"), Says("Голос: Четыре."))
    assert speech(await say("Включи бра. Сколько будет дважды два?")) == "Бра включено. Четыре."
    grammar = compile_grammar(server.requests[1]["grammar"])
    assert grammar.fullmatch("Голос: Четыре.")
    assert not grammar.fullmatch("Торшер: включить")


async def test_free_speech_takes_one_round(say, server):
    server.script = in_order(Says("Чайник: включить"))
    assert (
        speech(await say("Гости на пороге, угощать нечем, включи хотя бы чайник"))
        == "Чайник включён."
    )


@pytest.mark.parametrize(
    ("utterance", "expected_speech", "expected_orders"),
    [
        ("Бра на 40 процентов", "Бра: яркость 40 процентов.", ["light.sconce"]),
        ("Какая яркость у бра?", "Бра: яркость 40", []),
    ],
)
async def test_line_after_the_speech_label_acts_unless_it_answers_a_question(
    say, server, house, utterance, expected_speech, expected_orders
):
    server.script = in_order(Says("Голос: Бра: яркость 40"))
    assert speech(await say(utterance)) == expected_speech
    assert [effect.device for effect in house.journal] == expected_orders


async def test_reply_that_only_keeps_devices_is_spoken_as_a_sentence(say, server, house):
    server.script = in_order(Says("Чайник: не трогать"))
    assert speech(await say("Чайник не включай")) == "Хорошо, ничего не трогаю."
    assert house.journal == []


async def test_cut_off_reply_runs_no_line(say, server, house):
    server.script = in_order(Says("Бра: яркость 1", finish="length", written=512))
    assert speech(await say("Бра на 100")).startswith("Ответ модели оборвался")
    assert house.journal == []


async def test_lookup_result_returns_as_context(say, server):
    server.script = in_order(Says("Поиск: температура"), Says("Голос: Двенадцать."))
    assert speech(await say("Ну как там?")) == "Двенадцать."
    assert get_conversation(server.requests[1])[1:] == [
        "Поиск: температура",
        "(Есть: Температура на балконе — 12.45 °C.)\nНу как там?",
    ]


@pytest.mark.parametrize("tools", ["full", "routed"])
@pytest.mark.parametrize("agent_data", [{"llm_hass_api": ["assist", "weather"]}])
async def test_other_api_is_called_with_json(hass, say, server, entry, tools):
    llm.async_register_api(hass, WeatherApi(hass=hass, id="weather", name="Weather"))
    (agent,) = entry.subentries.values()
    hass.config_entries.async_update_subentry(entry, agent, data=agent.data | {"tools": tools})
    await hass.async_block_till_done(wait_background_tasks=True)
    line = 'weather__forecast: {"city": "Тверь"}'
    server.script = in_order(Says(line), Says("Голос: Ясно."))
    assert speech(await say("Какая погода в Твери?")) == "Ясно."
    first, second = server.requests
    assert compile_grammar(first["grammar"]).fullmatch(line)
    described = first["messages"][0 if tools == "full" else -1]["content"]
    assert 'weather__forecast: {"city":{"type":"string"}}' in described
    assert "ясно, Тверь" in second["messages"][-1]["content"]


@pytest.mark.parametrize("agent_data", [{"tools": "routed"}])
async def test_routed_tools_keep_the_prefix(say, server):
    server.script = lambda body: Says("Голос: Что именно?")
    await say("Включи бра")
    await say("Отмени таймер", room="Кухня")
    first, second = server.requests
    assert first["messages"][:-1] == second["messages"][:-1]
    assert first["grammar"] != second["grammar"]


@pytest.mark.parametrize("language", ["ru", "en", "uk"])
def test_no_example_is_a_sentence_of_a_suite(language):
    templates = load_phrases(language).prompt
    sentences = {
        fold(case.say) for name in ("commands", "commands_hard") for case in load_suite(name).cases
    }
    examples = (*templates.compact_examples, *templates.native_examples)
    assert sum(fold(example.say) in sentences for example in examples) == 0


@pytest.mark.parametrize("second_line", ["Поиск: температура", "Поиск: балкон"])
async def test_third_reply_cannot_be_another_lookup(say, server, second_line):
    server.script = in_order(Says("Поиск: температура"), Says(second_line), Says("Голос: Тепло."))
    assert speech(await say("Ну как там?")) == "Тепло."
    grammars = [compile_grammar(body["grammar"]) for body in server.requests]
    assert [bool(grammar.fullmatch("Поиск: сад")) for grammar in grammars] == [True, True, False]


@pytest.mark.parametrize("agent_data", [{"llm_hass_api": ["assist", "weather"]}])
async def test_repeated_call_of_another_api_runs_once(hass, say, server, entry):
    llm.async_register_api(hass, WeatherApi(hass=hass, id="weather", name="Weather"))
    line = 'weather__forecast: {"city": "Тверь"}'
    server.script = in_order(Says(line), Says(line), Says("Голос: Ясно."))
    assert speech(await say("Какая погода в Твери?")) == "Ясно."
    rounds = entry.runtime_data.recent.turns[-1].rounds
    assert [result.error for model_round in rounds for result in model_round.results] == [
        False,
        True,
    ]
    assert not compile_grammar(server.requests[-1]["grammar"]).fullmatch(line)
