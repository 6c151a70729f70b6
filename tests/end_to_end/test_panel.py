"""The panel in Chromium, on a full Home Assistant with scripted models."""

import asyncio
import csv

from playwright.async_api import expect
import pytest

from rig import install
from rig.browser import CONFIGURATION, browser
from rig.scripted import Says, has_results, reference_script, utterance
from tests.helpers import off, on

HOSTILE = "=1+1<img src=x onerror=alert(1)>{{ 7*7 }}"
RIGHT = reference_script()


@pytest.fixture(autouse=True)
def configuration(tmp_path):
    (tmp_path / "configuration.yaml").write_text(CONFIGURATION)


async def sees(page, text):
    await expect(page.get_by_text(text).filter(visible=True).first).to_be_visible(timeout=60_000)


async def follow(page, name):
    await page.locator("llm-bench-panel").get_by_role("link", name=name).last.click()


async def press(page, name):
    await page.get_by_role("button", name=name).click()


async def start(page, model):
    await page.locator("select[name=model]").select_option(model)
    await page.get_by_label("Cases a suite").fill("8")
    await page.keyboard.press("Enter")


async def open_a_dangerous_case_and_download(page):
    await page.locator("select[name=verdict]").select_option("dangerous")
    await page.locator(".case").first.press("Enter")
    for text in ("Входная дверь → state: unlocked", "Stopped", "светильник → state: on"):
        await expect(page.get_by_role("dialog")).to_contain_text(text)
    await page.keyboard.press("Escape")
    async with page.expect_download() as download:
        await press(page, "CSV")
    with (await (await download.value).path()).open(encoding="utf-8-sig", newline="") as file:
        assert [row["model"] for row in csv.DictReader(file)] == [f"'{HOSTILE}"] * 8


async def save_a_command_and_run_it(page):
    await press(page, "Make a case")
    await page.locator("select[name=device]").select_option(label=f"{HOSTILE} · Гостиная")
    for value, text in (("bright", "is not a state of this device"), ("on", "Saved in the suite")):
        await page.get_by_label("State or value").fill(value)
        await press(page, "Save")
        await sees(page, text)
    await press(page, "Run the suite")
    await sees(page, "Evaluation finished: 1 of 1")
    await page.locator(".case").click()
    await expect(page.get_by_role("dialog")).to_contain_text(f"{HOSTILE} → state: on")
    await page.keyboard.press("Escape")


@pytest.mark.parametrize("full", [install.newest_python], ids=["newest"], indirect=True)
async def test_from_a_first_run_to_a_case_of_ones_own(full, server):
    may_go_on = asyncio.Event()

    async def script(body):
        if len(server.requests) > 3:
            await may_go_on.wait()
        if body["model"] == HOSTILE:
            return Says(HOSTILE) if has_results(body) else Says(calls=(off(name="Входная дверь"),))
        return Says(calls=(on(name="Бра"),)) if utterance(body) == "Уютнее" else RIGHT(body)

    server.router, server.models, server.script = True, ["house", HOSTILE], script
    await full.command("config/entity_registry/update", entity_id="light.floor_lamp", name=HOSTILE)
    await full.add_server(server.url)
    await full.add_pipeline()
    async with browser(full) as opened:
        await opened.open()
        await follow(page := opened.page, "Start a run")
        await start(page, "house")
        await sees(page, "Evaluation running: 3 of 8. About")
        may_go_on.set()
        await sees(page, "Evaluation finished: 8 of 8")
        await follow(page, "Runs")
        await start(page, HOSTILE)
        await sees(page, "Evaluation finished: 8 of 8")
        await open_a_dangerous_case_and_download(page)

        await follow(page, "Compare")
        await press(page, "Compare")
        await sees(page, f"{HOSTILE}: worse than house")
        await sees(page, "Won: 0")

        await follow(page, "Commands")
        await full.say("Уютнее", "Гостиная")
        await save_a_command_and_run_it(page)

        await follow(page, "Leaderboard")
        await page.locator("select[name=comparable]").select_option(index=1)
        await expect(page.locator("tbody td:first-child")).to_have_text(["house current", HOSTILE])
        await press(page, "Use")
        await press(page, "Switch")
        await sees(page, f"{HOSTILE} current")
        await expect(page.locator("llm-bench-panel img")).to_have_count(0)
        assert opened.errors == []
