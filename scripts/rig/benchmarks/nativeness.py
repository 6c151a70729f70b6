"""The scorers of nativeness on public data, with references and with replies that know nothing."""

from collections.abc import Callable, Iterable
from pathlib import Path

import aiohttp

from custom_components.llm_bench.evaluation.marking import Marked, exam_totals
from custom_components.llm_bench.evaluation.run import Sitting
from custom_components.llm_bench.llama.chat import Reply
from custom_components.llm_bench.suites.exams.examiners import EXAMINERS
from custom_components.llm_bench.suites.exams.tasks import Answer, Exam, Kind, Task
from custom_components.llm_bench.suites.nativeness.detector import Sort, find_hits
from custom_components.llm_bench.suites.nativeness.tongue import WORD, is_in_language, tidied
from custom_components.llm_bench.suites.public.language_sets import LANGUAGE_SETS, read_m2
from custom_components.llm_bench.suites.public.sets import async_load
from custom_components.llm_bench.suites.public.shelf import Shelf

from .data import locate
from .markdown import print_table, print_targets, ratio, share

type _Targets = dict[str, tuple[str, bool]]

_WHOLE, _MOST_ALARMS, _NEAR_CHANCE = 100_000, 2, 0.05


def _correct(exam: Exam, reply: Callable[[Task], str]) -> tuple[float, float | str]:
    """Return the share of correct tasks, and F0.5 or chrF where there is one."""
    marked = []
    for task in exam.tasks:
        answers = dict.fromkeys(("free", "grammar"), Answer(reply=Reply(text=reply(task))))
        sitting = Sitting(suite="", case=task.id, seed=0, answers=answers)
        marked.append(Marked(sitting, task, EXAMINERS[task.kind].mark(task, answers)))
    totals = exam_totals(exam, marked)
    return totals["correct"] / totals["cases"], totals.get("f05", totals.get("chrf", ""))


async def _async_baselines(data: Path) -> _Targets:
    rows, targets = [], {}
    for name, public in LANGUAGE_SETS.items():
        # Or what is missing would be downloaded into that folder.
        for source in public.sources(_WHOLE):
            locate(data, source.name)
        async with aiohttp.ClientSession() as session:
            exam = await async_load(public, Shelf(data, session), _WHOLE)
        right, _ = _correct(exam, lambda task: task.expected[0])
        idle, score = _correct(exam, lambda task: task.source or "A")
        is_choice = exam.tasks[0].kind is Kind.CHOICE
        chance = sum(is_choice / task.options for task in exam.tasks) / len(exam.tasks)
        rows.append((name, len(exam.tasks), f"{right:.1%}", f"{idle:.1%}", f"{chance:.1%}", score))
        is_met = (
            right == 1 and abs(idle - chance) <= _NEAR_CHANCE * is_choice and not exam.unverified
        )
        targets[f"{name}: references 100%, and knowing nothing at chance"] = (
            f"{right:.1%}, {idle:.1%}",
            is_met,
        )
    print_table(
        "Whole sets",
        ("Set", "Tasks", "References", "Always A, or a copy", "Chance", "Its F0.5 or chrF"),
        rows,
    )
    return targets


def _alarms(texts: Iterable[str], language: str) -> tuple[list[str], int]:
    alarms, words = [], 0
    for text in texts:
        alarms += [hit.text for hit in find_hits(text, language) if hit.sort is not Sort.MARKER]
        words += len(WORD.findall(text))
    return alarms, words


def _clean_texts(data: Path, *, details: bool) -> _Targets:
    def lines(*files: Path) -> list[str]:
        return [
            line for file in files for line in file.read_text("utf-8").splitlines() if line.strip()
        ]

    flores = locate(data, "flores200/devtest")
    texts = {
        "FLORES, Russian": ("ru", "uk", lines(flores / "rus_Cyrl.devtest")),
        "Russian classics": ("ru", "uk", lines(*locate(data, "ru-classics/texts").glob("*.txt"))),
        "FLORES, Ukrainian": ("uk", "ru", lines(flores / "ukr_Cyrl.devtest")),
    }
    rows, targets = [], {}
    for name, (language, other, own) in texts.items():
        alarms, words = _alarms(own, language)
        taken = (sum(is_in_language(text, code) for text in own) for code in (language, other))
        rate = 1000 * len(alarms) / words
        rows.append(
            (name, words, len(alarms), f"{rate:.2f}", *(share(count, len(own)) for count in taken))
        )
        if language == "ru":
            targets[f"{name}: under {_MOST_ALARMS} alarms in 1,000 words"] = (
                f"{rate:.2f}",
                rate < _MOST_ALARMS,
            )
        if details:
            print(name, sorted(alarms))
    print_table(
        "Edited text",
        ("Text", "Words", "Alarms", "In 1,000", "Lines taken for its language", "For the other"),
        rows,
    )
    return targets


def _against_labels(data: Path) -> None:
    """Hold the Ukrainian hits against the spans that either annotator calls a calque."""
    hits = on_a_calque = on_any_edit = calques = found = 0
    for tokens, annotators in read_m2(locate(data, "ua-gec/gec-fluency.test.m2").read_bytes()):
        text = tidied(" ".join(tokens))
        spans = [
            {*range(text.count(" ", 0, hit.start), text.count(" ", 0, hit.end) + 1)}
            for hit in find_hits(text, "uk")
            if hit.sort in (Sort.CALQUE, Sort.ANGLICISM)
        ]
        edits = [edit for own in annotators for edit in own]
        labelled = {range(edit.start, edit.end) for edit in edits if edit.sort == "F/Calque"}
        edited = {at for edit in edits for at in range(edit.start, edit.end)}
        hits, calques = hits + len(spans), calques + len(labelled)
        on_a_calque += sum(any(span & {*label} for label in labelled) for span in spans)
        on_any_edit += sum(bool(span & edited) for span in spans)
        found += sum(any(span & {*label} for span in spans) for label in labelled)
    print_table(
        "The detector on UA-GEC",
        ("Hits", "Precision", "Hits on any edit", "Labelled calques", "Recall"),
        [
            (
                hits,
                f"{ratio(on_a_calque, hits):.0%}",
                f"{ratio(on_any_edit, hits):.0%}",
                calques,
                f"{ratio(found, calques):.0%}",
            )
        ],
    )


async def run(data: Path, *, details: bool) -> bool:
    """Print the figures, and tell whether they meet the targets."""
    targets = await _async_baselines(data) | _clean_texts(data, details=details)
    _against_labels(data)
    return print_targets(targets)
