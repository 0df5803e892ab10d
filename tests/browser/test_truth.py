"""Screens show what is stored, mark what is only typed, and say what happened."""

import pytest
from playwright.async_api import expect

from tests.browser.phone import Phone
from tests.conversations.chapters import FIVE, TWO
from tests.webapp.client import live_quest

pytestmark = pytest.mark.asyncio(loop_scope="session")


def option(number):
    return f'.option[id$="-{number}"]'


async def at_desk(phone, gm, tool=None):
    await phone.open(gm, width=390)
    await phone.tap("Мастер", "nav.tabs")
    await phone.sees("Стол мастера", "h1")
    if tool:
        await phone.tap(tool, "#tools")
        await phone.sees(tool, "h1")


async def select(editor, words):
    await editor.evaluate(
        "(area, words) => { const at = area.value.indexOf(words); area.focus();"
        "area.setSelectionRange(at, at + words.length) }",
        words,
    )


async def test_a_stale_form_is_a_conflict_and_an_unsaved_one_looks_so(phone, page, group, gm):
    await gm.publish(TWO)
    await at_desk(phone, gm, "Исправить главу")
    editor = page.get_by_label("Текст главы")
    await editor.fill("Склад гудел.")
    await phone.sees("Не сохранено")
    await gm.send("/edit молчал => горел")
    await at_desk(phone, gm, "Исправить главу")
    await phone.sees("это изменили в чате")
    await phone.audit()
    await phone.tap("Взять сохранённый")
    await expect(editor).to_have_value("Склад горел.")

    await phone.tap("Бежать")
    await page.get_by_label("Причина").first.wait_for(state="attached")
    await page.fill("#option-2 [name=reason]", "поздно")
    await page.keyboard.press("Enter")
    await phone.sees("Вычеркнуть вариант 2 «Бежать»", "dialog")
    await phone.agree()
    await phone.sees("Вариант 2 вычеркнут", "#toast")
    await phone.tap("Ждать")
    await expect(page.get_by_role("button", name="Вычеркнуть")).to_have_count(0)
    await page.get_by_label("Назад").click()
    await phone.tap("Отменить: Вычёркивание варианта 2")
    await phone.agree()
    await phone.sees("Вариант 2 возвращён", "#toast")

    await gm.send("/timezone МСК+4")
    await gm.send("/victory Выжить")
    await phone.tap("Настройки", "#tools")
    await expect(page.get_by_label("Часовой пояс")).to_have_value("UTC+7")
    await page.get_by_label("Название").fill("Штиль")
    await at_desk(phone, gm, "Настройки")
    await expect(page.locator(".unsaved [name=title]")).to_have_value("Штиль")
    await gm.send("/title Шторм")
    await phone.poll()
    await expect(page.get_by_label("Название")).to_have_value("Шторм")
    await page.get_by_label("Условие победы").fill("")
    await page.keyboard.press("Enter")
    await phone.sees("Условие победы снято", "#toast")


async def test_a_vote_that_arrives_leaves_what_is_being_typed_in_place(phone, page, gm, fox):
    await gm.publish(TWO)
    await at_desk(phone, gm, "Исправить главу")
    await phone.tap("Бежать")
    await page.fill("#option-2 [name=chance]", "44")
    editor = page.get_by_label("Текст главы")
    await editor.fill("Склад гудел.")
    await fox.vote(1)
    await gm.send("/title Шторм")
    await phone.poll()
    await phone.sees("Шторм", "body")
    await expect(editor).to_have_value("Склад гудел.")
    await expect(editor).to_be_focused()
    await expect(page.locator("#option-2 [name=chance]")).to_have_value("44")

    await gm.send("/edit молчал => горел")
    await phone.poll()
    await phone.tap("Оставить мой")
    await phone.tap("Сохранить текст")
    await phone.sees("исправлен", "#toast")
    await phone.tap("Глава", "nav.tabs")
    await phone.sees("Склад гудел.", ".prose")


