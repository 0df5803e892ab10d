from functools import partial
from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.phone import DARK, LIGHT, Phone, theme_params
from tests.conversations.chapters import FIVE, TWO
from tests.webapp.client import client_of, live_quest
from webapp.gate import LAUNCH_SECONDS

pytestmark = pytest.mark.asyncio(loop_scope="session")


def option(number):
    return f'.option[id$="-{number}"]'


async def test_a_players_chapter_without_telegrams_script(phone, page, stage, group, gm, fox, owl):
    stage.rig("1:0,2:0,3:2,4:1,5:0", o3=81, o4=35)
    await gm.publish(FIVE)
    await gm.award(fox, 30)
    await gm.send("/deadline через 2ч")
    await gm.send("/give @fox вопрос")
    await phone.open(fox, linked=False)
    await phone.tap("Отлив")
    await phone.sees("Склад молчал.")
    await phone.sees("01:59:")

    for number in (3, 4, 1):
        await page.click(f"{option(number)} input")
    await phone.sees("Больше 2 выбрать нельзя", "#toast")
    await phone.tap("Предложить свой")
    await page.keyboard.press("Tab")
    await page.keyboard.type("<b>Спеть")
    await owl.vote(3)
    await phone.poll()
    await phone.sees("Сова", option(3))
    await page.keyboard.type("</b>")
    await phone.audit()
    await phone.tap("Отправить мастеру")
    await phone.sees("<b>Спеть</b>Ждёт решения")
    await phone.tap("Подтвердить выбор · 2/2")
    await phone.sees("2 голоса", option(3))

    await phone.tap("+ Бонусы", option(4))
    await phone.tap("Вложить 5%", option(4))
    await phone.tap("Забрать 5%")
    await phone.sees("30%", ".purse")
    await phone.tap("+ Бонусы", option(3))
    await page.fill(f"{option(3)} [type=range]", "9")
    await page.click(f"{option(3)} [data-step='1']")
    await phone.sees("50% → 60%", option(3))
    await page.locator(option(3)).get_by_text("Вложить").dblclick()
    await phone.sees("20%", ".purse")

    await phone.tap("Написать план", option(3))
    await page.get_by_label("Ваш план").fill("Зайти с крыши")
    await phone.tap("Отправить план")
    await phone.sees("без оценки")
    await phone.audit()
    await page.get_by_label("Назад").click()
    await gm.send("/grade 3 20")
    await gm.send("/resolve")
    await phone.poll()
    await phone.sees("Выпало 81 при шансе 80%")
    await phone.tap("Проверить честность")
    await expect(page.get_by_text("Бросок честный").first).to_be_visible()
    await page.evaluate(
        "const last = [...document.querySelectorAll('.proof')].at(-1);"
        "last.dataset.proof = JSON.stringify({ ...JSON.parse(last.dataset.proof), face: 36 });"
        "last.open = true"
    )
    await expect(page.get_by_text("Проверка не пройдена").last).to_be_visible()

    await gm.send("/reroll 3")
    await phone.poll()
    await phone.tap("Вложить 5%")
    await phone.sees("15%", ".purse")
    await phone.audit()
    for tab, words in (
        ("Архив", "провал при шансе 80%"),
        ("Итоги", "Успехов: 1"),
        ("Бонусы", "Вклад сыграл"),
    ):
        await phone.tap(tab, "nav")
        await phone.sees(words)
        await phone.audit()
    await phone.tap("хачу все знат")
    await page.get_by_label("Ваш вопрос").fill("Кто в маяке?")
    await phone.tap("Применить")
    await phone.agree()
    await expect(page.locator("#items")).to_have_count(0)
    await stage.settle()
    assert "Кто в маяке?" in group.last.text
    assert await fox.balance() == 15


