"""Fills in what a request leaves unsaid, from its neighbours and from the last turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .clauses import Mood
from .meanings import Mark
from .request import Request, is_fragment, is_value
from .term import Term
from .words import Form

_WHERE = (Mark.EVERYWHERE, Mark.HERE)


@dataclass(frozen=True)
class LastTurn:
    """What a short utterance may rest on."""

    requests: tuple[Request, ...]
    asked_back: bool
    """The agent answered with a question."""
    offer: tuple[Request, ...] = ()
    """What that question offered to do."""


def inherit(request: Request, donor: Request, *, places: bool) -> Request:
    """Give a request the things, places and values that it lacks and the donor has."""
    extra: list[Term] = []
    if not request.things:
        extra += [term for term in donor.terms if term.is_thing or _implies_things(term)]
        request = replace(request, recalled=donor.recalled)
    elif all(term.is_label or not (term.kinds or _is_a_head(term)) for term in request.things):
        # «Лампу один и два», «левую лампу и правую».
        extra += [term for term in donor.things if term.kinds and _is_qualified(donor)]
    if places and not request.places and not request.has(*_WHERE):
        extra += [term for term in donor.terms if term.is_place or term.marks & {*_WHERE, Mark.ALL}]
    if request.verbs == donor.verbs and not any(map(is_value, request.terms)):
        extra += filter(is_value, donor.terms)
    return replace(request, terms=tuple(dict.fromkeys((*request.terms, *extra))))


def _is_a_head(term: Term) -> bool:
    """Tell «утюжок», which names a thing by itself, from «у окна» and «левую»."""
    return term.words[0].form is Form.THING and not term.governed


def _implies_things(term: Term) -> bool:
    return bool(term.aspects) and not term.is_place


def _is_qualified(request: Request) -> bool:
    return any(not term.kinds for term in request.things)


def from_earlier(request: Request, before: Request) -> Request:
    """Take what a request leaves unsaid from the one before it."""
    feels = request.mood is Mood.WISH and request.has(Mark.WISH)
    if feels or request.has(Mark.ALL) or (request.things and request.verbs != before.verbs):
        return request
    if request.things:
        return inherit(request, replace(before, terms=tuple(before.things)), places=False)
    names_other = request.leftovers or any(term.aspects or term.units for term in request.terms)
    if names_other and not request.has(Mark.PRONOUN) and request.verbs != before.verbs:
        # «Включи свет и сделай громче» may mean other devices.
        return replace(request, recalled=(before,))
    filled = inherit(request, before, places=True)
    return replace(filled, outright=request.outright and before.mood is Mood.ORDER)


def share_between(requests: Sequence[Request]) -> list[Request]:
    """Fill in "kitchen and hall lights" and «свет и вентилятор на кухне»."""
    shared = list(requests)
    for index in reversed(range(len(shared) - 1)):
        request, following = shared[index], shared[index + 1]
        if request.verbs == following.verbs and request.mood is following.mood:
            if not request.has(Mark.ALL, Mark.WISH) and not request.leftovers:
                request = inherit(request, following, places=not request.things)
            shared[index] = _with_places_of(request, following)
    for index in range(1, len(shared)):
        shared[index] = _with_places_of(shared[index], shared[index - 1])
    return shared


def _with_places_of(request: Request, neighbour: Request) -> Request:
    if request.places:
        return request
    places = neighbour.places or neighbour.shared_places
    return replace(request, shared_places=(*request.shared_places, *places))


def from_last_turn(request: Request, last: LastTurn) -> Request:
    """Let «выключи его» and «сделай ярче» mean the last turn's devices."""
    if request.things or not request.is_active:
        return request
    if request.has(Mark.ALL, Mark.WISH) and not request.has(Mark.PRONOUN):
        return request
    return replace(request, recalled=(*request.recalled, *last.requests, *last.offer))


def as_answer(request: Request, last: LastTurn) -> list[Request]:
    """Complete «а в спальне?», or the answer to a question, with the last turn's verb."""
    if not is_fragment(request.terms) and not (last.asked_back and request.mood is Mood.UNCLEAR):
        return [request]
    active = [old for old in last.requests if old.is_active] or last.requests[-1:]
    completed = []
    for before in active if last.asked_back else active[-1:]:
        answer = replace(
            request,
            mood=Mood.WISH if last.asked_back and not before.is_active else before.mood,
            verbs=before.verbs if before.is_active else frozenset(),
            later=before.later or request.later,
            outright=last.asked_back and before.outright,
            exceptions=before.exceptions if last.asked_back else (),
        )
        answer = inherit(answer, before, places=last.asked_back)
        if last.asked_back and not any(term.kinds for term in answer.things):
            # «Какую лампу?» — «Левую».
            answer = replace(answer, terms=tuple(dict.fromkeys((*answer.terms, *before.things))))
        completed.append(answer)
    return completed