async def test_the_editor_keeps_a_spoiler_and_takes_pasted_styles(phone, page, group, gm):
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await gm.private.send("/chapter Это был <tg-spoiler>дворецкий</tg-spoiler>. Конец", html=True)
    await at_desk(phone, gm, "Написать главу")
    editor, hidden = page.get_by_label("Текст главы"), page.locator(".as-spoiler")
    await expect(hidden).to_have_text("дворецкий")
    await select(editor, "был дворецкий")
    await page.keyboard.press("Control+x")
    await expect(hidden).to_have_count(0)
    await page.keyboard.press("Control+z")
    await expect(hidden).to_have_text("дворецкий")
    await select(editor, "был дворецкий")
    for key in ("Control+x", "Control+End", "Space", "Control+v"):
        await page.keyboard.press(key)
    await expect(hidden).to_have_text("дворецкий")
    await select(editor, "дворецкий")
    await page.keyboard.type("dog")
    await expect(hidden).to_have_text("dog")
    for _ in "dog":
        await page.keyboard.press("Backspace")
    await page.keyboard.type("cat")
    await expect(hidden).to_have_text("cat")

    html = (
        '<b style="font-weight:normal"><p>Он <span style="font-weight:700">ушёл</span></p>'
        "<ol><li><i>Ждать</i> - 50%</li><li>Бежать - 70%</li></ol></b>"
    )
    await page.evaluate(
        "([html, text]) => navigator.clipboard.write(["
        "new ClipboardItem({'text/html': html, 'text/plain': text})])",
        [html, "Он ушёл\n1. Ждать - 50%\n2. Бежать - 70%"],
    )
    await page.keyboard.press("Enter")
    await page.keyboard.press("Control+v")
    await phone.sees("Черновик сохранён")
    await phone.sees("Бежать", "#preview")
    text = (await live_quest(group)).draft_of(gm.user.id).text
    marks = {(mark.style, text.text[mark.start : mark.end]) for mark in text.marks}
    assert marks == {("spoiler", "cat"), ("bold", "ушёл"), ("italic", "Ждать")}
    await phone.audit()


async def test_a_spoiler_outlasts_a_pause_an_undo_a_phones_paste_and_reopening(phone, page, gm):
    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await gm.private.send("/chapter Это был <tg-spoiler>дворецкий</tg-spoiler>. Код 7. Конец", html=True)
    await at_desk(phone, gm, "Написать главу")
    editor, hidden, keyboard = page.get_by_label("Текст главы"), page.locator(".as-spoiler"), page.keyboard
    await select(editor, "дворецкий")
    await keyboard.press("Backspace")
    await page.locator("textarea[data-prose*='был .']").wait_for()  # the saved draft has come back
    await keyboard.type("dog")
    await expect(hidden).to_have_text("dog")

    await select(editor, "dog")
    await page.evaluate(
        "navigator.clipboard.write([new ClipboardItem({'text/html': '<b>повар</b>', 'text/plain': 'повар'})])"
    )
    await keyboard.press("Control+v")
    await expect(page.locator(".as-spoiler.as-bold")).to_have_text("повар")

    await keyboard.press("Control+End")
    await keyboard.type("!")
    await select(editor, "7")
    await page.click("[data-style=spoiler]")
    await keyboard.press("Control+z")
    await expect(editor).to_have_value("Это был повар. Код 7. Конец")
    await expect(hidden).to_have_text(["повар", "7"])

    await select(editor, "7")
    for key in ("Control+x", "Control+Home", "Control+v"):
        await keyboard.press(key)
    await expect(hidden).to_have_text(["7", "повар"])

    await select(editor, "повар")
    await keyboard.press("Control+x")
    await at_desk(phone, gm, "Написать главу")
    await select(editor, "Конец")
    await keyboard.press("End")
    await keyboard.insert_text(" повар ")  # a phone adds the spaces
    await expect(hidden).to_have_text(["7", "повар"])


