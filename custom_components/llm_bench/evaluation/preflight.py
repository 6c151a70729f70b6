"""Checks that come before a run's first case."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import PurePosixPath
import re
from typing import Any

import orjson

from ..agent.settings import AgentSettings, Pipeline
from ..llama.chat import ChatRequest, Reply
from ..llama.client import Catalogue, LlamaClient
from ..llama.errors import Fault, LlamaError
from ..suites.commands.cases import Case, Suite
from ..suites.exams.tasks import Exam
from ..twin.process import Twin
from .cards import SUITE_ENCODER
from .run import Fingerprint, RunError

# A call, its result and the spoken answer must fit after the prompt.
ANSWER_TOKENS = 512
# The time in a note differs from run to run, and makes no other prompt of it.
_CLOCK = re.compile(rb"\d{4}-\d\d-\d\d \d\d:\d\d [A-Za-z]+")


def find_model(catalogue: Catalogue, name: str) -> str:
    """Return the server's id for a model, which may be named with or without `.gguf`.

    A single-model server answers to any name, which would credit the wrong model.
    """
    if name in catalogue.models:
        return name
    matches = [model for model in catalogue.models if _stem(model) == _stem(name)]
    if len(matches) != 1:
        raise RunError("unknown_model", model=name, models=", ".join(catalogue.models))
    return matches[0]


class Preflight:
    """Measures a suite's prompts house by house, without running the model."""

    def __init__(self, client: LlamaClient, suite: Suite) -> None:
        """Measure nothing yet."""
        self._client, self._suite = client, suite
        self._suite_hash = ""
        self._requests: dict[str, list[ChatRequest]] = {}
        self._sizes: list[int] = []

    async def async_check(
        self, twin: Twin, cases: Sequence[Case], settings: AgentSettings, context_size: int | None
    ) -> RunError | None:
        """Return the error for prompts that do not fit the context."""
        self._suite_hash = self._suite_hash or await asyncio.to_thread(
            lambda: _digest(SUITE_ENCODER.encode(self._suite))
        )
        if context_size is None:
            return None
        # Mostly the room and the words differ between cases.
        longest = {case.room: case for case in sorted(cases, key=lambda case: len(case.say))}
        requests = [
            await _async_first_request(twin, longest[room], settings)
            for room in sorted(longest, key=str)
        ]
        self._requests[cases[0].house] = requests
        try:
            tokens = max([await self._client.count_tokens(request) for request in requests])
        except LlamaError as err:
            # A proxy may pass the chat endpoint and hide the others.
            if err.fault is not Fault.UNEXPECTED_REPLY:
                raise
            return None
        self._sizes.append(tokens)
        if (needed := tokens + ANSWER_TOKENS) <= context_size:
            return None
        return RunError("prompt_too_long", tokens=tokens, needed=needed, context=context_size)

    def fingerprint(self) -> Fingerprint:
        """Describe what has been measured so far."""
        requests = [request for own in self._requests.values() for request in own]
        messages = orjson.dumps([request.messages for request in requests])
        return Fingerprint(
            suite_hash=self._suite_hash,
            prompt_hash=sha256(_CLOCK.sub(b"", messages)).hexdigest(),
            tools_hash=_digest([request.grammar or request.tools for request in requests]),
            prompt_tokens=max(self._sizes, default=None),
        )


def exam_fingerprint(exam: Exam) -> Fingerprint:
    """Describe an exam, whose prompts are a part of it. This blocks."""
    return Fingerprint(
        suite_hash=_digest(exam.tasks),
        prompt_hash=_digest([task.prompt for task in exam.tasks]),
        tools_hash=_digest([]),
        prompt_tokens=None,
    )


async def _async_first_request(twin: Twin, case: Case, settings: AgentSettings) -> ChatRequest:
    requests = []

    async def intercept(request: ChatRequest) -> Reply:
        requests.append(request)
        return Reply(text=".")

    if settings.pipeline is Pipeline.FULL:
        settings = replace(settings, pipeline=Pipeline.GUARDED)
    transcript = await twin.async_play(replace(case, earlier=()), settings, intercept)
    if not requests:
        raise RunError("bad_instructions", detail=transcript.problem_detail)
    return requests[0]


def _stem(model: str) -> str:
    return PurePosixPath(model.strip()).name.removesuffix(".gguf").casefold()


def _digest(value: Any) -> str:
    return sha256(orjson.dumps(value)).hexdigest()
