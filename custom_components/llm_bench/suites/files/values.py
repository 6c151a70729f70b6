"""The values that a case may ask of a device, or start it with."""

from collections.abc import Callable, Mapping
import re
from typing import Any

from homeassistant.util.color import color_name_to_rgb

from ...twin.house import TIMERS, TOOLS, Values
from .source import (
    Items,
    Node,
    Pairs,
    SuiteError,
    Text,
    as_fields,
    as_list,
    as_text,
    fold,
    quoted,
    unknown,
)

type _Reader = Callable[[Node], Any]

_NUMBER = re.compile(r"([-−]?\d{1,9}(?:[.,]\d{1,9})?) ?(?:%|°[cfс]?)?")
_RANGE = re.compile(r"(.+?) ?(?:\.\.+|…|–|-) ?(.+)")
_RUSSIAN_STATES = {
    "on": "вкл|включен[аоы]?|включить|true|yes|да",
    "off": "выкл|выключен[аоы]?|выключить|false|no|нет",
    "open": "открыт[аоы]?|открыть|opened",
    "closed": "закрыт[аоы]?|закрыть|close",
    "locked": "заперт[аоы]?|запереть|закрыт[аоы]?|закрыть|lock|closed",
    "unlocked": "отперт[аоы]?|отпереть|открыт[аоы]?|открыть|unlock|open",
    "paused": "пауза",
    "playing": "играет",
}
_FULL = 100


def number_of(node: Node) -> float:
    """Read «22,5» and «30%»."""
    if not (found := _NUMBER.fullmatch(fold(text := as_text(node)))):
        raise SuiteError(f"{quoted(text)} is not a number.", text)
    value = float(found[1].replace(",", ".").replace("−", "-"))
    return int(value) if value.is_integer() else value


def _amount(node: Node) -> Any:
    """Read a number, or a range."""
    if isinstance(node, Text) and (found := _RANGE.fullmatch(node)):
        ends = {"min": Text(found[1], node.line), "max": Text(found[2], node.line)}
    elif isinstance(node, Pairs):
        ends = {key: as_text(end) for key, end in as_fields(node, ("min", "max")).items()}
    else:
        return number_of(node)
    numbers = {key: number_of(end) for key, end in ends.items()}
    if list(numbers.values()) != sorted(numbers.values(), reverse=next(iter(ends), "") == "max"):
        raise SuiteError("A range goes from the smaller number to the larger.", node)
    return numbers


def _percent(node: Node) -> Any:
    amount = _amount(node)
    ends = amount.values() if isinstance(amount, dict) else [amount]
    if not all(0 <= end <= _FULL and end % 1 == 0 for end in ends):
        raise SuiteError("A level is a whole number of per cent, from 0 to 100.", node)
    return amount


def _state(*states: str) -> _Reader:
    def read(node: Node) -> str:
        word = fold(text := as_text(node))
        for state in states:
            if word == state or re.fullmatch(_RUSSIAN_STATES.get(state, state), word):
                return state
        raise unknown("a state of this device", text, states)

    return read


_ON_OR_OFF = _state("on", "off")


def flag_of(node: Node) -> bool:
    """Read yes or no."""
    return bool(_ON_OR_OFF(node) == "on")


def _words(node: Node) -> str:
    return str(as_text(node))


def _texts(node: Node) -> list[str]:
    return [_words(item) for item in as_list(node)]


def _one_or_more(read: _Reader) -> _Reader:
    return lambda node: [read(item) for item in node] if isinstance(node, Items) else read(node)


def _colour(node: Node) -> list[float]:
    if isinstance(node, Items):
        return [number_of(item) for item in node]
    try:
        return list(color_name_to_rgb(text := as_text(node)))
    except ValueError as err:
        raise SuiteError(f"{quoted(text)} is not a CSS colour, such as red.", node) from err


def _reading(node: Node) -> Any:
    return number_of(node) if _NUMBER.fullmatch(fold(as_text(node))) else _words(node)


