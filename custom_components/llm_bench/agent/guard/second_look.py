"""A second opinion on an ordinary step, for speech that is too free to be read as requests.

In «торшер не гаси, просто чтобы в глаза не бил» the model understands more than the word lists
do. There a step needs only to be grounded in the words, and not to go against any clause that
is clear by itself. What is sensitive gets no more than a question.
"""

from enum import Enum, auto

from ...language.clauses import SUBORDINATE, Mood
from ...language.meanings import Mark, Trait, Verb
from ...language.numbers import value_of
from ...language.request import Request
from ...language.term import Term
from ...language.words import Form
from ..calls.tools import Step
from ..home import kinds
from ..home.index import Devices
from ..home.naming import said_lemmas
from ..home.profile import Profile
from ..home.scope import Scope, find_scope
from . import grounding, verbs
from .free_speech import kept_terms, read_apart
from .hearing import Hearing
from .values import check_values

# A wrong guess with these costs a moment's discomfort, so a complaint is ground enough.
_COMFORT = ("light", "cover", "climate", "fan", "humidifier")
_MINUTE = 60


class Opinion(Enum):
    """What the words make of a step."""

    MEANT = auto()
    POSSIBLE = auto()
    """They ask for something, or point at the device, but not both."""
    NOT_MEANT = auto()