async def test_a_gms_chapter_with_telegrams_script(phone, page, stage, group, gm, fox, owl):
    await gm.private.send("/chapter Ночь\n🌊 <i>Склад</i> молчал.", html=True)
    await gm.private.send(photo=await page.screenshot(clip={"x": 0, "y": 0, "width": 40, "height": 10}))
    await phone.use_telegram_script()
    await phone.open(gm, DARK)
    await phone.tap("Написать главу")
    await phone.host_was_told("web_app_setup_back_button", "is_visible", True)
    await phone.sees("Не вижу вариантов")
    editor = page.get_by_label("Текст главы")
    await editor.evaluate("(area) => { area.focus(); area.setSelectionRange(5, 5) }")
    await page.keyboard.insert_text("Тихо. ")
    await editor.evaluate("(area) => area.setSelectionRange(5, 9)")
    await page.get_by_label("Жирный").click()
    await editor.evaluate("(area) => area.setSelectionRange(999, 999)")
    await page.keyboard.insert_text("\n1. Ждать - 50%\n2. Бежать - 7%")
    await phone.tap("Бежать", "#preview")
    await page.fill("#read-2 [name=chance]", "70")
    await phone.audit()
    await phone.tap("Исправить", "#read-2")
    await phone.sees("70%", "#read-2")
    await phone.host_was_told("web_app_setup_main_button", "text", "Опубликовать")
    await phone.host_sends("main_button_pressed")
    await phone.agree()
    await phone.sees("Выберите 1 вариант")
    await expect(page.locator(".prose b")).to_have_text("Тихо")
    await expect(page.locator(".prose i")).to_have_text("Склад")
    await expect(page.get_by_alt_text("Иллюстрация")).to_have_js_property("naturalWidth", 40)

    await stage.settle()
    await fox.vote(1)
    await owl.vote(2)
    await fox.send("/plan 1 Затаиться")
    await owl.send("/suggest Спеть")
    await phone.tap("Мастер", "nav")
    await phone.tap("Срок голосования")
    await phone.audit()
    await phone.tap("24 ч")
    await phone.sees("Осталось")
    await phone.tap("+15")
    await page.get_by_label("Шанс, %").fill("10")
    await phone.tap("Принять")
    await expect(page.locator("#plans, #suggestions")).to_have_count(0)

    async def visit(name):
        await phone.tap(name, "#tools")
        await phone.sees(name, "h1")
        await phone.audit()

    await visit("Исправить главу")
    await editor.fill("Утро\nСклад гудел.")
    await phone.tap("Сохранить текст")
    await phone.sees("исправлен", "#toast")
    await phone.host_sends("back_button_pressed")
    await visit("Игроки и награды")
    await phone.tap("Лиса")
    await phone.tap("Наградить")
    await phone.sees("Лиса10%")
    await phone.host_sends("back_button_pressed")
    await phone.host_sends("theme_changed", {"theme_params": theme_params(LIGHT)})
    await expect(page.locator("html")).not_to_have_class("dark")
    await visit("Настройки")
    await phone.tap("English")
    await phone.sees("Settings", "h1")
    await phone.host_sends("back_button_pressed")

    await phone.tap("Close the vote")
    await phone.tap("1: Ждать")
    await phone.tap("Roll d100")
    await phone.agree()
    await phone.tap("The outcome")
    await phone.sees("against a chance of 65%")
    await phone.host_was_told("web_app_trigger_haptic_feedback", "notification_type", "success")
    assert await group.options("chance") == {1: 50, 2: 70, 3: 10}
    assert (await live_quest(group)).chapter.title == "Утро"


