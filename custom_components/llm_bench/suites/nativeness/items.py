"""Turns a language's file into exams. This blocks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import product
import re

from ..exams import choice
from ..exams.tasks import Exam, Kind, Task
from .tongue import LANGUAGES, load_tongue

_OPTIONS = re.compile(r"\{(.*?)\}")


def choice_task(
    language: str, name: str, question: str, options: Sequence[str], right: int
) -> Task:
    """Return a question in a language, with its options as they stand."""
    task = choice.task_of(
        name, question, options, right, request=load_tongue(language).prompts.letter
    )
    return replace(task, language=language, tags=(Kind.CHOICE.value,))


def shuffled_task(language: str, name: str, options: Sequence[str], question: str = "") -> Task:
    """Return a question whose first option is right, in an order that its name decides."""
    shuffled = sorted(options, key=lambda one: sha256(f"{name}{one}".encode()).digest())
    question = question or load_tongue(language).prompts.form
    return choice_task(language, name, question, shuffled, shuffled.index(options[0]))


def rewriting_task(
    kind: Kind, language: str, name: str, source: str, references: Sequence[str]
) -> Task:
    """Return a task on a sentence. One to be left alone is asked as one to be corrected."""
    prompts = load_tongue(language).prompts
    request = prompts.translation if kind is Kind.TRANSLATION else prompts.correction
    return Task(
        id=name,
        kind=kind,
        language=language,
        prompt=f"{request}\n\n{source}",
        source=source,
        expected=list(references),
        tags=(kind.value,),
    )


def forms_of(line: str) -> list[str]:
    """Return the sentences of `a {right|wrong} b`, the right one first."""
    before, options, after = _OPTIONS.split(line)
    return [before + option + after for option in options.split("|")]


def corrected(line: str) -> tuple[str, list[str]]:
    """Return the faulty sentence of `a {wrong>right|also right} b`, and its corrections."""
    pieces = _OPTIONS.split(line)
    ways = [
        piece.partition(">")[2].split("|") if at % 2 else [piece] for at, piece in enumerate(pieces)
    ]
    source = "".join(piece.partition(">")[0] for piece in pieces)
    return source, ["".join(way) for way in product(*ways)]


def _with_references(language: str) -> Iterator[Task]:
    tongue = load_tongue(language)
    for number, line in enumerate(tongue.forms, start=1):
        yield shuffled_task(language, f"form-{number}", forms_of(line))
    sentences = {
        Kind.CORRECTION: [*map(corrected, tongue.corrections)],
        Kind.FAULTLESS: [(line, [line]) for line in tongue.faultless],
        Kind.TRANSLATION: [(source, rest) for source, *rest in tongue.translations],
    }
    for kind, pairs in sentences.items():
        for number, (source, references) in enumerate(pairs, start=1):
            yield rewriting_task(kind, language, f"{kind}-{number}", source, references)


def _writing(language: str) -> Iterator[Task]:
    for tag, prompts in load_tongue(language).writing.items():
        for number, prompt in enumerate(prompts, start=1):
            yield Task(
                id=f"{tag}-{number}",
                kind=Kind.WRITING,
                language=language,
                prompt=prompt,
                tags=(tag,),
            )


NATIVENESS_SUITES = tuple(
    f"{name}_{code}" for name in ("nativeness", "writing") for code in LANGUAGES
)


def load_exam(name: str) -> Exam:
    """Return a language's whole exam, or its free writing alone."""
    whole, _, language = name.partition("_")
    referenced = _with_references(language) if whole == "nativeness" else ()
    return Exam(tasks=(*referenced, *_writing(language)))
