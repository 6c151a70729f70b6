"""The text that precedes the utterance in the user's message. It is read anew in every turn."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.util import dt as dt_util

from ...language.clauses import Mood
from ...language.meanings import Mark, Trait, Verb
from ...language.numbers import value_of
from ...language.prompt_templates import PromptTemplates
from ..guard.free_speech import is_free_speech
from ..guard.hearing import Hearing
from ..home.kinds import PUSH_DOMAINS
from ..home.labels import TargetCatalog, sanitize_label
from ..home.scope import Scope
from ..listening import async_with_sensors
from . import token_budget
from .candidates import find_candidates
from .entity_list import StateDetail, describe_targets
from .messages import NO_LIMITS, ReplyLimits
from .reply_limits import compute_reply_limits, is_question

_MAX_TIMERS = 8


@dataclass(frozen=True)
class UserContext:
    """The context of one utterance."""

    text: str
    has_states: bool = False
    limits: ReplyLimits = NO_LIMITS


async def async_build_user_context(
    context: Hearing, templates: PromptTemplates, catalog: TargetCatalog | None
) -> UserContext:
    """Describe the speaker and the likely targets. `catalog` is None without Assist."""
    parts = []
    area = context.index.house.areas.get(context.speaker_area or "")
    if area and (catalog is None or not _is_explicit(context)):
        parts.append(templates.speaker_room.format(room=area.names[0]))
    parts += _describe_time(context, templates, controls_house=catalog is not None)
    if catalog is None:
        return UserContext(" ".join(parts))
    detail = StateDetail.FULL if is_question(context) else StateDetail(_needs_states(context))
    candidates = find_candidates(
        await async_with_sensors(context) if detail is StateDetail.FULL else context, catalog
    )
    if _is_missing(context) and not any(
        target.domain in PUSH_DOMAINS for target in candidates.targets
    ):
        limits = ReplyLimits(allows_actions=False, allows_queries=False)
        return UserContext(" ".join([*parts, templates.missing]), limits=limits)
    devices = describe_targets(
        context.hass, catalog, candidates.targets, token_budget.USER_CONTEXT, detail
    )
    if listed := "; ".join(
        filter(None, [devices, *_describe_timers(context, templates, has_devices=bool(devices))])
    ):
        template = templates.alternatives if candidates.is_ambiguous else templates.candidates
        parts.append(template.format(devices=listed))
    parts += _explain_words(context)
    return UserContext(
        " ".join(parts),
        has_states=bool(devices and detail),
        limits=compute_reply_limits(context, candidates),
    )


def _explain_words(context: Hearing) -> Iterator[str]:
    """Yield the word that was heard as «вы ключи», and the number for «наполовину»."""
    terms = context.reading.terms
    words = {word.text for term in terms for word in term.words}
    spellings = [word.text for word in context.words]
    for first, second in pairwise(spellings):
        if first + second in words and first + second not in spellings:
            yield f"{first} {second} = {first}{second}."
    for term in terms:
        if term.levels and not term.is_thing and (level := value_of(term)) is not None:
            yield f"{term.text} = {level:g}."


def _describe_timers(
    context: Hearing, templates: PromptTemplates, *, has_devices: bool
) -> list[str]:
    """Return the labels of the speaker's timers, if the utterance may be about them."""
    terms, label = context.reading.terms, templates.labels["timer"]
    is_about_timers = any(term.is_about_timers for term in terms)
    if not context.has_timers:
        return []
    names = [
        sanitize_label(timer.name)
        for timer in context.hass.data[TIMER_DATA].timers.values()
        if timer.device_id == context.device_id and timer.name
    ]
    is_relevant = is_about_timers or not has_devices or any(term.seconds for term in terms)
    return [f"{label} ({name})" for name in names[:_MAX_TIMERS] if is_relevant] or [
        label
    ] * is_about_timers


def _describe_time(
    context: Hearing, templates: PromptTemplates, *, controls_house: bool
) -> Iterator[str]:
    terms, has_word_lists = context.reading.terms, context.index.lexicon.language is not None
    may_need_timer = not has_word_lists or any(term.is_about_timers for term in terms)
    if controls_house and may_need_timer and not context.has_timers:
        yield templates.no_timers
    has_clock_time = any(
        request.later and not request.has(Mark.AFTER) for request in context.reading.requests
    )
    asks_time = any(term.traits & {Trait.TIME, Trait.CALENDAR} for term in terms) and not any(
        scope.devices and scope.request.things and scope.request.mood is not Mood.QUESTION
        for scope in context.scopes
    )
    # A delay needs no clock, and the time would make the request differ every minute.
    is_delay = any(term.seconds for term in terms) and not any(
        Mark.AT in term.marks for term in terms
    )
    if ((has_clock_time or asks_time) and not is_delay) or not controls_house:
        yield templates.clock.format(time=f"{dt_util.now():%Y-%m-%d %H:%M %A}")


def _is_explicit(context: Hearing) -> bool:
    """Return True if each request is a command that does not depend on the speaker's area."""
    return not is_free_speech(context) and all(
        scope.request.mood is Mood.ORDER
        and not scope.request.has(Mark.HERE)
        and (
            scope.placed
            or _has_one_match(scope)
            or any(term.is_about_timers for term in scope.request.terms)
        )
        for scope in context.scopes
    )


def _has_one_match(scope: Scope) -> bool:
    return 0 < len(scope.devices) == len(set(scope.devices.values()))


def _is_missing(context: Hearing) -> bool:
    """Return True if every request is a plain command for a device that the house lacks."""
    return all(
        scope.request.is_plain
        and scope.is_missing
        and not any(term.is_about_timers for term in scope.request.terms)
        for scope in context.scopes
    )


def _needs_states(context: Hearing) -> bool:
    """Return True if the right action may depend on a state."""
    return bool(context.touched) or any(
        request.verbs & {Verb.MORE, Verb.LESS}
        or (not request.verbs and request.mood is not Mood.TALK)
        for request in context.reading.requests
    )
