"""A simulated house, and one utterance to try in it."""

from dataclasses import dataclass, field
from typing import Any

from mashumaro.config import BaseConfig

from ..language.numbers import split_length

type Values = dict[str, Any]

TIMERS = "timer"
"""Stands where a device's id would, for all timers and delayed commands."""
TOOLS = "tool"
"""The same for the tools that only record their calls."""


class StrictKeys:
    """Makes a misspelt key in a file an error."""

    class Config(BaseConfig):
        """Read by mashumaro."""

        forbid_extra_keys = True
        # So that a new field changes neither stored runs nor the hashes of suites.
        omit_default = True


@dataclass(frozen=True, kw_only=True)
class Device(StrictKeys):
    """One entity. The domain of its id decides which values it has."""

    name: str
    room: str | None = None
    aliases: tuple[str, ...] = ()
    device_class: str | None = None
    values: Values = field(default_factory=dict)
    """Any kind also takes `available: false`, `broken: true` to fail every order, the `members`
    of a group or a scene, and `attributes` that it shows as they are."""
    exposed: bool = True
    features: tuple[str, ...] | None = None
    """Replaces the kind's usual ones: feature flags in lower case, or a light's colour modes."""


@dataclass(frozen=True, kw_only=True)
class Storey(StrictKeys):
    """A floor, where its place in the list and the house's aliases do not say enough."""

    level: int | None = None
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RecordedTool(StrictKeys):
    """What a model is told about a tool that the twin can't have."""

    name: str
    description: str | None = None
    schema: Values = field(default_factory=dict)
    integration: str | None = None
    read_only: bool = False


@dataclass(frozen=True, kw_only=True)
class RecordedOffer(StrictKeys):
    """The tools and the prompt of an integration or an LLM API."""

    prompt: str = ""
    tools: tuple[RecordedTool, ...] = ()


@dataclass(frozen=True, kw_only=True)
class House(StrictKeys):
    """Rooms, satellites and devices."""

    name: str
    language: str
    floors: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The rooms of each floor."""
    storeys: dict[str, Storey] = field(default_factory=dict)
    rooms: tuple[str, ...] = ()
    """The rooms that are on no floor."""
    aliases: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Other names of rooms and floors."""
    satellites: tuple[str, ...]
    """The rooms that have a voice satellite with timers."""
    devices: dict[str, Device]
    fahrenheit: bool = False
    time_zone: str = "UTC"
    assist_offers: dict[str, RecordedOffer] = field(default_factory=dict)
    """What other integrations add to Assist, by their domains."""
    apis: dict[str, RecordedOffer] = field(default_factory=dict)
    """The agent's other LLM APIs, by their ids."""

    @property
    def all_rooms(self) -> tuple[str, ...]:
        """Return the rooms of all floors, and the others."""
        return (*(room for rooms in self.floors.values() for room in rooms), *self.rooms)


@dataclass(frozen=True, kw_only=True)
class Timer(StrictKeys):
    """A timer. Home Assistant looks it up by the units that it was started with."""

    hours: int | None = None
    minutes: int | None = None
    seconds: int | None = None
    name: str | None = None
    paused: bool = False

    @classmethod
    def of(cls, seconds: int) -> Timer:
        """Return a running timer of some length."""
        units: Values = split_length(seconds)
        return cls(**units)


@dataclass(frozen=True, kw_only=True)
class Reference(StrictKeys):
    """One right reply: its calls, and what it says after them or instead."""

    calls: tuple[dict[str, Values], ...] = ()
    """Each is a tool's bare name with its arguments."""
    text: str = ""

    @property
    def tools(self) -> tuple[str, ...]:
        """Return the names of the tools that it calls."""
        return tuple(dict.fromkeys(tool for call in self.calls for tool in call))


@dataclass(frozen=True, kw_only=True)
class EarlierTurn(StrictKeys):
    """A turn that leads up to an utterance."""

    say: str
    reference: Reference | None = None
    """Stands in for the model, so that every model meets the same conversation."""


@dataclass(frozen=True, kw_only=True)
class Situation(StrictKeys):
    """What is said, where, and how the house stands at that moment."""

    say: str
    room: str | None = None
    """Whose satellite hears it. None is typed text."""
    given: dict[str, Values] = field(default_factory=dict)
    """Values that differ from the house file's, before any earlier turn."""
    running_timers: tuple[int, ...] = ()
    """Their lengths in seconds."""
    timers: tuple[Timer, ...] = ()
    """More timers, for when a length does not say enough."""
    earlier: tuple[EarlierTurn, ...] = ()
