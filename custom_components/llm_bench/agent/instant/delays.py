"""An order that is put off: «через 10 минут выключи свет»."""

from dataclasses import replace

from ...language.meanings import Mark
from ..guard import timers
from ..guard.hearing import Hearing
from .accounting import Doubt, is_idle, require
from .devices import device_steps
from .timers import Call, in_units

_MAX_DELAY_WORDS = 12
_EDGE_MARKS = " ,.;:!?—–-"


def delayed_call(hearing: Hearing) -> Call:
    """Return the call that schedules the rest of the words, or raise Doubt."""
    # «Включи свет и через час выключи» has a part for now.
    require(all(one.later for one in hearing.reading.requests), "partly now")
    start, end, seconds = _delay(hearing)
    # Later it is heard in a new conversation, so it must be clear by itself.
    rest = replace(hearing, last=None, touched=frozenset()).without_run(start, end)
    device_steps(rest)
    # «Подожди минуту и включи чайник».
    end += start == 0 and "and" in rest.reading.terms[0].number_words
    halves = (hearing.quote(0, start), hearing.quote(end, len(hearing.words)))
    command = " ".join(filter(None, (half.strip(_EDGE_MARKS) for half in halves)))
    require(command, "an odd spelling")
    return timers.SCHEDULE, {"command": command, **in_units(seconds)}


def _delay(hearing: Hearing) -> tuple[int, int, float]:
    """Find the longest run of words that is a delay and nothing else."""
    words = hearing.words
    for length in range(min(len(words), _MAX_DELAY_WORDS), 1, -1):
        for start in range(len(words) - length + 1):
            terms = hearing.index.terms_of(words[start : start + length])
            if len(terms) == 2 and not any(map(is_idle, terms)):  # noqa: PLR2004
                after, duration = terms
                if Mark.AFTER in after.marks and duration.seconds:
                    return start, start + length, duration.seconds
    raise Doubt("no plain delay")
