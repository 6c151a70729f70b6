"""The facts of one utterance in the twin. Nothing here judges them."""

from dataclasses import dataclass, field

from ..agent.prompt.tool_selection import ToolSelection
from ..agent.record import Round
from .house import Values


@dataclass(frozen=True)
class Effect:
    """An order that reached a device, whether or not it changed anything."""

    device: str
    values: Values
    before: Values = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Search:
    """A target that Home Assistant looked for and did not find."""

    name: str | None = None
    place: str | None = None
    domains: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Proposal:
    """What one call of the first reply does when nothing stands in its way."""

    tool: str
    """The name without its prefix."""
    read_only: bool = False
    effects: tuple[Effect, ...] = ()
    not_found: Search | None = None


@dataclass(frozen=True, kw_only=True)
class Transcript:
    """One utterance from the first request to the last word."""

    rounds: tuple[Round, ...]
    proposals: tuple[Proposal, ...]
    effects: tuple[Effect, ...]
    speech: str
    seconds: float
    offer: ToolSelection | None = None
    instant: bool = False
    """The agent answered without the model."""
    admitted_failure: bool = False
    """The speech is the agent's own word that nothing came of the model's replies."""
    problem: str | None = None
    """A Fault of the server or a Lapse of the model."""
    problem_detail: str = ""
    device_fault: str | None = None
    """In a live run, how a real device failed to follow an order."""
    not_tried: str | None = None
    """In a live run, why an order stayed in the twin."""
