import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_rulebooks_example_in_the_demo(page):
    from bot.demo.stage import demo_running

    async def say(text):
        await page.fill("#text", text)
        await page.click("#send")

    async with demo_running(0, "ru", "Europe/Moscow") as (_, url):
        await page.goto(url)
        card = page.locator(".message", has_text="Проголосовало")
        await card.get_by_role("button", name="4. Расспросить").click()
        await expect(page.locator("#toast")).to_contain_text("Ваш выбор: 4")
        await expect(card).to_contain_text("Проголосовало: 3")

        await card.get_by_text("Открыть в приложении").click()
        await expect(page.frame_locator("#mini-app iframe").locator(".picked")).to_contain_text("Лиса")

        await page.locator(".person", has_text="Мастер").click()
        await say("/grade 3 20")
        await expect(page.locator(".message").last).to_contain_text("50 + 20 план = 70%")
        await say("/resolve 81 35")
        outcome = page.locator(".message", has_text="итоги")
        await expect(outcome).to_contain_text("Пойти по следам к маяку — провал")
        await expect(outcome).to_contain_text("якорь старой баржи — успех")
        await page.goto("about:blank")
