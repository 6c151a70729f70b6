"""Decides for which models `call_format: auto` means native calls."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from .settings import AgentSettings, CallFormat
from .turn import Turn

# One server error may be an accident.
_MAX_REJECTIONS = 2


class CallFormatResolver:
    """Remembers the models that reject the grammar, and those that `tune` found better without."""

    def __init__(self) -> None:
        """Initialize the resolver with no such model."""
        self.tuned_native_models: Collection[str] = ()
        self._rejection_counts: Counter[str] = Counter()

    def resolve_settings(self, settings: AgentSettings, model: str) -> AgentSettings:
        """Return `settings`, with `native` in place of `auto` if `model` needs it."""
        is_native = (
            model in self.tuned_native_models or self._rejection_counts[model] >= _MAX_REJECTIONS
        )
        if settings.call_format is CallFormat.AUTO and is_native:
            return replace(settings, call_format=CallFormat.NATIVE)
        return settings

    def record_turn(self, turn: Turn, model: str) -> None:
        """Count the consecutive turns in which `model` answered only without the grammar."""
        if turn.rounds and turn.is_grammar_rejected:
            self._rejection_counts[model] += 1
        elif turn.rounds and turn.request and turn.request.grammar:
            del self._rejection_counts[model]
