"""Splits Home Assistant's chat log into turns, with their metadata."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from homeassistant.components import conversation
from homeassistant.helpers import intent

type Turns = Sequence[Sequence[conversation.Content]]


@dataclass(frozen=True)
class Proposal:
    """A step that the user was asked to confirm."""

    tool: str
    entity_id: str
    values: dict[str, Any]


@dataclass(frozen=True)
class Memo:
    """What later turns need to know about a reply."""

    note: str = ""
    """It is repeated with its question, since a changed history would have to be read again."""
    touched: tuple[str, ...] = ()
    """The ids of the devices that the conversation switched last."""
    proposals: tuple[Proposal, ...] = ()
    device_id: str | None = None
    time: float = 0
    was_instant: bool = False


def last_memo(turns: Turns) -> Memo:
    """Return the memo that the last turn ended with."""
    for content in reversed(turns[-1] if turns else ()):
        if isinstance(content, conversation.AssistantContent) and isinstance(content.native, Memo):
            return content.native
    return Memo()


def split_turns(log: Sequence[conversation.Content]) -> list[list[conversation.Content]]:
    """Group a log into turns, each starting with the user's words."""
    turns: list[list[conversation.Content]] = []
    for content in log:
        if isinstance(content, conversation.SystemContent):
            continue
        if not turns or isinstance(content, conversation.UserContent):
            turns.append([])
        turns[-1].append(content)
    return turns


def get_response_speech(response: intent.IntentResponse) -> str:
    """Return what a response says aloud."""
    return str(response.speech.get("plain", {}).get("speech", ""))
