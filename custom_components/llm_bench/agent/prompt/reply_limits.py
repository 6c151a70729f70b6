"""What the first reply to an utterance may contain. The limits keep a model from straying."""

from ...language.clauses import Mood
from ...language.meanings import Mark, Unit, Verb
from ...language.request import Request
from ...language.words import Form
from ..guard.free_speech import read_apart
from ..guard.hearing import Hearing
from .candidates import CURTAIN_KINDS, LIST_VERBS, Candidates
from .messages import MAX_LINES, NO_LIMITS, ReplyLimits

# One device of these kinds has a plural name.
_PLURAL_KINDS = CURTAIN_KINDS | {"gate", "spot"}
_KEEP_MARKS = {Mark.NEGATION, Mark.LEAVE, Mark.EXCEPT, Mark.LET}


def is_question(context: Hearing) -> bool:
    """Return True if the utterance has a question or a condition."""
    terms, requests = context.reading.terms, context.reading.requests
    return any(request.mood is Mood.QUESTION for request in requests) or any(
        Mark.CONDITION in term.marks or term.text == "?" for term in terms
    )


def compute_reply_limits(context: Hearing, candidates: Candidates) -> ReplyLimits:
    """Return the limits for the utterance of `context`. A language with no word lists has none."""
    terms, requests = context.reading.terms, context.reading.requests
    if context.index.lexicon.language is None:
        return NO_LIMITS
    is_command = not is_question(context) and any(
        request.mood is Mood.ORDER for request in requests
    )
    is_active = any(request.is_active for request in requests)
    is_prohibition = not is_active and any(
        part.forbids and part.named for part in read_apart(context)
    )
    is_only_question = not is_active and any(request.mood is Mood.QUESTION for request in requests)
    allows_actions = not (candidates.is_ambiguous or is_prohibition or is_only_question)
    has_time = any(term.seconds or term.marks & {Mark.LATER, Mark.AFTER} for term in terms)
    return ReplyLimits(
        _count_max_lines(context, candidates),
        allows_actions=allows_actions,
        allows_speech=not (is_command and allows_actions and _requires_line(context, candidates)),
        allows_queries=not (is_command and candidates.targets),
        allows_delay=has_time or any(request.later for request in requests),
        allows_amount=any(term.numbers or term.levels or term.units for term in terms),
        allows_keep=any(term.marks & _KEEP_MARKS for term in terms),
        is_question=is_question(context),
    )


def _requires_line(context: Hearing, candidates: Candidates) -> bool:
    """Return True if the reply must start with a device, since a small model drifts into speech.

    The line can still refuse. A model is never pushed towards a sensitive device.
    """
    has_verb = any(
        request.mood is Mood.ORDER and request.verbs and not request.has(Mark.NEGATION)
        for request in context.reading.requests
    )
    is_sensitive = any(
        entity.sensitive for target in candidates.targets for entity in target.entities
    )
    is_about_timers = any(term.is_about_timers for term in context.reading.terms)
    return has_verb and candidates.is_named and not (is_sensitive or is_about_timers)


def _count_max_lines(context: Hearing, candidates: Candidates) -> int:
    """Return an upper bound for the actions that the utterance asks for."""
    terms, requests, parts = context.reading.terms, context.reading.requests, read_apart(context)
    if _is_unbounded(context, candidates):
        return MAX_LINES
    conjunct_count = 1 + sum("and" in term.number_words for term in terms[1:])
    if any(part.is_withdrawn for part in parts):
        return min(max(sum(part.is_order for part in parts), conjunct_count), MAX_LINES)
    has_plural = candidates.has_all or any(
        term.is_thing and term.words[0].plural and not (term.governed or term.kinds & _PLURAL_KINDS)
        for term in terms
    )
    counts = (
        len(candidates.targets) if has_plural else 1,
        sum(_count_command_lines(request) for request in requests if request.mood is Mood.ORDER),
        sum(term.words[0].form is Form.ORDER and not term.is_small for term in terms),
        conjunct_count + sum(Mark.CONTRAST in term.marks for term in terms[1:]),
    )
    return min(max(counts), MAX_LINES)


def _is_unbounded(context: Hearing, candidates: Candidates) -> bool:
    """Return True for list items, exceptions, repeats and whole groups."""
    terms, targets = context.reading.terms, candidates.targets
    is_about_timers = any(term.is_about_timers for term in terms)
    is_about_lists = not is_about_timers and any(term.verbs & LIST_VERBS for term in terms)
    return (
        any(target.domain == "todo" for target in targets)
        or any(request.exceptions for request in context.reading.requests)
        or any(
            Unit.TIMES in term.units or term.verbs & {Verb.NEXT, Verb.PREVIOUS} for term in terms
        )
        or (not targets and (candidates.has_all or is_about_lists))
        or (candidates.has_all and any(target.group for target in targets))
    )


def _count_command_lines(request: Request) -> int:
    """Return a line for each target, and for each setting beside the first action."""
    has_color = any(term.colours for term in request.terms)
    # «На десять минут» takes a line that switches back.
    has_period = bool(request.durations) and not request.later
    action_count = (Verb.ON in request.verbs) + len(request.values) + has_color + has_period
    return max(len(request.things), len(request.places), 1) + max(action_count - 1, 0)
