"""Houses and tasks in the format of home-assistant-datasets."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from homeassistant.core import split_entity_id, valid_entity_id

from ...twin.house import Device, House, Values
from ..commands.cases import Case, Outcome, ReplyKind
from .outcomes import Directory
from .source import (
    Node,
    Pairs,
    SuiteError,
    as_data,
    as_fields,
    as_list,
    as_text,
    read_yaml,
    unknown,
)

FIXTURES, CARD = "_fixtures.yaml", "dataset_card.yaml"
ATTRIBUTES = {
    "brightness": ("brightness", 100 / 255),
    "current_position": ("position", 1),
    "media_track": ("track", 1),
    "percentage": ("speed", 1),
    "volume_level": ("volume", 100),
}
"""The value that stands for each of that format's attributes, and its scale."""

# What its simulated devices start with when a file does not say.
_DEFAULTS: dict[str, Values] = {
    "binary_sensor": {"state": "off"},
    "fan": {"speed": 100},
    "light": {"state": "on", "brightness": 100},
    "media_player": {"volume": 100, "muted": False, "track": 0},
    "sensor": {"state": None},
    "todo": {"count": 0},
    "valve": {"state": "closed", "position": 0},
}
_LEVELS = ("brightness", "speed")
_OPENING = ("cover", "valve")
_TASK_KEYS = ("sentences", "setup", "expect_changes", "ignore_changes", "context_device")


def to_values(entity_id: str, described: dict[str, Any]) -> Values:
    """Return a state and its attributes as the twin's values."""
    domain, attributes = split_entity_id(entity_id)[0], described.get("attributes") or {}
    values = _state_values(domain, described.get("state"))
    for attribute, (key, scale) in ATTRIBUTES.items():
        if attributes.get(attribute) is not None:
            values[key] = round(attributes[attribute] * scale)
    # Its way to say that a lamp or fan is or was off. The twin keeps the last level.
    return {key: value for key, value in values.items() if value or key not in _LEVELS}


def _state_values(domain: str, state: Any) -> Values:
    if state is None:
        return {}
    if domain in _OPENING:
        is_open = state in (True, "open")
        return {"state": "open" if is_open else "closed", "position": 100 if is_open else 0}
    if domain == "todo":
        return {"count": int(state)}
    if domain == "vacuum" and state == "off":
        return {"state": "docked"}
    if isinstance(state, bool):
        return {"state": "on" if state else "off"}
    return {"state": state}


@contextmanager
def _in_that_format(node: Node) -> Generator[None]:
    try:
        yield
    except KeyError as err:
        raise SuiteError(f"{err} is missing, or names nothing.", node) from err
    except (TypeError, ValueError, AttributeError) as err:
        raise SuiteError(f"This is not in home-assistant-datasets' format: {err}.", node) from err


class Fixtures(Directory):
    """A house with a satellite in every room."""

    def __init__(self, name: str, folder: Path) -> None:
        """Read a folder's fixtures."""
        with _in_that_format(document := read_yaml(folder / FIXTURES)):
            fixtures = as_data(document)
            rooms = {area["id"]: str(area["name"]) for area in fixtures.get("areas") or ()}
            floors = defaultdict(list)
            for area in fixtures.get("areas") or ():
                floors[area.get("floor")].append(rooms[area["id"]])
            self.rooms_of_hardware = {
                one["id"]: rooms.get(one.get("area")) for one in fixtures.get("devices") or ()
            }
            house = House(
                name=folder.name,
                language="en",
                floors={str(floor): tuple(names) for floor, names in floors.items() if floor},
                rooms=tuple(floors[None]),
                satellites=tuple(rooms.values()),
                devices={one["id"]: _device(one, rooms) for one in fixtures["entities"]},
            )
        super().__init__(name, house)


