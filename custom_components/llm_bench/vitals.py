"""An agent's figures from its recent turns."""

from collections import deque
from collections.abc import Callable

from .agent.turn import Turn
from .llama.chat import Tokens

_TURNS_KEPT = 50
_PERCENT = 100


class Vitals:
    """What the agent's sensors show. None means that nothing has been measured yet."""

    def __init__(self) -> None:
        """Start with no turns."""
        self.listeners: set[Callable[[], None]] = set()
        self.latency: float | None = None
        self.headroom: int | None = None
        self.stops = 0
        self.prompts: deque[Tokens] = deque(maxlen=_TURNS_KEPT)
        self._were_instant: deque[bool] = deque(maxlen=_TURNS_KEPT)

    @property
    def cache_hits(self) -> float | None:
        """Return the per cent of the recent prompts' tokens that the server had cached."""
        total = sum(tokens.cached + tokens.read for tokens in self.prompts)
        return _share(sum(tokens.cached for tokens in self.prompts), total)

    @property
    def instant(self) -> float | None:
        """Return the per cent of the recent turns that needed no model."""
        return _share(sum(self._were_instant), len(self._were_instant))

    def note(self, turn: Turn, seconds: float, context_size: int | None) -> None:
        """Take in a turn that has ended."""
        self.latency = round(seconds, 3)
        self._were_instant.append(turn.was_instant)
        for past in turn.rounds:
            self.prompts.append(tokens := past.reply.tokens)
            self.stops += sum(one.stopped is not None for one in past.interventions)
            if context_size and tokens != Tokens():
                self.headroom = context_size - tokens.cached - tokens.read - tokens.written
        for listener in self.listeners:
            listener()


def _share(part: int, whole: int) -> float | None:
    return round(_PERCENT * part / whole, 1) if whole else None
