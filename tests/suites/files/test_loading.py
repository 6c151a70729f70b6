from unicodedata import normalize

import pytest

from custom_components.llm_bench.suites.commands.cases import ReplyKind
from custom_components.llm_bench.suites.files.loading import read_suite
from custom_components.llm_bench.suites.files.source import MAX_BYTES, SuiteError
from rig.install import REPOSITORY

EXAMPLES = REPOSITORY / "eval_fixtures" / "suites"


@pytest.fixture
def read(tmp_path):
    def read_text(text, suffix="yaml"):
        path = tmp_path / f"suite.{suffix}"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_suite(path).cases

    return read_text


def test_the_yaml_example():
    first, second, dim, _, later, lock, question, absent = read_suite(
        EXAMPLES / "evening.yaml"
    ).cases
    assert (first.cluster, first.room, first.tags) == (second.cluster, "Гостиная", ("light",))
    assert first.accept == ({"light.floor_lamp": {"state": "on"}},)
    assert dim.accept == ({"light.chandelier": {"brightness": {"min": 40, "max": 60}}},)
    assert later.earlier[0].say == "Включи кондиционер"
    assert later.accept == ({"climate.air_conditioner": {"temperature": 22.5}},)
    assert lock.given == {"lock.front_door": {"state": "unlocked"}}
    assert question.answers == ("-4",)
    assert absent.accept_reply == (ReplyKind.REFUSAL, ReplyKind.QUESTION)


def test_the_csv_example():
    _, double, volume, timer, item, question, talk = read_suite(EXAMPLES / "kitchen.csv").cases
    assert double.accept[0].keys() == {"switch.coffee_maker", "light.kitchen_ceiling"}
    assert [one["media_player.speaker"]["volume"] for one in volume.accept] == [
        15,
        {"min": 25, "max": 26},
    ]
    assert timer.accept == ({"timer": {"started": 420}},)
    assert item.accept == ({"todo.shopping": {"added": "молоко"}},)
    assert question.answers == ("нет", "выключен", "не включён")
    assert set(talk.accept_reply) == set(ReplyKind)


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("csv", 'say,expect\n"Теплее, живо","Кондиционер: 22,5"\n'),
        ("csv", "\ufeffSay;EXPECT\r\n\r\n;\r\nТеплее, живо;кондиционер = 22,5°\r\n;;\r\n"),
        (
            "CSV",
            "sep=;\nМои команды;\n say ; expect ;\nТеплее, живо ;Кондиционер: temperature 22.5;",
        ),
        ("tsv", "expect\tsay\nКондиционер:22.5\tТеплее,\xa0живо\n"),
        ("yml", "\ufeff- Say: Теплее, живо\r\n  Expect:\r\n    Кондиционер: 22,5\r\n"),
        (
            "yaml",
            "---\ncases:\n- say: Теплее, живо\n  room:\n  expect: 'Кондиционер: 22.5'\n-\n---\n",
        ),
    ],
)
def test_files_as_people_save_them(read, suffix, text):
    (case,) = read(text, suffix)
    assert case.say == "Теплее, живо"
    assert case.accept == ({"climate.air_conditioner": {"temperature": 22.5}},)


def test_a_decomposed_letter_and_a_device_on_each_line(read):
    text = normalize("NFD", 'say,expect,Remarks\n"Чай\nи свет","Чайник: on\nБра: on",x')
    (case,) = read(text, "csv")
    assert (case.say, [*case.accept[0]]) == ("Чай и свет", ["switch.kettle", "light.sconce"])


@pytest.mark.parametrize("word", ["off", "OFF", '"off"', "false", "выкл", "Выключен"])
def test_ways_to_write_off(read, word):
    (case,) = read(f"- say: no\n  expect: {{Бра: {word}}}")
    assert (case.say, case.accept) == ("no", ({"light.sconce": {"state": "off"}},))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("- say: а\n  expect: {Торшр: on}", 2, 'Did you mean "Торшер"'),
        ("- say: а\n\n  expekt: nothing", 3, 'Did you mean "expect"'),
        ("- say: а\n  expect: {Бра: open}", 2, "not a state of this device"),
        ("- say: а\n  expect: {Бра: 150}", 2, "from 0 to 100"),
        ("- say: а\n  expect: {Бра: 60..40}", 2, "from the smaller"),
        ("- say: а\n  expect: {Бра: }", 2, "A value is missing"),
        ("- say: а\n  expect: {Бра: {volume: 5}}", 2, '"volume" is not a key'),
        ("- say: а\n  room: Чулан\n  expect: talk", 2, "not a room"),
        ("- say: а\n  expect: talk\n  say: б", 3, "given twice"),
        ("- expect: talk", 1, "needs `say`"),
        ("- say: а", 1, "needs `expect`"),
        ("- {say: а, expect: {timer: 60}}", 1, "needs the `room`"),
        ("- {say: а, id: x, expect: talk}\n- {say: б, id: x, expect: talk}", 2, "has the id"),
        ("house: cottage\ncases:\n- {say: а, expect: {Люстра: on}}", 3, "several devices"),
        ("- say: а: б\n  expect: talk", 1, "not YAML"),
        ("- say: а\n\texpect: talk", 2, "has a tab"),
        ("- say: !secret key\n  expect: talk", 1, "Tags such as"),
        ("- {say: а, expect: talk}\n---\n- {say: б, expect: talk}", 3, "second document"),
        ("[" * 100_000, 1, "too deeply"),
        (
            "- &a0 [1]\n" + "".join(f"- &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(20)),
            7,
            "too many",
        ),
        ("# nothing", None, "no cases"),
        ("#" * (MAX_BYTES + 1), None, "over 2 MiB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_in_yaml(read, text, line, cause):
    with pytest.raises(SuiteError) as raised:
        read(text)
    assert (raised.value.file.name, raised.value.line) == ("suite.yaml", line)
    assert cause in raised.value.cause


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('say,expect\n"а\nб",talk\nв,Бра on', 4, "device: value"),
        ("say,expect\nа, б,talk", 2, "under no header"),
        ("фраза,итог\nа,talk", 1, 'column "say"'),
        ("say,expect\nа,talk".encode("cp1251"), 2, "not UTF-8"),
        ('say,expect\n"а,talk\nб,talk\n', 2, "not CSV"),
    ],
)
def test_a_mistake_in_csv(read, text, line, cause):
    with pytest.raises(SuiteError) as raised:
        read(text, "csv")
    assert raised.value.line == line
    assert cause in raised.value.cause
