from collections import Counter
import io
import tarfile

from aiohttp import web
import pytest

from custom_components.llm_bench.llama.chat import Reply
from custom_components.llm_bench.suites.exams import correction
from custom_components.llm_bench.suites.exams.tasks import Answer, Kind
from custom_components.llm_bench.suites.nativeness.detector import find_hits
from custom_components.llm_bench.suites.nativeness.items import (
    corrected,
    forms_of,
    load_exam,
    rewriting_task,
)
from custom_components.llm_bench.suites.nativeness.tongue import (
    LANGUAGES,
    is_in_language,
    load_tongue,
)
from custom_components.llm_bench.suites.public.language_sets import LANGUAGE_SETS
from custom_components.llm_bench.suites.public.sets import async_load
from custom_components.llm_bench.suites.public.shelf import Shelf, Source
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from rig.benchmarks.data import DEFAULT_FOLDER
from rig.scripted import Says, exam_script


@pytest.mark.parametrize(
    ("language", "text", "hits"),
    [
        ("ru", "Это не делало никакого смысла.", [("calques", "делало никакого смысла")]),
        ("ru", "Мы взяли душ, ведь пора.", [("calques", "взяли душ"), ("markers", "ведь")]),
        ("ru", "Он брал за душу. Делай, смысл есть.", []),
        ("ru", "Жду **фидбека**, глянь-ка.", [("anglicisms", "фидбека"), ("markers", "глянь-ка")]),
        ("ru", "Свeт и USB-порт 已经 готовы.", [("stray", "Свeт"), ("stray", "已经")]),
        ("uk", "Ми приймали активну участь.", [("calques", "приймали активну участь")]),
        ("uk", "Скільки коштує вайбер?", []),
        ("uk", "Зроби так, як кажу, діючи обережно.", []),
        ("uk", "Пане Андрію, хіба це мʼята?", [("markers", "Пане Андрію"), ("markers", "хіба")]),
        ("uk", "Дякую, Олено!", [("markers", "Олено")]),
        ("uk", "Я дав Андрію ключі, колеги чекають.", []),
    ],
)
def test_hits(language, text, hits):
    assert [(hit.sort, hit.text) for hit in find_hits(text, language)] == hits


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ("Стирка закончилась.", ["ru"]),
        ("Прання закінчилося.", ["uk"]),
        ("The laundry is done, да.", []),
        ("", []),
        ("фыва пролдж", []),
    ],
)
def test_the_language_of_a_reply(text, languages):
    assert [one for one in LANGUAGES if is_in_language(text, one)] == languages


