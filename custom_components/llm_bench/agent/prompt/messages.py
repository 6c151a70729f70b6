"""Converts Home Assistant's chat log to the messages of a request."""

from collections.abc import AsyncGenerator, Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from homeassistant.components import conversation
from homeassistant.helpers import llm
from homeassistant.helpers.json import json_dumps

from ...language.prompt_templates import ExampleTurn, PromptTemplates
from ...llama.chat import ChatRequest, Delta, Generation, Message, Reply, ToolCall
from ..history import Turns, last_memo
from . import token_budget

MAX_LINES = 12
_MAX_INSTANT_TURNS = 2

type ReplyStream = AsyncGenerator[Delta | Reply]


@dataclass(frozen=True)
class LoggedReply:
    """One assistant message, with the result of each call that ran."""

    text: str
    calls: Sequence[tuple[ToolCall, llm.ToolResult]] = ()


@dataclass(frozen=True)
class LoggedTurn:
    """An utterance and the replies to it."""

    utterance: str | None
    """None if the assistant started the conversation."""
    user_context: str
    replies: Sequence[LoggedReply]
    is_current: bool = False


@dataclass(frozen=True)
class ReplyLimits:
    """What the next reply may contain. Only a format with a grammar enforces it."""

    max_lines: int = MAX_LINES
    allows_actions: bool = True
    allows_queries: bool = True
    allows_tools: bool = True
    """Scripts, scenes and the tools that take JSON."""
    allows_speech: bool = True
    allows_delay: bool = True
    allows_amount: bool = True
    allows_keep: bool = True
    is_question: bool = False


NO_LIMITS = ReplyLimits()
SPEECH_ONLY = ReplyLimits(allows_actions=False, allows_queries=False, allows_tools=False)


class CallAdapter(Protocol):
    """Converts requests to one call format, and its replies to calls of Home Assistant's tools."""

    def format_turn(self, turn: LoggedTurn) -> Iterable[Message]:
        """Return the messages of `turn`."""

    def format_speech(self, text: str) -> str:
        """Return the content of an assistant message that speaks `text`."""

    async def async_build_request(
        self, generation: Generation, messages: Sequence[Message], limits: ReplyLimits
    ) -> ChatRequest:
        """Return a request with the prefix and then `messages`."""

    def decode_reply(self, stream: ReplyStream) -> ReplyStream:
        """Yield the speech of `stream` as it arrives, and then the reply with its calls."""

    def decode_calls(self, calls: Sequence[ToolCall]) -> Sequence[ToolCall]:
        """Return `calls`, which may have been printed as text, as Home Assistant takes them."""


def parse_turns(turns: Turns, user_context: str) -> list[LoggedTurn]:
    """Return `turns` as plain data. `user_context` is that of the last."""
    logged = []
    for turn in turns:
        results = {
            content.tool_call_id: content.result
            for content in turn
            if isinstance(content, conversation.ToolResultContent)
        }
        replies = (
            LoggedReply(
                content.content or "",
                # A cancelled turn can leave calls that never ran.
                [
                    (ToolCall(call.tool_name, json_dumps(call.tool_args)), results[call.id])
                    for call in content.tool_calls or ()
                    if call.id in results
                ],
            )
            for content in turn
            if isinstance(content, conversation.AssistantContent)
        )
        is_current = turn is turns[-1]
        logged.append(
            LoggedTurn(
                turn[0].content if isinstance(turn[0], conversation.UserContent) else None,
                user_context if is_current else last_memo([turn]).note,
                [reply for reply in replies if reply.text or reply.calls],
                is_current,
            )
        )
    return logged


def select_turns(turns: Turns, adapter: CallAdapter) -> Turns:
    """Return the turns that fit the history's budget.

    Old turns are dropped many at once, since the server reads everything after a cut again.
    """
    is_instant = [last_memo([turn]).was_instant for turn in turns[:-1]] + [False]
    kept, sizes = list[Sequence[conversation.Content]](), list[int]()
    for index, logged in enumerate(parse_turns(turns, "")[:-1]):
        # The server has cached no instant turn, and each would cost a second to read.
        if all(is_instant[index : index + _MAX_INSTANT_TURNS + 1]):
            continue
        kept.append(turns[index])
        sizes.append(token_budget.estimate_tokens(json_dumps([*adapter.format_turn(logged)])))
        if sum(sizes) > token_budget.HISTORY:
            while len(kept) > 1 and sum(sizes) > token_budget.HISTORY // 2:
                del kept[0], sizes[0]
    return [*kept, turns[-1]]


def build_user_message(user_context: str, utterance: str) -> Message:
    """Return the message for `utterance`, with `user_context` in brackets before it."""
    lines = (user_context and f"({user_context})", utterance)
    return {"role": "user", "content": "\n".join(filter(None, lines))}


def build_example_message(example: ExampleTurn, templates: PromptTemplates) -> Message:
    """Return the user message of `example`, in the form that real ones have."""
    parts = (
        example.area and templates.speaker_room.format(room=example.area),
        example.candidates and templates.candidates.format(devices=example.candidates),
        example.alternatives and templates.alternatives.format(devices=example.alternatives),
        example.levels,
    )
    return build_user_message(" ".join(part for part in parts if part), example.say)


def merge_messages(messages: Iterable[Message]) -> list[Message]:
    """Join consecutive messages of one role, since some chat templates demand alternation."""
    merged: list[Message] = []
    for message in messages:
        if merged and merged[-1]["role"] == message["role"] != "tool":
            content = "\n".join(filter(None, (merged[-1]["content"], message["content"])))
            merged[-1] = message | {"content": content}
        else:
            merged.append(message)
    return merged


def truncate_result(text: str) -> str:
    """Return a tool's result within its token budget."""
    if token_budget.estimate_tokens(text) <= token_budget.RESULT:
        return text
    return (
        f"{token_budget.truncate_to_tokens(text, token_budget.RESULT)}… (cut short: ask for less)"
    )