async def test_publishing_through_telegrams_buttons_asks_about_warnings(phone, page, stage, group, gm):
    await phone.use_telegram_script()
    await at_desk(phone, gm, "Написать главу")
    await phone.host_was_told("web_app_setup_main_button", "text", "Опубликовать")
    await phone.host_sends("main_button_pressed")
    await phone.sees("нет текста", "#toast")
    editor = page.get_by_label("Текст главы")
    await editor.fill("Ночь\nТихо.\n1. Атаковать - 50\n2. Ждать - 40-60%\n3. Уйти — шанс 10%\n4. Спать")
    await phone.host_sends("main_button_pressed")
    await phone.sees("Остались замечания", "dialog")
    await phone.host_sends("back_button_pressed")
    await expect(page.locator("dialog")).to_be_hidden()
    await phone.tap("Атаковать", "#preview")
    await page.fill("#read-1 [name=chance]", "55")
    await phone.tap("Исправить", "#read-1")
    await phone.sees("55%", "#read-1")
    assert (await editor.input_value()).endswith("55%\n2. Ждать - 40-60%\n3. Уйти — шанс 10%\n4. Спать")
    await page.fill("#read-pick [name=pick]", "2")
    await page.keyboard.press("Enter")
    await phone.sees("Выберите 2", "#preview")
    assert (await editor.input_value()).endswith("55%\n2. Ждать - 40-60%\n3. Уйти — шанс 10%\n4. Спать")
    await phone.tap("Ждать", "#preview")
    await page.fill("#read-2 [name=chance]", "45")
    await page.keyboard.press("Enter")
    await phone.sees("45%", "#read-2")
    assert (await editor.input_value()).endswith("55%\n2. Ждать - 45%\n3. Уйти — шанс 10%\n4. Спать")
    await page.get_by_label("Срок голосования").fill("через 36ч")
    await phone.host_was_told("web_app_setup_closing_behavior", "need_confirmation", True)
    await phone.host_sends("main_button_pressed")
    await phone.agree()
    await phone.sees("Осталось")
    assert (await live_quest(group)).chapter.deadline > stage.store.now + 35 * 3600

    await page.click(f"{option(1)} input")
    await phone.host_was_told("web_app_setup_main_button", "is_visible", True)
    await phone.host_sends("main_button_pressed")
    await phone.sees("Ваш выбор: 1", "#toast")
    await phone.tap("Написать план", option(4))
    await phone.sees("не поднимет шанс")
    await phone.host_sends("back_button_pressed")
    await phone.sees("Ночь", "h1")
    await phone.tap("Бонусы", "nav.tabs")
    await phone.tap("Напоминать")
    await page.wait_for_function("() => 'web_app_request_write_access' in told")
    await phone.host_sends("write_access_requested", {"status": "allowed"})
    await expect(page.get_by_role("switch")).to_have_attribute("aria-checked", "true")


async def test_a_cancelled_chapter_reopens_and_a_deleted_title_costs_no_paragraph(phone, page, group, gm):
    await gm.publish(f"Ночь\n{TWO}")
    await at_desk(phone, gm, "Написать главу")
    await page.get_by_label("Текст главы").fill(f"Утро\n{TWO}")
    await phone.tap("Опубликовать позже")
    await page.get_by_label("Когда").fill("завтра 21:00")
    await phone.tap("Задать", "#schedule")
    await phone.sees("если к тому времени будет бросок по главе 1", "#scheduled")
    await phone.tap("Удалить черновик")
    await phone.agree()

    await phone.tap("Исправить главу", "#tools")
    paragraph = "Склад молчал, и это было хуже любого шума. " * 4
    await page.get_by_label("Текст главы").fill(paragraph)
    await phone.tap("Сохранить текст")
    await phone.sees("исправлен", "#toast")
    await phone.tap("Глава", "nav.tabs")
    await phone.sees("Глава 1", "h1")
    await phone.sees(paragraph.strip(), ".prose")
    await at_desk(phone, gm, "Исправить главу")
    await phone.tap("Отменить главу", "#more")
    await phone.tap("Отменить главу", "#cancel form")
    await phone.agree()
    await phone.sees("Бежать", "#preview")
    assert (await page.get_by_label("Текст главы").input_value()).startswith(paragraph.strip())


