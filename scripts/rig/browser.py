"""Headless Chromium, logged in to a running Home Assistant and kept off the network."""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
import json
import time

from playwright.async_api import Page, Route, async_playwright

from . import install
from .home_assistant import RunningHomeAssistant

CONFIGURATION = "brands:\nlabs:\nrecorder:\n"
"""Home Assistant's own pages log errors without these."""

_FLAGS = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync")


@dataclass(frozen=True)
class Browser:
    """One page."""

    page: Page
    url: str
    errors: list[str] = field(default_factory=list)
    """The console's errors, uncaught exceptions, and requests to other hosts."""

    async def open(self, path: str = "") -> None:
        """Load a page of the panel."""
        await self.page.goto(f"{self.url}/llm-bench{path}")
        await self.page.locator("llm-bench-panel section").first.wait_for()

    async def go(self, path: str) -> None:
        """Move within Home Assistant, as a link does."""
        move = "history.pushState(null, '', path); dispatchEvent(new Event('location-changed'));"
        await self.page.evaluate(f"(path) => {{ {move} }}", path)


@asynccontextmanager
async def browser(running: RunningHomeAssistant, language: str = "en") -> AsyncGenerator[Browser]:
    """Start Chromium as the owner."""
    url = running.url
    tokens = running.tokens | {"hassUrl": url, "clientId": url, "expires": 1000 * time.time() + 1e6}
    stored = {"hassTokens": json.dumps(tokens), "selectedLanguage": json.dumps(language)}
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=install.chromium(), args=_FLAGS)
        context = await chromium.new_context(
            viewport={"width": 1400, "height": 900}, locale=language, service_workers="block"
        )
        await context.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        opened = Browser(page := await context.new_page(), url)

        async def refuse(route: Route) -> None:
            opened.errors.append(f"A request to {route.request.url}")
            await route.abort()

        await context.route(lambda address: not address.startswith((url, "blob:")), refuse)
        page.on(
            "console",
            lambda note: opened.errors.append(note.text) if note.type == "error" else None,
        )
        page.on("pageerror", lambda error: opened.errors.append(f"{error} {error.stack}"))
        try:
            yield opened
        finally:
            await chromium.close()
