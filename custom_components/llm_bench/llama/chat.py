"""What is sent to a model, and what comes back."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
import re
from typing import Any, Protocol

import orjson

type Message = dict[str, Any]
type ToolSpec = dict[str, Any]

# Thoughts get room of their own, so that they don't use up the answer's.
THINKING_TOKENS, LEAST_THINKING_TOKENS = 2048, 1024

_CALL_BLOCK = '<tool_call>\n{{"name": "{name}", "arguments": {arguments}}}\n</tool_call>'
_CONTROL_TOKEN = re.compile(r"<[^\s<>]{1,64}>|\[/?[A-Z][A-Z_]{2,30}\]")
_PLAIN_BRACKETS = str.maketrans("<>[]", "‹›()")


@dataclass(frozen=True, kw_only=True)
class Remedies:
    """What each request does about a model's faults."""

    always_thinks: bool = False
    """Thinking can't be turned off, so it is kept short and given room."""
    no_cache: bool = False
    """The model falls silent on a cached prompt."""


@dataclass(frozen=True, kw_only=True)
class Generation:
    """Which model answers, and how."""

    model: str
    temperature: float = 0.0
    top_p: float = 1.0
    seed: int = 42
    max_tokens: int = 512
    thinking: bool = False
    parallel_tool_calls: bool = True
    timeout: int = 120
    """Seconds that the server may pass without any progress."""
    remedies: Remedies = Remedies()

    @property
    def token_limit(self) -> int:
        """Return how many tokens the model may write, thoughts included."""
        if self.thinking:
            return self.max_tokens + THINKING_TOKENS
        return self.max_tokens + LEAST_THINKING_TOKENS * self.remedies.always_thinks


@dataclass(frozen=True)
class ChatRequest:
    """One request for a reply."""

    generation: Generation
    messages: list[Message]
    tools: list[ToolSpec]
    grammar: str = ""
    """In GBNF. The server takes none together with tools."""
    schema: dict[str, Any] | None = None
    """A JSON Schema for the server's grammar. The model is not shown it."""
    tools_vary: bool = False
    """The tools were chosen for these words, so no prompt is worth keeping warm after another."""
    prefix_length: int = 1
    """The number of leading messages that are the same in every turn."""
    may_inline_calls: bool = False
    """Calls in `messages` are written as text if the chat template would drop them."""

    @property
    def prefix(self) -> object:
        """Return all that decides the prompt up to the first utterance."""
        rest = () if self.tools_vary else (self.messages[: self.prefix_length], self.tools)
        return self.generation.model, self.generation.thinking, self.generation.remedies, *rest

    def body(self, *, template_supports_calls: bool = True) -> dict[str, Any]:
        """Return the JSON body for the chat endpoint."""
        generation, messages = self.generation, _as_plain_text(self.messages)
        if self.may_inline_calls and not template_supports_calls:
            messages = [*map(_inline_calls, messages)]
        template: dict[str, Any] = {"enable_thinking": generation.thinking}
        if generation.remedies.always_thinks and not generation.thinking:
            # Older builds ignore this at the top of the body.
            template["reasoning_effort"] = "low"
        body = {
            "model": generation.model,
            "messages": messages,
            "temperature": generation.temperature,
            "top_p": generation.top_p,
            "seed": generation.seed,
            "max_tokens": generation.token_limit,
            "chat_template_kwargs": template,
            "stream": True,
            "stream_options": {"include_usage": True},
            # Progress events tell a long prompt from a stalled server.
            "return_progress": True,
        }
        if generation.remedies.no_cache:
            body["cache_prompt"] = False
        if self.grammar:
            body["grammar"] = self.grammar
        if self.schema is not None:
            wrapped = {"name": "answer", "schema": self.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": wrapped}
        if self.tools:
            body["tools"] = _as_plain_text(self.tools)
            body["parallel_tool_calls"] = generation.parallel_tool_calls
        return body


def _inline_calls(message: Message) -> Message:
    """Write the calls of `message` into its content, in the tags that most models know."""
    functions = (call["function"] for call in message.get("tool_calls", ()))
    blocks = [_CALL_BLOCK.format_map(function) for function in functions]
    if not blocks:
        return message
    return {
        "role": message["role"],
        "content": "\n".join(filter(None, [message.get("content"), *blocks])),
    }


def _as_plain_text(value: Any) -> Any:
    """Disarm whatever looks like a control token: the server obeys them in any text."""
    if isinstance(value, str):
        return _CONTROL_TOKEN.sub(lambda found: found[0].translate(_PLAIN_BRACKETS), value)
    if isinstance(value, list):
        return [_as_plain_text(item) for item in value]
    if isinstance(value, dict):
        # A changed pattern would be another regular expression.
        return {
            key: item if key == "pattern" and isinstance(item, str) else _as_plain_text(item)
            for key, item in value.items()
        }
    return value


@dataclass(frozen=True)
class ToolCall:
    """A call as the model wrote it."""

    name: str
    arguments: str

    def parsed_arguments(self) -> dict[str, Any] | None:
        """Return the arguments, or None if they are not a usable JSON object."""
        try:
            parsed = orjson.loads(self.arguments.strip() or "{}")
            # It reads deeper nesting than it writes, and a call goes back out as history.
            orjson.dumps(parsed)
        except orjson.JSONDecodeError, orjson.JSONEncodeError:
            return None
        return parsed if isinstance(parsed, dict) else None


@dataclass(frozen=True)
class Tokens:
    """The cost of a reply."""

    read: int = 0
    """Prompt tokens that the server had to process."""
    cached: int = 0
    """Prompt tokens that it reused."""
    written: int = 0


@dataclass(frozen=True)
class Delta:
    """A piece of a reply that is still being written."""

    text: str = ""
    reasoning: str = ""


@dataclass(frozen=True, kw_only=True)
class Reply:
    """A whole reply."""

    text: str = ""
    reasoning: str = ""
    calls: tuple[ToolCall, ...] = ()
    cut_off: bool = False
    """The model did not end it by itself, so even a call that looks whole may not be."""
    tokens: Tokens = Tokens()
    prompt_seconds: float = 0.0
    writing_seconds: float = 0.0


class ChatModel(Protocol):
    """Whatever can answer a chat request."""

    def chat(self, request: ChatRequest) -> AsyncGenerator[Delta | Reply]:
        """Yield the pieces and then the whole reply, or raise LlamaError."""
