"""Finds the names in a house that collide, or that can't be said in Russian."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import count
import re

from ...language import inflection
from ...twin.house import Device, House
from ..commands.words import fold, load_words
from .templates import load_templates

_SAYABLE = re.compile(r"(?=.*[а-яё]{2})[а-яё\d\s,.«»\"()-]+", re.IGNORECASE)


class Problem(StrEnum):
    """What is wrong with a name."""

    COLLIDES = "collides"
    NOT_RUSSIAN = "not_russian"


@dataclass(frozen=True, kw_only=True)
class NameAdvice:
    """A device or a room that is hard to ask for."""

    id: str
    """An entity id, or `area`."""
    name: str
    problem: Problem
    alias: str | None = None
    """One that nothing in the house has yet."""

    def as_dict(self) -> dict[str, str | None]:
        """Return it as plain data."""
        return vars(self) | {"problem": self.problem.value}


def sayable(*names: str) -> list[str]:
    """Return the names that Russian speech recognition would write."""
    return [name for name in names if _SAYABLE.fullmatch(name)]


def place_of(house: House, room: str | None) -> str | None:
    """Return «на кухне», if a room has a name that can be inflected."""
    names = sayable(room, *house.aliases.get(room, ())) if room else []
    return next(filter(None, map(inflection.in_place, names)), None)


def advise(house: House) -> tuple[NameAdvice, ...]:
    """Look at the exposed devices and their rooms. This blocks."""
    devices = {key: device for key, device in house.devices.items() if device.exposed}
    sounds = {key: {_sound(name) for name in _names(one)} for key, one in devices.items()}
    rooms: defaultdict[object, Counter[str | None]] = defaultdict(Counter)
    for key, device in devices.items():
        for sound in sounds[key]:
            rooms[_is_sensor(key), sound][device.room] += 1

    def is_shared(key: str, name: str) -> bool:
        # A room tells equal names apart, but only for a device that is in one.
        where, room = rooms[_is_sensor(key), _sound(name)], devices[key].room
        return (where[room] if room else where.total()) > 1

    advice, namer = list(_rooms(house, {one.room for one in devices.values()})), _Namer(house)
    for key, device in devices.items():
        if not (names := sayable(*_names(device))):
            problem, alias = Problem.NOT_RUSSIAN, namer.suggest(key, None)
        elif all(is_shared(key, name) for name in names):
            problem, alias = Problem.COLLIDES, namer.suggest(key, names[0])
        else:
            continue
        advice.append(NameAdvice(id=key, name=device.name, problem=problem, alias=alias))
    # A device that gets orders matters more than a sensor.
    return tuple(sorted(advice, key=lambda one: _is_sensor(one.id)))


def _names(device: Device) -> tuple[str, ...]:
    return device.name, *device.aliases


def _is_sensor(entity_id: str) -> bool:
    return entity_id.startswith(("sensor.", "binary_sensor."))


def _sound(name: str) -> frozenset[str]:
    """Return what is left of a name without its case, punctuation and word order."""
    return frozenset(load_words().content_words(name))


def _rooms(house: House, used: set[str | None]) -> Iterator[NameAdvice]:
    for room in house.all_rooms:
        if room in used and not sayable(room, *house.aliases.get(room, ())):
            alias = load_templates().rooms.get(fold(room))
            alias = None if alias in house.all_rooms else alias
            yield NameAdvice(id="area", name=room, problem=Problem.NOT_RUSSIAN, alias=alias)


class _Namer:
    """Suggests each alias once."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._taken = {_sound(name) for one in house.devices.values() for name in _names(one)}
        self._numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))

    def suggest(self, entity_id: str, name: str | None) -> str | None:
        device, nouns = self._house.devices[entity_id], load_templates().nouns
        by_kind = nouns.get(device.device_class or "") or nouns.get(entity_id.partition(".")[0])
        if (noun := name or by_kind) is None:
            return None
        place = "" if name else place_of(self._house, device.room) or ""
        alias = plain = f"{noun} {place}".strip()
        while _sound(alias) in self._taken:
            alias = f"{noun} {next(self._numbers[plain])} {place}".strip()
        self._taken.add(_sound(alias))
        return alias
