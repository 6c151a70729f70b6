"""Finds the place, the device and the values in a MASSIVE row.

The annotators left many of them unmarked, so this looks at all the words.
"""

from dataclasses import dataclass
import re
from typing import Any

from custom_components.llm_bench.twin.house import House

from .verbs import DOWN, UP, has_verb

HERE = "Кабинет"

_LACKING = re.compile(
    r"\b(лев(ую|ого)|правой|средний|ближайш|главн|углов|диско|второй спальн|медиа зал|рисован"
    r"|геймерск|вестибюл|шкаф|внутри|один свет в|лампу один|sandle|радио|зарядку|зарядного"
    r"|розетку вентилятора|стирк|духовк)"
)
_ROOMS = {
    "гостин": "Гостиная",
    "кухн": "Кухня",
    "прихож": "Прихожая",
    "коридор": "Коридор",
    "холл": "Холл",
    r"зал[еа]\b": "Зал",
    "офис": "Офис",
    "гараж": "Гараж",
    "спальн": "Спальня",
    "ванн": "Ванная",
    "кабинет": "Кабинет",
    "балкон": "Балкон",
    "крыльц": "Крыльцо",
    "веранд": "Веранда",
    "саду": "Сад",
    "комнат(?<!другой комнат)": HERE,
}
_FLOORS = {"наверху": "Второй этаж", "улиц|снаружи|наружн": "Улица"}
_EVERYWHERE = r"дом[еа]?\b|квартир|весь свет|всё освещение"
_DEVICES = {
    "рисоварк": ("switch.rice_cooker",),
    "розетк|wemo": (
        "switch.smart_socket",
        "switch.rice_cooker",
        "switch.bathroom_socket",
        "switch.office_socket",
    ),
    "чайник": ("switch.kettle",),
    "вентилятор": ("fan.bedroom",),
    "телеви": ("media_player.tv",),
    "колонк|динамик": ("media_player.speaker", "media_player.soundbar"),
    "пылесос": ("vacuum.robot",),
    "люстр|верхний": ("light.study",),
    "прикроватн": ("light.bedside_lamp",),
    "ламп.*диван": ("light.sofa_lamp",),
    "ламп": ("light.desk_lamp", "light.sofa_lamp", "light.bedside_lamp"),
    "свет": (),
}
_COLOURS: dict[str, dict[str, Any]] = {
    "красн": {"color": "red"},
    "син": {"color": "blue"},
    "голуб": {"color": "lightblue"},
    "зел[её]н": {"color": "green"},
    "ж[её]лт": {"color": "yellow"},
    "бел": {"color": "white"},
    "оранжев": {"color": "orange"},
    "розов": {"color": "pink"},
    "фиолетов": {"color": "purple"},
    "лавандов": {"color": "lavender"},
    "т[её]пл": {"temperature": 2700},
    "холодн": {"temperature": 6000},
}
_NUMBERS = {
    "ноль": 0,
    "один$": 1,
    "пят[ьи]$": 5,
    "десят[ьи]$": 10,
    "девятнадцат": 19,
    "двадцат": 20,
    "сорок": 40,
    "пят[ьи]десят|половин": 50,
    "шест[ьи]десят": 60,
    "сем[ьи]десят": 70,
    "вос[еь]м[ьи]десят": 80,
    "девяност": 90,
}
_EXTREMES = {"максимум|полную мощность|самую громкую|самый высокий": 100, "минимум": 1}


@dataclass(frozen=True)
class Amount:
    """A number of per cent."""

    value: int
    relative: bool = False


def _look_up[T](table: dict[str, T], text: str) -> T | None:
    """Return the first entry whose stem starts a word of the text."""
    return next((value for stem, value in table.items() if re.search(rf"\b({stem})", text)), None)


def names_what_is_lacking(say: str) -> bool:
    """Tell whether the words name a place or a device that the house does not have."""
    return bool(_LACKING.search(say))


def named_room(say: str) -> str | None:
    """Return the room that the words name."""
    return _look_up(_ROOMS, say)


def place(say: str) -> dict[str, str]:
    """Return a call's arguments for the place. With none named, it is the speaker's room."""
    if room := named_room(say):
        return {"area": room}
    if floor := _look_up(_FLOORS, say):
        return {"floor": floor}
    return {} if re.search(rf"\b({_EVERYWHERE})", say) else {"area": HERE}


def device(say: str, house: House, usual: str | None) -> str | None:
    """Return the device that is meant, or None for the lights of a place."""
    if (candidates := _look_up(_DEVICES, say)) is None:
        return usual
    room = named_room(say) or HERE
    nearest = sorted(candidates, key=lambda entity_id: house.devices[entity_id].room != room)
    return next(iter(nearest), None)


def colour(slots: list[str]) -> dict[str, Any] | None:
    """Return a call's arguments for the last colour named: an earlier one is the old colour."""
    return _look_up(_COLOURS, slots[-1]) if slots else None


def amount(say: str) -> Amount | None:
    """Return the level that is asked for, or the size of the change."""
    if extreme := _look_up(_EXTREMES, say):
        return Amount(extreme)
    numbers = [number for word in say.split() if (number := _look_up(_NUMBERS, word)) is not None]
    if not numbers:
        return None
    changes = has_verb(say, UP) or has_verb(say, DOWN) or "ярче" in say
    return Amount(sum(numbers), relative=changes and "до" not in say.split())
