"""Starting, changing and asking about a timer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from homeassistant.helpers import device_registry as dr

from ...language import inflection
from ...language.clauses import Mood
from ...language.meanings import Mark, Trait, Verb
from ...language.numbers import SECONDS_IN, split_length
from ...language.request import Request
from ...language.term import Term
from ...language.words import Form, Word
from ..guard import timers
from ..guard.hearing import Hearing, split
from ..home.places import find_areas
from .accounting import Doubt, having, require, require_all_used
from .matching import place_terms

STATUS = "HassTimerStatus"
_MAX_SECONDS = 24 * 3600
_CANCELLING = ({Verb.OFF}, {Verb.REMOVE}, {Verb.STOP})
_NOUNS = (Form.THING, Form.PERSON, Form.UNKNOWN)

type Call = tuple[str, dict[str, Any]]
type Status = Mapping[str, Any]
"""A timer as Home Assistant's status intent describes it."""


def in_units(seconds: float) -> dict[str, int]:
    """Return a length as a timer's arguments, or raise Doubt."""
    require(0 < seconds <= _MAX_SECONDS and seconds % 1 == 0, "an odd length")
    return split_length(int(seconds))


def start_of(timer: Status) -> int:
    """Return the seconds that a timer was started with."""
    return sum(timer[f"start_{unit}"] * size for unit, size in SECONDS_IN.items())


@dataclass(frozen=True)
class _Wording:
    """The parts of a request about a timer."""

    noun: Term
    name: Term | None
    lengths: list[Term]


def _parts(hearing: Hearing, terms: Sequence[Term], *more: Trait) -> _Wording:
    """Sort the words, and raise Doubt if any is left over."""
    nouns = [term for term in terms if term.is_about_timers]
    words = [term for term in terms if Mark.PREPOSITION not in term.marks]
    names = [
        other
        for pair in pairwise(words)
        for anchor, other in (pair, pair[::-1])
        if ("timer" in anchor.kinds or Trait.CALLED in anchor.traits)
        and other.words[0].form in _NOUNS
        and other.is_unexplained
        and not other.traits
    ]
    lengths = [term for term in terms if term.seconds is not None]
    require(nouns and len(set(names)) <= 1, "a timer")
    used = {*nouns, *names, *lengths, *place_terms(hearing, terms)}
    used |= {term for term in terms if term.verb_form or term.modifiers or Mark.ALL in term.marks}
    used |= {*having(terms, Trait.CALLED, Trait.LASTING, Trait.OWN, *more)}
    require_all_used(terms, used)
    return _Wording(nouns[-1], next(iter(names), None), lengths)


def timer_call(hearing: Hearing, running: Sequence[Status]) -> Call:
    """Return the call for an order about a timer, or raise Doubt."""
    require(len(hearing.scopes) == 1 and hearing.has_timers, "a timer")
    request, terms = hearing.reading.requests[0], hearing.reading.terms
    is_now = not request.later or having(terms, Trait.LASTING)
    require(request.mood in (Mood.ORDER, Mood.WISH) and is_now, "a timer")
    parts = _parts(hearing, terms, Trait.SLIGHTLY)
    tool, change = _tool(request, parts)
    if tool == timers.START:
        return tool, _new_timer(hearing, request, parts)
    if request.has(Mark.ALL) or parts.noun.words[0].plural:
        require(tool == "HassCancelTimer" and not (parts.lengths or parts.name), "several timers")
        return timers.CANCEL_ALL, _area(hearing, terms)
    starts = [term for term in parts.lengths if term is not change]
    found = _matching(hearing, running, parts.name, starts)
    if tool in ("HassPauseTimer", "HassUnpauseTimer"):
        found = [one for one in found if one["is_active"] == (tool == "HassPauseTimer")]
    if len(found) > 1:
        found = [one for one in found if one["device_id"] == hearing.device_id]
    require(len(found) == 1, "which timer?")
    arguments = _area(hearing, terms) | (in_units(change.seconds or 0) if change else {})
    if parts.name:
        arguments["name"] = found[0]["name"]
    if starts:
        keys = (f"start_{unit}" for unit in SECONDS_IN)
        arguments |= {key: found[0][key] for key in keys if found[0][key]}
    return tool, arguments


