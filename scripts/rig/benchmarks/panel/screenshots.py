"""Pictures of every view, in both themes and at a phone's width."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from ...browser import Browser, browser
from ...home_assistant import RunningHomeAssistant

_LOOKS: dict[str, tuple[str, Literal["light", "dark"], int, int]] = {
    "light": ("en", "light", 1400, 1150),
    "dark": ("ru", "dark", 1400, 1150),
    "phone": ("ru", "light", 390, 1500),
}


async def async_take_screenshots(
    running: RunningHomeAssistant, runs: Sequence[str], folder: Path
) -> bool:
    """Write the pictures, and tell whether the console stayed free of errors."""
    await running.add_pipeline()
    await running.say("Включи торшер", "Гостиная")
    await running.say("Спасибо, ты мне очень помог", "Кухня")
    errors = []
    for look, (language, scheme, width, height) in _LOOKS.items():
        async with browser(running, language) as opened:
            await opened.page.set_viewport_size({"width": width, "height": height})
            await opened.page.emulate_media(color_scheme=scheme)
            await _async_walk(opened, runs, folder / look)
            errors += opened.errors
    print(*errors, sep="\n")
    return not errors


async def _async_walk(opened: Browser, runs: Sequence[str], folder: Path) -> None:
    page, (house, careful, hasty, exams, *_) = opened.page, runs
    views = {
        "leaderboard": ("", None),
        "runs": ("/runs", None),
        "run": (f"/run/{hasty}", None),
        "command": (f"/run/{hasty}", ".case:has(.chip + .chip)"),
        "document": (f"/run/{exams}", ".case >> nth=0"),
        "writing": (f"/run/{exams}", ".case >> nth=1"),
        "compare": (f"/compare/{careful}/{house}", None),
        "recent": ("/recent", "summary"),
        "saving": ("/recent", "section button"),
    }
    await opened.open()
    for name, (path, control) in views.items():
        await page.keyboard.press("Escape")
        await opened.go(f"/llm-bench{path}")
        await page.wait_for_timeout(1000)
        if control:
            await page.locator("llm-bench-panel").locator(control).first.click()
            await page.wait_for_timeout(700)
        await page.screenshot(path=folder / f"{name}.png")