async def test_a_lost_answer_or_an_expired_launch_loses_nothing(browser, stage, group, gm):
    page = await browser.new_page()
    phone = Phone(page)
    await gm.publish(TWO)
    await gm.send("/award @master 30")
    await phone.open(gm)

    async def lose_answer(route):
        await route.fetch()
        await route.abort()

    await page.route("**/commands/pledge", lose_answer, times=1)
    await phone.tap("+ Бонусы")
    await phone.tap("Вложить 5%")
    await phone.sees("Нет связи", "#toast")
    await phone.tap("Вложить 5%")
    await phone.sees("у вас осталось 25%", "#toast")

    async def open_editor():
        await phone.tap("Мастер", "nav")
        await phone.tap("Написать главу")

    await open_editor()
    editor = page.get_by_label("Текст главы")
    await editor.wait_for()
    await stage.wait(LAUNCH_SECONDS + 1)
    await editor.fill("Написано в метро")
    await phone.poll()
    await phone.sees("Сеанс истёк", "#banner")
    await gm.private.send("/chapter Написано в чате")
    await phone.open(gm)
    await open_editor()
    await expect(editor).to_have_value("Написано в метро")
    await phone.tap("Оставить мой текст")
    await phone.sees("Черновик сохранён")
    assert "Написано в метро" in await (await client_of(gm)).screen("write")
    await page.close()


async def test_polling_pauses_in_the_background(phone, page, gm, fox):
    async def show(visible):
        await page.evaluate(
            "(hidden) => { Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });"
            "document.dispatchEvent(new Event('visibilitychange')) }",
            not visible,
        )

    await gm.publish(TWO)
    await page.clock.install()
    await phone.open(fox)
    await expect(page.locator("h1")).to_be_focused()
    await gm.vote(1)
    await page.clock.fast_forward(5000)
    await phone.sees("Проголосовало: 1")

    await show(False)
    await page.evaluate(
        "const real = fetch; window.asked = 0; fetch = (...all) => (asked++, real(...all)); 0"
    )
    await fox.vote(1)
    await page.clock.fast_forward(600_000)
    assert await page.evaluate("asked") == 0
    await show(True)
    await phone.sees("Проголосовало: 2")


async def test_from_enemies_to_a_posted_summary_and_the_tables_sheets(phone, page, stage, group, gm, fox):
    await fox.send("/cliche новый Сэм: Отважный хоббит 3")
    await gm.private.send("/start")
    await phone.open(gm, DARK)
    await phone.tap("Игровой стол")
    await phone.tap("Сэм", "#others")
    await phone.sees("Отважный хоббит")
    await phone.audit()
    await page.get_by_label("Назад").click()
    heard = len(group.said)

    await phone.tap("Кейпы", "nav")
    await phone.tap("Вписать героев")
    await page.get_by_label("По одному").fill("Искра: движок 4")
    await phone.tap("Добавить")
    await phone.sees("Движок 4", "#saved")
    stage.store.dice = partial(Random(1).randint, 1)
    await phone.tap("🎲 3")
    await expect(page.locator("#team .row")).to_have_count(3)
    await phone.audit()
    await page.locator("#team .row").first.click()
    await phone.tap("🎲 Слабость")
    await phone.sees("Перебросов: 1")
    await phone.audit()
    await page.get_by_label("Назад").click()
    await phone.tap("В бой")
    await phone.tap("Выбрать", "#side-0")
    await phone.tap("Искра")
    await expect(page.get_by_role("switch", checked=True)).to_have_count(1)
    await phone.tap("Готово")
    await phone.tap("Прогноз")
    await phone.sees("Пробных боёв: 400")
    await phone.audit()
    await page.get_by_label("Назад").click()

    await phone.tap("Раунд 1")
    await phone.sees("Инициатива", "#account")
    await page.get_by_text("Раунд 2").dispatch_event("click", {"detail": 2})
    await phone.audit()
    await phone.tap("Шаг назад")
    await phone.agree()
    await phone.sees("Раундов: 0")  # so the second tap of a double played nothing
    await phone.tap("До конца")
    await phone.sees("Победа")
    await phone.tap("Завершить")
    await phone.tap("Нет", "dialog")
    (kept,) = (await live_quest(group)).fights.values()
    await stage.settle()
    assert not kept.ended and len(group.said) == heard
    await phone.tap("Завершить")
    await phone.agree()
    await phone.tap("Итог в группу")
    await phone.sees("Итог отправлен")
    await stage.settle()
    assert "Итог боя" in group.last.text and "отменённых мастером: 1" in group.last.text
