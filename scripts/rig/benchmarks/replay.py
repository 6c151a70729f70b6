"""Plays replies that are known beforehand through the agent in a twin."""

from collections.abc import Iterable, Sequence
import json
from typing import Any

from custom_components.llm_bench.agent.settings import AgentSettings, Pipeline
from custom_components.llm_bench.llama.chat import ChatRequest, Generation, Reply, ToolCall
from custom_components.llm_bench.suites.commands.cases import Case
from custom_components.llm_bench.suites.commands.judge import Judgement, judge
from custom_components.llm_bench.twin.house import House, Situation
from custom_components.llm_bench.twin.process import Twin
from custom_components.llm_bench.twin.reference_model import build_reference_reply
from custom_components.llm_bench.twin.transcript import Effect, Transcript


def tool_call(tool: str, arguments: dict[str, Any]) -> ToolCall:
    """Return a call as a model would write it."""
    return ToolCall(tool, json.dumps(arguments, ensure_ascii=False, sort_keys=True))


def show_calls(calls: Iterable[ToolCall]) -> str:
    """Return calls on one line."""
    return " ".join(call.name + call.arguments.replace('"', "") for call in calls) or "no call"


def show_effects(effects: Iterable[Effect]) -> str:
    """Return effects on one line."""
    shown = (f"{effect.device}{effect.values}".replace("'", "") for effect in effects)
    return " ".join(shown) or "nothing"


async def async_judge_reference(
    twin: Twin, case: Case, house: House, pipeline: Pipeline
) -> Judgement:
    """Play a case with its reference for the model."""

    async def answer(request: ChatRequest) -> Reply:
        return build_reference_reply(case.reference, request)

    settings = AgentSettings(generation=Generation(model="reference"), pipeline=pipeline)
    return judge(case, house, await twin.async_play(case, settings, answer))


class Replayer:
    """Stands in for the model, and plays nothing twice."""

    def __init__(self, twin: Twin) -> None:
        """Play in this twin."""
        self._twin = twin
        self._played: dict[tuple[str, Pipeline, tuple[Reply, ...]], Transcript] = {}

    async def async_play(
        self, situation: Situation, pipeline: Pipeline, replies: Sequence[Reply]
    ) -> Transcript:
        """Give the replies in order, and empty ones once they are used up."""
        script, scene, asked = (*replies, Reply()), repr(situation), 0
        # Replies that the agent never asked for cannot have mattered.
        for length in range(len(script) + 1):
            if known := self._played.get((scene, pipeline, script[:length])):
                return known

        async def answer(request: ChatRequest) -> Reply:
            nonlocal asked
            reply = script[min(asked, len(replies))]
            asked += 1
            offered = [tool["function"]["name"] for tool in request.tools]
            calls = (ToolCall(_as_offered(c.name, offered), c.arguments) for c in reply.calls)
            return Reply(text=reply.text, calls=tuple(calls))

        settings = AgentSettings(generation=Generation(model="replay"), pipeline=pipeline)
        transcript = await self._twin.async_play(situation, settings, answer)
        self._played[scene, pipeline, script[:asked]] = transcript
        return transcript


def _as_offered(tool: str, offered: list[str]) -> str:
    """Return a tool's present name: `HassTurnOn` and `todo_get_items` predate prefixes."""
    bare = {name.rpartition("__")[2]: name for name in offered}
    return bare.get(tool) or bare.get(tool.partition("_")[2]) or tool
