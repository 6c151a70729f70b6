"""Decoding of a streamed chat reply."""

from collections import defaultdict
from http import HTTPStatus
from typing import Any

import orjson

from .chat import Delta, Reply, Tokens, ToolCall
from .errors import Fault, LlamaError, reported_error

_COMPLETE = ("stop", "tool_calls")
_MAX_AMOUNT = 1e12


class ReplyDecoder:
    """Assembles one reply from the lines of a server-sent event stream."""

    def __init__(self) -> None:
        """Start with an empty reply."""
        self.done = False
        self.unread_tokens = 0
        """The prompt tokens that the server has yet to read, by its last progress event."""
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._names: defaultdict[int, list[str]] = defaultdict(list)
        self._arguments: defaultdict[int, list[str]] = defaultdict(list)
        self._finish_reason: str | None = None
        self._tokens = Tokens()
        self._prompt_seconds = self._writing_seconds = 0.0

    def feed(self, line: bytes) -> Delta | None:
        """Take a line. Return what it adds, or None if it is no event, as a ping is not."""
        field, _, payload = line.strip().partition(b":")
        if field != b"data":
            return None
        if payload.strip() == b"[DONE]":
            self.done = True
            return Delta()
        try:
            return self._take_chunk(orjson.loads(payload))
        except (ValueError, TypeError, AttributeError, LookupError) as err:
            raise LlamaError(Fault.UNEXPECTED_REPLY, "A malformed event in the stream") from err

    def reply(self) -> Reply:
        """Return the reply once the stream has ended."""
        if self._finish_reason is None:
            raise LlamaError(Fault.UNREACHABLE, "The stream ended in mid-reply")
        return Reply(
            text="".join(self._text),
            reasoning="".join(self._reasoning),
            calls=tuple(
                ToolCall("".join(name), "".join(self._arguments[index]))
                for index, name in sorted(self._names.items())
            ),
            cut_off=self._finish_reason not in _COMPLETE,
            tokens=self._tokens,
            prompt_seconds=self._prompt_seconds,
            writing_seconds=self._writing_seconds,
        )

    def _take_chunk(self, chunk: dict[str, Any]) -> Delta:
        if "error" in chunk:
            raise reported_error(HTTPStatus.INTERNAL_SERVER_ERROR, chunk["error"])
        progress = chunk.get("prompt_progress") or {}
        self.unread_tokens = max(
            int(_amount(progress, "total") - _amount(progress, "processed")), 0
        )
        if timings := chunk.get("timings"):
            self._take_timings(timings)
        if not chunk.get("choices"):
            return Delta()
        choice = chunk["choices"][0]
        self._finish_reason = choice.get("finish_reason") or self._finish_reason
        delta = choice.get("delta") or {}
        for call in delta.get("tool_calls") or ():
            index, function = int(call["index"]), call.get("function") or {}
            self._names[index].append(_text(function, "name"))
            self._arguments[index].append(_text(function, "arguments"))
        piece = Delta(_text(delta, "content"), _text(delta, "reasoning_content"))
        self._text.append(piece.text)
        self._reasoning.append(piece.reasoning)
        return piece

    def _take_timings(self, timings: dict[str, Any]) -> None:
        counts = (int(_amount(timings, key)) for key in ("prompt_n", "cache_n", "predicted_n"))
        self._tokens = Tokens(*counts)
        self._prompt_seconds = _amount(timings, "prompt_ms") / 1000
        self._writing_seconds = _amount(timings, "predicted_ms") / 1000


def _amount(timings: dict[str, Any], key: str) -> float:
    """Refuse a figure that could not be stored, such as infinity."""
    if not abs(amount := float(timings.get(key) or 0)) < _MAX_AMOUNT:
        raise ValueError(key)
    return amount


def _text(holder: dict[str, Any], key: str) -> str:
    value = holder.get(key) or ""
    if not isinstance(value, str):
        raise TypeError(key)
    return value
