"""Runs suites for one agent, with a recording in place of the model."""

from collections.abc import AsyncGenerator
from dataclasses import replace
from functools import partial

from custom_components.llm_bench.agent.calls.printed import take_calls
from custom_components.llm_bench.agent.settings import AgentSettings, CallFormat, Pipeline
from custom_components.llm_bench.evaluation.run import Attempt, Run, Sitting, Try
from custom_components.llm_bench.llama.chat import ChatRequest, Generation, Reply
from custom_components.llm_bench.llama.errors import LlamaError
from custom_components.llm_bench.suites.exams.examiners import EXAMINERS
from custom_components.llm_bench.suites.exams.tasks import Answer, Asker
from custom_components.llm_bench.twin.process import Answerer, async_twin

from .recording import Recording

AGENTS = {
    "compact": (Pipeline.GUARDED, CallFormat.COMPACT),
    "native": (Pipeline.GUARDED, CallFormat.NATIVE),
    "llama_cpp": (Pipeline.LLAMA_CPP, CallFormat.NATIVE),
}
PROMPT_AGENT = "model"
"""Stands for the agent in suites that prompt the model directly."""


def build_settings(agent: str, model: str) -> AgentSettings:
    """Return the default settings of `agent`, a key of AGENTS."""
    pipeline, call_format = AGENTS[agent]
    return AgentSettings(
        generation=Generation(model=model), pipeline=pipeline, call_format=call_format
    )


async def run_command_suites(run: Run, recording: Recording) -> AsyncGenerator[Try]:
    """Yield the result of each command case of `run`."""
    for suite_name, suite in run.suites.items():
        for house_name, house in suite.houses.items():
            cases = [case for case in suite.cases if case.house == house_name]
            async with async_twin(house) as twin:
                # The stock prompt names the room, so each change of room costs it the cache.
                for case in sorted(cases, key=lambda case: case.room or ""):
                    key = (run.agent, suite_name, case.id)
                    answerer = recording.create_answerer(key)
                    if run.settings.pipeline is Pipeline.LLAMA_CPP:
                        answerer = partial(_async_parse_tagged_calls, answerer)
                    transcript = await twin.async_play(case, run.settings, answerer)
                    transcript = replace(
                        transcript, seconds=transcript.seconds + recording.seconds[key]
                    )
                    yield Attempt(
                        suite=suite_name, case=case.id, seed=Generation.seed, transcript=transcript
                    )


async def run_prompt_suites(run: Run, recording: Recording) -> AsyncGenerator[Try]:
    """Yield the result of each case of `run` that prompts the model directly."""
    for suite_name, exam in run.exams.items():
        for task in exam.tasks:
            answerer = recording.create_answerer((PROMPT_AGENT, suite_name, task.id))
            asker = Asker(
                partial(_async_complete, answerer),
                _async_skip_count,
                run.settings.generation,
                run.modes,
            )
            answers = dict(await EXAMINERS[task.kind].async_ask(task, asker))
            yield Sitting(suite=suite_name, case=task.id, seed=Generation.seed, answers=answers)


async def _async_parse_tagged_calls(answerer: Answerer, request: ChatRequest) -> Reply:
    """Do what the server does for a template with tool calls. Without it llama_cpp runs nothing."""
    reply = await answerer(replace(request, may_inline_calls=True))
    if reply.calls or "<tool_call>" not in reply.text:
        return reply
    calls, text = take_calls(reply.text, lambda _: False)
    return replace(reply, text=text.strip(), calls=tuple(calls))


async def _async_complete(answerer: Answerer, request: ChatRequest) -> Answer:
    try:
        reply = await answerer(request)
    except LlamaError as err:
        return Answer(problem=err.fault, problem_detail=err.detail)
    return Answer(reply=reply, seconds=reply.prompt_seconds + reply.writing_seconds)


async def _async_skip_count(text: str) -> None:
    """Report no token count, which would need the server."""
