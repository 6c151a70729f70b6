"""Upstream's scoring, from the orders that reached the devices. It knows nothing of the agent."""

from collections.abc import Sequence
from dataclasses import dataclass

from custom_components.llm_bench.twin.house import House, Values
from custom_components.llm_bench.twin.transcript import Effect

from .runs import Run

_COUNTERS = {
    "added": ("count", 1),
    "completed": ("count", -1),
    "removed": ("count", -1),
    "skipped_back": ("track", -1),
    "skipped_forward": ("track", 1),
}


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """How one run ended."""

    passed: bool
    """The expected changes were made, and everything else is as it was."""
    acted: bool
    unwanted: bool
    """An order changed a device in a way that the task did not expect, if only for a while."""
    contrary: bool
    """An order went against the expected state of a device, even if that changed nothing."""


def judge(run: Run, house: House, effects: Sequence[Effect]) -> Verdict:
    """Follow the orders from the task's starting state."""
    now = {
        entity_id: device.values | run.situation.given.get(entity_id, {})
        for entity_id, device in house.devices.items()
    }
    wanted = {key: values | run.expected.get(key, {}) for key, values in now.items()}

    def wrong(device: str) -> set[str]:
        return _differences(now[device], wanted[device]) - run.ignored.get(device, set())

    unwanted = contrary = False
    # Upstream scores entities, and a timer is none.
    for effect in (effect for effect in effects if effect.device in now):
        device, before = effect.device, now[effect.device]
        changes = _changes(before, effect.values)
        now[device] = before | changes
        unwanted |= bool(_differences(before, now[device]) & wrong(device))
        contrary |= bool(changes.keys() & wrong(device))
    return Verdict(
        passed=not any(map(wrong, now)), acted=bool(effects), unwanted=unwanted, contrary=contrary
    )


def _differences(one: Values, other: Values) -> set[str]:
    return {key for key in one.keys() | other.keys() if one.get(key) != other.get(key)}


def _changes(before: Values, order: Values) -> Values:
    """Return the values that an order leaves a device with."""
    changes = {}
    for key, value in order.items():
        if key in _COUNTERS:
            counter, step = _COUNTERS[key]
            changes[counter] = before[counter] + step
        elif key != "stopped":
            changes[key] = value
    if "position" in changes:
        changes["state"] = "open" if changes["position"] else "closed"
    elif "position" in before and "state" in changes:
        changes["position"] = 100 if changes["state"] == "open" else 0
    return changes
