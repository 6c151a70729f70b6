"""A reference reply in the place of a model's."""

from collections.abc import AsyncGenerator, Collection, Sequence
import json

from ..agent.guard.timers import START
from ..agent.prompt.tool_selection import map_to_offered_tools
from ..agent.tools.registry import get_bare_name
from ..llama.chat import ChatRequest, Delta, Message, Reply, ToolCall
from .house import Reference, Values

_CONFIRMATION = "Готово."


def build_reference_reply(reference: Reference, request: ChatRequest) -> Reply:
    """Return the calls under the names that a request offers, or the text once they are made."""
    if not reference.calls or has_results(request.messages):
        return Reply(text=reference.text or _CONFIRMATION)
    # A compact request has no tool schemas, and its adapter passes calls through.
    offered = [tool["function"]["name"] for tool in request.tools] or reference.tools
    calls = (_build_call(*pair, offered) for call in reference.calls for pair in call.items())
    return Reply(calls=tuple(calls))


def has_results(messages: Sequence[Message]) -> bool:
    """Return True if a request follows up on calls. A compact one repeats the utterance."""
    if messages[-1]["role"] == "tool":
        return True
    lines = [
        line
        for message in messages
        if message["role"] == "user"
        for line in message["content"].split("\n")
    ]
    utterances = [line for line in lines if not (line.startswith("(") or line.endswith(")"))]
    return len(utterances) > 1 and utterances[-1] == utterances[-2]


def _build_call(tool: str, arguments: Values, offered: Collection[str]) -> ToolCall:
    names = {get_bare_name(name): name for name in offered}
    if tool not in map_to_offered_tools([tool], names):
        tool, arguments = START, dict(arguments)
        arguments["conversation_command"] = arguments.pop("command", "")
    return ToolCall(names.get(tool, tool), json.dumps(arguments, ensure_ascii=False))


class ReferenceModel:
    """Answers every request with one reference."""

    def __init__(self, reference: Reference) -> None:
        """Take the reply to give."""
        self._reference = reference

    async def chat(self, request: ChatRequest) -> AsyncGenerator[Delta | Reply]:
        """Yield the reply."""
        reply = build_reference_reply(self._reference, request)
        yield Delta(reply.text)
        yield reply
