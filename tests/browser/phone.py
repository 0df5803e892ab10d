"""The Mini App in a browser, opened as Telegram opens it."""

import json
from urllib.parse import quote, urlencode

import pytest
from playwright.async_api import expect

from tests.browser.prepare import AXE, TELEGRAM_SCRIPT
from tests.webapp.client import live_quest

# Telegram's own default themes.
_KEYS = ("bg", "secondary_bg", "text", "hint", "link", "button", "button_text")
LIGHT = ("#ffffff", "#efeff3", "#000000", "#999999", "#2481cc", "#2481cc", "#ffffff")
DARK = ("#17212b", "#232e3c", "#f5f5f5", "#708499", "#6ab3f3", "#5288c1", "#ffffff")
HOST = """window.told = {};
window.TelegramWebviewProxy = { postEvent: (type, data) => (told[type] = JSON.parse(data || "{}")) };"""
SERIOUS_FINDINGS = """async () => {
  const runOnly = axe._audit.rules
    .filter((rule) => rule.enabled && !rule.tags.includes("experimental"))
    .filter((rule) => ["serious", "critical"].includes(rule.impact))
    .map((rule) => rule.id);
  return (await axe.run({ runOnly, resultTypes: ["violations"], preload: false })).violations;
}"""


def theme_params(colours):
    return {f"{key}_color": colour for key, colour in zip(_KEYS, colours, strict=True)}


def installed(script):
    if not script.exists():
        pytest.skip(f"NO {script.name}, SO THE MINI APP WAS NOT TESTED: run python -m tests.browser.prepare")
    return script


class Phone:
    def __init__(self, page):
        self.page = page

    async def open(self, actor, theme=LIGHT, *, linked=True, width=320):
        stage = actor.stage
        start = str((await live_quest(actor.room)).id) if linked else None
        launch = {
            "tgWebAppData": stage.telegram.init_data(actor.user, start_param=start),
            "tgWebAppVersion": "8.0",
            "tgWebAppThemeParams": json.dumps(theme_params(theme)),
        }
        await self.page.set_viewport_size({"width": width, "height": 700})
        await self.page.emulate_media(reduced_motion="reduce")
        await self.page.goto("about:blank")
        await self.page.goto(f"http://127.0.0.1:{stage.app.port}/#{urlencode(launch, quote_via=quote)}")
        await expect(self.page.locator(".screen")).to_be_visible()

    async def use_telegram_script(self):
        script = installed(TELEGRAM_SCRIPT)
        await self.page.route("https://telegram.org/**", lambda route: route.fulfill(path=script))
        await self.page.add_init_script(HOST)

    async def host_sends(self, event, data=None):
        await self.page.evaluate(
            "([event, data]) => Telegram.WebView.receiveEvent(event, data)", [event, data]
        )

    async def host_was_told(self, event, field, value):
        await self.page.wait_for_function("([e, f, v]) => told[e]?.[f] === v", arg=[event, field, value])

    async def tap(self, name, within="body"):
        await (
            self.page.locator(within).locator("button:visible, summary:visible", has_text=name).first.click()
        )

    async def agree(self):
        await self.page.click("dialog .primary")

    async def sees(self, words, within="main"):
        await expect(self.page.locator(within).first).to_contain_text(words)

    async def poll(self):
        """Spares a test the wait for the next one."""
        await self.page.evaluate("dispatchEvent(new Event('online'))")

    async def audit(self):
        """No serious finding of axe, and nothing wider than the screen."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(installed(AXE).read_text(encoding="utf-8"))
        serious = await self.page.evaluate(SERIOUS_FINDINGS)
        assert [(node["html"], node["failureSummary"]) for each in serious for node in each["nodes"]] == []
        assert await self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
