"""What `call_format: auto` sends, and what native calls look like."""

import json

import pytest

from custom_components.llm_bench.llama.chat import Remedies
from rig.scripted import Says, error_response
from tests.helpers import as_orders, in_order, off, on, responds, speech

NATIVE = {"call_format": "native"}
SERVER_ERROR = responds(lambda: error_response(500, "server_error", "Failed to parse input"))


def get_formats(server):
    return ["compact" if "grammar" in body else "native" for body in server.requests]


def reject_grammar(body):
    return SERVER_ERROR if "grammar" in body else Says("Да.")


@pytest.mark.parametrize(
    ("agent_data", "expected"),
    [
        ({}, "compact"),
        ({"call_format": "auto", "thinking": True}, "native"),
        (NATIVE, "native"),
        ({"call_format": "compact", "thinking": True}, "compact"),
    ],
)
async def test_settings_select_the_format(say, server, expected):
    server.script = lambda body: Says("Да.")
    await say("Привет")
    assert get_formats(server) == [expected]


async def test_model_that_always_reasons_gets_native_calls(say, server, entry):
    entry.runtime_data.journal.notes.remedies["scripted.gguf"] = Remedies(always_thinks=True)
    server.script = lambda body: Says("Да.")
    await say("Привет")
    assert get_formats(server) == ["native"]


async def test_rejected_grammar_falls_back_and_is_then_not_sent(say, server):
    server.script = reject_grammar
    assert [speech(await say("Привет")) for _ in range(3)] == ["Да."] * 3
    assert get_formats(server) == ["compact", "native", "compact", "native", "native"]


async def test_isolated_server_errors_keep_the_compact_format(say, server):
    server.script = in_order(*[SERVER_ERROR, Says("Да."), Says("Да.")] * 2, Says("Да."))
    for _ in range(5):
        await say("Привет")
    assert get_formats(server) == [*["compact", "native", "compact"] * 2, "compact"]


@pytest.mark.parametrize("agent_data", [{"call_format": "compact"}])
async def test_explicit_compact_format_does_not_fall_back(say, server):
    server.script = reject_grammar
    assert speech(await say("Привет")) == "На сервере модели произошла ошибка."
    assert get_formats(server) == ["compact"]


@pytest.mark.parametrize("agent_data", [NATIVE])
async def test_native_device_tools_have_no_optional_arguments(say, server):
    server.script = lambda body: Says("Да.")
    await say("Привет")
    schemas = {
        tool["function"]["name"]: tool["function"]["parameters"]
        for tool in server.requests[0]["tools"]
    }
    assert {"HassTurnOn", "HassLightSet", "HassLightColor"} <= schemas.keys()
    with_optional = {
        name
        for name, schema in schemas.items()
        if schema["properties"].keys() - set(schema.get("required", ()))
    }
    assert {name for name in with_optional if "Timer" not in name} == {
        "GetLiveContext",
        "schedule_command",
    }


@pytest.mark.parametrize("agent_data", [NATIVE])
@pytest.mark.parametrize(
    ("utterance", "reply", "expected"),
    [
        ("Выключи свет в гостиной", Says(calls=(off(name="Свет (Гостиная)"),)), {"light.chandelier": "off", "light.floor_lamp": "off"}),
        ("Включи свет в спальне", Says('{"name": "HassTurnOn", "arguments": {"name": "Свет (Спальня)"}}'), {"light.sconce": "on"}),
        ("Сделай бра красным", Says(calls=(("HassLightColor", {"name": "Бра", "color": "red"}),)), {"light.sconce": {"state": "on", "rgb": [255, 0, 0]}}),
    ],
)  # fmt: skip
async def test_native_calls_take_labels(say, server, house, utterance, reply, expected):
    server.script = in_order(reply)
    await say(utterance)
    assert as_orders(await house.async_take_effects()) == expected


@pytest.mark.parametrize("agent_data", [NATIVE])
@pytest.mark.parametrize("supports_tool_calls", [True, False])
async def test_calls_are_inlined_only_for_a_template_that_drops_them(
    say, server, entry, supports_tool_calls
):
    server.supports_tool_calls = supports_tool_calls
    await entry.runtime_data.upkeep.async_tend()
    server.script = in_order(Says(calls=(on(name="Бра"),)), Says("Да."))
    await say("Точно?", after=await say("Включи бра"))
    message = server.requests[-1]["messages"][-4]
    if supports_tool_calls:
        assert message["tool_calls"][0]["function"] == {
            "name": "HassTurnOn",
            "arguments": '{"name":"Бра"}',
        }
    else:
        opening, call, closing = message["content"].split("\n")
        assert (opening, closing) == ("<tool_call>", "</tool_call>")
        assert json.loads(call) == {"name": "HassTurnOn", "arguments": {"name": "Бра"}}
        assert "tool_calls" not in message
