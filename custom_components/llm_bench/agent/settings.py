"""How an agent is configured."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any, Self

from homeassistant.const import CONF_LLM_HASS_API, CONF_PROMPT
from homeassistant.helpers import llm

from ..llama.chat import Generation

CONF_INSTANT = "instant_commands"
CONF_TOOLS = "tools"
CONF_CALL_FORMAT = "call_format"
CONF_SENSITIVE = "sensitive_entities"
CONF_CONFIRM = "confirm_sensitive"

MAX_TEMPERATURE = 2
# The server reads seeds as 32-bit numbers, and repeats count up from this one.
MAX_SEED = 2**31 - 1


class Pipeline(StrEnum):
    """What stands between the model and the house."""

    RAW = "raw"
    """Home Assistant's stock prompt and tools."""
    GUARDED = "guarded"
    """This agent, with the model deciding every case."""
    FULL = "full"
    """With instant commands too, as a house hears it by default."""
    HOME_ASSISTANT = "home_assistant"
    """In the twin only: Home Assistant's sentence matcher, with no model."""
    LLAMA_CPP = "llama_cpp"
    """In the twin only: Home Assistant's own integration for llama.cpp."""

    @property
    def is_ours(self) -> bool:
        """Tell whether this agent's prompt and guard take part."""
        return self in (Pipeline.GUARDED, Pipeline.FULL)


class ToolList(StrEnum):
    """Which tools the model is shown. All but the first two are for evaluation."""

    FULL = "full"
    ROUTED = "routed"
    CLASSIC = "classic"
    ORACLE = "oracle"
    NONE = "none"


class CallFormat(StrEnum):
    """How the model writes a call."""

    AUTO = "auto"
    NATIVE = "native"
    COMPACT = "compact"


def get_default_call_format(pipeline: Pipeline) -> CallFormat:
    """Return the default format of `pipeline`. Only this agent's own have a choice."""
    return CallFormat.AUTO if pipeline.is_ours else CallFormat.NATIVE


class Padding(StrEnum):
    """What fills a list up beside the right tools."""

    SIMILAR = "similar"
    UNRELATED = "unrelated"


@dataclass(frozen=True, kw_only=True)
class Oracle:
    """A list that is sure to have the right tools."""

    size: int = 20
    padding: Padding = Padding.SIMILAR
    needed: tuple[str, ...] = ()
    """The bare names of those that the present case needs."""


@dataclass(frozen=True, kw_only=True)
class AgentSettings:
    """Everything that decides an agent's behaviour."""

    generation: Generation
    instructions: str = ""
    apis: tuple[str, ...] = (llm.LLM_API_ASSIST,)
    pipeline: Pipeline = Pipeline.GUARDED
    sensitive_entities: tuple[str, ...] = ()
    """Guarded like locks, besides those that are known to be sensitive."""
    confirm_sensitive: bool = False
    tools: ToolList = ToolList.FULL
    call_format: CallFormat = CallFormat.AUTO
    oracle: Oracle = Oracle()

    @property
    def controls_the_house(self) -> bool:
        """Tell whether the agent has Assist's tools."""
        return llm.LLM_API_ASSIST in self.apis

    @property
    def is_compact(self) -> bool:
        """Return True if the model writes compact calls."""
        if self.call_format is not CallFormat.AUTO:
            return self.call_format is CallFormat.COMPACT
        # The grammar leaves no room for reasoning, and the notation is made for devices.
        is_reasoning = self.generation.thinking or self.generation.remedies.always_thinks
        return self.pipeline.is_ours and self.controls_the_house and not is_reasoning

    @classmethod
    def from_subentry_data(cls, data: Mapping[str, Any]) -> Self:
        """Read an agent's stored data. A missing key has its default."""
        generation = {key.name: data[key.name] for key in fields(Generation) if key.name in data}
        return cls(
            generation=Generation(**generation),
            instructions=data.get(CONF_PROMPT, cls.instructions),
            apis=tuple(data.get(CONF_LLM_HASS_API, cls.apis)),
            pipeline=Pipeline.FULL if data.get(CONF_INSTANT, True) else Pipeline.GUARDED,
            sensitive_entities=tuple(data.get(CONF_SENSITIVE, cls.sensitive_entities)),
            confirm_sensitive=data.get(CONF_CONFIRM, cls.confirm_sensitive),
            tools=ToolList(data.get(CONF_TOOLS, cls.tools)),
            call_format=CallFormat(data.get(CONF_CALL_FORMAT, cls.call_format)),
        )
