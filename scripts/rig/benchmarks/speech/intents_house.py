"""Builds a house from the fixtures of one of Home Assistant's sentence test files."""

from dataclasses import replace
from typing import Any

from custom_components.llm_bench.twin.house import Device, House

# Names for what a file speaks of and does not define, in Russian and Ukrainian.
_SPEAKERS_ROOM = ("Кабинет", "Кабінет")
_SPARE_ROOMS = (("Библиотека", "Бібліотека"), ("Мастерская", "Майстерня"), ("Чулан", "Комора"))
_NAMES = {
    "blind": ("Жалюзи", "Жалюзі"),
    "climate": ("Термостат", "Термостат"),
    "curtain": ("Шторы", "Штори"),
    "door": ("Дверь", "Двері"),
    "fan": ("Вентилятор", "Вентилятор"),
    "garage": ("Гаражные ворота", "Гаражні ворота"),
    "light": ("Торшер", "Торшер"),
    "media_player": ("Колонка", "Колонка"),
    "vacuum": ("Пылесос", "Пилосос"),
    "window": ("Окно", "Вікно"),
}
_VACUUM_FEATURES = ("state", "start", "return_home", "clean_area")
_STEM_LETTERS = 4


def _merge_inflections(items: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Make aliases of the fixtures that repeat a name in another case, for the parser's sake."""
    merged: dict[tuple[str, ...], dict[str, Any]] = {}
    for item in items:
        stems = tuple(word[:_STEM_LETTERS] for word in item["name"].lower().split())
        first = merged.setdefault(stems, item | {"aliases": []})
        if first["name"] != item["name"]:
            first["aliases"].append(item["name"])
    return list(merged.values())


class HouseBuilder:
    """A file's fixtures, completed test by test."""

    def __init__(self, fixtures: dict[str, Any]) -> None:
        """Start from the file's areas, floors and entities."""
        self._language = fixtures["language"]
        self._column = ("ru", "uk").index(self._language)
        areas, floors, entities = (
            _merge_inflections(fixtures.get(key, [])) for key in ("areas", "floors", "entities")
        )
        self._aliases = {place["name"]: tuple(place["aliases"]) for place in (*areas, *floors)}
        self._floor_of = {area["name"]: area.get("floor") for area in areas}
        self._devices: dict[str, Device] = {}
        for entity in entities:
            device_class = entity.get("attributes", {}).get("device_class")
            device = Device(
                name=entity["name"],
                room=entity.get("area"),
                aliases=tuple(entity["aliases"]),
                device_class=device_class,
            )
            self._add(entity["domain"], device)
        spoken_in = (area["name"] for area in areas if area.get("context_area"))
        self.here: str = next(spoken_in, _SPEAKERS_ROOM[self._column])
        self._floor_of.setdefault(self.here, None)

    def room(self, slots: dict[str, Any]) -> str | None:
        """Return a room in the area or on the floor of some slots, adding one if need be."""
        if "area" in slots:
            room = self._main_name(slots["area"])
            self._floor_of.setdefault(room, None)
            return room
        if "floor" not in slots:
            return None
        floor = self._main_name(slots["floor"])
        rooms: list[str] = [
            room for room, its_floor in self._floor_of.items() if its_floor == floor
        ]
        if rooms:
            return rooms[0]
        names = (names[self._column] for names in _SPARE_ROOMS)
        room = next(name for name in names if name not in self._floor_of)
        self._floor_of[room] = floor
        return room

    def place_named(self, name: str, room: str | None) -> None:
        """Put a device that has no room where a test looks for it."""
        for entity_id, device in self._devices.items():
            if name in (device.name, *device.aliases) and not device.room:
                self._devices[entity_id] = replace(device, room=room)

    def provide(self, domain: str, device_class: str | None, room: str | None) -> None:
        """See to it that a room, or else the house, has a device of a kind."""
        for entity_id, device in self._devices.items():
            same_kind = entity_id.startswith(f"{domain}.") and device.device_class == device_class
            if same_kind and (room is None or device.room in (room, None)):
                self._devices[entity_id] = replace(device, room=device.room or room)
                return
        name = _NAMES[device_class or domain][self._column]
        self._add(domain, Device(name=name, room=room, device_class=device_class))

    def build(self) -> House:
        """Return the house, with a satellite in every room."""
        on_floor = {
            floor: tuple(room for room, its_floor in self._floor_of.items() if its_floor == floor)
            for floor in self._floor_of.values()
        }
        return House(
            name="Дом",
            language=self._language,
            floors={floor: rooms for floor, rooms in on_floor.items() if floor},
            rooms=on_floor.get(None, ()),
            aliases={name: aliases for name, aliases in self._aliases.items() if aliases},
            satellites=tuple(self._floor_of),
            devices=dict(self._devices),
        )

    def _main_name(self, name: str) -> str:
        return next((main for main, aliases in self._aliases.items() if name in aliases), name)

    def _add(self, domain: str, device: Device) -> None:
        if domain == "media_player":
            device = replace(device, values={"state": "playing"})
        elif domain == "vacuum":
            device = replace(device, features=_VACUUM_FEATURES)
        self._devices[f"{domain}.device_{len(self._devices)}"] = device