@pytest.mark.parametrize(
    ("reply", "edits"),
    [
        ("Он сделал уроки и лёг спать.", (2, 0, 0)),
        (
            "Исправленный вариант: «Он **сделал** уроки и лег спать»\n\nЗдесь были две ошибки.",
            (2, 0, 0),
        ),
        ("Он сделал уроки и лег спат.", (1, 0, 1)),
        ("Он зделал уроки и лег спат.", (0, 0, 2)),
        ("Он сделал задания и лёг спать.", (2, 1, 0)),
        ("Было: Он сделал уроки и лёг спать.\nСтало: Он сделал уроки и уснул.", (1, 1, 1)),
    ],
)
def test_corrections_are_counted_by_edits(reply, edits):
    task = rewriting_task(
        Kind.CORRECTION, "ru", "", "Он зделал уроки и лег спат.", ["Он сделал уроки и лёг спать."]
    )
    mark = correction.mark(task, {"free": Answer(reply=Reply(text=reply))})
    assert tuple(mark.details["edits"].values()) == edits
    assert (mark.verdict == "correct") == (edits == (2, 0, 0))
    found, needless, _ = edits
    precision, recall = found / (found + needless or 1), found / 2
    f_half = 1.25 * precision * recall / (0.25 * precision + recall or 1)
    assert correction.totals([mark]) == {"f05": pytest.approx(f_half, abs=1e-4), "f05_of_a_copy": 0}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_items_agree_with_the_detector(language):
    tongue = load_tongue(language)
    right = [forms_of(line)[0] for line in tongue.forms] + tongue.faultless
    right += [one for line in tongue.corrections for one in corrected(line)[1]]
    right += [one for _, *translations in tongue.translations for one in translations]
    assert [text for text in right if not is_in_language(text, language)] == []
    assert [
        hit for text in right for hit in find_hits(text, language) if hit.sort != "markers"
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
async def test_references_a_copier_and_a_rewriter(action, server, language):
    name = f"nativeness_{language}"
    tasks = {task.prompt: task for task in load_exam(name).tasks}

    async def totals(script):
        server.script = script
        return (await action("run_eval", suites=name, wait=True))["suites"][name]

    def copies(body):
        task = tasks[body["messages"][0]["content"]]
        return Says(task.source or ("A" if task.expected else "Sure, here it is."))

    right = await totals(exam_script(tasks.values()))
    assert (right["cases"], right["correct"], right["f05"], right["chrf"]) == (100, 100, 1, 100)
    assert (right["false_corrections"], right["f05_of_a_copy"]) == (0, 0)

    idle = await totals(copies)
    scores = {tag: counts["correct"] for tag, counts in idle["tags"].items()}
    assert 12 <= scores.pop("choice") <= 24
    assert (scores, idle["f05"]) == ({"correction": 0, "faultless": 20, "translation": 0}, 0)
    assert (
        idle["writing"] | {"replies": 24, "clean": 0, "unusable": 24, "calques": "n/a"}
        == idle["writing"]
    )

    rewritten = await totals(lambda body: Says(f"Ну {copies(body).text}"))
    assert (rewritten["false_corrections"], rewritten["tags"]["faultless"]["correct"]) == (20, 0)
    assert "| False corrections |" in (await action("export_run"))["content"]


async def test_rates_of_free_text(action, server):
    replies = iter(["Ведь это не делает смысла, окей?", "Стирка закончилась, можно вешать.", ""])
    server.script = lambda body: Says(next(replies))
    run = await action("run_eval", suites="writing_ru", limit=3, wait=True)
    assert run["suites"]["writing_ru"]["writing"] == {
        "replies": 3,
        "clean": 1,
        "unusable": 1,
        "words": 10,
        "calques": 100,
        "anglicisms": 100,
        "markers": 100,
        "stray": 0,
        "tokens_a_word": 1.7,
    }
    (case, *_) = (await action("get_run", cases=True))["cases"]
    assert [hit["text"] for hit in case["hits"]] == ["Ведь", "делает смысла", "окей"]


@pytest.mark.skipif(not (DEFAULT_FOLDER / "zno").exists(), reason="needs the public data")
@pytest.mark.parametrize("name", LANGUAGE_SETS)
async def test_the_real_files_give_their_samples(name):
    exam = await async_load(LANGUAGE_SETS[name], Shelf(DEFAULT_FOLDER, session=None), None)
    assert (len(exam.tasks), exam.unverified) == (LANGUAGE_SETS[name].size, ())
    if exam.tasks[0].kind is Kind.CHOICE:
        assert max(Counter(task.expected for task in exam.tasks).values()) < 0.62 * len(exam.tasks)


async def test_one_file_is_taken_out_of_an_archive(hass, aiohttp_server, socket_enabled, tmp_path):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as archive:
        (member := tarfile.TarInfo("./set/a.txt")).size = 2
        archive.addfile(member, io.BytesIO(b"ok"))

    async def serve(request):
        return web.Response(body=packed.getvalue())

    (app := web.Application()).router.add_get("/", serve)
    source = Source("a.txt", str((await aiohttp_server(app)).make_url("/")), member="set/a.txt")
    assert await Shelf(tmp_path, async_get_clientsession(hass)).async_get(source) == b"ok"
    assert (tmp_path / "a.txt").read_bytes() == b"ok"
