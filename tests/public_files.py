"""Small files of our own, in the published formats of the public sets."""

import io
import json

import pyarrow as pa
from pyarrow import parquet

from custom_components.llm_bench.suites.public.knowledge_sets import MMLU_SUBJECTS
from custom_components.llm_bench.suites.public.sets import PUBLIC_SETS


def belebele():
    rows = (
        {
            "link": f"https://example.org/{number // 2}",
            "question_number": number % 2 + 1,
            "flores_passage": f"В ящике\N{LINE SEPARATOR}{number} яблок.",
            "question": "Сколько яблок в ящике?",
            **{f"mc_answer{at + 1}": str(number + at - number % 4) for at in range(4)},
            "correct_answer_num": str(number % 4 + 1),
            "dialect": "rus_Cyrl",
        }
        for number in range(120)
    )
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()


def mmlu():
    rows = [
        {
            "sample_id": f"{subject}/test/{number}",
            "subject": subject,
            "question": f"Какое число идёт после {number} ({subject})?",
            **{f"option_{key}": str(number + 1 + at - number % 4) for at, key in enumerate("abcd")},
            "answer": "ABCD"[number % 4],
            "is_annotated": False,
        }
        for subject in ("anatomy", *MMLU_SUBJECTS)
        for number in range(12)
    ]
    parquet.write_table(pa.Table.from_pylist(rows), file := io.BytesIO())
    return file.getvalue()


def mgsm():
    lines = (f"Сколько будет {number} раз по 125?\t{number * 125:,}\n" for number in range(50))
    return "".join(lines).encode()


def files():
    """Return each file's bytes by its source."""
    made = {"belebele": belebele(), "mmlu": mmlu(), "mgsm": mgsm()}
    own = {PUBLIC_SETS[name].sources(1)[0]: data for name, data in made.items()}
    for number, source in enumerate(PUBLIC_SETS["json_schema"].sources(12)):
        schema = {"type": "object", "properties": {"n": {"const": number}}, "required": ["n"]}
        own[source] = json.dumps(schema).encode()
    return own


def put_by_hand(folder):
    for source, data in files().items():
        (folder / source.name).parent.mkdir(parents=True, exist_ok=True)
        (folder / source.name).write_bytes(data)
