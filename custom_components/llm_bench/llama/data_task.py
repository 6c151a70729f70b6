"""Gets text or valid data out of a model, or says why not."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
import json
from typing import Any

from .chat import ChatRequest, Generation, Message, Reply
from .schemas.checking import Checker, Schema, SchemaError, read_json
from .schemas.patterns import MAX_REPEAT
from .schemas.safe import Bounds, make_safe

LEAST_TOKENS = 2048
MAX_INSTRUCTIONS = 500_000
BOUNDS = Bounds(string=MAX_REPEAT, items=200)

_TRIES = 2
_REQUEST = "Answer with JSON alone, in the language of the request, valid against this schema:"
_CORRECTION = "That is not valid: {problem}\nWrite the whole JSON again, corrected."


class TaskError(Exception):
    """A task gave nothing that can be used."""

    def __init__(self, key: str, detail: object = "") -> None:
        """Name the message that explains it."""
        super().__init__(key, detail)
        self.key, self.detail = key, str(detail)


@dataclass(frozen=True)
class DataTask:
    """One set of instructions. A failure is a TaskError or a LlamaError."""

    send: Callable[[ChatRequest], Awaitable[Reply]]
    generation: Generation
    system: str
    instructions: str

    async def async_text(self) -> str:
        """Return a whole answer in words."""
        return await self._async_ask([{"role": "user", "content": self.instructions}], None)

    async def async_data(self, schema: Schema, objection: Callable[[Any], str | None]) -> Any:
        """Return a valid value. The model gets to mend what the grammar can't enforce."""
        try:
            return await self._async_data(schema, objection)
        except SchemaError as err:
            raise TaskError("task_bad_structure", err) from err

    async def _async_data(self, schema: Schema, objection: Callable[[Any], str | None]) -> Any:
        checker = await asyncio.to_thread(Checker, schema)
        safe = await asyncio.to_thread(make_safe, checker, BOUNDS)
        shown = json.dumps(schema, ensure_ascii=False, separators=(",", ":"))
        messages = [{"role": "user", "content": f"{self.instructions}\n\n{_REQUEST}\n{shown}"}]
        for _ in range(_TRIES):
            text, problem = await self._async_ask(messages, safe.schema), None
            try:
                value = read_json(text)
            except ValueError as err:
                problem = str(err)
            problem = problem or await asyncio.to_thread(checker.problem, value) or objection(value)
            if not problem:
                _refuse_if_cut(value)
                return value
            messages += [
                {"role": "assistant", "content": text},
                {"role": "user", "content": _CORRECTION.format(problem=problem)},
            ]
        raise TaskError("task_invalid", problem)

    async def _async_ask(self, messages: list[Message], schema: Schema | None) -> str:
        if len(self.instructions) > MAX_INSTRUCTIONS:
            raise TaskError("task_too_large", MAX_INSTRUCTIONS)
        limit = max(self.generation.max_tokens, LEAST_TOKENS)
        messages = [{"role": "system", "content": self.system}, *messages]
        generation = replace(self.generation, max_tokens=limit)
        reply = await self.send(ChatRequest(generation, messages, [], schema=schema))
        if reply.cut_off:
            raise TaskError("task_cut_off", reply.tokens.written)
        if not reply.text.strip():
            raise TaskError("task_empty")
        return reply.text.strip()


def _refuse_if_cut(value: Any) -> None:
    """Treat a value that fills a bound of ours as one that the grammar has cut short."""
    size = Bounds.of(value)
    for found, limit in ((size.string, BOUNDS.string), (size.items, BOUNDS.items)):
        if found >= limit:
            raise TaskError("task_too_long", limit)
