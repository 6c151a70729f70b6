"""Single orders for a house's devices, each with its right outcome."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from ...language import inflection
from ...twin.house import Values
from ..commands.cases import Outcome
from ..commands.statements import spell
from .speakable import Speakable
from .templates import load_templates

_PERCENT = ("процент", "процента", "процентов", "процента")
_DEGREES = ("градус", "градуса", "градусов", "градуса")
_OPPOSITES = {"on": "off", "off": "on", "open": "closed", "closed": "open", "locked": "unlocked"}
_ALWAYS_SWITCHED = ("light", "switch", "input_boolean", "humidifier")
_SWITCHED_BY_FEATURE = ("fan", "climate", "media_player")
# Modest, since a live run sets them on real devices.
_LEVELS, _VOLUMES, _STEPS = (20, 35, 40, 60, 75), (15, 20, 25), (-2, -1, 1, 2)
_ABOVE_THE_LEAST = 13


@dataclass(frozen=True, kw_only=True)
class Order:
    """Words in lower case, and what they mean."""

    kind: str
    about: str
    words: str
    given: Outcome
    expect: Outcome
    allow: Outcome = field(default_factory=dict)
    calls: tuple[dict[str, Values], ...]


def can_be_switched(one: Speakable) -> bool:
    """Tell whether «включи» and «выключи» suit a device."""
    has_features = one.domain in _SWITCHED_BY_FEATURE and one.has("turn_on", "turn_off")
    return not one.is_sensitive and (one.domain in _ALWAYS_SWITCHED or has_features)


def switching(
    one: Speakable, state: str, rng: Random, *, style: str = "", with_place: bool = True
) -> Order:
    """Turn on or off, open, close or lock."""
    template = rng.choice(load_templates().orders[style + state])
    start: Values = {"state": _OPPOSITES[state]}
    if one.domain in ("cover", "valve"):
        start = {"position": 100 * (state == "closed")}
    tool = "HassTurnOff" if state in ("off", "closed") else "HassTurnOn"
    return Order(
        kind=state,
        about=one.entity_id,
        words=template.format_map(one.words(with_place=with_place)),
        given={one.entity_id: start},
        expect={one.entity_id: {"state": state}},
        calls=({tool: one.target},),
    )


def settings(one: Speakable, rng: Random, *, spelt: bool = False) -> Iterator[Order]:
    """Yield an order for each level that a device has."""
    found: tuple[str, int, str, str, Values]
    values, lit = one.device.values, {"state": "on"}
    if one.is_sensitive:
        return
    if one.domain == "light" and one.device.features not in ((), ("onoff",)):
        found = "brightness", rng.choice(_LEVELS), "HassLightSet", "brightness", lit
    elif one.domain == "cover" and one.has("set_position"):
        found = "position", rng.choice(_LEVELS), "HassSetPosition", "position", {"position": 0}
    elif one.domain == "media_player" and one.has("volume_set"):
        found = (
            "volume",
            rng.choice(_VOLUMES),
            "HassSetVolume",
            "volume_level",
            {"state": "playing", "volume": 30},
        )
    elif one.domain == "climate" and one.has("target_temperature"):
        degrees = round(
            values.get("temperature") or values.get("min_temp", 0) + _ABOVE_THE_LEAST
        ) + rng.choice(_STEPS)
        if not values.get("min_temp", degrees) <= degrees <= values.get("max_temp", degrees):
            return
        found = "temperature", degrees, "HassClimateSetTemperature", "temperature", lit
    else:
        return
    key, number, tool, argument, start = found
    unit = inflection.counted(number, _DEGREES if key == "temperature" else _PERCENT)
    amount = f"{spell(number) if spelt else number} {unit}"
    yield Order(
        kind=key,
        about=one.entity_id,
        words=rng.choice(load_templates().orders[key]).format(amount=amount, **one.words()),
        given={one.entity_id: dict(start)},
        expect={one.entity_id: {key: number}},
        calls=({tool: one.target | {argument: number}},),
    )
