"""Names shared across the integration."""

from enum import StrEnum
from typing import Final

from homeassistant.util.signal_type import SignalType

DOMAIN: Final = "llm_bench"
SUBENTRY_AGENT: Final = "conversation"
EVENT_EVAL_FINISHED: Final = f"{DOMAIN}_eval_finished"
EVENT_TUNE_FINISHED: Final = f"{DOMAIN}_tune_finished"
EVENT_BENCHMARK_FINISHED: Final = f"{DOMAIN}_benchmark_finished"
EVENT_TOURNAMENT_FINISHED: Final = f"{DOMAIN}_tournament_finished"

CONF_KEEP_DAYS: Final = "keep_days"
DEFAULT_KEEP_DAYS: Final = 365
CONF_REMEMBER: Final = "remember_commands"


class Topic(StrEnum):
    """What has changed, on any server."""

    PROGRESS = "progress"
    RESULTS = "results"
    TURNS = "turns"


SIGNAL_CHANGED: Final[SignalType[Topic]] = SignalType(f"{DOMAIN}_changed")
