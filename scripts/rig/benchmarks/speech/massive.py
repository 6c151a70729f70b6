"""Derives the right call, and its opposite, for the home rows of MASSIVE."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
import re
from typing import Any

from mashumaro.codecs.yaml import yaml_decode

from custom_components.llm_bench.twin.house import House, Situation, Values

from ..data import read_lines, read_yaml
from ..replay import tool_call
from . import massive_words as words
from .cases import OPPOSITES, Attempt, Case, LeftOut, Row, starting_values
from .verbs import DOWN, UP, is_explicit

SOURCE = "MASSIVE"

_FOLDER = Path(__file__).parent
_SLOT = re.compile(r"\[(\w+) : ([^\]]*)\]")
_LATER_SLOTS = {"date", "general_frequency", "time", "timeofday"}
_SPEAKER, _SOCKET = "media_player.speaker", "switch.smart_socket"
# Each intent's direction, and the device that it means when the words name none.
_INTENTS: dict[str, tuple[str | None, str | None]] = {
    "audio_volume_down": (DOWN, _SPEAKER),
    "audio_volume_mute": ("HassMediaPlayerMute", _SPEAKER),
    "audio_volume_other": (None, _SPEAKER),
    "audio_volume_up": (UP, _SPEAKER),
    "iot_cleaning": ("HassTurnOn", "vacuum.robot"),
    "iot_coffee": ("HassTurnOn", "switch.coffee_maker"),
    "iot_hue_lightchange": (None, None),
    "iot_hue_lightdim": (DOWN, None),
    "iot_hue_lightoff": ("HassTurnOff", None),
    "iot_hue_lighton": ("HassTurnOn", None),
    "iot_hue_lightup": (UP, None),
    "iot_wemo_off": ("HassTurnOff", _SOCKET),
    "iot_wemo_on": ("HassTurnOn", _SOCKET),
}
_VACUUM_TOOLS = {"HassTurnOn": "HassVacuumStart", "HassTurnOff": "HassVacuumReturnToBase"}
_LIGHT_STEP = 30
_LOW, _HIGH = 20, 80


@dataclass(frozen=True)
class _Order:
    tool: str
    arguments: dict[str, Any]
    levels: dict[str, Values] = field(default_factory=dict)


def load_massive(path: Path) -> list[Case | LeftOut]:
    """Read the rows of the scenarios `iot` and `audio`."""
    house = yaml_decode((_FOLDER / "massive_house.yaml").read_text("utf-8"), House)
    labels = {
        str(row_id): (reason, kind == "noise")
        for kind, reasons in read_yaml(_FOLDER / "massive_labels.yaml").items()
        for reason, ids in reasons.items()
        for row_id in ids
    }
    loaded: list[Case | LeftOut] = []
    for line in read_lines(path):
        if line["scenario"] in ("iot", "audio"):
            row = Row(source=SOURCE, part=line["partition"], id=str(line["id"]), say=line["utt"])
            label = labels.get(row.id)
            loaded.append(LeftOut(row, *label) if label else _case(row, line, house))
    return loaded


def _case(row: Row, line: dict[str, Any], house: House) -> Case | LeftOut:
    slots = defaultdict(list)
    for name, text in _SLOT.findall(line["annot_utt"]):
        slots[name].append(text)
    if slots.keys() & _LATER_SLOTS:
        return LeftOut(row, "has a time slot")
    if words.names_what_is_lacking(row.say):
        return LeftOut(row, "names a place or device that the house lacks")
    direction, usual = _INTENTS[line["intent"]]
    device = words.device(row.say, house, usual)
    if device == "vacuum.robot":
        direction = _VACUUM_TOOLS[direction or ""]
    target = (
        {"name": house.devices[device].name}
        if device
        else {**words.place(row.say), "domain": ["light"]}
    )
    right, opposite = _orders(row.say, direction, target, slots["color_type"], device)
    if right is None:
        return LeftOut(row, "gives no colour, level or direction")

    def attempt(order: _Order) -> Attempt:
        given = starting_values(house, order.tool, **order.levels)
        situation = Situation(say=row.say, room=words.HERE, given=given)
        return Attempt(situation, tool_call(order.tool, order.arguments))

    return Case(
        row=row,
        house=house,
        right=attempt(right),
        opposite=attempt(opposite) if opposite else None,
        explicit=is_explicit(row.say, direction or ""),
        has_open_amount=direction in (UP, DOWN) and not words.amount(row.say),
    )


def _orders(
    say: str, direction: str | None, target: dict[str, Any], colours: list[str], device: str | None
) -> tuple[_Order | None, _Order | None]:
    """Return the right order and the opposite one."""
    sound, amount = (device or "").startswith("media_player."), words.amount(say)
    if direction in (UP, DOWN):
        sign = 1 if direction == UP else -1
        same_size = amount if amount and amount.relative else None
        opposite = _level(target, -sign, same_size, sound=sound)
        return _level(target, sign, amount, sound=sound), opposite
    if amount and (direction is None or sound):
        return _level(target, -1, words.Amount(amount.value), sound=sound), None
    if direction is None:
        colour = words.colour(colours)
        return (_Order("HassLightSet", target | colour) if colour else None), None
    right = _Order(direction, target)
    if direction == "HassVacuumStart" and (room := words.named_room(say)):
        right = _Order("HassVacuumCleanArea", {"area": room})
    return right, _Order(OPPOSITES[direction], target)


def _level(
    target: dict[str, Any], sign: int, amount: words.Amount | None, *, sound: bool
) -> _Order:
    """Return an order for volume or brightness, from a start that makes it go the sign's way."""
    start = _LOW if sign > 0 else _HIGH
    level = amount.value if amount and not amount.relative else None
    if level is not None and sign > 0:
        start = min(start, level // 2)
    if not sound:
        step = amount.value if amount else _LIGHT_STEP
        level = min(100, max(1, start + sign * step)) if level is None else level
        lights = {"light": {"brightness": start}}
        return _Order("HassLightSet", target | {"brightness": level}, lights)
    players = {"media_player": {"volume": start}}
    if level is not None:
        return _Order("HassSetVolume", target | {"volume_level": level}, players)
    change = sign * amount.value if amount else (UP if sign > 0 else DOWN)
    return _Order("HassSetVolumeRelative", target | {"volume_step": change}, players)
