"""Every reference reply of the built-in suites can be written in the notation."""

import json

import pytest

from custom_components.llm_bench.llama.chat import ToolCall
from custom_components.llm_bench.suites.commands.cases import Part
from custom_components.llm_bench.suites.commands.effects import Fit, compare
from custom_components.llm_bench.suites.files.loading import load_house, load_suite
from custom_components.llm_bench.twin.furnish import SimulatedHouse
from rig.scripted import Says

from .gbnf import compile_grammar
from .test_grammar import UNLIMITED


@pytest.fixture
async def house(core, house_name):
    simulated = SimulatedHouse(core, load_house(house_name))
    await simulated.async_furnish()
    simulated.hold_delayed_commands()
    return simulated


@pytest.mark.parametrize(
    ("suite_name", "house_name"),
    [("commands", "demo"), *(("commands_hard", name) for name in ("flat", "cottage", "estate"))],
)
async def test_references_keep_their_effects(
    say, server, house, build_notation, suite_name, house_name
):
    server.script = lambda body: Says("Что именно?")
    await say(UNLIMITED)
    grammar, notation = compile_grammar(server.requests[0]["grammar"]), await build_notation()
    cases = [
        case
        for case in load_suite(suite_name).narrowed(Part.DEV).cases
        if case.house == house_name and case.accept
    ]
    assert len(cases) > 30
    for case in cases:
        await house.async_arrange(case)
        calls = (
            ToolCall(tool, json.dumps(call[tool])) for call in case.reference.calls for tool in call
        )
        text = "\n".join(line for call in calls for line in notation.format_call(call))
        assert grammar.fullmatch(text), case.id
        parsed = notation.parse_reply(text)
        if any("Timer" in call.name or call.name == "schedule_command" for call in parsed):
            # These need the speaker's satellite, so the arguments stand for the effects.
            assert [call.name for call in parsed] == [
                tool for call in case.reference.calls for tool in call
            ]
            continue
        for call in parsed:
            await notation._tool_registry.async_call(call)
        effects = await house.async_take_effects()
        assert any(compare(outcome, case.allow, effects) is Fit.WHOLE for outcome in case.accept), (
            case.id
        )
