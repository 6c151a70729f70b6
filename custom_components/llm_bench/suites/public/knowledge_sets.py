"""The public sets on knowledge and on schemas."""

from collections import defaultdict
from dataclasses import replace
from hashlib import sha256
from itertools import chain
import json
from pathlib import PurePosixPath

from ...llama.schemas.checking import Checker
from .. import DATA
from ..exams import choice, example, sums
from ..exams.tasks import Task
from . import reading
from .reading import PublicSet, in_turn, lines_of, shuffled
from .shelf import Source

MMLU_SUBJECTS = (
    *("astronomy", "college_computer_science", "elementary_mathematics", "global_facts"),
    *("high_school_biology", "high_school_chemistry", "high_school_geography"),
    *("high_school_physics", "high_school_world_history", "nutrition", "philosophy"),
)
"""A sample is drawn from these in turn, and only then from the other subjects."""


def _read_belebele(source: Source, data: bytes) -> list[Task]:
    return shuffled(
        choice.task_of(
            f"{sha256(row['link'].encode()).hexdigest()[:10]}-{row['question_number']}",
            f"{row['flores_passage']}\n\nВопрос: {row['question']}",
            [row[f"mc_answer{number}"] for number in "1234"],
            [*"1234"].index(str(row["correct_answer_num"])),
        )
        for row in map(json.loads, lines_of(data))
    )


def _read_mmlu(source: Source, data: bytes) -> list[Task]:
    from pyarrow import BufferReader, parquet  # noqa: PLC0415 - installed on first use

    options = [f"option_{letter.lower()}" for letter in "ABCD"]
    columns = ["sample_id", "subject", "question", "answer", *options]
    subjects = defaultdict[str, list[Task]](list)
    for row in parquet.ParquetFile(BufferReader(data)).read(columns).to_pylist():
        right = [*"ABCD"].index(row["answer"])
        task = choice.task_of(
            row["sample_id"],
            row["question"],
            [row[key] for key in options],
            right,
        )
        subjects[row["subject"]].append(replace(task, tags=(row["subject"],)))
    first = in_turn([shuffled(subjects.pop(name, ())) for name in MMLU_SUBJECTS])
    return first + shuffled(chain(*subjects.values()))


def _read_mgsm(source: Source, data: bytes) -> list[Task]:
    rows = (line.rsplit("\t", 1) for line in lines_of(data))
    # The answers are written in the English way: 2,125 is a whole number.
    return shuffled(
        sums.task_of(f"problem-{number}", problem, int(answer.replace(",", "")))
        for number, (problem, answer) in enumerate(rows, start=1)
    )


def _schema_sources(size: int) -> list[Source]:
    revision = "ba103c73756198dd9b149ddc7db7867da7a077f6"
    address = f"{reading.GITHUB}/guidance-ai/jsonschemabench/{revision}/data"
    subsets = defaultdict(list)
    for digest, name in map(str.split, lines_of((DATA / "jsonschemabench.sha256").read_bytes())):
        source = Source(f"jsonschemabench/{name}", f"{address}/{name}", digest)
        subsets[name.partition("/")[0]].append(source)
    return in_turn(subsets.values())[:size]


def _read_schema(source: Source, data: bytes) -> list[Task]:
    path = PurePosixPath(source.name)
    Checker(schema := json.loads(data))
    return [example.task_of(path.stem, schema, path.parent.name)]


KNOWLEDGE_SETS = {
    "json_schema": PublicSet(12, _schema_sources, _read_schema),
    "belebele": PublicSet(
        100,
        lambda _: [
            Source(
                "belebele/rus_Cyrl.jsonl",
                f"{reading.HUB}/facebook/belebele/resolve/7899cdfa4e1e0d733fd77c848e2c273cb1d32be2"
                "/data/rus_Cyrl.jsonl",
                "e8b81853605b97e993af07a34ad2c0a48ccd8dab80956b0650a161e8fea00de5",
            )
        ],
        _read_belebele,
    ),
    "mmlu": PublicSet(
        100,
        lambda _: [
            Source(
                "global-mmlu/test-00000-of-00001.parquet",
                f"{reading.HUB}/CohereLabs/Global-MMLU/resolve/0e619dbeb34206cd48705a1a0ea7fb21cae09993"
                "/ru/test-00000-of-00001.parquet",
                starts_with=b"PAR1",
            )
        ],
        _read_mmlu,
        library="pyarrow",
    ),
    "mgsm": PublicSet(
        40,
        lambda _: [
            Source(
                "mgsm/mgsm_ru.tsv",
                f"{reading.GITHUB}/google-research/url-nlp/452a21ad3dae5668c06ceeac21ff073e1e40f9be"
                "/mgsm/mgsm_ru.tsv",
                "6bd30fd2e80c5bac23f566fb4ae0e6a55a19578401fbf9a01fb21beb3645fef8",
            )
        ],
        _read_mgsm,
    ),
}
