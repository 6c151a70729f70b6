"""Timers, and commands that run when a timer ends."""

from collections.abc import Mapping
from typing import Any

from ...language.clauses import Mood
from ...language.lexicon import lexicon_for
from ...language.meanings import Mark, Verb
from ...language.numbers import SECONDS_IN, split_length, value_of
from ...language.reading import find_terms
from ...language.request import Request
from ..calls.arguments import Note, read_number
from ..calls.stop import Reason, Stop
from ..home.scope import Scope, find_scope
from . import verbs
from .devices import NOT_ASKED
from .hearing import MAX_CHARACTERS, Hearing, read_words, split
from .sensitive import UNNAMED, Caution

START, SCHEDULE, CANCEL_ALL = "HassStartTimer", "schedule_command", "HassCancelAllTimers"
_CANCELLING = {Verb.OFF, Verb.REMOVE, Verb.STOP, Verb.COMPLETE, Verb.CLEAN, Verb.MUTE}
ASKED_BY = {
    START: {Verb.ON, Verb.SET, Verb.ADD},
    SCHEDULE: set(Verb),
    "HassCancelTimer": _CANCELLING,
    CANCEL_ALL: _CANCELLING,
    "HassIncreaseTimer": {Verb.MORE, Verb.ADD, Verb.RAISE, Verb.SET},
    "HassDecreaseTimer": {Verb.LESS, Verb.REMOVE, Verb.LOWER},
    "HassPauseTimer": {Verb.PAUSE, Verb.STOP},
    "HassUnpauseTimer": {Verb.RESUME, Verb.ON},
}
_COMMAND_KEYS = ("conversation_command", "command")


def repair_timer(given: Mapping[str, Any], language: str, note: Note) -> dict[str, Any]:
    """Make whole numbers of lengths such as 1.5 hours or «10 минут»."""
    arguments = {key: value for key, value in given.items() if value not in (None, "")}
    for key in arguments.keys() & {"duration", "time"}:
        lexicon = lexicon_for(text := str(arguments.pop(key)), language)
        terms = find_terms(lexicon.words(text[:MAX_CHARACTERS]), lexicon)
        if arguments.keys().isdisjoint(SECONDS_IN):
            arguments |= {"hours": 0.0, "seconds": sum(term.seconds or 0 for term in terms)}
    lengths = {key: read_number(arguments[key], language) for key in SECONDS_IN if key in arguments}
    if None in lengths.values() or any((length or 0) < 0 for length in lengths.values()):
        raise Stop(Reason.BAD_ARGUMENTS, "Hours, minutes and seconds must be positive numbers.")
    if all(type(arguments[key]) is int for key in lengths):
        return arguments
    rest = round(sum((length or 0) * SECONDS_IN[key] for key, length in lengths.items()))
    for key, size in SECONDS_IN.items():
        arguments.pop(key, None)
        if rest >= size and (key in lengths or size < max(map(SECONDS_IN.__getitem__, lengths))):
            arguments[key], rest = divmod(rest, size)
    note(f"read the length as {arguments}")
    return arguments


def length_of(arguments: Mapping[str, Any]) -> int:
    """Return a repaired call's length in seconds."""
    return sum(arguments.get(key, 0) * size for key, size in SECONDS_IN.items())


def command_of(arguments: Mapping[str, Any]) -> str | None:
    """Return the command that a call puts off."""
    return next((str(arguments[key]) for key in _COMMAND_KEYS if key in arguments), None)


def check_timer(
    hearing: Hearing, tool: str, arguments: Mapping[str, Any], caution: Caution
) -> list[Scope]:
    """Return the requests that a timer call answers, or raise Stop."""
    command, length = command_of(arguments), length_of(arguments)
    if tool in (START, SCHEDULE) and not length:
        raise Stop(Reason.BAD_ARGUMENTS, 'Give "hours", "minutes" or "seconds".')
    scopes = [scope for scope in hearing.scopes if scope.request.is_active]
    if not scopes:
        raise Stop(Reason.NOT_ASKED, NOT_ASKED)
    if hearing.index.lexicon.language is None:
        return _check_command(hearing, scopes, command, caution) if command else scopes
    if command is None:
        scopes = _asking_for(tool, scopes)
    said = [seconds for scope in scopes for seconds in scope.request.durations]
    if length and said and not _is_among(length, said, scopes):
        raise Stop(
            Reason.OTHER_VALUE,
            f"The user said {said[0]:g} seconds.",
            expected={**split_length(round(said[0]))},
        )
    if command is not None:
        return _check_command(hearing, scopes, command, caution)
    named = length_of(
        {
            key.removeprefix("start_"): v
            for key, v in arguments.items()
            if key.startswith("start_") and type(v) is int
        }
    )
    if named and said and named not in said:
        raise Stop(Reason.OTHER_VALUE, "The user named another timer.")
    return [s for s in scopes if not length or length in s.request.durations] or scopes


