"""The agent's own account of what ran and what did not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...language.meanings import Mark, Verb
from ..calls.stop import Reason, Stop
from ..calls.tools import FULL, LIGHT_SET, Step
from ..guard import timers
from ..guard.plan import Plan
from ..home import kinds
from ..home.index import Index
from ..home.profile import Profile
from .wording import Wording

_MAX_OFFERED = 4
_UNITS = {"temperature": "degrees"}


def report_steps(wording: Wording, steps: Iterable[Step], *, asking: bool = False) -> list[str]:
    """Return a sentence for each thing done, or a question for each that is proposed."""
    groups: dict[tuple[str, tuple[tuple[str, str], ...]], list[Profile]] = defaultdict(list)
    for step in _with_items_joined(wording, steps):
        key, values = _describe(wording, step)
        if asking and step.tool == LIGHT_SET and step.values.keys() != {"brightness"}:
            key, values = "colour", {}
        if step.device not in (group := groups[key, tuple(values.items())]):
            group.append(step.device)
    phrases, said = wording.phrases, []
    for (key, fields), devices in groups.items():
        template = (
            phrases.questions.get(key, phrases.questions["other"])
            if asking
            else phrases.reports[key]
        )
        said.append(wording.about(template, devices, **dict(fields)))
    return said


def _with_items_joined(wording: Wording, steps: Iterable[Step]) -> Iterator[Step]:
    """Make one step of those that only differ in a list's item."""
    for _, run in groupby(steps, lambda step: (step.tool, step.device)):
        first, *others = group = list(run)
        if others and "item" in first.values:
            items = dict.fromkeys(step.values["item"] for step in group)
            yield replace(first, values={"item": wording.join([*items])})
        else:
            yield from group


def _describe(wording: Wording, step: Step) -> tuple[str, dict[str, str]]:
    """Return the key of a step's phrase, and what fills it."""
    values, verb = step.values, step.verb
    if step.device.domain in kinds.PUSH_DOMAINS:
        return "run" if verb is Verb.ON else "halt", {}
    if values.get("brightness") == 0:
        return Verb.OFF, {}
    if values.get("position") in (0, FULL):
        return Verb.OPEN if values["position"] else Verb.CLOSE, {}
    if change := values.get("volume_step"):
        return "louder" if change == "up" or (change != "down" and change > 0) else "quieter", {}
    if "search_query" in values:
        return "play", {"text": values["search_query"]}
    if "item" in values:
        return verb, {"text": values["item"]}
    if verb is Verb.SET:
        return verb, {"text": ", ".join(_setting(wording, step, key) for key in values)}
    is_relay_for_opening = step.device.sensitive and verb in (Verb.ON, Verb.OFF)
    return "signal" if is_relay_for_opening else verb, {}


def _setting(wording: Wording, step: Step, key: str) -> str:
    value, settings = step.values[key], wording.phrases.settings
    if step.device.domain == "light" and key != "brightness":
        return settings["color"]
    spoken = value if isinstance(value, str) else wording.amount(value, _UNITS.get(key, "percent"))
    return settings.get(key, settings["mode"]).format(value=spoken)


def report_timer(wording: Wording, plan: Plan) -> str:
    """Return the sentence for a timer call that succeeded."""
    arguments = plan.direct or {}
    command = timers.command_of(arguments)
    template = wording.phrases.reports[timers.SCHEDULE if command else plan.tool]
    length = wording.duration(timers.length_of(arguments))
    return template.format(length=length, text=(command or "").rstrip(".!?"))


def report_stop(wording: Wording, index: Index, stop: Stop) -> str:
    """Return an honest refusal, or the question that settles a choice."""
    refusals = wording.phrases.refusals
    if stop.reason is Reason.AMBIGUOUS:
        return _ask_which(wording, index, sorted(stop.devices, key=wording.name))
    if stop.reason is Reason.ABSENT and stop.scope:
        named = [
            term
            for term in stop.scope.request.terms
            if term.is_thing or term.is_place or Mark.INSIDE in term.marks or term.is_label
        ]
        while named and Mark.INSIDE in named[-1].marks:
            named.pop()
        if any(term.is_about_timers for term in named):
            return refusals["other"]
        if any(term.is_thing for term in named):
            return refusals["absent"].format(text=" ".join(term.text for term in named))
    if stop.devices and stop.reason in (Reason.SENSITIVE, Reason.UNSUPPORTED):
        return wording.about(refusals[stop.reason], stop.devices)
    if stop.reason in (Reason.NOT_FOUND, Reason.ABSENT):
        return refusals["not_found"]
    return refusals[stop.reason if stop.reason in (Reason.LATER, Reason.NOT_ASKED) else "other"]


def _ask_which(wording: Wording, index: Index, devices: Sequence[Profile]) -> str:
    phrases = wording.phrases
    rooms = list(dict.fromkeys(map(index.room_name, devices)))
    if len(rooms) > 1 and (
        len(devices) > _MAX_OFFERED or len({d.device.names[0] for d in devices}) == 1
    ):
        places = sorted(wording.place(room) for room in rooms if room)
        if len(places) != len(rooms) or len(rooms) > _MAX_OFFERED:
            return phrases.questions["room"]
        return phrases.questions["rooms"].format(text=wording.join(places, phrases.or_word))
    names = list(dict.fromkeys(map(wording.name, devices)))
    if not 1 < len(names) <= _MAX_OFFERED:
        return phrases.questions["device"]
    return phrases.questions["devices"].format(text=wording.join(names, phrases.or_word))
