"""Each ruleset from a new character to the end of a scene, with no typed command."""

import pytest
from playwright.async_api import expect

from tests.browser.phone import DARK, LIGHT

pytestmark = pytest.mark.asyncio(loop_scope="session")


class Seat:
    """The table's screen on a phone, which the people pass to each other."""

    def __init__(self, phone, ruleset):
        self.phone, self.page, self.ruleset = phone, phone.page, ruleset

    async def take(self, actor, theme=LIGHT):
        await self.phone.open(actor, theme, width=390)
        await self.phone.tap("Игровой стол")
        await self.phone.tap(self.ruleset, "#rulesets")
        await expect(self.page.locator("#rulesets [aria-pressed=true]")).to_have_text(self.ruleset)

    async def start(self, action):
        await self.page.locator("#actions").get_by_role("button", name=action, exact=True).click()
        await expect(self.page.locator("#act")).to_be_visible()

    async def fill(self, values):
        for name, value in values.items():
            await self.page.fill(f'[name="{name}"]', str(value))

    async def pick(self, *labels):
        for label in labels:
            await self.page.locator("#act").get_by_role("checkbox", name=label, exact=True).first.check()

    async def choose(self, name, label):
        await self.page.select_option(f'[name="{name}"]', label=label)

    async def send(self):
        await self.page.click("#verdict button")
        await expect(self.page.locator("#actions")).to_be_visible()

    async def make(self, values, *picks):
        await self.phone.tap("Создать персонажа")
        await self.fill(values)
        await self.pick(*picks)
        await self.phone.audit()
        await self.send()
        await self.phone.sees(values["name"], "#own")


@pytest.mark.slow
async def test_a_contest_of_cliches(phone, stage, group, gm, fox):
    seat = Seat(phone, "Клише")
    await seat.take(gm, DARK)
    await seat.start("НПС")
    await seat.fill({"name": "Орк", "cliches.0.name": "Громила", "cliches.0.current": 1})
    await seat.send()

    await seat.take(fox)
    sheet = {"name": "Сэм", "cliches.0.name": "Садовник", "cliches.0.current": 3}
    await seat.make(sheet | {"cliches.1.name": "Повар", "cliches.1.current": 2})
    await seat.start("Состязание")
    await seat.choose("move.0.cliche", "Повар 2")
    await seat.send()
    await phone.sees("Орк", "#underway")
    await phone.audit()

    await seat.take(gm, DARK)
    await phone.sees("%", "#underway .buttons")
    await phone.audit()
    stage.script_dice(6, 1)
    await phone.tap("Громила", "#underway")
    await phone.sees("Сэм", "#latest")
    await expect(phone.page.locator("#underway .prompt")).to_have_count(0)
    await stage.settle()
    assert "Громила 0(1) — поражение" in group.last.text


@pytest.mark.slow
async def test_a_hand_of_pool_dice(phone, stage, group, fox):
    seat = Seat(phone, "Запас")
    await seat.take(fox, DARK)
    await seat.make({"name": "Ласка", "traits.0.name": "Воровка", "traits.0.aspects": "взлом, бег"})
    await seat.start("Бросок")
    await seat.pick("Воровка", "взлом")
    await seat.fill({"difficulty": 2})
    await phone.sees("%", "#verdict")
    await phone.audit()
    stage.script_dice(6, 2, 5, 4)
    await seat.send()
    await phone.audit()
    await expect(phone.page.locator("#latest")).to_have_count(0)
    await phone.tap("Взорвать", "#underway")
    await expect(phone.page.locator("#underway .prompt")).to_have_count(0)
    await stage.settle()
    assert "Успех" in group.last.text