_SWITCHED: dict[str, _Reader] = {"state": _ON_OR_OFF}
_OPENED: dict[str, _Reader] = {"position": _percent, "state": _state("open", "closed")}
_PLAYER_STATES = ("on", "off", "playing", "paused", "idle")
_VACUUM_STATES = ("cleaning", "returning", "docked", "idle", "paused")

# The first key of each is the one that a bare number or text means.
_SHARED: dict[str, dict[str, _Reader]] = {
    "climate": {"temperature": _amount, **_SWITCHED},
    "cover": _OPENED,
    "fan": {"speed": _percent, **_SWITCHED},
    "humidifier": {"humidity": _percent, "mode": _words, **_SWITCHED},
    "light": {"brightness": _percent, "kelvin": _amount, "rgb": _colour, **_SWITCHED},
    "lock": {"state": _state("locked", "unlocked")},
    "media_player": {"volume": _percent, "muted": flag_of, "state": _state(*_PLAYER_STATES)},
    "vacuum": {"state": _state(*_VACUUM_STATES)},
    "valve": _OPENED,
}
_ORDERED: dict[str, dict[str, _Reader]] = {
    "button": {"pressed": flag_of},
    "cover": {"stopped": flag_of},
    "input_button": {"pressed": flag_of},
    "media_player": {"skipped_forward": flag_of, "skipped_back": flag_of, "played": _words},
    "scene": {"activated": flag_of},
    "script": {"ran": flag_of, "stopped": flag_of},
    "todo": dict.fromkeys(("added", "completed", "removed"), _one_or_more(_words)),
    "vacuum": {"rooms": _texts},
    "valve": {"stopped": flag_of},
    TIMERS: {"started": _one_or_more(_amount), "cancelled": flag_of, "left": _amount}
    | {"running": flag_of, "scheduled": _words, "delay": _amount},
    TOOLS: {"called": _one_or_more(_words)},
}
_GIVEN: dict[str, dict[str, _Reader]] = {
    "climate": {"room_temperature": _amount},
    "sensor": {"state": _reading},
    "todo": {"items": _texts, "done": _texts},
}


def ordered_values(domain: str, node: Node) -> Values:
    """Read what a device must be given."""
    if domain in ("sensor", "binary_sensor"):
        raise SuiteError("A sensor takes no orders. Use `answer` for a question.", node)
    readers = _SHARED.get(domain, {}) | _ORDERED.get(domain, {})
    values = _values(readers or _SWITCHED, node)
    # Home Assistant turns a lamp or a fan off for a level of 0.
    return {"state": "off"} if 0 in (values.get("brightness"), values.get("speed")) else values


def given_values(domain: str, node: Node) -> Values:
    """Read how a device starts."""
    if isinstance(node, Text) and fold(node) == "unavailable":
        return {"available": False}
    readers = _SHARED.get(domain, {}) | _GIVEN.get(domain, {})
    values = _values((readers or _SWITCHED) | {"available": flag_of, "broken": flag_of}, node)
    if any(isinstance(value, dict) for value in values.values()):
        raise SuiteError("A device starts with one value, not a range.", node)
    if domain in ("cover", "valve") and "state" in values:
        values.setdefault("position", _FULL * (values.pop("state") == "open"))
    return values


def _values(readers: Mapping[str, _Reader], node: Node) -> Values:
    if isinstance(node, Pairs) and not node.keys() <= {"min", "max"}:
        return {key: readers[key](value) for key, value in as_fields(node, readers).items()}
    main = next(iter(readers))
    if not node:
        raise SuiteError("A value is missing, such as `on` or `brightness 30`.", node)
    if not isinstance(node, Text):
        return {main: readers[main](node)}
    key, _, rest = node.partition(" ")
    if (key := fold(key).rstrip(":=")) in readers:
        return {key: readers[key](Text(rest.lstrip("= ") or "true", node.line))}
    is_a_word = "state" in readers and node[0].isalpha()
    return {"state": readers["state"](node)} if is_a_word else {main: readers[main](node)}
