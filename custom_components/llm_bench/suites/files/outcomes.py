"""The devices that a case names, each with its values."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase
import re

from ...twin.house import TIMERS, TOOLS, House, Values
from ..commands.cases import Outcome
from .source import Node, Pairs, SuiteError, Text, as_text, fold, quoted, unknown

_NEXT_DEVICE = re.compile(r";|,(?!\d)|(?<!\d),")
_DEVICE_AND_VALUE = re.compile(r"([^:=]+)[:=](.*)")


class Directory:
    """Finds a house's rooms and devices by what a person would write."""

    def __init__(self, name: str, house: House) -> None:
        """Index the names."""
        self.name, self.house = name, house
        self._rooms = {
            fold(called): room
            for room in house.all_rooms
            for called in (*house.aliases.get(room, ()), room)
        }
        self._devices: dict[str, set[str]] = defaultdict(set)
        for entity_id, device in house.devices.items():
            for called in (entity_id, device.name, *device.aliases):
                self._devices[fold(called)].add(entity_id)

    def room(self, node: Node) -> str:
        """Return a room's own name."""
        if (room := self._rooms.get(fold(text := as_text(node)))) is None:
            raise unknown(f"a room of the house {self.name}", text, self.house.all_rooms)
        return room

    def outcome(self, node: Node, read: Callable[[str, Node], Values]) -> Outcome:
        """Read a mapping of devices, or a text such as «Люстра: on; Торшер: 30»."""
        outcome: Outcome = defaultdict(dict)
        for name, value in node.items() if isinstance(node, Pairs) else _split(as_text(node)):
            for entity_id in self._find(name):
                outcome[entity_id] |= read(entity_id.partition(".")[0], value)
        return dict(outcome)

    def _find(self, name: Text) -> list[str]:
        devices, wanted = self.house.devices, fold(name)
        if wanted in (TIMERS, TOOLS):
            return [wanted]
        found = sorted(self._devices.get(wanted, ()))
        if len(found) > 1:
            cause = f"{quoted(name)} is the name of several devices. Write its entity id: "
            raise SuiteError(cause + ", ".join(found[:5]), name)
        if not found and "*" in wanted:
            found = [entity_id for entity_id in devices if fnmatchcase(entity_id, wanted)]
        if not found:
            names = [*devices, *(device.name for device in devices.values())]
            raise unknown(f"a device of the house {self.name}", name, names)
        return found


def _split(text: Text) -> Iterator[tuple[Text, Text]]:
    for piece in filter(str.strip, _NEXT_DEVICE.split(text)):
        if not (found := _DEVICE_AND_VALUE.fullmatch(piece)):
            raise SuiteError(f"{quoted(piece.strip())} is not of the form `device: value`.", text)
        yield Text(found[1], text.line), Text(found[2], text.line)