async def test_a_fantasy_encounter(phone, stage, group, gm, fox):
    seat = Seat(phone, "Фэнтези")
    await seat.take(fox)
    await seat.make({"name": "Арн", "strength": 1}, "одноручное оружие", "щит")

    await seat.take(gm, DARK)
    await phone.tap("Одобрить", "#waiting")
    await expect(phone.page.locator("#waiting .prompt")).to_have_count(0)
    await seat.start("Враг")
    await seat.fill({"name": "Волк", "difficulty": 4})
    await seat.send()
    await seat.start("Бой")
    await seat.send()

    await seat.take(fox)
    await phone.sees("%", "#underway .buttons")
    await phone.audit()
    stage.store.dice = lambda sides: sides
    await phone.tap("Волк", "#underway")
    await phone.sees("Волк", "#latest")
    await stage.settle()
    assert "Победа!" in group.last.text


@pytest.mark.slow
async def test_a_larp_duel(phone, stage, group, gm, fox, owl):
    for actor in (gm, fox, owl):
        await actor.private.send("/start")
    seat = Seat(phone, "Ролёвка")
    for actor, name in ((fox, "Клео"), (owl, "Гектор")):
        await seat.take(actor)
        await seat.make({"name": name, "stickers": 3})
    await seat.take(gm, DARK)
    for left in (1, 0):
        await phone.tap("Заверить", "#waiting")
        await expect(phone.page.locator("#waiting .prompt")).to_have_count(left)
    await seat.start("Новый цикл")
    await seat.send()

    await seat.take(fox, DARK)
    await phone.audit()
    await seat.start("Вызов")
    await seat.send()
    await seat.take(owl)
    await phone.audit()
    stage.script_dice(3, 1)
    await phone.tap("Принять", "#underway")
    await phone.sees("ранение", "#own")
    await phone.audit()
    await seat.take(fox)
    await phone.tap("Оставить", "#underway")
    await expect(phone.page.locator("#underway .prompt")).to_have_count(0)
    await stage.settle()
    assert group.find("Побеждает Клео")


async def test_a_sheet_that_changed_under_its_form_is_not_written_over_unasked(phone, stage, gm, fox):
    await fox.send("/cliche новый Сэм: Садовник 3")
    seat = Seat(phone, "Клише")
    await seat.take(fox)
    await phone.tap("Изменить лист")
    await expect(phone.page.locator("[name=name]")).not_to_be_editable()
    await seat.fill({"cliches.0.current": 2})
    await gm.send("/cliche развитие Сэм Повар")
    await phone.poll()
    await phone.tap("Сохранить лист", "#verdict")
    await phone.sees("он изменился", "#question")
    await phone.page.keyboard.press("Escape")
    await phone.sees("Повар", "#own")

    await phone.tap("Изменить лист")
    await seat.fill({"cliches.0.current": 2})
    await seat.send()
    await phone.sees("2/3", "#own")
    await phone.sees("Повар", "#own")
    await phone.sees("Лист «Сэм» сохранён", "#toast")

    await phone.tap("Изменить лист")
    await seat.fill({"cliches.0.current": 1})
    await gm.send("/cliche развитие Сэм Повар")
    await phone.tap("Сохранить лист", "#verdict")
    await phone.agree()
    await phone.sees("1/3", "#own")


async def test_closing_the_app_on_a_half_filled_sheet_asks_first(phone, stage, fox):
    await fox.send("/cliche новый Сэм: Садовник 3")
    await phone.use_telegram_script()
    seat = Seat(phone, "Клише")
    await seat.take(fox)
    await phone.tap("Изменить лист")
    await seat.fill({"cliches.0.current": 2})
    await phone.host_was_told("web_app_setup_closing_behavior", "need_confirmation", True)
    await seat.send()
    await phone.host_was_told("web_app_setup_closing_behavior", "need_confirmation", False)


async def test_the_gm_undoes_a_roll(phone, stage, group, gm, fox):
    await fox.send("/cliche новый Сэм: Садовник 3")
    await fox.send("/cliche проверка против 2 подвиг 1")
    await Seat(phone, "Клише").take(gm, DARK)
    await phone.tap("Отменить", "#actions")
    await phone.agree()
    await phone.sees("новый Сэм", "#undo")
    await stage.settle()
    assert "Бросок №1 больше не действует" in group.last.text
