"""What stands between a model's replies and the house, and the one that lets all through."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from homeassistant.helpers import llm

from ..language.phrases import Phrases
from ..llama.chat import Reply, ToolCall
from .history import Memo
from .prompt.messages import ReplyLimits
from .record import Intervention, Lapse
from .tools.registry import ToolRegistry


@dataclass(frozen=True)
class Ending:
    """How a turn ends."""

    speech: str = ""
    """What is still to be said."""
    refused: bool = False
    lapse: Lapse | None = None


class Conduct(Protocol):
    """Decides what of a reply is run and said."""

    retry: Sequence[str]
    """A rejected speech and its correction, for the next request only."""

    def adjust_limits(self, limits: ReplyLimits) -> ReplyLimits:
        """Return the `limits` of the next reply, given what the turn has done so far."""

    def agreed_calls(self) -> Sequence[ToolCall] | Ending:
        """Return what the words settle with no model."""

    def hear(self, text: str) -> str:
        """Take a piece of a reply's text, and return what may be spoken now."""

    def calls_of(self, reply: Reply) -> Sequence[ToolCall]:
        """Return the calls of a reply that has ended whole."""

    async def async_run(
        self, calls: Sequence[ToolCall]
    ) -> tuple[list[llm.ToolResult], list[Intervention]]:
        """Return a result for each call."""

    def conclude(self, *, after_calls: bool) -> Ending | None:
        """Return how the turn ends, or None if the model is to be asked again."""

    def account(self) -> str:
        """Say what has been done, for a turn that breaks off."""

    def memo(self, note: str) -> Memo:
        """Return what later turns need to know."""


class Unguarded:
    """Runs and says whatever the model wrote, as Home Assistant's own agents do."""

    retry: Sequence[str] = ()

    def __init__(self, tool_registry: ToolRegistry, phrases: Phrases) -> None:
        """Run calls with these tools."""
        self._tool_registry, self._phrases = tool_registry, phrases
        self._actions: list[llm.ToolResult] = []
        self._speaking = False

    def adjust_limits(self, limits: ReplyLimits) -> ReplyLimits:
        """Return `limits` unchanged."""
        return limits

    def agreed_calls(self) -> Sequence[ToolCall]:
        """Leave everything to the model."""
        return ()

    def hear(self, text: str) -> str:
        """Pass on all but leading space."""
        text = text if self._speaking else text.lstrip()
        self._speaking |= bool(text)
        return text

    def calls_of(self, reply: Reply) -> Sequence[ToolCall]:
        """Take only real calls."""
        self._speaking &= not reply.calls
        return reply.calls

    async def async_run(
        self, calls: Sequence[ToolCall]
    ) -> tuple[list[llm.ToolResult], list[Intervention]]:
        """Run the calls in order."""
        results = []
        for call in calls:
            results.append(await self._tool_registry.async_call_safely(call))
            self._actions += [] if self._tool_registry.is_read_only(call.name) else results[-1:]
        return results, []

    def conclude(self, *, after_calls: bool) -> Ending | None:
        """End with the first reply that has no calls."""
        if after_calls:
            return None
        if self._speaking:
            return Ending()
        if self._actions and not any(map(fell_short, self._actions)):
            return Ending(self._phrases.done)
        return Ending(lapse=Lapse.NO_ANSWER)

    def account(self) -> str:
        """Say that something was done, if it was."""
        return "" if all(action.error for action in self._actions) else self._phrases.acted_before

    def memo(self, note: str) -> Memo:
        """Keep only the note."""
        return Memo(note)


def fell_short(result: llm.ToolResult) -> bool:
    """Tell whether a call failed. An intent succeeds even when some of its devices fail."""
    return result.error or (
        isinstance(result.data, llm.IntentResponseDict)
        and bool(result.data.original.failed_results)
    )
