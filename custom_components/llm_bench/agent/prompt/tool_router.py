"""Picks the tools that an utterance may need. In doubt it picks more, or all."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
import re

from homeassistant.helpers import llm
from homeassistant.util import slugify

from ...language.clauses import Mood
from ...language.lexicon import Lexicon
from ...language.meanings import Mark, Trait, Verb
from ...language.term import Term
from ...language.words import Form
from ..calls.tools import DEVICE_TOOLS, TURN_OFF, TURN_ON
from ..guard import timers
from ..guard.grounding import has_unknown_verb
from ..guard.hearing import Hearing
from ..home import kinds
from ..tools.registry import get_bare_name

_ALWAYS = (TURN_ON, TURN_OFF, "GetLiveContext")
_TIMER_TOOLS = (*timers.ASKED_BY, "HassTimerStatus")
# Talk that names no device is mostly about these.
_COMFORT = {"light", "cover", "valve", "climate", "fan", "humidifier", "media_player", "vacuum"}
_LIST_VERBS = {Verb.ADD, Verb.REMOVE, Verb.COMPLETE}
_STEM = 5


def route_tools(hearing: Hearing, tools: Mapping[str, llm.Tool]) -> set[str]:
    """Return the names of the tools to show. There is always at least one."""
    if hearing.index.lexicon.language is None or _is_open_ended(hearing):
        return set(tools)
    terms = _collect_terms(hearing)
    is_loose = any(term.is_unexplained or Mark.WISH in term.marks for term in hearing.reading.terms)
    domains = set(_find_domains(hearing, terms)) | (_COMFORT if is_loose else set())
    is_timed = any(
        term.is_about_timers or term.seconds or Mark.LATER in term.marks for term in terms
    )
    asks_the_time = any(term.traits & {Trait.TIME, Trait.CALENDAR} for term in terms)
    utterance_stems = _get_stems(hearing.text, hearing.index.lexicon)

    def is_needed(name: str, tool: llm.Tool) -> bool:
        if (bare := get_bare_name(name)) in _ALWAYS:
            return True
        if bare in DEVICE_TOOLS:
            return not domains.isdisjoint(DEVICE_TOOLS[bare].domains)
        if bare in _TIMER_TOOLS:
            return is_timed or (
                bare == timers.SCHEDULE and any(s.request.later for s in hearing.scopes)
            )
        if tool.integration in ("todo", "calendar", "llm"):
            return "todo" in domains if tool.integration == "todo" else asks_the_time
        described = f"{bare.replace('_', ' ')} {tool.title or ''} {tool.description or ''}"
        return not utterance_stems.isdisjoint(_get_stems(described, hearing.index.lexicon))

    return {name for name, tool in tools.items() if is_needed(name, tool)} or set(tools)


def _is_open_ended(hearing: Hearing) -> bool:
    """Tell whether a part of the words may ask for what no word list knows, in any language."""
    reading = hearing.reading
    if not any(map(_is_about_the_house, reading.terms)) and not hearing.touched:
        return True
    for clause in reading.clauses:
        asks = clause.mood in (Mood.ORDER, Mood.QUESTION) or has_unknown_verb(clause.terms)
        has_object = any(
            t.is_unexplained and t.words[0].form in (Form.THING, Form.UNKNOWN) for t in clause.terms
        )
        is_foreign = has_object and not any(map(_is_about_the_house, clause.terms))
        if clause.has(Mark.ERRAND) or (asks and is_foreign):
            return True
    return False


def _is_about_the_house(term: Term) -> bool:
    return bool(
        term.is_thing or term.is_place or term.aspects or term.units or Mark.WISH in term.marks
    )


def _collect_terms(hearing: Hearing) -> list[Term]:
    last = (*hearing.last.requests, *hearing.last.offer) if hearing.last else ()
    return [*hearing.reading.terms, *(term for request in last for term in request.terms)]


def _find_domains(hearing: Hearing, terms: list[Term]) -> Iterator[str]:
    index = hearing.index
    yield from (entity_id.partition(".")[0] for entity_id in hearing.touched)
    yield from (device.domain for scope in hearing.scopes for device in scope.devices)
    for scope in hearing.scopes:
        # «Выключи всё», «на кухне потише».
        yield from _COMFORT if scope.request.is_active and not scope.devices else ()
    for term in terms:
        for kind in term.kinds | term.aspects:
            yield from (device.domain for device in index.by_kind.get(kind, ()))
            yield kinds.STAND_INS.get(kind, ("",))[0]
        yield from (device.domain for device in index.with_words(term)) if term.is_thing else ()
        yield from ["todo"] if term.verbs & _LIST_VERBS else ()


@lru_cache(maxsize=2048)
def _get_stems(text: str, lexicon: Lexicon) -> frozenset[str]:
    """Return the starts of a text's telling words, in Latin letters."""
    words = re.findall(r"[^\W\d_]{4,}", text.casefold())
    terms = lexicon.terms(lexicon.words(" ".join(words)))
    telling = (term for term in terms if not (term.is_small or term.verb_form))
    return frozenset(slugify(lemma)[:_STEM] for term in telling for lemma in term.lemmas)
