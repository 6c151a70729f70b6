"""A few short requests that find a model's known faults, and the remedies for them."""

from dataclasses import replace
from enum import StrEnum
import re
import time
from typing import Any

from ..llama.chat import ChatRequest, Generation, Remedies, Reply
from ..llama.client import LlamaClient
from ..llama.errors import Fault, LlamaError
from ..llama.schemas.checking import read_json

_TOKENS = 96
_SLOW_SECONDS, _SLOW_REQUESTS = 3, 2
_SUM = "Сколько будет два плюс два? Ответь одним числом."
_FOUR = re.compile(r"\b(?:4|четыре|four)\b", re.IGNORECASE)
# Longer than a sliding window of 1,024 tokens.
_LONG_TEXT = "\n".join(f"Room {number} has {number % 7} lamps." for number in range(140))
_TOOL = {
    "type": "function",
    "function": {
        "name": "turn_on",
        "description": "Turns on a device.",
        "parameters": {
            "type": "object",
            "properties": {"name": {"type": "string"}},
            "required": ["name"],
        },
    },
}
_ANSWER = {"colour": "teal"}
_SCHEMA = {
    "type": "object",
    "properties": {"colour": {"enum": [_ANSWER["colour"]]}},
    "required": ["colour"],
    "additionalProperties": False,
}


class Finding(StrEnum):
    """A fault. The values are also keys of translated advice."""

    KEEPS_THINKING = "keeps_thinking"
    SENSELESS = "senseless"
    NO_TOOL_CALLS = "no_tool_calls"
    IGNORES_SCHEMA = "ignores_schema"
    BREAKS_ON_CACHE = "breaks_on_cache"
    CLIENT_WAITS = "client_waits"


class Probe:
    """One look at a model. It starts with no remedies, so that a mended server loses them."""

    def __init__(self, client: LlamaClient, generation: Generation) -> None:
        """Ask nothing yet."""
        self.remedies = Remedies()
        self._client, self._slow = client, 0
        self._generation = Generation(
            model=generation.model, timeout=generation.timeout, max_tokens=_TOKENS
        )

    async def async_run(self) -> tuple[Finding, ...]:
        """Return the findings. Only a server that is gone raises LlamaError."""
        first = await self._async_ask(_SUM)
        thinks = bool(first and (first.reasoning.strip() or "<think>" in first.text))
        if thinks:
            self.remedies = replace(self.remedies, always_thinks=True)
            first = await self._async_ask(_SUM)
        if breaks := await self._async_breaks_on_cache():
            self.remedies = replace(self.remedies, no_cache=True)
        call = await self._async_ask("Turn on the lamp.", tools=[_TOOL])
        typed = await self._async_ask("Name a colour, in JSON.", schema=_SCHEMA)
        found = {
            Finding.KEEPS_THINKING: thinks,
            Finding.SENSELESS: not (first and _FOUR.search(first.text)),
            Finding.NO_TOOL_CALLS: not (call and call.calls),
            Finding.IGNORES_SCHEMA: not _obeys(typed),
            Finding.BREAKS_ON_CACHE: breaks,
            Finding.CLIENT_WAITS: self._slow >= _SLOW_REQUESTS,
        }
        return tuple(finding for finding, is_so in found.items() if is_so)

    async def _async_breaks_on_cache(self) -> bool:
        """Look only for silence: a wrong remedy would cost the house a minute a command."""
        if not _says_anything(await self._async_ask("Say hello.", _LONG_TEXT, tokens=8)):
            return False
        cached = await self._async_ask(_SUM, _LONG_TEXT, tokens=8)
        if not (cached and cached.tokens.cached) or _says_anything(cached):
            return False
        return _says_anything(await self._async_ask(_SUM, _LONG_TEXT, tokens=8, no_cache=True))

    async def _async_ask(
        self,
        words: str,
        system: str = "",
        *,
        tokens: int = _TOKENS,
        no_cache: bool = False,
        **more: Any,
    ) -> Reply | None:
        remedies = replace(self.remedies, no_cache=no_cache or self.remedies.no_cache)
        generation = replace(self._generation, max_tokens=tokens, remedies=remedies)
        messages = [{"role": "system", "content": system}] if system else []
        messages.append({"role": "user", "content": words})
        started = time.perf_counter()
        try:
            reply = await self._client.reply(replace(ChatRequest(generation, messages, []), **more))
        except LlamaError as err:
            if err.fault is Fault.INVALID_AUTH:
                raise
            return None
        worked = reply.prompt_seconds + reply.writing_seconds
        self._slow += time.perf_counter() - started - worked > max(_SLOW_SECONDS, worked / 2)
        return reply


def _says_anything(reply: Reply | None) -> bool:
    return bool(reply and (reply.text + reply.reasoning).strip())


def _obeys(reply: Reply | None) -> bool:
    try:
        return bool(reply and read_json(reply.text) == _ANSWER)
    except ValueError:
        return False
