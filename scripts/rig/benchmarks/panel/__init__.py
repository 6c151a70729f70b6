"""The panel in Chromium with 1,000 stored runs, one of them of 5,000 cases."""

from pathlib import Path
from statistics import median, quantiles
import tempfile
import time

from playwright.async_api import expect

from ... import install
from ...browser import CONFIGURATION, Browser, browser
from ...home_assistant import home_assistant
from ...scripted import ScriptedServer
from ..markdown import print_table, print_targets
from . import history
from .screenshots import async_take_screenshots

_RUNS, _CASES, _TRIES = 1000, 5000, 5
_MOST_TO_OPEN, _MOST_TO_REACT = 1000, 100
_SCROLL = """async (list) => {
  const frames = [];
  for (let last = performance.now(); frames.length < 200; last += frames.at(-1)) {
    list.scrollTop += 120;
    await new Promise(requestAnimationFrame);
    frames.push(performance.now() - last);
  }
  return frames;
}"""
_FILTER = """async (select, verdict) => {
  const started = performance.now();
  select.value = verdict;
  select.dispatchEvent(new Event("change"));
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return performance.now() - started;
}"""


async def _async_open(opened: Browser, path: str, selector: str) -> float:
    """Return the milliseconds from another page of Home Assistant until something is shown."""
    times = []
    for _ in range(_TRIES):
        await opened.go("/profile")
        await expect(opened.page.locator("llm-bench-panel")).to_have_count(0)
        await opened.page.wait_for_timeout(500)
        started = time.perf_counter()
        await opened.go(f"/llm-bench{path}")
        await opened.page.locator(selector).first.wait_for()
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


async def _async_measure(opened: Browser, large_run: str) -> dict[str, tuple[float, int | None]]:
    await opened.open()
    board = await _async_open(opened, "", "llm-bench-chart canvas")
    run = await _async_open(opened, f"/run/{large_run}", ".case")
    frames = await opened.page.locator(".cases").evaluate(_SCROLL)
    select = opened.page.locator("select[name=verdict]")
    filtering = [
        await select.evaluate(_FILTER, one) for one in ("correct", "", "dangerous", "") * 3
    ]
    return {
        "Open the leaderboard": (board, _MOST_TO_OPEN),
        "Open the large run": (run, None),
        "A frame of scrolling, 95th percentile": (quantiles(frames, n=20)[-1], _MOST_TO_REACT),
        "Filter its cases, the slowest": (max(filtering), _MOST_TO_REACT),
    }


async def run(screenshots: Path | None) -> bool:
    """Print the figures, and tell whether they meet the targets."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "configuration.yaml").write_text(CONFIGURATION, "utf-8")  # noqa: ASYNC240
        async with (
            ScriptedServer(history.script(), [*history.MODELS], router=True).running() as server,
            home_assistant(install.newest_python(), Path(folder)) as running,
        ):
            await running.add_server(server.url)
            runs = await history.async_make_runs(running, everything=screenshots is not None)
            if screenshots:
                return await async_take_screenshots(running, runs, screenshots)
            large_run = history.multiply(running.folder, runs, _RUNS, _CASES)
            async with browser(running) as opened:
                found = await _async_measure(opened, large_run)
    print_table(
        "Milliseconds", ("", "ms"), ((name, f"{one:.0f}") for name, (one, _) in found.items())
    )
    return print_targets(
        {
            f"{name}: under {most} ms": (f"{one:.0f} ms", one < most)
            for name, (one, most) in found.items()
            if most
        }
    )
