"""Makes more documents for the suite `extraction`, the same ones every time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count, islice
from random import Random
import re
from typing import Any

from mashumaro.codecs.yaml import yaml_decode

from .. import DATA
from ..exams import extraction
from ..exams.tasks import Exam, Task

_SLOT = re.compile(r"\{([\w.\[\]]+):([\w ]+)\}")
_FIRST_DAY = date(2025, 1, 1)
_SCALES = {10**6: "млн", 10**3: "тыс."}

type _Said = tuple[str, Any]
"""Words, and the value that they mean."""


@dataclass(frozen=True)
class _Templates:
    kinds: dict[str, list[list[str]]]
    pools: dict[str, dict[str, Any]]
    months: list[str]
    days: list[str]


def with_more_documents(written: Exam, size: int) -> Exam:
    """Return an exam of at least some size. New documents have the written ones' schemas."""
    text = (DATA / "document_templates.yaml").read_text("utf-8")
    more = _documents(yaml_decode(text, _Templates), written.tasks)
    return Exam(tasks=(*written.tasks, *islice(more, max(size - len(written.tasks), 0))))


def _documents(templates: _Templates, written: Sequence[Task]) -> Iterator[Task]:
    schemas = {task.tags[0]: task.schema for task in written if task.schema}
    for number in count(1):
        for kind, schema in schemas.items():
            writer = _Writer(templates, name := f"{kind}-generated-{number}")
            text = "\n".join(filter(None, map(writer.line, templates.kinds[kind])))
            expected = dict.fromkeys(schema["properties"]) | writer.fields
            yield extraction.task_of(name, text, schema, expected, (kind, "generated"))


class _Writer:
    """Writes one document, and notes its right answer."""

    def __init__(self, templates: _Templates, seed: str) -> None:
        self.fields: dict[str, Any] = {}
        self._templates, self._random = templates, Random(seed)  # noqa: S311
        self._used: set[tuple[str, str]] = set()
        self._day = _FIRST_DAY + timedelta(days=self._random.randrange(700))
        self._start = self._random.randrange(8 * 60, 19 * 60, 15)

    def line(self, wordings: Sequence[str]) -> str:
        wording = self._random.choice(wordings)
        times = self._random.randint(1, 4) if "[]" in wording else 1
        return "\n".join(self._filled(wording) for _ in range(times))

    def _filled(self, wording: str) -> str:
        item: dict[str, Any] = {}

        def fill(slot: re.Match[str]) -> str:
            words, value = self._draw(*slot[2].split())
            name, is_listed, key = slot[1].partition("[]")
            if is_listed and not item:
                self.fields.setdefault(name, []).append(item if key else value)
            if key:
                item[key.removeprefix(".")] = value
            elif not is_listed and name != "_":
                self.fields[name] = value
            return words

        return _SLOT.sub(fill, wording).replace("..", ".")

    def _draw(self, source: str, *span: str) -> _Said:
        pick, between = self._random.choice, self._random.randint
        match source:
            case "whole":
                return str(number := between(*map(int, span))), number
            case "area":
                return _decimal(area := between(280, 1200) / 10), area
            case "code":
                return (code := f"{pick(['', 'А-', 'СЧ-', '26/'])}{between(1, 9999)}"), code
            case "money":
                return self._money(self._amount(*map(int, span)))
            case "total":
                items = self.fields["items"]
                return self._money(round(sum(one["quantity"] * one["price"] for one in items), 2))
            case "date" | "later":
                return self._date(self._day + timedelta(between(1, 20) * (source == "later")))
            case "start" | "end":
                hour, minute = divmod(self._start + 15 * between(2, 10) * (source == "end"), 60)
                return f"{hour}{pick(':.')}{minute:02}", f"{hour:02}:{minute:02}"
            case "length":
                hours, rest = divmod(minutes := 5 * between(4, 36), 60)
                apart = f"{hours} ч {rest} мин" if rest else f"{hours} ч"
                return (
                    pick([apart, apart, f"{minutes} минут"]) if hours else f"{rest} мин"
                ), minutes
            case "phone":
                parts = between(900, 999), 555, between(10, 99), between(10, 99)
                form = pick(["8 ({}) {}-{}-{}", "+7 {} {} {} {}", "8{}{}{}{}", "{}-{}-{}-{}"])
                return form.format(*parts), "+7" + "".join(map(str, parts))
        return self._from_pool(source)

    def _from_pool(self, name: str) -> _Said:
        pool = self._templates.pools[name]
        words = self._random.choice(
            [one for one in pool if (name, one) not in self._used] or [*pool]
        )
        self._used.add((name, words))
        return words, words if pool[words] is None else pool[words]

    def _amount(self, low: int, high: int) -> float:
        amount = self._random.randint(low, high)
        # Small prices have kopecks, and large ones are round.
        if amount < 10**4:
            return amount + self._random.choice([0, 0, 0.5, 0.9])
        return round(amount, 2 - len(str(amount)))

    def _money(self, amount: float) -> _Said:
        plain = f"{amount:,.2f}".replace(",", " ").replace(".", ",").removesuffix(",00")
        forms = [f"{plain} ₽", f"{plain} руб."]
        for scale, word in _SCALES.items():
            if scale <= amount < scale * 1000 and amount % (scale // 10) == 0:
                forms += [f"{_decimal(amount / scale)} {word} руб."] * 2
        return self._random.choice(forms), amount

    def _date(self, day: date) -> _Said:
        month = self._templates.months[day.month - 1]
        forms = [f"{day:%d.%m.%Y}", f"{day.day} {month} {day.year} г."]
        forms += [
            f"{one} {month} {day.year} года" for one in self._templates.days[day.day - 1 :][:1]
        ]
        return self._random.choice(forms), day.isoformat()


def _decimal(number: float) -> str:
    return f"{number:g}".replace(".", ",")
