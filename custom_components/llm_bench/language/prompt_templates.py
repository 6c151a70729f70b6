"""The text that is addressed to the model, in one language."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, kw_only=True)
class ExampleTurn:
    """An example of a user message and its reply."""

    say: str
    area: str = ""
    """The speaker's area."""
    candidates: str = ""
    alternatives: str = ""
    levels: str = ""
    reply: str = ""
    """Lines of the compact notation, or the speech of a native example."""
    call: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The tool and arguments of a native example."""


@dataclass(frozen=True, kw_only=True)
class PromptTemplates:
    """One file of `data/prompts`."""

    role: str
    language: str
    native_rules: str
    compact_rules: str
    no_control: str
    house: str
    large_house: str
    unlisted_sensors: str
    more_devices: str
    empty_house: str
    no_room: str
    glossary: str
    other_tools: str
    speaker_room: str
    candidates: str
    alternatives: str
    missing: str
    unchanged: str
    """Spoken for a reply that leaves every device as it is."""
    refusal: str
    """Spoken for a line that refuses."""
    no_timers: str
    clock: str
    no_call: str
    """For a reply that claimed an action and made no call."""
    succeeded: str
    denied: str
    expected: str
    corrections: dict[str, str]
    """By the reason of a denial."""
    labels: dict[str, str]
    """The labels of the lines that have no device."""
    groups: dict[str, list[str]]
    whole_house: str
    domains: dict[str, str]
    """By device class or domain, for an entity whose name does not say what it is."""
    states: dict[str, str]
    attributes: dict[str, str]
    actions: dict[str, list[str]]
    """The words of each action. The first is the one that the prompt uses."""
    keywords: dict[str, str]
    duration_units: dict[str, list[str]]
    compact_examples: list[ExampleTurn]
    other_tool_example: ExampleTurn
    native_examples: list[ExampleTurn]
