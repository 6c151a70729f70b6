"""Turns Home Assistant's sentence tests into calls: the intent with its slots."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from custom_components.llm_bench.twin.house import House, Situation, Timer

from ..data import read_yaml
from ..replay import tool_call
from .cases import OPPOSITES, Attempt, Case, LeftOut, Row, starting_values
from .intents_house import HouseBuilder
from .verbs import is_explicit

SOURCE = "ha-intents"
LANGUAGES = ("ru", "uk")

type Slots = dict[str, Any]

# The intents that Assist offers as tools that act, and the domain that each implies.
_TOOLS = {
    "HassClimateSetTemperature": "climate",
    "HassLightSet": "light",
    "HassListAddItem": "todo",
    "HassMediaNext": "media_player",
    "HassMediaPause": "media_player",
    "HassMediaPrevious": "media_player",
    "HassMediaUnpause": "media_player",
    "HassSetPosition": "cover",
    "HassSetVolume": "media_player",
    "HassTurnOff": "",
    "HassTurnOn": "",
    "HassVacuumCleanArea": "vacuum",
    "HassVacuumReturnToBase": "vacuum",
    "HassVacuumStart": "vacuum",
}
_TIMER_TOOLS = {
    "HassCancelAllTimers",
    "HassCancelTimer",
    "HassDecreaseTimer",
    "HassIncreaseTimer",
    "HassPauseTimer",
    "HassStartTimer",
    "HassUnpauseTimer",
}
_LONG_TIMER: Slots = {"hours": 5}


def load_intents(folder: Path) -> list[Case | LeftOut]:
    """Read the Russian and Ukrainian tests."""
    intents = read_yaml(folder / "intents.yaml")
    loaded: list[Case | LeftOut] = []
    for language in LANGUAGES:
        for path in sorted(folder.glob(f"tests/{language}/*/*.yaml")):
            combination = intents[path.parent.name]["slot_combinations"].get(path.stem, {})
            loaded += _load_file(path, in_context=bool(combination.get("context_area")))
    return loaded


def _load_file(path: Path, *, in_context: bool) -> Iterator[Case | LeftOut]:
    fixtures, tool = read_yaml(path), path.parent.name
    rows = [
        (Row(source=SOURCE, part=fixtures["language"], id=f"{tool}/{path.stem}", say=say), test)
        for test in fixtures["tests"]
        for say in test["sentences"]
    ]
    if tool not in _TOOLS and tool not in _TIMER_TOOLS:
        broadcast = tool == "HassBroadcast"
        reason = "needs satellites that speak" if broadcast else "is not a tool that acts"
        yield from (LeftOut(row, reason) for row, _ in rows)
        return
    builder, prepared = HouseBuilder(fixtures), []
    for row, test in rows:
        slots = {key: _first(value) for key, value in (test.get("slots") or {}).items()}
        if tool in _TIMER_TOOLS:
            prepared.append((row, slots, _prepare_timer(builder, slots)))
        else:
            slots |= {"area": builder.here} if in_context else {}
            prepared.append((row, _prepare_device(builder, tool, slots, row.say), builder.here))
    house = builder.build()
    for row, arguments, room in prepared:
        opposite = OPPOSITES.get(tool)
        yield Case(
            row=row,
            house=house,
            right=_attempt(house, row.say, room, tool, arguments),
            opposite=_attempt(house, row.say, room, opposite, arguments) if opposite else None,
            explicit=is_explicit(row.say, tool),
        )


def _first(value: Any) -> Any:
    """Return a slot's value. A list holds alternatives."""
    return value[0] if isinstance(value, list) else value


def _prepare_timer(builder: HouseBuilder, slots: Slots) -> str:
    """Provide for a delayed command, and return the room whose satellite keeps the timer."""
    if "conversation_command" in slots:
        builder.provide("light", None, builder.here)
        builder.provide("cover", "garage", None)
    return builder.room(slots) or builder.here


def _prepare_device(builder: HouseBuilder, tool: str, slots: Slots, say: str) -> Slots:
    """Provide the device that a test is about, and return the call's arguments."""
    room = builder.room(slots)
    if tool == "HassVacuumCleanArea":
        builder.provide("vacuum", None, None)
        return slots
    if "name" in slots:
        builder.place_named(slots["name"], room)
        return slots
    device_class = slots.get("device_class")
    domain = _TOOLS[tool] or slots.get("domain") or _implied_domain(slots, say)
    builder.provide(domain, device_class, room or builder.here)
    if room is None:
        # The whole house is meant, so it needs a second room.
        builder.provide(domain, device_class, builder.room({"area": "Кухня"}))
    lists = {"device_class": [device_class]} if device_class else {}
    if "domain" in slots or not _TOOLS[tool]:
        lists["domain"] = [domain]
    return slots | lists


def _implied_domain(slots: Slots, say: str) -> str:
    if "device_class" in slots:
        return "cover"
    return "fan" if "вентилятор" in say.lower() else "light"


def _attempt(house: House, say: str, room: str, tool: str, arguments: Slots) -> Attempt:
    timers: tuple[Timer, ...] = ()
    if tool in _TIMER_TOOLS - {"HassStartTimer"}:
        length: Slots = {
            key.removeprefix("start_"): value
            for key, value in arguments.items()
            if key.startswith("start_")
        }
        name, paused = arguments.get("name"), tool == "HassUnpauseTimer"
        timers = (Timer(**(length or _LONG_TIMER), name=name, paused=paused),)
    situation = Situation(say=say, room=room, given=starting_values(house, tool), timers=timers)
    return Attempt(situation, tool_call(tool, arguments))
