from collections import Counter
from dataclasses import replace
from hashlib import sha256

from aiohttp import web
import pytest

from custom_components.llm_bench.suites.exams.sums import read_number
from custom_components.llm_bench.suites.public import shelf as shelf_module
from custom_components.llm_bench.suites.public.knowledge_sets import MMLU_SUBJECTS
from custom_components.llm_bench.suites.public.sets import PUBLIC_SETS, async_load
from custom_components.llm_bench.suites.public.shelf import DataError, Shelf
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from rig.benchmarks.data import DEFAULT_FOLDER

from .. import public_files


@pytest.fixture
def served():
    return {source.name: data for source, data in public_files.files().items()}


@pytest.fixture
async def load(hass, aiohttp_server, socket_enabled, served, tmp_path):
    """Loads a set from a local server, with the checksums of our own files pinned."""
    digests = {name: sha256(data).hexdigest() for name, data in served.items()}

    async def serve(request):
        data = served.get(request.match_info["name"])
        return web.Response(body=data, status=200 if data else 404)

    app = web.Application()
    app.router.add_get("/{name:.*}", serve)
    root = (await aiohttp_server(app)).make_url("/")

    async def load_set(name, limit=None):
        sources = [
            replace(one, url=f"{root}{one.name}", sha256=one.sha256 and digests[one.name])
            for one in PUBLIC_SETS[name].sources(limit or PUBLIC_SETS[name].size)
        ]
        local = replace(PUBLIC_SETS[name], sources=lambda size: sources)
        return await async_load(local, Shelf(tmp_path, async_get_clientsession(hass)), limit)

    return load_set


@pytest.mark.parametrize(
    ("name", "size", "whole"), [("belebele", 100, 120), ("mmlu", 100, 144), ("mgsm", 40, 50)]
)
async def test_a_sample_grows_to_the_whole_set_from_one_download(load, served, name, size, whole):
    sample = await load(name)
    served.clear()
    everything = await load(name, 100_000)
    assert (len(sample.tasks), len(everything.tasks), sample.unverified) == (size, whole, ())
    assert everything.tasks[:size] == sample.tasks


async def test_the_samples_are_spread_evenly(load):
    subjects = Counter(task.tags[0] for task in (await load("mmlu")).tasks)
    assert (subjects.keys(), set(subjects.values())) == (set(MMLU_SUBJECTS), {9, 10})
    subsets = Counter(task.tags[0] for task in (await load("json_schema")).tasks)
    assert subsets == {"Glaiveai2K": 6, "Github_medium": 6}


async def test_each_question_has_its_own_right_letter(load):
    for task in (await load("belebele")).tasks:
        count = task.prompt.split()[2]
        assert f"\n{task.expected}. {count}\n" in task.prompt


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("mgsm", None, "HTTP 404"),
        ("mgsm", b"a\t1", "not the pinned"),
        ("mmlu", b"<html>", "not the pinned"),
        ("mgsm", b"a" * 2**20, "over"),
    ],
    ids=["absent", "changed", "a page", "huge"],
)
async def test_a_bad_download_is_not_kept(load, served, tmp_path, monkeypatch, name, body, cause):
    monkeypatch.setattr(shelf_module, "MAX_BYTES", 2**19)
    served.update(dict.fromkeys(served, body))
    with pytest.raises(DataError, match=cause):
        await load(name)
    assert [*tmp_path.iterdir()] == []


async def test_a_file_put_there_by_hand(load, tmp_path):
    (path := tmp_path / "mgsm/mgsm_ru.tsv").parent.mkdir()
    path.write_bytes("Задача\t2,125\r\n\r\n".encode("utf-8-sig"))
    exam = await load("mgsm")
    assert ([task.expected for task in exam.tasks], exam.unverified) == (
        [2125],
        ("mgsm/mgsm_ru.tsv",),
    )
    path.write_text("<html>")
    with pytest.raises(DataError, match="not in the published format"):
        await load("mgsm")


@pytest.mark.skipif(not (DEFAULT_FOLDER / "mgsm").exists(), reason="needs the public data")
async def test_the_real_files():
    shelf = Shelf(DEFAULT_FOLDER, session=None)
    schemas = await async_load(PUBLIC_SETS["json_schema"], shelf, 1000)
    sums = await async_load(PUBLIC_SETS["mgsm"], shelf, 1000)
    assert (len(schemas.tasks), len(sums.tasks), schemas.unverified + sums.unverified) == (
        200,
        250,
        (),
    )
    english = (DEFAULT_FOLDER / "mgsm/mgsm_en.tsv").read_text("utf-8").splitlines()
    for task in sums.tasks:
        written = english[int(task.id.split("-")[1]) - 1].split("\t")[1]
        assert f"{task.expected:,}" == written or str(task.expected) == written
        assert read_number(f"Ответ: {task.expected:,}.".replace(",", " ")) == task.expected