async def test_a_players_ticks_pledges_and_half_typed_plan(phone, page, stage, group, gm, fox, owl):
    await gm.publish(FIVE)
    await gm.award(fox, 30)
    await phone.open(fox, width=390)
    await page.click(f"{option(1)} input")
    await phone.open(fox, width=390)
    await expect(page.locator(".unconfirmed")).to_contain_text("Ждать")
    await fox.vote(2)
    await phone.poll()
    await expect(page.locator(".picked")).to_contain_text("Позвонить")
    await expect(page.locator(".unconfirmed")).to_have_count(0)

    await phone.tap("+ Бонусы", option(3))
    await expect(page.locator(option(3)).get_by_text("Вклад — не голос")).to_be_visible()
    await page.click(f"{option(3)} input")
    await phone.tap("Вложить 5%", option(3))
    await phone.sees("Ваш выбор: 2, 3", "#toast")
    await phone.sees("Лиса +5", option(3))
    await phone.tap("Забрать часть", option(3))
    await page.fill("#part-3 [name=amount]", "2")
    await page.keyboard.press("Enter")
    await phone.sees("Лиса +3", option(3))

    await phone.tap("Написать план", option(1))
    await page.get_by_label("Ваш план").fill("Сидеть тихо")
    await gm.send("/close")
    await phone.poll()
    await expect(page.locator("#rescued textarea")).to_have_value("Сидеть тихо")
    await phone.tap("Закрыть", "#rescued")
    await page.get_by_label("Назад").click()
    await phone.sees("Голосование закрыто")
    await gm.send("/resolve 90 90")
    await phone.poll()
    await expect(page.get_by_text("Итоги броска")).to_be_in_viewport()
    await phone.tap("Попросить переброс")
    await phone.agree()
    await phone.sees("отправлена мастеру", "#toast")
    await gm.send("/reroll 2")
    await fox.send("/reroll 2 10")
    await phone.tap("Бонусы", "nav.tabs")
    await phone.sees("Вклад в переброс: глава 1, вариант 2")


async def test_the_desk_says_what_happened_and_offers_only_what_works(phone, page, group, gm, fox, owl):
    await gm.press((await gm.send("/import Рыжая: 35"))[-1], "Загрузить")
    await gm.publish(TWO)
    await fox.vote(1)
    await owl.vote(2)
    await fox.send("/plan 1 Затаиться")
    await owl.send("/suggest Спеть")
    await phone.open(fox, width=390)
    await phone.tap("Бонусы", "nav.tabs")
    await phone.tap("со старого ника")
    await phone.tap("Это я")
    await phone.sees("«Рыжая» ждёт мастера")
    await expect(page.locator("#claiming")).to_have_count(0)

    await at_desk(phone, gm)
    await expect(page.get_by_role("button", name="+30")).to_be_visible()
    await phone.tap("Подтвердить")
    await phone.sees("Отменить: ")
    await phone.tap("Бросить d100")
    await phone.agree()
    await phone.sees("победитель не определился", "#toast")
    await expect(page.get_by_role("button", name="Принять")).to_have_count(0)
    await phone.audit()
    await phone.tap("1: Ждать · 1 голос")
    await phone.sees("Без оценки остались планы к варианту 1", "#toast")
    await phone.tap("Бросить d100")
    await phone.agree()
    await phone.sees("против 50%", "#toast")
    await phone.sees("при шансе 50%", "#earlier")
    assert await fox.balance() == 35


async def test_being_offline_is_said_once(browser, stage, group, gm):
    page = await browser.new_page()
    phone = Phone(page)
    await gm.publish(TWO)
    await phone.open(gm)
    await page.click(f"{option(1)} input")
    await page.route("**/api/**", lambda route: route.abort())
    await phone.tap("Подтвердить выбор")
    await phone.poll()
    await phone.sees("Нет связи", "#banner")
    await expect(page.get_by_text("Нет связи")).to_have_count(1)
    await page.close()


async def test_a_refused_setting_does_not_pass_for_a_stored_one(browser, stage, group, gm):
    page = await browser.new_page()  # a refusal is an error in the console
    phone = Phone(page)
    await at_desk(phone, gm, "Настройки")
    await page.get_by_label("Часовой пояс").fill("Атлантида")
    await page.keyboard.press("Enter")
    await expect(page.locator("#toast.error")).not_to_be_empty()
    await at_desk(phone, gm, "Настройки")
    await expect(page.locator(".unsaved").get_by_label("Часовой пояс")).to_have_value("Атлантида")
    await page.close()
