"""Raises and clears a server's repair issues."""

from collections import deque
from collections.abc import Sequence
import math
from typing import TYPE_CHECKING

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .agent.prompt import token_budget
from .agent.turn import Turn
from .const import DOMAIN
from .llama.chat import Tokens

if TYPE_CHECKING:
    from homeassistant.components.assist_pipeline import Pipeline

_TURNS_WATCHED, _MISSES_TOLERATED = 5, 2
# The words with their note, a call, its result and the answer.
_TURN_TOKENS = token_budget.USER_CONTEXT + 650
_USUAL_CONTEXT = 8192


class Alerts:
    """The issues of one server."""

    def __init__(self, hass: HomeAssistant, entry_id: str, address: str) -> None:
        """Start with none."""
        self._hass, self._entry_id, self._address = hass, entry_id, address
        self._missed: deque[bool] = deque(maxlen=_TURNS_WATCHED)
        self._raised: set[str] = set()
        self._refused: tuple[int, int] | None = None
        """The size of the last prompt, if the server refused it, and that of its context."""

    @callback
    def async_note_turn(self, turn: Turn, context_size: int | None, *, is_cached: bool) -> None:
        """Watch for a cache that keeps missing, and for a prompt that did not fit."""
        if turn.error and turn.error.sizes:
            self._refused = turn.error.sizes
            self.async_note_sizes(None, None)
        # A reply from the reply cache has no tokens.
        if not turn.rounds or turn.rounds[0].reply.tokens == Tokens():
            return
        self._refused, tokens = None, turn.rounds[0].reply.tokens
        # A routed list of tool schemas is meant to change.
        is_cached &= not (turn.request and turn.request.tools_vary)
        self._missed.append(is_cached and tokens.cached < tokens.read)
        if sum(self._missed) <= _MISSES_TOLERATED:
            self._drop("cache_misses")
        else:
            context = 2 * (context_size or _USUAL_CONTEXT)
            self._raise(
                "cache_misses", misses=sum(self._missed), turns=len(self._missed), context=context
            )

    @callback
    def async_note_sizes(self, prefix_tokens: int | None, context_size: int | None) -> None:
        """Compare what a turn needs with what the server gives."""
        if self._refused and context_size in (None, self._refused[1]):
            prefix_tokens, context_size = self._refused
        if prefix_tokens is None or context_size is None:
            return
        if (needed := prefix_tokens + _TURN_TOKENS) <= context_size:
            self._drop("context_too_small")
        else:
            enough = max(2 ** math.ceil(math.log2(needed)), _USUAL_CONTEXT)
            self._raise("context_too_small", needed=needed, available=context_size, context=enough)

    @callback
    def async_note_pipelines(self, pipelines: Sequence[Pipeline]) -> None:
        """Offer to turn off the setting that lets Home Assistant act before the guard."""
        wanted = {f"prefer_local_{one.id}": one for one in pipelines if one.prefer_local_intents}
        for name in {name for name in self._raised if name.startswith("prefer_local")} - {*wanted}:
            self._drop(name)
        for name, pipeline in wanted.items():
            self._raised.add(name)
            ir.async_create_issue(
                self._hass,
                DOMAIN,
                f"{name}_{self._entry_id}",
                data={"pipeline_id": pipeline.id},
                is_fixable=True,
                severity=ir.IssueSeverity.WARNING,
                translation_key="prefer_local",
                translation_placeholders={"pipeline": pipeline.name},
            )

    @callback
    def async_clear(self) -> None:
        """Remove every issue."""
        for name in list(self._raised):
            self._drop(name)

    def _raise(self, name: str, **figures: int) -> None:
        self._raised.add(name)
        ir.async_create_issue(
            self._hass,
            DOMAIN,
            f"{name}_{self._entry_id}",
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key=name,
            translation_placeholders={"address": self._address}
            | {key: str(value) for key, value in figures.items()},
        )

    def _drop(self, name: str) -> None:
        self._raised.discard(name)
        ir.async_delete_issue(self._hass, DOMAIN, f"{name}_{self._entry_id}")
