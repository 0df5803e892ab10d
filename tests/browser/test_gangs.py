from functools import partial
from random import Random

import pytest
from playwright.async_api import expect

from tests.webapp.client import live_quest

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.slow
async def test_a_gang_is_revealed_in_part_fights_with_modifiers_and_is_read_by_a_player(
    phone, page, stage, group, gm, fox
):
    await gm.private.send("/roster Искра: движок 4")
    stage.store.dice = partial(Random(3).randint, 1)
    await phone.open(gm)
    await phone.tap("Кейпы", "nav")
    await phone.tap("Банда")
    await expect(page.locator("#team .row.link")).to_have_count(5)
    await phone.audit()
    quest = await live_quest(group)
    (gang,), member = (each.gang for each in quest.gangs.values()), quest.capes[max(quest.capes)].cape
    await phone.tap(gang.name)
    await phone.sees(gang.tension)
    await phone.tap("Показать частично")
    for part in ("Облик", "Банда"):
        await page.locator(".ticks").get_by_label(part).check()
    await phone.audit()
    await phone.tap("Показать отмеченное")
    await phone.sees("Что видят игроки")
    await phone.tap(member.name)
    await phone.sees(member.motive)
    await phone.audit()
    await page.get_by_label("Назад").click()

    await phone.tap("В бой")
    await phone.sees(gang.name, "#side-1")
    await phone.tap("Выбрать", "#side-0")
    await phone.tap("Искра")
    await page.get_by_label("Название").fill("Дозор")
    await page.get_by_label("Сохранить").click()
    await phone.sees("Дозор", "h1")
    await phone.audit()
    await phone.tap("Готово")
    await phone.tap("Рейтинг влияет")
    await phone.tap("Искра")
    await page.get_by_label("К атаке").fill("-10")
    await page.get_by_label("Сохранить").first.click()
    await phone.sees("атака −10")
    await phone.audit()
    await page.get_by_label("Назад").click()
    await phone.sees("за рейтинг", "#side-1")
    await phone.audit()
    await phone.tap("Прогноз")
    await phone.sees("Искра: атака −10")
    await phone.audit()

    await phone.open(fox)
    await phone.tap("Кейпы", "nav")
    await phone.sees("Сила неизвестна")
    await phone.audit()
    await phone.tap(member.name)
    await phone.sees(member.look)
    await phone.audit()
    await expect(page.locator("main")).not_to_contain_text(member.weakness)
