"""Two cycles of the LARP, through the real bot."""

from tests.inline import choose, preview

BLANK = 6


async def test_two_cycles(stage, group, gm, fox, owl):
    for actor in (gm, fox, owl):
        await actor.private.send("/start")
    await gm.send("/larp новый цикл")
    await fox.send("/larp регистрация Клео: 1 грань, змея, философ")
    await gm.private.press(gm.private.room.last, "Заверить (мастер)")
    await owl.send("👋")
    await gm.send("/larp регистрация @owl Тинкус: 5 граней, медик, 3 подорожника, 10 драхм")

    # A duel, called inline, earns a feat point and a second sticker.
    await choose(fox, "larp вызвать Тинкуса")
    challenge = group.find("вызывает на бой")
    assert "Тинкус: лёгкое ранение 2,78%" in await preview(owl, "larp принять")
    stage.script_dice(1, BLANK)
    assert "Ждём" in await fox.press(challenge, "⚔️ Принять бой")
    await owl.press(challenge, "⚔️ Принять бой")
    assert "1 против 0" in group.find("Побеждает Клео").text
    await fox.press(group.last, "Оставить")
    await gm.send("/larp наградить Клео 3")
    await fox.press(group.last, "Купить грань")
    await gm.press(group.last, "Заверить (мастер)")
    await fox.press(group.last, "Наклеить 2")
    assert "[12····]" in group.last.text
    stage.script_dice(2)
    assert "Рана вылечена" in await choose(owl, "larp лечить себя")

    # A mugging that neither the group nor the victim can trace, with the bot restarted half way.
    heard = len(group.said), len(owl.private.room.said)
    await fox.private.send("/larp оглушить Тинкуса")
    await fox.private.send("/larp связать Тинкуса")
    await fox.private.send("/larp грабить Тинкуса: левый сапог")
    assert "левый сапог" in owl.private.room.last.text
    await owl.private.send("/larp отдать 4 драхмы")
    assert "драхмы ×4" in fox.private.room.last.text
    await stage.restart(after=11 * 60)
    await stage.wait(2)
    assert "приходит в себя" in group.last.text
    assert "Сбежать нельзя" in await owl.private.send("/larp выбраться")
    await stage.wait(minutes=20)
    assert "Бегите" in await owl.private.send("/larp выбраться")
    await stage.restart(after=5 * 60)
    await stage.wait(2)
    assert "побег удался" in group.last.text

    # The second cycle comes by the clock, and brings ideas and a murder.
    await gm.send("/larp цикл каждые 2 часа")
    await stage.restart(after=2 * 3600)
    await stage.wait(2)
    assert "новые идеи" in group.find("Цикл 2").text
    stage.script_dice(1, 5, 2)
    await gm.press(group.last, "Стихии по жребию")
    assert "Убийство" in await fox.private.send("/larp заколоть Тинкуса")
    assert "от удара в спину" in group.last.text
    told = group.said[heard[0] :] + owl.private.room.said[heard[1] :]
    assert [each.text for each in told if "Клео" in each.text or "Лиса" in each.text] == []
    assert "Клео → Тинкус" in gm.private.room.last.text

    await owl.private.press(owl.private.room.find("Аид"), "Заплатить Харону")
    await owl.private.send("/larp регистрация Минкус: 2 грани")
    assert "Паспорт заверен" in await gm.send("/larp заверить Минкуса")
    stage.script_dice(2)
    assert "Рулёжка выиграна" in await fox.send("/larp рулиться с Минкусом")
    assert "драхмы ×4, идея эфира ×1" in await fox.private.send("/larp паспорт")
    assert "Змея" not in await fox.send("/larp листы")


async def test_only_a_player_alone_with_the_bot_is_told_to_find_the_group(gm, fox):
    await gm.send("/larp")
    npc = await gm.private.send("/larp регистрация Клео: 1 грань")
    assert "Это НПС" in npc and "в её группе" not in npc
    assert "в её группе" in await fox.private.send("/larp регистрация Клео: 1 грань")
