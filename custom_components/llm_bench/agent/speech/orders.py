"""The orders in an utterance that a reply may not pass over in silence."""

from ...language.clauses import Mood
from ...language.meanings import Verb
from ..guard.hearing import Hearing
from ..guard.verbs import is_so_already
from ..home.profile import Profile
from ..home.scope import Scope


def clear_orders(hearing: Hearing) -> list[Scope]:
    """Return the orders that have a direction and a kind of device."""
    return [
        scope
        for scope in hearing.scopes
        if scope.request.mood is Mood.ORDER
        and scope.request.verbs - {Verb.ANY}
        and (scope.devices or any(term.kinds for term in scope.things))
        and (scope.request.things or scope.devices or scope.request.durations)
    ]


def needs_no_action(hearing: Hearing) -> bool:
    """Tell whether the house is already as every order would leave it."""
    orders = clear_orders(hearing)
    return bool(orders) and all(_is_met(hearing, scope) for scope in orders)


def _is_met(hearing: Hearing, scope: Scope) -> bool:
    request, devices = scope.request, frozenset(scope.devices)
    if request.values or request.later or any(term.colours for term in request.terms):
        return False
    if not (scope.placed or scope.is_wide):
        devices = devices & hearing.here or devices
    return bool(devices) and all(
        any(is_so_already(_as_meant(verb, one), hearing.state(one)) for verb in request.verbs)
        for one in devices
    )


def _as_meant(verb: Verb, device: Profile) -> Verb:
    return Verb.LOCK if device.domain == "lock" and verb is Verb.CLOSE else verb
