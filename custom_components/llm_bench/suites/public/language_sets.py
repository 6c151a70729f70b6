"""The public sets on grammar, spelling and translation."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
import csv
from dataclasses import dataclass, replace
from functools import partial
import io
import json
import re

from ..exams.correction import WORDS_ONLY, needs_an_edit
from ..exams.tasks import Kind, Task
from ..nativeness.items import choice_task, rewriting_task, shuffled_task
from ..nativeness.tongue import load_tongue
from . import reading
from .reading import PublicSet, in_turn, lines_of, shuffled
from .shelf import Source

_RUBLIMP_FILES = """
    floating_quantifier_agreement_case genitive_subj_predicate_agreement_gender
    genitive_subj_predicate_agreement_person anaphor_agreement_number change_repetition_aspect
    single_verb_tense adposition_government transitive_verb_subject np_agreement_gender
    transitive_verb_passive floating_quantifier_agreement_gender transitive_verb_iobject
    clause_subj_predicate_agreement_number change_verb_conjugation negative_pronoun_to_indefinite
    subj_predicate_agreement_gender_attractor indefinite_pronoun_to_negative conj_verb_tense
    genitive_subj_predicate_agreement_number np_agreement_case
    subj_predicate_agreement_number_attractor verb_ins_object noun_subj_predicate_agreement_gender
    verb_gen_object noun_subj_predicate_agreement_person change_declension_ending
    external_possessor nominalization_case noun_subj_predicate_agreement_number
    transitive_verb_object transitive_verb clause_subj_predicate_agreement_person
    np_agreement_number change_declension_ending_has_dep floating_quantifier_agreement_number
    negative_concord deontic_imperative_aspect change_duration_aspect add_new_suffix
    change_verb_prefixes_order add_verb_prefix verb_acc_object
    clause_subj_predicate_agreement_gender anaphor_agreement_gender tense_marker
"""
_FLORES = "https://dl.fbaipublicfiles.com/nllb/flores200_dataset.tar.gz"


def _rows(data: bytes) -> csv.DictReader[str]:
    return csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""))


def _rublimp_sources(size: int) -> list[Source]:
    address = (
        f"{reading.GITHUB}/RussianNLP/RuBLiMP/9f0d8dfa993b2c0f0acf12660258540376779543/datasets"
    )
    return [
        Source(f"rublimp/{name}.csv", f"{address}/{name}.csv", starts_with=b"id,")
        for name in _RUBLIMP_FILES.split()[:size]
    ]


def _read_rublimp(source: Source, data: bytes) -> list[Task]:
    pairs = {f"{row['PID']}-{row['id']}": row for row in _rows(data)}
    return shuffled(
        replace(
            shuffled_task("ru", name, [row["source_sentence"], row["target_sentence"]]),
            tags=(row["phenomenon"].lower(),),
        )
        for name, row in pairs.items()
    )


def _read_rucola(source: Source, data: bytes) -> list[Task]:
    """Take as many right sentences as wrong ones, for as long as there are both."""
    prompts, groups = load_tongue("ru").prompts, defaultdict[str, list[Task]](list)
    for row in _rows(data):
        options = prompts.acceptable[:: {"1": 1, "0": -1}[row["acceptable"]]]
        question = f"{prompts.acceptability}\n\n{row['sentence']}"
        groups[row["acceptable"]].append(
            shuffled_task("ru", f"sentence-{row['id']}", options, question)
        )
    fewest = min(map(len, groups.values()), default=0)
    return in_turn(shuffled(group)[:fewest] for group in groups.values())


def _read_lines(source: Source, data: bytes) -> list[str]:
    return [line.strip() for line in data.decode("utf-8-sig").rstrip().split("\n")]


def _combine_spelling(files: list[Sequence[str]]) -> list[Task]:
    tasks = (
        replace(
            rewriting_task(Kind.CORRECTION, "ru", f"line-{number}", source, [reference]),
            tags=(WORDS_ONLY,),
        )
        for number, (source, reference) in enumerate(zip(*files, strict=True), start=1)
    )
    return shuffled(filter(needs_an_edit, tasks))


def _combine_translations(language: str, files: list[Sequence[str]]) -> list[Task]:
    return shuffled(
        rewriting_task(Kind.TRANSLATION, language, f"line-{number}", source, [reference])
        for number, (source, reference) in enumerate(zip(*files, strict=True), start=1)
    )


def _flores(language: str, code: str) -> PublicSet:
    sources = [
        Source(f"flores200/devtest/{name}", _FLORES, member=f"flores200_dataset/devtest/{name}")
        for name in ("eng_Latn.devtest", f"{code}.devtest")
    ]
    return PublicSet(50, lambda _: sources, _read_lines, partial(_combine_translations, language))


@dataclass(frozen=True)
class Annotation:
    """One edit of a sentence's tokens."""

    start: int
    end: int
    sort: str
    text: str


