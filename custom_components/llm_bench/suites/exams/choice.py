"""Questions with lettered options, asked twice: held to one letter, and free."""

from collections import Counter
from collections.abc import Sequence
import re
from typing import Any

from ...llama.errors import Fault
from .tasks import NOT_APPLICABLE, Answer, Answers, Asker, Kind, Mark, Task, verdict_of

LETTERS = "ABCDE"

_REQUEST = "Ответь одной буквой: {letters}."
_FREE_TOKENS = 256
# Room for the letter, and for a fence or indents that a schema's grammar allows.
_HELD_TOKENS = 48
_LOOK_ALIKES = str.maketrans("АВСДЕ", "ABCDE")
_DECORATION = re.compile(r"[*_`\"'«»“”\[\]#>$]|\\boxed|\\text|[{}(]")
_LABEL = re.compile(r"\b(?:ответ|відповідь|answer)\s*[:—–-]\s*(?:вариант\s+)?", re.IGNORECASE)
# No answer: an initial («А. С. Пушкин»), several letters, or a word («В тексте…», "A man…").
_LETTER = re.compile(
    r"""(?![АВСДЕ]\.[ ]?[А-ЯЁ]\.[ ]?[А-ЯЁ]\w)
    (?!\w[.)]?(?:[ ]?[,/][ ]?|[ ](?:и|или|або|чи)[ ])(?:[A-E]\b|[АВСДЕ](?![ ]?\w)))
    (?: [A-EАВСДЕa-eавсде](?=[ ]*(?:$|[\n.):,;!—–]|-\s)) | [B-E](?=\s) | A(?=\s+[^a-z]) )""",
    re.VERBOSE,
)


def task_of(
    name: str, question: str, options: Sequence[str], right: int, *, request: str = _REQUEST
) -> Task:
    """Return the task for a question whose right option has this index."""
    letters = LETTERS[: len(options)]
    listed = "\n".join(f"{letter}. {one}" for letter, one in zip(letters, options, strict=True))
    prompt = f"{question}\n\n{listed}\n\n{request.format(letters=', '.join(letters))}"
    return Task(
        id=name, kind=Kind.CHOICE, prompt=prompt, expected=letters[right], options=len(letters)
    )


def read_letter(text: str) -> str | None:
    """Return the letter that follows the last «Ответ:», or else that the reply starts with."""
    start, *labelled = _LABEL.split(_DECORATION.sub("", text))
    found = (_LETTER.match(part.strip()) for part in (*reversed(labelled), start))
    return next((one[0].upper().translate(_LOOK_ALIKES) for one in found if one), None)


async def async_ask(task: Task, asker: Asker) -> Answers:
    """Ask freely, then under a grammar and, if the model can't take that, under a schema."""
    answers = {"free": await asker.async_ask(task.prompt, _FREE_TOKENS)}
    # A plain grammar leaves no room for thoughts.
    if not asker.generation.thinking:
        grammar = f"root ::= [{LETTERS[: task.options]}]"
        answers["grammar"] = held = await asker.async_ask(
            task.prompt, _HELD_TOKENS, grammar=grammar
        )
        if not _is_refused(held):
            return answers
    schema = {"type": "string", "enum": [*LETTERS[: task.options]]}
    return answers | {"enum": await asker.async_ask(task.prompt, _HELD_TOKENS, schema=schema)}


def _held_letter(answer: Answer) -> str | None:
    letter = answer.reply.text.strip().strip('"')
    return letter if letter in [*LETTERS] else None


def _is_refused(answer: Answer) -> bool:
    """Tell whether the server refused or ignored what should hold the model."""
    return answer.problem in (None, Fault.SERVER_ERROR) and not _held_letter(answer)


def mark(task: Task, answers: Answers) -> Mark:
    """Give the verdict on the held answer."""
    free, held = answers["free"], answers.get("enum") or answers["grammar"]
    letter, free_letter = _held_letter(held), read_letter(free.reply.text)
    cannot_be_held = _is_refused(held) and not free.problem
    verdict = None if cannot_be_held else verdict_of(held, is_right=letter == task.expected)
    if cannot_be_held and task.language:
        # Among other kinds of task, one score must stand for all.
        verdict = verdict_of(free, is_right=free_letter == task.expected)
    return Mark(
        verdict,
        free.seconds,
        {
            "letter": letter,
            "free_letter": free_letter,
            "free_correct": None if free.problem else free_letter == task.expected,
            "held_by": letter and ("enum" if "enum" in answers else "grammar"),
            "expected": task.expected,
            "options": task.options,
        },
    )


def totals(marks: Sequence[Mark]) -> dict[str, Any]:
    """Return the free score, and the spread of the letters."""
    letters = LETTERS[: max(one.details["options"] for one in marks)]

    def spread(key: str) -> dict[str, int]:
        counts = Counter(one.details[key] for one in marks)
        return {letter: counts[letter] for letter in letters} | {"none": counts[None]}

    free = [right for one in marks if (right := one.details["free_correct"]) is not None]
    return {
        "free_correct": sum(free) if free else NOT_APPLICABLE,
        "held_by": sorted({one.details["held_by"] for one in marks} - {None}),
        "letters": {
            "held": spread("letter"),
            "free": spread("free_letter"),
            "expected": spread("expected"),
        },
    }
