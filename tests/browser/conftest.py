"""One Chromium serves every test, so they and their fixtures share one event loop."""

from contextlib import asynccontextmanager
from functools import partial

import pytest
import pytest_asyncio
from playwright.async_api import Error, async_playwright, expect

from tests import conftest as usual
from tests.browser.phone import Phone
from tests.browser.prepare import system_chromium

OFFLINE = [
    # Not `page.route`, which would send every request through Playwright and turn the cache off.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
expect.set_options(timeout=20_000)
on_shared_loop = partial(pytest_asyncio.fixture, loop_scope="session")


@on_shared_loop(scope="session")
async def browser():
    async with async_playwright() as playwright:
        try:
            browser = await playwright.chromium.launch(executable_path=system_chromium(), args=OFFLINE)
        except Error as error:
            pytest.skip(f"NO CHROMIUM, SO THE BROWSER WAS NOT TESTED: {error.message.splitlines()[0]}")
        yield browser
        await browser.close()


@on_shared_loop
async def page(browser):
    """An error in its scripts or its console fails the test."""
    page = await browser.new_page(viewport={"width": 1280, "height": 900})
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda message: _is_fault(message) and errors.append(message.text))
    yield page
    await page.close()
    assert errors == []


def _is_fault(message):
    """Chromium logs every failed request. The app is ready for a stale form and a blocked telegram.org."""
    is_stale = "status of 409" in message.text
    is_blocked = "ERR_NAME_NOT_RESOLVED" in message.text and "//telegram.org/" in message.location["url"]
    return message.type == "error" and not (is_stale or is_blocked)


@pytest.fixture
def phone(stage, page):
    """The bot starts first and so stops last, or a poll could find it gone."""
    return Phone(page)


@on_shared_loop
async def stage(tmp_path, stage_settings, caplog, request):
    async with asynccontextmanager(usual.stage.__wrapped__)(
        tmp_path, stage_settings, caplog, request
    ) as made:
        yield made


@on_shared_loop
async def group(stage):
    return await usual.group.__wrapped__(stage)
