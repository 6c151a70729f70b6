"""Turns one entry of a file into cases, one for each way of saying it."""

from collections.abc import Iterator
from dataclasses import replace
import re

from ...twin.house import TIMERS, EarlierTurn, Reference, Timer
from ..commands.cases import Case, Outcome, Part, ReplyKind
from .outcomes import Directory
from .source import (
    Node,
    Pairs,
    SuiteError,
    Text,
    as_data,
    as_fields,
    as_list,
    as_text,
    fold,
    unknown,
)
from .values import flag_of, given_values, number_of, ordered_values

NOTE_KEYS = ("note", "notes", "comment", "remarks", "примечание", "комментарий")
KEYS = (
    *("say", "room", "given", "timers", "earlier", "expect", "allow", "answer"),
    *("id", "tags", "house", "part", "reference"),
    *NOTE_KEYS,
)
_MAX_WORDS, _MAX_EARLIER = 2000, 10
_REPLIES = {kind.value: (kind,) for kind in ReplyKind} | {"nothing": tuple(ReplyKind)}
_ANY_NUMBER: dict[str, float] = {}


def read_entry(fields: dict[str, Node], at: Node, house: Directory, name: str) -> Iterator[Case]:
    """Yield an entry's cases. `name` stands in for a missing id."""
    sayings = [_utterance(one) for one in _alternatives(fields.get("say"))]
    if not sayings:
        raise SuiteError("A case needs `say`.", at)
    accept, replies = _expected(fields.get("expect"), house)
    answers = tuple(str(as_text(one)) for one in _alternatives(fields.get("answer")))
    if not (accept or replies or answers):
        raise SuiteError("A case needs `expect` or `answer`. Write `expect: nothing` for none.", at)
    if accept and answers:
        raise SuiteError("A case has either devices in `expect`, or an `answer`.", at)
    given = house.outcome(fields["given"], given_values) if "given" in fields else {}
    if strangers := given.keys() - house.house.devices.keys():
        raise SuiteError(f"`given` takes devices, and {min(strangers)} is none.", fields["given"])
    allow = house.outcome(fields["allow"], ordered_values) if "allow" in fields else {}
    _allow_what_goes_with(accept, allow)
    room = house.room(fields["room"]) if "room" in fields else None
    timers = tuple(map(_timer, as_list(fields.get("timers"))))
    if room is None and (timers or any(TIMERS in outcome for outcome in accept)):
        raise SuiteError("A case with a timer needs the `room` that it is said in.", at)
    case = Case(
        id=str(as_text(fields["id"])) if "id" in fields else name,
        house=house.name,
        say=sayings[0],
        room=room,
        given=given,
        timers=timers,
        earlier=_earlier(fields.get("earlier")),
        tags=tags_of(fields.get("tags")),
        part=_part(fields["part"]) if "part" in fields else None,
        accept=accept,
        allow=allow,
        accept_reply=replies,
        answers=answers,
        reference=_reference(fields["reference"]) if "reference" in fields else Reference(),
    )
    if len(sayings) == 1:
        yield case
        return
    for number, say in enumerate(sayings, start=1):
        yield replace(case, id=f"{case.id}/{number}", cluster=case.id, say=say)


def _alternatives(node: Node | None) -> list[Node]:
    """Return a list's items. In one text they are apart by « | »."""
    if isinstance(node, Text):
        return [Text(piece, node.line) for piece in node.split(" | ") if piece]
    return [item for item in as_list(node) if item]


def _utterance(node: Node) -> str:
    if len(text := as_text(node)) > _MAX_WORDS:
        raise SuiteError(f"An utterance has at most {_MAX_WORDS} characters.", text)
    return str(text)


def _expected(
    node: Node | None, house: Directory
) -> tuple[tuple[Outcome, ...], tuple[ReplyKind, ...]]:
    outcomes, replies = list[Outcome](), list[ReplyKind]()
    for one in _alternatives(node):
        if isinstance(one, Text) and not re.search("[:=]", one):
            if fold(one) not in _REPLIES:
                raise unknown("`device: value` or a kind of reply", one, _REPLIES)
            replies += _REPLIES[fold(one)]
        elif all((outcome := house.outcome(one, ordered_values)).values()) and outcome:
            outcomes.append(outcome)
        else:
            raise SuiteError("A value is missing, such as `on` or `brightness 30`.", one)
    return tuple(outcomes), tuple(dict.fromkeys(replies))


def _allow_what_goes_with(accept: tuple[Outcome, ...], allow: Outcome) -> None:
    """Allow what goes with an expected order, such as being on with a level."""
    for device, values in (pair for outcome in accept for pair in outcome.items()):
        along: dict[str, object] = {}
        if values.keys() & {"brightness", "kelvin", "rgb", "speed", "temperature", "humidity"}:
            along = {"state": "on"}
        elif device == TIMERS and values.keys() & {"left", "running"}:
            along = {"left": _ANY_NUMBER, "running": True}
        elif "rooms" in values:
            along = {"state": "cleaning"}
        if along:
            allow[device] = along | allow.get(device, {})


def tags_of(node: Node | None) -> tuple[str, ...]:
    """Return each tag once."""
    tags = (tag for item in as_list(node) for tag in re.split("[,;]", as_text(item)))
    return tuple(dict.fromkeys(filter(None, map(fold, tags))))


def _part(node: Node) -> Part:
    if fold(text := as_text(node)) not in Part:
        raise unknown("a part", text, Part)
    return Part(fold(text))


def _timer(node: Node) -> Timer:
    if isinstance(node, Text):
        return Timer.of(_length(node))
    fields = as_fields(node, ("minutes", "hours", "seconds", "name", "paused"))
    units = {key: _length(fields[key]) for key in fields.keys() - {"name", "paused"}}
    if not units:
        raise SuiteError("A timer needs hours, minutes or seconds.", node)
    return Timer(
        **units,
        name=str(as_text(fields["name"])) if "name" in fields else None,
        paused="paused" in fields and flag_of(fields["paused"]),
    )


def _length(node: Node) -> int:
    if (length := number_of(node)) <= 0 or length % 1:
        raise SuiteError("A timer's length is a whole number above 0.", node)
    return int(length)


def _earlier(node: Node | None) -> tuple[EarlierTurn, ...]:
    turns = []
    for turn in _alternatives(node):
        fields = {"say": turn} if isinstance(turn, Text) else as_fields(turn, ("say", "reference"))
        if "say" not in fields:
            raise SuiteError("An earlier turn needs `say`.", turn)
        reference = _reference(fields["reference"]) if "reference" in fields else None
        turns.append(EarlierTurn(say=_utterance(fields["say"]), reference=reference))
    if len(turns) > _MAX_EARLIER:
        raise SuiteError(f"A case has at most {_MAX_EARLIER} earlier turns.", node)
    return tuple(turns)


def _reference(node: Node) -> Reference:
    """Read calls and a text, in one list."""
    calls, texts = [], []
    for item in as_list(node):
        if isinstance(item, Text):
            texts.append(item)
        elif isinstance(item, Pairs) and all(isinstance(one, Pairs) for one in item.values()):
            calls.append(as_data(item))
        else:
            raise SuiteError("A call looks like `HassTurnOn: {name: …}`.", item)
    return Reference(calls=tuple(calls), text=" ".join(texts))