def _is_among(length: int, said: list[float], scopes: list[Scope]) -> bool:
    # «В 7 часов» is a time of day, which only the model can turn into a length.
    has_clock = any(scope.request.later and not scope.request.has(Mark.AFTER) for scope in scopes)
    return has_clock or length in said or length == sum(said)


def _asking_for(tool: str, scopes: list[Scope]) -> list[Scope]:
    about = [scope for scope in scopes if _may_be_about_timers(scope.request)]
    if not about:
        raise Stop(
            Reason.OTHER_DEVICE,
            "The user asked about a device, not a timer. A delayed action needs its command.",
        )
    agreeing = [
        scope
        for scope in about
        if not (said := scope.request.verbs)
        or said & (ASKED_BY[tool] | {Verb.ANY})
        or (tool == START and scope.request.has(Mark.LATER))
    ]
    if not agreeing:
        raise Stop(Reason.OPPOSITE, "The user asked for something else to be done with the timer.")
    words = [term for scope in agreeing for term in scope.request.terms]
    if tool == CANCEL_ALL and not any(
        Mark.ALL in term.marks or ("timer" in term.kinds and term.words[0].plural) for term in words
    ):
        raise Stop(Reason.OTHER_VALUE, "The user meant one timer. Call HassCancelTimer.")
    return agreeing


def _may_be_about_timers(request: Request) -> bool:
    if any(term.is_about_timers for term in request.terms) or request.has(Mark.LATER):
        return True
    return not request.things or (request.mood is not Mood.ORDER and bool(request.durations))


def _check_command(
    hearing: Hearing, scopes: list[Scope], command: str, caution: Caution
) -> list[Scope]:
    """Let a command say no more than the user did, since it will be heard as their own words."""
    index = hearing.index
    timed = [scope for scope in scopes if scope.request.later or scope.request.durations]
    if index.lexicon.language is None:
        timed = scopes
    if not timed:
        raise Stop(Reason.OTHER_VALUE, "The user asked for this now, with no delay.")
    served = []
    for request in read_words(index, split(index, command)).requests:
        delayed = find_scope(index, request)
        matches = [scope for scope in timed if _repeats(hearing, delayed, scope)]
        if not matches or request.later:
            raise Stop(
                Reason.OTHER_DEVICE,
                "The command must be the user's own, in their words and without the delay.",
            )
        if risky := frozenset(d for d in delayed.devices if caution.may_open(d, request.verbs)):
            is_ordered = any(
                s.request.outright
                and s.request.things
                and verbs.are_alike(request.verbs, s.request.verbs)
                for s in matches
            )
            if caution.always_asks or not is_ordered or any(s.request.leftovers for s in matches):
                raise Stop(Reason.SENSITIVE, UNNAMED, risky)
        served += [scope for scope in matches if scope.request.later]
    return served


def _repeats(hearing: Hearing, delayed: Scope, said: Scope) -> bool:
    """Tell whether a delayed request is what was said, or undoes «включи на 10 минут»."""
    new, old = delayed.request, said.request
    undoes = not old.later and bool(old.durations)
    same_way = (
        not old.verbs or Verb.ANY in old.verbs | new.verbs or verbs.are_alike(new.verbs, old.verbs)
    )
    if not (same_way or undoes) or (delayed.is_wide and not said.is_wide):
        return False
    if {value_of(term) for term in new.values if not term.is_label} - set(
        map(value_of, old.values)
    ):
        return False
    if not delayed.devices:
        own = [term for term in new.terms if not (term.is_small or term.verb_form)]
        return all(term.lemmas & hearing.lemmas for term in own) and not said.devices
    reach = frozenset(delayed.devices) - delayed.spared
    if not (said.placed or said.is_wide) and delayed.placed and hearing.here & said.devices.keys():
        return reach <= hearing.here and all(map(said.fits, reach))
    return all(map(said.fits, reach)) and reach.isdisjoint(said.spared)