def _tool(request: Request, parts: _Wording) -> tuple[str, Term | None]:
    """Return the tool, and the length that it adds or takes."""
    verbs = request.verbs
    # The «5 минут» of «убери 5 минут у таймера», unlike those of «таймер на 5 минут».
    is_object = not parts.noun.governed and _is_uninflected(parts.noun.words[0])
    direct = [t for t in parts.lengths if not t.governed and t.words[-1].form is not Form.QUALITY]
    if verbs in ({Verb.MORE}, {Verb.LESS}, {Verb.ADD}, {Verb.REMOVE}):
        tool = "HassIncreaseTimer" if verbs & {Verb.MORE, Verb.ADD} else "HassDecreaseTimer"
        if len(direct) == 1 and not is_object:
            return tool, direct[0]
        if verbs & {Verb.MORE, Verb.LESS}:
            # «Увеличь до 10 минут» is a new length, and not a change.
            require(parts.lengths and not request.has(Mark.UP_TO), "by how much?")
            # Of two lengths, the first tells which timer.
            require(parts.lengths[-1].words[-1].form is not Form.QUALITY, "by how much?")
            return tool, parts.lengths[-1]
    require(not having(request.terms, Trait.SLIGHTLY), "one more, or longer?")
    if verbs in _CANCELLING:
        return "HassCancelTimer", None
    if verbs in ({Verb.PAUSE}, {Verb.RESUME}):
        return "HassPauseTimer" if Verb.PAUSE in verbs else "HassUnpauseTimer", None
    makes = verbs == {Verb.ANY} and having(request.terms, Trait.MAKE)
    if (verbs <= {Verb.ON, Verb.SET} or makes) and (is_object or parts.noun.verb_form):
        return timers.START, None
    raise Doubt("a timer")


def _is_uninflected(word: Word) -> bool:
    return next(iter(word.forms)) == word.text


def _new_timer(hearing: Hearing, request: Request, parts: _Wording) -> dict[str, Any]:
    require(len(parts.lengths) == 1 and not request.places, "a timer")
    require(not request.has(Mark.ALL, Mark.UP_TO), "a timer")
    arguments: dict[str, Any] = {**in_units(parts.lengths[0].seconds or 0)}
    if parts.name:
        word = parts.name.words[0]
        # «Таймер сна» is a television's.
        is_bare = word.genitive and not parts.name.governed
        require(not is_bare or _is_uninflected(word), "a timer of something")
        at = next((at for at, said in enumerate(hearing.words) if said is word), 0)
        name = hearing.quote(at, at + 1) if at else word.text
        arguments["name"] = inflection.as_a_name(name) if parts.name.governed else name
    return arguments


def _area(hearing: Hearing, terms: Sequence[Term]) -> dict[str, Any]:
    area_ids = find_areas(hearing.index, terms)
    if area_ids is None:
        is_here = any(Mark.HERE in t.marks or Trait.ROOM in t.traits for t in terms)
        area_ids = frozenset(filter(None, [hearing.speaker_area] if is_here else []))
    require(len(area_ids) <= 1, "several rooms")
    return {"area": hearing.index.house.areas[min(area_ids)].names[0]} if area_ids else {}


def _matching(
    hearing: Hearing, running: Sequence[Status], name: Term | None, starts: Sequence[Term]
) -> list[Status]:
    require(len(starts) <= 1, "two lengths")
    room = _area(hearing, hearing.reading.terms).get("area")
    return [
        timer
        for timer in running
        if (name is None or _is_called(split(hearing.index, timer["name"]), name))
        and all(start_of(timer) == term.seconds for term in starts)
        and (room is None or _room_of(hearing, timer) == room)
    ]


def _is_called(words: Sequence[Word], name: Term) -> bool:
    return len(words) == 1 and words[0].matches(name.words[0])


def _room_of(hearing: Hearing, timer: Status) -> str | None:
    device = dr.async_get(hearing.hass).async_get(timer["device_id"])
    area_id = device and dr.async_get_effective_area_id(hearing.hass, device)
    return hearing.index.house.areas[area_id].names[0] if area_id else None


def timers_asked_about(hearing: Hearing, running: Sequence[Status]) -> list[Status]:
    """Return the timers of «сколько осталось на таймере», or raise Doubt."""
    terms = hearing.reading.terms
    asking = (Trait.WHAT, Trait.WHICH, Trait.HOW_MANY, Trait.WHETHER, Trait.THERE_IS)
    require(not any(term.verb_form or term.modifiers for term in terms), "an order")
    require(having(terms, *asking, Trait.STATE, Trait.LEFT), "no question")
    parts = _parts(hearing, terms, *asking, Trait.STATE, Trait.LEFT, Trait.TIME, Trait.SLIGHTLY)
    found = _matching(hearing, running, parts.name, parts.lengths)
    # A misheard name must not be told that there is none.
    require(found or not running, "no such timer")
    return found