class SecondLook:
    """Looks again at the steps of one reply."""

    def __init__(self, hearing: Hearing, proposed: Devices) -> None:
        """Take `proposed` to be all the devices of the reply."""
        self._hearing, self._proposed = hearing, proposed
        self._parts = read_apart(hearing)
        self._terms = [term for part in self._parts if not part.is_withdrawn for term in part.terms]

    def opinion_of(self, step: Step) -> Opinion:
        """Weigh a step against the words."""
        if any(kept_terms(part.clause) for part in self._parts) and step.verb is Verb.OFF:
            is_meant = self._is_among_the_rest(step.device) and not self._is_quoted()
            return Opinion.MEANT if is_meant else Opinion.NOT_MEANT
        grounds = [self._asks(step), self._points_at(step)]
        if not any(grounds) or self._objects(step) or self._replaces_another(step):
            return Opinion.NOT_MEANT
        if not (self._goes_that_way(step) and self._has_its_values(step)):
            return Opinion.NOT_MEANT
        return Opinion.MEANT if all(grounds) else Opinion.POSSIBLE

    def left_to_serve(self, step: Step) -> list[Scope]:
        """Return the requests that a step may answer: all but the clear ones for others."""
        firm = [part for part in self._parts if part.is_order and part.named]
        return [
            scope
            for scope in self._hearing.scopes
            if not any(
                step.device not in part.named and part.clause.verb in scope.request.terms
                for part in firm
            )
        ]

    def allows_timer(self, seconds: int) -> bool:
        """Tell whether the words, or the question that they answer, may ask for this timer."""
        last, terms = self._hearing.last, self._terms
        earlier = (
            [term for one in last.requests for term in one.terms]
            if last and last.asked_back
            else []
        )
        said = {term.seconds or _MINUTE * (value_of(term) or 0) for term in terms}
        is_about_timers = any(
            term.is_about_timers for term in (*self._hearing.reading.terms, *earlier)
        )
        is_refused = any(p.forbids and any(t.is_about_timers for t in p.terms) for p in self._parts)
        orders = earlier or any(
            p.clause.mood is Mood.ORDER and Verb.SET in p.clause.verbs for p in self._parts
        )
        return seconds in said and is_about_timers and bool(orders) and not is_refused

    def _is_among_the_rest(self, device: Profile) -> bool:
        """Tell whether «пусть горит только ночник» turns a device off."""
        hearing = self._hearing
        part = next(part for part in self._parts if kept_terms(part.clause))
        terms = kept_terms(part.clause)
        kept = find_scope(hearing.index, Request(mood=Mood.WISH, terms=tuple(terms))).devices
        rest = [term for term in self._terms if term not in terms]
        reach = find_scope(hearing.index, Request(mood=Mood.ORDER, terms=tuple(rest)))
        rooms = {hearing.speaker_area, *(one.device.area_id for one in kept)}
        is_in_reach = (
            device in (reach.at_place or ())
            if reach.placed
            else reach.is_wide or device.device.area_id in rooms
        )
        is_alike = any(one.domain == device.domain != "switch" for one in kept)
        is_put_off = part.clause.in_question or any(one.later for one in hearing.reading.requests)
        return device not in kept and is_alike and is_in_reach and not is_put_off

    def _asks(self, step: Step) -> bool:
        """Tell whether anything orders, wishes or complains."""
        for part in self._parts:
            clause = part.clause
            only_asks = clause.in_question and not part.is_order
            if part.is_withdrawn or only_asks or clause.has(Mark.STORY, Mark.ERRAND):
                continue
            is_told = part.forbids or clause.openers & SUBORDINATE
            orders = part.is_order or grounding.has_unknown_verb(part.terms)
            if (orders and not part.forbids) or (clause.has(Mark.LET, Mark.PLEASE) and not is_told):
                return not self._is_quoted()
            if (
                clause.has(Mark.WISH)
                and not clause.tells_of_the_past
                and step.device.domain in _COMFORT
            ):
                return not self._is_quoted()
        return False

    def _is_quoted(self) -> bool:
        return any(Mark.QUOTING in term.marks for term in self._terms)

    def _points_at(self, step: Step) -> bool:
        hearing, device, terms = self._hearing, step.device, self._terms
        if device.entity_id in hearing.touched and any(_looks_back(term) for term in terms):
            return True
        if "item" in step.values and len(hearing.index.by_domain[device.domain]) == 1:
            return True
        is_placed = grounding.is_in_a_place_said(hearing, terms, device)
        is_here = device in hearing.here or device.domain in kinds.ROAMING_DOMAINS
        if grounding.is_named(terms, device):
            return is_placed or is_here or self._may_be_the_far_one(device, by_name=True)
        if grounding.is_of_a_kind_said(terms, device):
            return is_placed or is_here or self._may_be_the_far_one(device, by_name=False)
        # «У бабушки холодно, сделай что-нибудь».
        is_open = any(
            (part.clause.has(Mark.WISH) or grounding.has_unknown_verb(part.terms))
            and not part.forbids
            for part in self._parts
        )
        names_a_place = any(term.is_place for term in terms)
        return is_open and device.domain in _COMFORT and (is_placed if names_a_place else is_here)

    def _may_be_the_far_one(self, device: Profile, *, by_name: bool) -> bool:
        """Tell whether a far device may be meant: it has no equal, or the words point away."""
        index, terms = self._hearing.index, self._terms
        if by_name:
            groups = [
                index.by_lemma.get(one, frozenset()) for one in said_lemmas(terms) & device.lemmas
            ]
            groups.append(index.named(device.device.names[0]))
        else:
            groups = [index.by_kind[one] for term in terms for one in term.kinds & device.kinds]
        if groups and frozenset().union(*groups) <= {device}:
            return True
        points_away = any(Trait.ELSEWHERE in term.traits for term in self._hearing.reading.terms)
        is_placed = any(part.is_order and part.scope.placed for part in self._parts)
        return points_away and not is_placed

    def _goes_that_way(self, step: Step) -> bool:
        if step.verb is Verb.SET:
            return True
        hearing, orders = self._hearing, [part for part in self._parts if part.is_order]
        for scope in hearing.scopes:
            # «А в гостиной, наоборот, зажигай» needs its neighbours, and is clear all the same.
            is_clear = scope.placed and scope.request.is_plain and step.device in scope.devices
            if is_clear and not verbs.allows(scope.request.verbs, step):
                return False
        if own := [part for part in orders if step.device in part.named]:
            # «Люстру там включи, а эта больше не нужна» is about two.
            is_dismissed = (
                step.verb is Verb.OFF
                and step.device in self._hearing.here
                and any(
                    part.forbids and part.clause.has(Mark.NEED) and not part.clause.verb
                    for part in self._parts
                )
            )
            shares = [part for part in orders if not part.scope.request.things]
            if len(own[0].named) == 1 or not (is_dismissed or shares):
                return any(verbs.allows(part.clause.verbs, step) for part in own)
        undoes = hearing.touched and any(
            p.clause.verbs & {Verb.RETURN, Verb.REMOVE} for p in orders
        )
        if any(verbs.allows(part.clause.verbs, step) for part in orders) and not undoes:
            return True
        # With no verb for it, a step that would change nothing can't be what is wanted.
        return not verbs.is_so_already(step.verb, hearing.state(step.device)) and (
            not orders
            or bool(undoes)
            or grounding.has_unknown_verb(self._terms)
            or any(
                part.clause.has(Mark.NEED, Mark.WISH) for part in self._parts if not part.is_order
            )
        )

    def _has_its_values(self, step: Step) -> bool:
        """Hold a step against each clause that has values, or else against each that orders."""
        if "item" in step.values:
            spared = [
                term for terms in self._hearing.reading.requests[0].exceptions for term in terms
            ]
            item = said_lemmas(self._hearing.index.terms(str(step.values["item"])))
            is_all = any(Mark.ALL in term.marks for term in self._terms)
            return (
                item.isdisjoint(said_lemmas(spared))
                if is_all
                else bool(item & said_lemmas(self._hearing.reading.terms))
            )
        live = [part for part in self._parts if not (part.is_withdrawn or part.forbids)]
        valued = [p for p in live if any(value_of(t) is not None or t.colours for t in p.terms)]
        own = [part for part in valued if step.device in part.named] or valued
        checked = own or [part for part in live if part.clause.verbs]
        requests = [part.scope.request for part in checked] if step.values else []
        return not requests or any(not check_values(self._hearing, one, step) for one in requests)

    def _objects(self, step: Step) -> bool:
        """Tell whether a clause forbids this, takes it back or puts it off."""
        hearing, device = self._hearing, step.device
        if any(scope.request.later and scope.fits(device) for scope in hearing.scopes):
            return True
        if any(device in scope.spared for scope in hearing.scopes):
            return True
        ordered: set[str] = set()
        for part in self._parts:
            # «Зови всех, ой, рано, не зови».
            own = said_lemmas([term for term in part.terms if term.words[0].form is Form.ORDER])
            if part.forbids and own & ordered and not part.named:
                return True
            ordered |= own
            said = part.clause.verbs
            singled = part.named & hearing.here or part.named
            if device not in singled:
                continue
            if part.is_withdrawn and not any(p.is_order and device in p.named for p in self._parts):
                return True
            is_alike = verbs.are_alike(said, {step.verb}) or Verb.ANY in said
            lets_be = not said and (
                part.clause.has(Mark.LEAVE) or step.verb in (Verb.OFF, Verb.PAUSE)
            )
            if part.forbids and (is_alike or lets_be):
                return True
            if part.clause.mood is Mood.STORY and part.clause.verb:
                return not any(p.is_order and not p.named for p in self._parts)
        return False

    def _replaces_another(self, step: Step) -> bool:
        """Tell whether the reply ignores a clear order, for which this step may have been meant."""
        hearing = self._hearing
        for scope in hearing.scopes:
            meant = frozenset(scope.devices)
            meant = meant & hearing.here or meant if scope.request.has(Mark.HERE) else meant
            is_alike = any(one.domain == step.device.domain for one in meant)
            # A place from another clause than the device's may be that of a remark.
            is_located = any(
                part.named and (part.scope.placed or part.clause.has(Mark.HERE))
                for part in self._parts
                if not set(part.terms).isdisjoint(scope.things)
            )
            if (
                scope.request.is_plain
                and is_located
                and is_alike
                and meant.isdisjoint(self._proposed)
            ):
                return True
        for part in self._parts:
            request = part.scope.request
            if not (part.is_order and request.things) or step.device in part.named:
                continue
            is_served = not part.named.isdisjoint(self._proposed)
            is_itself = grounding.is_named(
                [term for term in part.terms if term.is_unexplained or not part.named], step.device
            ) and (
                not part.scope.placed
                or part.scope.at_place is None
                or step.device in part.scope.at_place
            )
            if not (is_served or is_itself or request.leftovers) or (
                not part.named and not is_itself
            ):
                return True
        return False


def _looks_back(term: Term) -> bool:
    return Mark.PRONOUN in term.marks or bool(term.verbs & {Verb.RETURN, Verb.REMOVE})