def read_m2(data: bytes) -> Iterator[tuple[list[str], list[list[Annotation]]]]:
    """Yield each sentence's tokens, with each annotator's edits."""
    for block in re.split(r"\n\s*\n", data.decode("utf-8-sig").strip()):
        sentence, *lines = block.splitlines()
        annotators = defaultdict[str, list[Annotation]](list)
        for line in lines:
            span, sort, text, *_, annotator = line.removeprefix("A ").split("|||")
            start, end = map(int, span.split())
            annotators[annotator] += [Annotation(start, end, sort, text)] if start >= 0 else []
        if not sentence.startswith("S # "):
            yield sentence.split()[1:], [*annotators.values()]


def _as_text(tokens: Sequence[str]) -> str:
    return re.sub(r" (?=[,.!?:;)»…])|(?<=[(«]) ", "", " ".join(" ".join(tokens).split()))


def _read_ua_gec(source: Source, data: bytes) -> list[Task]:
    tasks = []
    for number, (tokens, annotators) in enumerate(read_m2(data), start=1):
        references = []
        for edits in annotators:
            edited = [*tokens]
            for edit in reversed(sorted(edits, key=lambda one: (one.start, one.end))):  # noqa: C413
                edited[edit.start : edit.end] = [edit.text]
            references.append(_as_text(edited))
        if references:
            tasks.append(
                rewriting_task(
                    Kind.CORRECTION, "uk", f"sentence-{number}", _as_text(tokens), references
                )
            )
    return shuffled(filter(needs_an_edit, tasks))


def _read_zno(source: Source, data: bytes) -> list[Task]:
    """Keep the options' order, to which a question may refer."""
    return shuffled(
        choice_task(
            "uk",
            f"question-{number}",
            row["question"],
            [option["text"] for option in row["answers"]],
            [option["marker"] for option in row["answers"]].index(row["correct_answers"][0]),
        )
        for number, row in enumerate(map(json.loads, lines_of(data)), start=1)
        if "language" in row["subject"]
    )


def _on_github(folder: str, local: str, *files: tuple[str, str]) -> list[Source]:
    """Return files by their names and checksums."""
    return [
        Source(f"{local}/{name}", f"{reading.GITHUB}/{folder}/{name}", digest)
        for name, digest in files
    ]


LANGUAGE_SETS = {
    "rublimp": PublicSet(90, _rublimp_sources, _read_rublimp),
    "rucola": PublicSet(
        100,
        lambda _: _on_github(
            "RussianNLP/RuCoLA/d86f3dc9bca7365e057fb66bc871ff8b066cae8e/data",
            "rucola",
            (
                "in_domain_dev.csv",
                "463df4b0cc0f3af340311f4569dcf18bc1695cd12355a5d579ac117a59390a98",
            ),
        ),
        _read_rucola,
    ),
    "ruspellru": PublicSet(
        50,
        lambda _: _on_github(
            "ai-forever/sage/9a6cd01bc44c152adef8880af7e75fbc9a344664/data/example_data/RUSpellRU",
            "ruspellru",
            ("sources.txt", "501e9282fbe91411f14f54e348b096e1f58c48180f01004af25ca95e5d6a4225"),
            ("corrections.txt", "9d4a68988a9d8ff71c4a376fda89161c3c2c7edbc5b24e85dbc5870695d16f38"),
        ),
        _read_lines,
        _combine_spelling,
    ),
    "flores_ru": _flores("ru", "rus_Cyrl"),
    "flores_uk": _flores("uk", "ukr_Cyrl"),
    "ua_gec": PublicSet(
        50,
        lambda _: _on_github(
            "grammarly/ua-gec/4757f72f192c4a41e4c8fb1d9690a948f87cf6d6/data/gec-only/test",
            "ua-gec",
            (
                "gec-only.test.m2",
                "bcac703d891986c2f325f9ec1e03e3f59aed4a513b7cf1a2e7e3dbc4e04983b9",
            ),
        ),
        _read_ua_gec,
    ),
    "zno": PublicSet(
        100,
        lambda _: _on_github(
            "unlp-workshop/unlp-2024-shared-task/056cce3e68bb79aa25bb61eec7fab2898a5c9c48/data",
            "zno",
            ("zno.test.jsonl", "219754b2400e8d39e6311d25548bc18b8d65887673e27c616b90b05b384e6daf"),
        ),
        _read_zno,
    ),
}
