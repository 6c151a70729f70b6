"""The native call format: the chat template's own `tool_calls`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import aclosing
from dataclasses import replace
from itertools import count
from typing import override

from homeassistant.helpers.json import json_dumps

from ...llama.chat import ChatRequest, Generation, Message, Reply, ToolCall
from ..calls import tools
from ..home.labels import TargetCatalog
from ..tools.registry import ToolRegistry, get_bare_name
from ..tools.schemas import LIGHT_COLOR
from .corrections import describe_denial
from .messages import (
    LoggedReply,
    LoggedTurn,
    ReplyLimits,
    ReplyStream,
    build_example_message,
    build_user_message,
    merge_messages,
    truncate_result,
)

_LOCATION_KEYS = ("area", "floor", "domain", "device_class")


class StockAdapter:
    """Sends calls and results unchanged, as Home Assistant's own agents do."""

    def __init__(self, system: str, tool_registry: ToolRegistry) -> None:
        """Initialize the adapter for a system prompt and its tools."""
        self._system, self._tool_registry = system, tool_registry

    def format_turn(self, turn: LoggedTurn) -> Iterable[Message]:
        """Return the messages of `turn`."""
        if turn.utterance is not None:
            yield build_user_message(turn.user_context, turn.utterance)
        for reply in turn.replies:
            yield from self._format_reply(reply, turn)

    def format_speech(self, text: str) -> str:
        """Return `text` unchanged."""
        return text

    async def async_build_request(
        self, generation: Generation, messages: Sequence[Message], limits: ReplyLimits
    ) -> ChatRequest:
        """Return a request with the tools' schemas."""
        prefix = [{"role": "system", "content": self._system}, *self._build_examples()]
        return ChatRequest(
            generation,
            _assign_call_ids(merge_messages([*prefix, *messages])),
            self._tool_registry.build_specs(),
            prefix_length=len(prefix),
        )

    def decode_reply(self, stream: ReplyStream) -> ReplyStream:
        """Return `stream` unchanged."""
        return stream

    def decode_calls(self, calls: Sequence[ToolCall]) -> Sequence[ToolCall]:
        """Return `calls` unchanged."""
        return calls

    def _build_examples(self) -> Iterable[Message]:
        return ()

    def _format_reply(self, reply: LoggedReply, turn: LoggedTurn) -> Iterator[Message]:
        yield _build_assistant_message(reply.text, [call for call, _ in reply.calls])
        for _, result in reply.calls:
            content = json_dumps({"data": result.data, "error": result.error})
            yield {"role": "tool", "content": content}


class NativeAdapter(StockAdapter):
    """Adds examples, and lets one `name` argument select any entity or group by its label."""

    def __init__(
        self,
        system: str,
        tool_registry: ToolRegistry,
        catalog: TargetCatalog | None,
        *,
        tools_vary: bool,
    ) -> None:
        """Initialize the adapter. `catalog` is None without Assist."""
        super().__init__(system, tool_registry)
        self._catalog, self._tools_vary = catalog, tools_vary

    @override
    async def async_build_request(
        self, generation: Generation, messages: Sequence[Message], limits: ReplyLimits
    ) -> ChatRequest:
        request = await super().async_build_request(generation, messages, limits)
        return replace(request, tools_vary=self._tools_vary, may_inline_calls=True)

    @override
    async def decode_reply(self, stream: ReplyStream) -> ReplyStream:
        async with aclosing(stream):
            async for piece in stream:
                yield (
                    replace(piece, calls=self.decode_calls(piece.calls))
                    if isinstance(piece, Reply)
                    else piece
                )

    @override
    def decode_calls(self, calls: Sequence[ToolCall]) -> tuple[ToolCall, ...]:
        return tuple(decoded for call in calls for decoded in self._decode_call(call))

    @override
    def _build_examples(self) -> Iterator[Message]:
        if not self._catalog:
            return
        templates, visible = self._catalog.templates, self._tool_registry.get_visible_tools()
        for example in templates.native_examples:
            if not example.call.keys() <= visible.keys():
                continue
            yield build_example_message(example, templates)
            for tool, arguments in example.call.items():
                yield _build_assistant_message("", [ToolCall(tool, json_dumps(arguments))])
                yield {"role": "tool", "content": json_dumps({"success": [arguments["name"]]})}
            yield _build_assistant_message(example.reply, [])

    @override
    def _format_reply(self, reply: LoggedReply, turn: LoggedTurn) -> Iterator[Message]:
        calls = [self._encode_call(call) for call, _ in reply.calls]
        corrections = [describe_denial(result, self._catalog) for _, result in reply.calls]
        if self._catalog and calls and all(corrections):
            # After a tool result a small model apologises. Given the utterance again, it calls.
            denied = self._catalog.templates.denied
            parts = (
                f"{denied.format(call=call.name + call.arguments)} {correction}"
                for call, correction in zip(calls, corrections, strict=True)
            )
            if turn.is_current:
                yield build_user_message(truncate_result(" ".join(parts)), turn.utterance or "")
            return
        yield _build_assistant_message(reply.text, calls)
        for (_, result), correction in zip(reply.calls, corrections, strict=True):
            data = {"error": correction} if correction else result.data
            yield {"role": "tool", "content": truncate_result(json_dumps(data))}

    def _encode_call(self, call: ToolCall) -> ToolCall:
        arguments, spec = (
            call.parsed_arguments() or {},
            tools.DEVICE_TOOLS.get(get_bare_name(call.name)),
        )
        if not (spec and self._catalog) or spec.required == "area":
            return call
        if not (target := self._catalog.find_target(arguments, spec.domains)):
            return call
        values = {key: value for key, value in arguments.items() if key not in _LOCATION_KEYS}
        name = LIGHT_COLOR if call.name == tools.LIGHT_SET and "color" in values else call.name
        return ToolCall(name, json_dumps({"name": target.label} | values | {"name": target.label}))

    def _decode_call(self, call: ToolCall) -> list[ToolCall]:
        name, arguments = (
            tools.LIGHT_SET if call.name == LIGHT_COLOR else call.name,
            call.parsed_arguments(),
        )
        if not (self._catalog and arguments and get_bare_name(name) in tools.DEVICE_TOOLS):
            return [ToolCall(name, call.arguments)]
        target = self._catalog.by_label.get(label := str(arguments.get("name")))
        if not target or target.arguments == {"name": label} or name == tools.CLEAN_AREA:
            return [ToolCall(name, call.arguments)]
        values = {key: value for key, value in arguments.items() if key != "name"}
        filters = self._catalog.build_filters(target, target.entities)
        return [ToolCall(name, json_dumps(values | selector)) for selector in filters]


def _build_assistant_message(text: str, calls: Sequence[ToolCall]) -> Message:
    tool_calls = [{"type": "function", "function": vars(call)} for call in calls]
    return {"role": "assistant", "content": text} | ({"tool_calls": tool_calls} if calls else {})


def _assign_call_ids(messages: Iterable[Message]) -> list[Message]:
    """Give the calls sequential ids, for a repeatable prompt. Mistral needs nine characters."""
    call_ids, result_ids = ((f"call{number:05}" for number in count()) for _ in range(2))
    numbered = []
    for message in messages:
        if "tool_calls" in message:
            numbered.append(
                message
                | {"tool_calls": [{"id": next(call_ids), **call} for call in message["tool_calls"]]}
            )
        elif message["role"] == "tool":
            numbered.append(message | {"tool_call_id": next(result_ids)})
        else:
            numbered.append(message)
    return numbered
