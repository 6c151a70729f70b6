"""The last turns of a server's agents, in memory alone."""

from collections import deque
from dataclasses import dataclass, field
from datetime import datetime

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from .agent.guard.hearing import MAX_CHARACTERS
from .agent.history import get_response_speech
from .agent.home.snapshot import async_speaker_area
from .agent.record import Round
from .agent.turn import Turn
from .const import SIGNAL_CHANGED, Topic

_KEPT, _MAX_EARLIER = 50, 3


@dataclass(frozen=True, kw_only=True)
class RecentTurn:
    """What was said, and what came of it."""

    id: str = field(default_factory=lambda: ulid_now().lower())
    time: datetime = field(default_factory=dt_util.utcnow)
    agent: str
    conversation_id: str | None
    say: str
    earlier: list[str]
    """The words before these in their conversation."""
    room: str | None
    path: str
    seconds: float
    speech: str
    rounds: list[Round]


class Recent:
    """Forgets the oldest turn for each new one."""

    def __init__(self, hass: HomeAssistant, *, is_on: bool) -> None:
        """Start with none."""
        self.turns = deque[RecentTurn](maxlen=_KEPT if is_on else 0)
        self._hass = hass

    @callback
    def async_note(
        self,
        said: conversation.ConversationInput,
        turn: Turn,
        result: conversation.ConversationResult,
        seconds: float,
    ) -> None:
        """Take in a turn that has ended."""
        area_id = async_speaker_area(self._hass, said)
        area = ar.async_get(self._hass).async_get_area(area_id or "")
        earlier = [one.say for one in self.turns if one.conversation_id == result.conversation_id]
        self.turns.append(
            RecentTurn(
                agent=said.agent_id,
                conversation_id=result.conversation_id,
                say=said.text[:MAX_CHARACTERS],
                earlier=earlier[-_MAX_EARLIER:],
                room=area.name if area else None,
                path="failed" if turn.problem else "instant" if turn.was_instant else "model",
                seconds=seconds,
                speech=get_response_speech(result.response),
                rounds=turn.rounds,
            )
        )
        async_dispatcher_send(self._hass, SIGNAL_CHANGED, Topic.TURNS)
