"""Converts requests to the compact format, and its replies to tool calls."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import replace
from itertools import chain

from lru import LRU

from homeassistant.core import HomeAssistant
from homeassistant.helpers import llm
from homeassistant.helpers.json import json_dumps
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...llama.chat import ChatRequest, Delta, Generation, Message, Reply, ToolCall
from ..home.labels import TargetCatalog, sanitize_label
from ..prompt.corrections import describe_denial
from ..prompt.messages import (
    MAX_LINES,
    LoggedReply,
    LoggedTurn,
    ReplyLimits,
    ReplyStream,
    build_example_message,
    build_user_message,
    merge_messages,
    truncate_result,
)
from ..tools.registry import ToolRegistry
from .actions import DEVICE_ACTIONS, LINE_TOOLS, LIVE_CONTEXT, PARTIAL_MOVES
from .grammar import GrammarBuilder, format_grammar
from .notation import SEPARATOR, JsonTool, Notation

_GRAMMAR_RULES: HassKey[LRU[object, asyncio.Future[str]]] = HassKey(f"{DOMAIN}_grammar_rules")
_GRAMMAR_CACHE_SIZE = 8


def find_json_tools(catalog: TargetCatalog, tool_registry: ToolRegistry) -> dict[str, JsonTool]:
    """Return the visible tools that take their arguments in JSON, by label."""
    json_tools = {}
    for name in tool_registry.get_visible_tools():
        if name in LINE_TOOLS and not tool_registry.get_script_entity_id(name):
            continue
        spec = tool_registry.describe_tool(name)
        tool = JsonTool(name, " ".join(spec["description"].split()), spec["parameters"])
        script = catalog.by_entity_id.get(tool_registry.get_script_entity_id(name) or "")
        if not script or tool.schema.get("properties"):
            json_tools[script.label if script else sanitize_label(name)] = tool
    return json_tools


def describe_json_tools(catalog: TargetCatalog, json_tools: Mapping[str, JsonTool]) -> str:
    """Return a line for each tool, with its arguments and its purpose."""
    lines = [
        f"{label}{SEPARATOR}{json_dumps(tool.schema.get('properties', {}))} — {tool.description}"
        for label, tool in json_tools.items()
    ]
    return "\n".join([catalog.templates.other_tools, *lines]) if lines else ""


def describe_notation(catalog: TargetCatalog, tool_registry: ToolRegistry) -> str:
    """Return the instruction, with the actions that some entity of the house takes."""
    templates = catalog.templates
    words = dict.fromkeys(
        templates.actions[action.key][0]
        for action in DEVICE_ACTIONS
        if action.key not in PARTIAL_MOVES
        and tool_registry.has_tool(action.tool)
        and any(map(action.applies_to, catalog.index.by_domain))
    )
    return templates.compact_rules.format(actions=", ".join(words))


class CompactAdapter:
    """Sends example turns and a grammar in place of tool schemas."""

    def __init__(
        self,
        hass: HomeAssistant,
        system: str,
        catalog: TargetCatalog,
        tool_registry: ToolRegistry,
        json_tools: Mapping[str, JsonTool],
    ) -> None:
        """Initialize the adapter. The grammar allows the visible tools of `tool_registry`."""
        self._hass, self._system, self._catalog = hass, system, catalog
        self._tool_registry, self._json_tools = tool_registry, json_tools
        self._notation = Notation(hass, catalog, tool_registry, json_tools)
        self._templates = catalog.templates
        self._speech_prefix = catalog.templates.labels["speech"] + SEPARATOR
        self._expects_calls = True
        """False if the last request's speech, such as «Люстра: яркость 40», is an answer."""

    def format_turn(self, turn: LoggedTurn) -> Iterable[Message]:
        """Return the messages of `turn`. A past turn is reduced to the form of the examples."""
        if turn.utterance is not None:
            yield build_user_message(turn.user_context, turn.utterance)
        is_self_evident = False
        for reply in turn.replies:
            calls = [pair for pair in reply.calls if turn.is_current or not pair[1].error]
            if calls:
                # A small model would copy a denied line from its own message.
                if lines := self._format_calls(call for call, result in calls if not result.error):
                    yield {"role": "assistant", "content": lines}
                is_self_evident = not turn.is_current and not any(
                    self._has_output(call) for call, _ in calls
                )
                if not is_self_evident:
                    yield self._format_results(replace(reply, calls=calls), turn)
            elif reply.text and (not is_self_evident or reply.text.endswith("?")):
                yield {"role": "assistant", "content": self.format_speech(reply.text)}

    def format_speech(self, text: str) -> str:
        """Return `text` as a speech line."""
        return self._speech_prefix + text

    async def async_build_request(
        self, generation: Generation, messages: Sequence[Message], limits: ReplyLimits
    ) -> ChatRequest:
        """Return a request with the house's grammar."""
        self._expects_calls = limits.allows_actions and not limits.is_question
        prefix = [{"role": "system", "content": self._system}, *self._build_examples()]
        return ChatRequest(
            # The grammar applies from the first token, and leaves no room for reasoning.
            replace(generation, thinking=False),
            merge_messages([*prefix, *messages]),
            [],
            format_grammar(await self._async_get_rules(), limits),
            prefix_length=len(prefix),
        )

    async def decode_reply(self, stream: ReplyStream) -> ReplyStream:
        """Yield speech as it arrives. Lines are withheld, and become the reply's calls."""
        buffer, is_speech = "", False
        async with aclosing(stream):
            async for piece in stream:
                if isinstance(piece, Reply):
                    reply = self._decode_whole(piece, is_speech=is_speech)
                    if not (is_speech or piece.cut_off):
                        yield Delta(reply.text)
                    yield reply
                elif is_speech:
                    yield piece
                else:
                    buffer = (buffer + piece.text).lstrip()
                    text = buffer.removeprefix(self._speech_prefix)
                    is_speech = not (
                        self._may_be_line(text) and (text == buffer or self._expects_calls)
                    )
                    yield Delta(text if is_speech else "", piece.reasoning)

    def _decode_whole(self, reply: Reply, *, is_speech: bool) -> Reply:
        # A model may put the speech label before its lines.
        text = reply.text.lstrip().removeprefix(self._speech_prefix)
        if not is_speech and (calls := self._notation.parse_reply(text)):
            return replace(reply, text="", calls=tuple(calls))
        return replace(reply, text=self._notation.convert_to_speech(text))

    def decode_calls(self, calls: Sequence[ToolCall]) -> Sequence[ToolCall]:
        """Return `calls` unchanged."""
        return calls

    def _may_be_line(self, text: str) -> bool:
        """Return False for plain speech, which arrives if a proxy drops the grammar."""
        label, separator, _ = text.partition(SEPARATOR[0])
        if label.startswith(f"{self._templates.labels['timer']} ("):
            return True
        labels = chain(self._templates.labels.values(), self._json_tools, self._catalog.by_label)
        return any(
            known == label if separator else known.startswith(label) or f"{known} " == label
            for known in labels
        )

    def _build_examples(self) -> Iterator[Message]:
        templates = self._templates
        examples = [templates.other_tool_example] if self._tool_registry.has_other_apis else []
        for example in (*examples, *templates.compact_examples):
            is_speech = example.reply.startswith(self._speech_prefix)
            if (
                is_speech
                or example is templates.other_tool_example
                or self._tool_registry.has_tool(LIVE_CONTEXT)
            ):
                yield build_example_message(example, templates)
                yield {"role": "assistant", "content": example.reply}

    async def _async_get_rules(self) -> str:
        tool_names = frozenset(self._tool_registry.get_visible_tools())
        key = (self._catalog, tool_names, repr(self._json_tools))
        builds = self._hass.data.setdefault(_GRAMMAR_RULES, LRU(_GRAMMAR_CACHE_SIZE))
        if (build := builds.get(key)) is None:
            builder = GrammarBuilder(self._hass, self._catalog, tool_names, self._json_tools)
            build = builds[key] = self._hass.async_add_executor_job(builder.build_rules)
        # Other turns may be waiting for the same build.
        return await asyncio.shield(build)

    def _format_calls(self, calls: Iterable[ToolCall]) -> str:
        lines = [line for call in calls for line in self._notation.format_call(call)]
        return "\n".join(lines[:MAX_LINES])

    def _has_output(self, call: ToolCall) -> bool:
        return call.name not in LINE_TOOLS or self._tool_registry.is_read_only(call.name)

    def _format_results(self, reply: LoggedReply, turn: LoggedTurn) -> Message:
        parts = dict.fromkeys(self._format_result(call, result) for call, result in reply.calls)
        # With the utterance repeated, the message has the form that the examples teach.
        return build_user_message(truncate_result(" ".join(parts)), turn.utterance or "")

    def _format_result(self, call: ToolCall, result: llm.ToolResult) -> str:
        templates, line = self._templates, ", ".join(self._notation.format_call(call))
        if result.error:
            correction = describe_denial(result, self._catalog) or json_dumps(result.data)
            return f"{templates.denied.format(call=line)} {correction}"
        if call.name == LIVE_CONTEXT:
            return templates.candidates.format(devices=result.data.get("result"))
        output = json_dumps(result.data) if self._has_output(call) else ""
        return f"{templates.succeeded.format(call=line)} {output}".rstrip()
