"""Houses of any size, made by repeating model-written rooms and devices."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import batched, count, cycle, islice

from custom_components.llm_bench.suites.files.loading import load_house
from custom_components.llm_bench.twin.house import Device, House

SIZES = (31, 300, 1500)

_ROOMS = ("Мастерская", "Кладовая", "Переговорная", "Оранжерея", "Библиотека", "Прачечная")
_FURNITURE = (
    *(("light", name, None) for name in ("Плафон", "Софит", "Лента", "Фонарь", "Прожектор")),
    *(("switch", name, "outlet") for name in ("Розетка у окна", "Принтер", "Зарядка")),
    ("fan", "Вытяжка", None),
    ("cover", "Рольставни", "shutter"),
    ("media_player", "Радио", "speaker"),
    ("binary_sensor", "Движение", "motion"),
    ("binary_sensor", "Протечка", "moisture"),
    ("sensor", "Температура", "temperature"),
    ("sensor", "Влажность", "humidity"),
)
_READINGS = {"temperature": {"state": 21.5, "unit": "°C"}, "humidity": {"state": 45, "unit": "%"}}
_ROOMS_A_FLOOR = 12


def _more_devices() -> Iterator[tuple[str, Device]]:
    for number, kind in zip(count(1), cycle(_ROOMS), strict=False):
        for at, (domain, name, device_class) in enumerate(_FURNITURE):
            values = _READINGS.get(device_class or "", {})
            room = f"{kind} {number}"
            device = Device(name=name, room=room, device_class=device_class, values=values)
            yield f"{domain}.extra_{number}_{at}", device


def house_of(size: int) -> House:
    """Return the demo house with further rooms, so that it has this many entities."""
    demo = load_house("demo")
    extra = dict(islice(_more_devices(), max(size - len(demo.devices), 0)))
    rooms = list(dict.fromkeys(device.room or "" for device in extra.values()))
    wings = {
        f"Корпус {at}": group
        for at, group in enumerate(batched(rooms, _ROOMS_A_FLOOR, strict=False), start=1)
    }
    return replace(demo, floors=demo.floors | wings, devices=demo.devices | extra)
