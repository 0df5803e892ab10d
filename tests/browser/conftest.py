"""One Chromium serves every test, so they and their fixtures share one event loop."""

import re
from contextlib import asynccontextmanager
from functools import partial

import pytest
import pytest_asyncio
from playwright.async_api import Error, async_playwright, expect

from tests import conftest as usual
from tests.browser.phone import Phone
from tests.browser.prepare import system_chromium

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
_STALE_FORM = "status of 409"
"""Chromium logs every refused request. The app expects this one, and asks what to do."""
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
    """Reaches loopback only. An error in its scripts or its console fails the test."""
    page = await browser.new_page(viewport={"width": 1280, "height": 900})
    await page.route(
        re.compile(r"^(?!http://127\.0\.0\.1:)"),
        lambda route: route.fulfill(body="", content_type="text/javascript"),
    )
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    yield page
    await page.close()
    assert [each for each in errors if _STALE_FORM not in each] == []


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