def _device(entity: dict[str, Any], rooms: dict[str, str]) -> Device:
    if not valid_entity_id(entity["id"]):
        raise ValueError(f"{entity['id']} is no entity id")
    domain, attributes = split_entity_id(entity["id"])[0], entity.get("attributes") or {}
    values = _DEFAULTS.get(domain, {}) | to_values(entity["id"], entity)
    if domain == "sensor":
        values["unit"] = attributes.get("native_unit_of_measurement")
    features = None
    if domain == "light":
        features = attributes.get("supported_color_modes")
    elif domain in (*_OPENING, "vacuum"):
        features = attributes.get("supported_features")
    return Device(
        name=str(entity["name"]),
        room=rooms.get(entity.get("area", "")),
        device_class=_constant(attributes.get("device_class", "")) or None,
        features=features and tuple(map(_constant, features)),
        values=values,
    )


def _constant(name: str) -> str:
    """Return `garage` for `cover.CoverDeviceClass.GARAGE`."""
    return name.rpartition(".")[2].lower()


def read_tasks(document: Pairs, house: Directory, label: str) -> Iterator[tuple[Case, Node]]:
    """Yield a case for each sentence, with the task that it is from."""
    assert isinstance(house, Fixtures)
    fields = as_fields(document, ("tests", "category"))
    tags = tuple(str(as_text(tag)) for tag in as_list(fields.get("category")))
    for number, task in enumerate(as_list(fields.get("tests")), start=1):
        keys = as_fields(task, _TASK_KEYS)
        with _in_that_format(task):
            given = _states(keys.get("setup"), house)
            ignored = as_data(keys["ignore_changes"]) if "ignore_changes" in keys else {}
            accept, allow = _orders(house.house, given, _expected(keys, house), ignored)
            hardware = keys.get("context_device")
            room = house.rooms_of_hardware[as_text(hardware)] if hardware else None
            for at, sentence in enumerate(as_list(keys["sentences"]), start=1):
                case = Case(
                    id=f"{label}-{number}/{at}",
                    cluster=f"{label}-{number}",
                    house=house.name,
                    tags=tags,
                    say=str(as_text(sentence)),
                    room=room,
                    given=given,
                    accept=(accept,) if accept else (),
                    allow=allow,
                    accept_reply=() if accept else tuple(ReplyKind),
                )
                yield case, task


def _states(node: Node | None, house: Directory) -> dict[str, Values]:
    for entity_id in node if isinstance(node, Pairs) else ():
        if entity_id not in house.house.devices:
            raise unknown(f"an entity of {FIXTURES}", entity_id, house.house.devices)
    return {key: to_values(key, one) for key, one in as_data(node).items()} if node else {}


def _expected(keys: dict[str, Node], house: Directory) -> dict[str, Values]:
    node = keys.get("expect_changes", Pairs())
    for described in as_data(node).values():
        if strange := set(described.get("attributes") or ()) - ATTRIBUTES.keys():
            raise SuiteError(f"The attribute {min(strange)} can't be checked.", node)
    return _states(node, house)


def _orders(
    house: House, given: dict[str, Values], expected: dict[str, Values], ignored: dict[str, Any]
) -> tuple[Outcome, Outcome]:
    """Turn the states that a task ends with into the orders that are needed, and allowed."""
    accept: Outcome = defaultdict(dict)
    allow: Outcome = defaultdict(dict)
    for entity_id, wanted in expected.items():
        start = house.devices[entity_id].values | given.get(entity_id, {})
        free = {ATTRIBUTES[name][0] for name in ignored.get(entity_id, ()) if name in ATTRIBUTES}
        if "position" in wanted:
            wanted.pop("state", None)
            start.setdefault("position", 0)
        for key, value in wanted.items():
            if key in ("count", "track"):
                accept[entity_id] |= _counted(key, value - start[key])
            elif key == "position" and key in free and value:
                accept[entity_id][key] = {"min": 1}
            elif key == "position" or key not in free:
                (allow if start.get(key) == value else accept)[entity_id][key] = value
        allow[entity_id] |= {key: {} for key in free - {"position"}}
    return {k: v for k, v in accept.items() if v}, {k: v for k, v in allow.items() if v}


def _counted(key: str, change: int) -> Values:
    if key == "track":
        return {"skipped_forward" if change > 0 else "skipped_back": True} if change else {}
    return {"added" if change > 0 else "completed": [""] * min(abs(change), 10)} if change else {}
