from collections import Counter
import json

import pytest

from custom_components.llm_bench.llama.chat import Reply
from custom_components.llm_bench.suites.exams import extraction
from custom_components.llm_bench.suites.exams.fields import is_same_name
from custom_components.llm_bench.suites.exams.tasks import Answer
from custom_components.llm_bench.suites.files.loading import load_documents, read_suite
from custom_components.llm_bench.suites.files.source import SuiteError
from custom_components.llm_bench.suites.generated.documents import with_more_documents
from rig.install import REPOSITORY

WRITTEN = load_documents()
TASKS = {task.id: task for task in WRITTEN.tasks}


def marked(task, value):
    answer = Answer(reply=Reply(text=json.dumps(value)))
    return extraction.mark(task, {"C": answer}).details["modes"]["C"]


def wrong_in(mark):
    return [field["path"] for field in mark["compared"] if not field["is_right"]]


def test_the_written_documents():
    assert set(Counter(task.tags for task in WRITTEN.tasks).values()) == {4}
    marks = [marked(task, task.expected) for task in WRITTEN.tasks]
    assert [mark["correct"] for mark in marks] == [True] * 24
    assert sum(mark["absent"] for mark in marks) == 11


def test_generated_documents_are_varied_valid_and_the_same_every_time():
    tasks = with_more_documents(WRITTEN, 324).tasks
    assert tasks[:100] == with_more_documents(WRITTEN, 100).tasks
    assert len({task.prompt for task in tasks}) == 324
    assert all(marked(task, task.expected)["correct"] for task in tasks)


@pytest.mark.parametrize(
    ("case", "changes", "wrong"),
    [
        ("review-kettle", {"price": 2399.91, "product": "чайник Исток"}, []),
        ("review-kettle", {"price": 2399.92, "recommends": 1}, ["$.recommends", "$.price"]),
        ("review-kettle", {"purchase_date": "14.01.2026"}, ["$.purchase_date"]),
        ("review-kettle", {"rating": None, "mood": "good"}, ["$.rating", "$.mood"]),
        ("repair-flood", {"phone": "+7 900 555 01 27"}, ["$.phone"]),
        ("repair-flood", {"category": "Plumbing"}, ["$.category"]),
        ("meeting-budget", {"participants": ["Корнеев Денис", "Веру Лапину"]}, []),
        ("meeting-budget", {"participants": ["Денис Корнеев"]}, ["$.participants[0]"]),
        ("advert-reduced", {"features": ["elevator", "parking"]}, ["$.features[+]"]),
        ("advert-reduced", {"features": ["parking", "parking"]}, ["$.features[+]"]),
        ("advert-plain", {"features": ["balcony"]}, ["$.features"]),
    ],
)
def test_the_wrong_fields_are_named(case, changes, wrong):
    mark = marked(TASKS[case], TASKS[case].expected | changes)
    assert wrong_in(mark) == wrong
    assert mark["correct"] == (not wrong)


def test_invented_values_and_items_in_another_order():
    task = TASKS["invoice-letter"]
    first, second = task.expected["items"]
    mark = marked(
        task, task.expected | {"due_date": "2026-06-09", "items": [second, first | {"price": 1}]}
    )
    assert wrong_in(mark) == ["$.items[0].price", "$.due_date"]
    assert (mark["ending"], mark["invented"], len(mark["compared"])) == ("valid", 1, 11)


def test_an_answer_that_is_no_object_earns_nothing_for_its_nulls():
    mark = marked(TASKS["invoice-letter"], "не знаю")
    assert (mark["ending"], mark["wrong"], mark["invented"]) == ("invalid", 11, 0)


@pytest.mark.parametrize(
    ("expected", "given", "is_same"),
    [
        ("ООО «Северная канцелярия»", "Северная канцелярия", True),
        ("Дарья Селезнёва", "селезнева дарья", True),
        ("Хабибуллина", "Хабибулина", True),
        ("яйца", "яйцо", True),
        ("ООО «Ладья»", "ООО", False),
        ("Анна", "Инна", False),
        ("Пётр Ильич Смирнов", "Пётр Ильич Кузнецов", False),
        ("К-77", "К-78", False),
        ("2026/41", "2026", False),
        ("работает исправно", "не работает исправно", False),
        ("оплаченный", "неоплаченный", False),
        ("Вадим", "", False),
    ],
)
def test_names(expected, given, is_same):
    assert is_same_name(expected, given) == is_same


OWN = """\
schema:
  type: object
  properties:
    code: {type: [string, null]}
    sum: {type: number}
    paid: {type: boolean}
documents:
  - text: |
      Строка один
      Строка два
    expect:
      code: 007
      sum: 1 250,50
      paid: да
"""


def test_a_users_values_are_read_as_the_schema_wants_them(tmp_path):
    (path := tmp_path / "own.yaml").write_bytes(OWN.replace("\n", "\r\n").encode("utf-8-sig"))
    (task,) = read_suite(path).tasks
    assert task.expected == {"code": "007", "sum": 1250.5, "paid": True}
    assert task.prompt.endswith("\nСтрока один\nСтрока два")
    assert len(read_suite(REPOSITORY / "eval_fixtures/suites/meters.yaml").tasks) == 2


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("1 250,50", "1,250", 13, "'1,250' is not of type 'number'"),
        ("type: number", "type: money", 2, "schema can't be used"),
        ("{type: number}", "{$ref: 'other.json'}", 2, "other.json"),
        ("expect:", "expected:", 11, 'Did you mean "expect"'),
        ("- text:", "- note:", 8, "needs `text`"),
    ],
)
def test_a_mistake_has_its_line(tmp_path, old, new, line, cause):
    (path := tmp_path / "own.yaml").write_text(OWN.replace(old, new), "utf-8")
    with pytest.raises(SuiteError, match=cause) as raised:
        read_suite(path)
    assert raised.value.line == line
