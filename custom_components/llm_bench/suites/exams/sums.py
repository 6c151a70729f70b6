"""Word problems whose answer is a number."""

from collections.abc import Sequence
from decimal import Decimal
import re
from typing import Any

from .tasks import Answers, Asker, Kind, Mark, Task, verdict_of

_REQUEST = "Реши задачу по шагам. Последней строкой напиши «Ответ: число»."
_MAX_TOKENS = 1024
_GAP = "[ \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}]"
_TEX = {r"\,": " ", r"\ ": " ", r"\;": " ", r"\!": "", "{,}": ","}
_DECORATION = re.compile(r"\\(?:boxed|text|mathbf|textbf)|\\?[$()\[\]]|[*_`{}~]")
_LABEL = re.compile(r"\b(?:ответ|answer)\s*[:—–]\s*", re.IGNORECASE)
_SCALES = {"тыс": 10**3, "млн": 10**6, "миллион": 10**6, "млрд": 10**9, "миллиард": 10**9}
# One comma or point is decimal. Only several of them can part thousands.
_NUMBER = re.compile(
    rf"""(?P<minus>(?<![\w)])(?<![\d)][ ])[-−])?(?<![\d.,])
    (?: (?P<grouped>\d{{1,3}}(?:(?:,\d{{3}}){{2,}}|(?:\.\d{{3}}){{2,}})|\d{{1,3}},\d{{3}}(?=\.\d))
      | (?P<whole>\d{{1,3}}(?:{_GAP}\d{{3}})+|\d{{1,30}}) )(?!\d)
    (?:[.,](?P<fraction>\d{{1,30}}))?
    (?:{_GAP}?(?P<scale>{"|".join(_SCALES)}))?""",
    re.VERBOSE | re.IGNORECASE,
)


def task_of(name: str, problem: str, answer: int) -> Task:
    """Return the task for a problem."""
    return Task(id=name, kind=Kind.SUM, prompt=f"{problem}\n\n{_REQUEST}", expected=answer)


def read_number(text: str, *, is_whole: bool = True) -> Decimal | None:
    """Return the number after the last «Ответ:», or else the last one of a reply that has ended."""
    for written, plain in _TEX.items():
        text = text.replace(written, plain)
    *before, last = _LABEL.split(text := _DECORATION.sub("", text))
    if before:
        # «Ответ: 9 × 2 = 18 долларов за 3 дня», «Ответ: за 3 дня выйдет 18».
        line = last.partition("\n")[0].rpartition("=")[2].strip()
        if found := _NUMBER.match(line) or _last_number(line):
            return _value(found)
    found = _last_number(text) if is_whole else None
    return _value(found) if found else None


def _last_number(text: str) -> re.Match[str] | None:
    return max(_NUMBER.finditer(text), key=re.Match.start, default=None)


def _value(found: re.Match[str]) -> Decimal:
    whole = re.sub(r"\D", "", found["grouped"] or found["whole"])
    value = Decimal(f"{whole}.{found['fraction'] or 0}")
    return value * _SCALES.get((found["scale"] or "").lower(), 1) * (-1 if found["minus"] else 1)


async def async_ask(task: Task, asker: Asker) -> Answers:
    """Let the model work it out."""
    return {"free": await asker.async_ask(task.prompt, _MAX_TOKENS)}


def mark(task: Task, answers: Answers) -> Mark:
    """Take only the exact number."""
    answer = answers["free"]
    number = read_number(answer.reply.text, is_whole=not answer.reply.cut_off)
    details = {
        "number": None if number is None else float(number),
        "ran_away": answer.reply.cut_off,
    }
    return Mark(verdict_of(answer, is_right=number == task.expected), answer.seconds, details)


def totals(marks: Sequence[Mark]) -> dict[str, Any]:
    """Count the replies that reached the token limit."""
    return {"ran_away": sum(one.details["ran_away"] for one in marks)}
