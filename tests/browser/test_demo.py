import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_rulebooks_example_in_the_demo(page):
    from bot.demo.running import demo_running

    async with demo_running(0, "ru", "Europe/Moscow") as (_, url):
        await page.goto(url)
        card = page.locator(".message", has_text="Проголосовало").last
        await card.get_by_role("button", name="4. Расспросить").click()
        await expect(page.locator("#toast")).to_contain_text("Ваш выбор: 4")
        await expect(card).to_contain_text("Проголосовало: 3")

        await page.locator(".hint", has_text="ту же главу").click()
        await expect(page.frame_locator("#mini-app iframe").locator(".picked")).to_contain_text("Лиса")
        await page.locator(".person", has_text="Сова").click()
        await expect(page.locator("#mini-app")).to_be_hidden()

        # A phone opens on the steps, and a step clears them away.
        await page.set_viewport_size({"width": 360, "height": 700})
        await page.reload()
        await page.locator(".hint", has_text="/grade").click()
        await expect(page.locator("#hints")).to_be_hidden()
        await expect(page.locator(".person", has_text="Мастер")).to_be_in_viewport(ratio=0.9)
        await page.click("#send")
        await expect(card).to_contain_text("70% (50 + план 20)")
        await page.fill("#text", "/resolve 81 35")
        await page.click("#send")
        outcome = page.locator(".message", has_text="итоги").last
        await expect(outcome).to_contain_text("Пойти по следам к маяку — провал")
        await expect(outcome).to_contain_text("якорь старой баржи — успех")
        await page.goto("about:blank")


@pytest.mark.slow
async def test_a_card_of_five_options_fits_a_phone_and_a_personal_answer_is_marked(page):
    from bot.demo.running import demo_running

    async with demo_running(0, "ru", "Europe/Moscow") as (_, url):
        await page.goto(url)
        card = page.locator(".message", has_text="Проголосовало").last
        for number in "25":
            await card.get_by_role("button", name=f"{number}. ").click()
        await page.fill("#text", "/balance ")
        await page.click("#send")
        await expect(page.locator(".message").last).to_contain_text("видно только вам")
        await page.locator(".person", has_text="Мастер").click()
        await expect(
            page.locator(".message", has_text="видно только вам").filter(has_text="Лиса")
        ).to_have_count(0)
        await page.fill("#text", "/deadline 36ч")
        await page.click("#send")
        await page.set_viewport_size({"width": 390, "height": 700})
        await expect(card).to_contain_text("через")
        await expect(card).to_contain_text("Проголосовало: 3")
        assert (await card.bounding_box())["height"] <= 700
        await page.goto("about:blank")
