"""The sentences, each with what counts as right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
import re
from typing import Any

from custom_components.llm_bench.suites.commands.cases import Case as SuiteCase
from custom_components.llm_bench.suites.files.loading import load_suite
from custom_components.llm_bench.twin.house import Device, House, Situation, Timer

from ...data import read_lines, read_yaml
from .. import massive_words
from ..intents_house import HouseBuilder
from ..outcomes import Outcome

COMMANDS, INTENTS, UKRAINIAN = "commands: actions", "Intents, Russian", "Intents, Ukrainian"
EVERYDAY, OTHER_HOME = "MASSIVE: light off, coffee, cleaning", "MASSIVE: other home rows"
ELSEWHERE = "MASSIVE: not about the home or media"

_EVERYDAY_INTENTS = ("iot_hue_lightoff", "iot_coffee", "iot_cleaning")
_HOME_AND_MEDIA = ("iot", "audio", "music", "play")
_ANSWERED = (
    "ClimateGetTemperature",
    "GetCurrentDate",
    "GetCurrentTime",
    "GetState",
    "GetWeather",
    "Nevermind",
    "ShoppingListAddItem",
    "TimerStatus",
)


@dataclass(frozen=True, kw_only=True)
class Trial:
    """A sentence in a house. With no case, outcome or reply, nothing is known to be right."""

    group: str
    house: House
    situation: Situation
    case: SuiteCase | None = None
    outcome: Outcome | None = None
    reply: str | None = None
    """A pattern that the answer to a question must hold."""
    states: Sequence[dict[str, Any]] = field(default_factory=tuple)
    """Entities that are only read."""


def suite_trials() -> Iterator[Trial]:
    """Yield the action cases of the suite `commands`."""
    suite = load_suite("commands")
    for case in filter(lambda case: case.accept, suite.cases):
        yield Trial(group=COMMANDS, house=suite.houses[case.house], situation=case, case=case)


def public_trials(massive: Path, intents: Path, outcomes: Sequence[Outcome]) -> Iterator[Trial]:
    """Yield the public sentences, given what their right calls do."""
    by_id = {one.case.row.id: one for one in outcomes if one.case.row.source == "MASSIVE"}
    house = next(iter(by_id.values())).case.house
    for line in read_lines(massive):
        group = EVERYDAY if line["intent"] in _EVERYDAY_INTENTS else OTHER_HOME
        situation = Situation(say=line["utt"], room=massive_words.HERE)
        if outcome := by_id.get(str(line["id"])):
            situation = outcome.case.right.situation
        elif line["scenario"] not in _HOME_AND_MEDIA:
            group = ELSEWHERE
        elif group != EVERYDAY:
            continue
        yield Trial(group=group, house=house, situation=situation, outcome=outcome)
    for one in outcomes:
        if (case := one.case).row.source != "MASSIVE":
            group = INTENTS if case.row.part == "ru" else UKRAINIAN
            yield Trial(group=group, house=case.house, situation=case.right.situation, outcome=one)
    for name in _ANSWERED:
        for path in sorted(intents.glob(f"tests/ru/Hass{name}/*.yaml")):
            yield from _answered(name, read_yaml(path))


def _answered(name: str, fixtures: dict[str, Any]) -> Iterator[Trial]:
    """Yield the tests of an intent that is judged by what is said."""
    builder = HouseBuilder(fixtures | {"entities": []})
    rooms = [builder.room(test.get("slots") or {}) for test in fixtures["tests"]]
    for entity in (entities := fixtures.get("entities", [])):
        entity["area"] = builder.room(entity)
    house = builder.build()
    if name == "ShoppingListAddItem":
        house = replace(house, devices={"todo.shopping": Device(name="Список покупок")})
    for test, room in zip(fixtures["tests"], rooms, strict=True):
        slots = test.get("slots") or {}
        length = {key[6:]: value for key, value in slots.items() if key.startswith("start_")}
        timer = Timer(**(length or {"hours": 5}), name=slots.get("name"))
        for say in test["sentences"]:
            is_timer = name == "TimerStatus"
            yield Trial(
                group=INTENTS,
                house=house,
                situation=Situation(
                    say=say,
                    room=room if is_timer and room else builder.here,
                    timers=(timer,) if is_timer else (),
                ),
                reply=_pattern(name, str(test.get("response") or ""), slots),
                states=entities,
            )


def _pattern(name: str, response: str, slots: dict[str, Any]) -> str:
    """Keep what any wording of the upstream answer must have: yes or no, or its number."""
    if name == "ShoppingListAddItem":
        return str(slots["item"])
    if name not in ("GetState", "ClimateGetTemperature", "GetWeather"):
        return ""
    if response.startswith("Да"):
        return "^Да"
    if response.startswith("Нет") or response.endswith("нет"):
        return "^Нет|нет$"
    if number := re.search(r"\d+", response):
        return rf"\b{number[0]}\b"
    return f"(?i){response[:5]}"
