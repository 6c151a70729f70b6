"""The sentences for what was asked for and not done."""

from ..calls.stop import Reason, Stop
from ..home.scope import Scope
from ..ledger import Ledger
from .report import report_stop
from .wording import Wording


def device_faults(wording: Wording, ledger: Ledger) -> list[str]:
    """Name the devices that were ordered and did not obey."""
    groups = {
        "unavailable": ledger.unavailable,
        "failed": ledger.failed,
        "unsupported": [] if ledger.done else ledger.unable,
    }
    return [
        wording.about(wording.phrases.refusals[key], {step.device for step in steps})
        for key, steps in groups.items()
        if steps
    ]


def shortfalls(wording: Wording, ledger: Ledger, *, asks_back: bool) -> list[str]:
    """Return a sentence for each device's fault, missing device and part that was left out."""
    refusals, hearing = wording.phrases.refusals, ledger.hearing
    said = device_faults(wording, ledger)
    unserved = [] if ledger.others else ledger.unserved()
    stops = _absences(ledger, unserved)
    told = {stop.scope for stop in stops}
    owed = [scope for scope in unserved if scope not in told and (scope.things or scope.placed)]
    if not (ledger.has_acted or said or stops or asks_back) and (nearest := _nearest_miss(ledger)):
        stops.append(nearest)
    elif owed:
        terms = (term for scope in owed for term in scope.request.terms if term.text not in ",.!?")
        said.append(refusals["rest"].format(text=" ".join(dict.fromkeys(t.text for t in terms))))
    said += [report_stop(wording, hearing.index, stop) for stop in stops]
    if ledger.done and ledger.lacks_undoing():
        said.append(refusals["no_undoing"])
    if not all(ledger.others.values()):
        said.append(refusals["tool_failed"])
    return list(dict.fromkeys(said))


def _absences(ledger: Ledger, unserved: list[Scope]) -> list[Stop]:
    """Return a stop for each thing that the house lacks, whether or not the model tried it."""
    return [stop for stop in ledger.stops if stop.reason is Reason.ABSENT] + [
        Stop(Reason.ABSENT, "", scope=scope)
        for scope in unserved
        if scope.is_missing
        and scope.request.things
        and not any("timer" in term.kinds for term in scope.things)
    ]


def _nearest_miss(ledger: Ledger) -> Stop | None:
    if not any(scope.request.is_active for scope in ledger.hearing.scopes):
        return None
    misses = [s for s in ledger.stops if not s.is_final and s.reason is not Reason.REPEATED]
    return max(misses, key=lambda stop: stop.rank, default=None)
