from tests.inline import choose, preview


async def test_a_duel_played_inline(stage, group, gm, fox, owl):
    await choose(fox, "клише новый Сэм: Отважный хоббит 3, Сын садовника 2")
    assert "одобрен" not in group.last.text
    await gm.press(group.last, "✅ Одобрить (мастер)")
    assert "одобрен" in group.last.text
    await choose(owl, "клише новый Злой волк 2")

    assert "успех 66,67%" in await preview(fox, "клише проверка Отважный хоббит против 6")
    stage.script_dice(3)
    assert "Успех" in await choose(fox, "клише проверка Отважный хоббит против 6 крадётся")

    assert "принять вызов" in await choose(fox, "клише состязание Отважный хоббит против Злого волка")
    challenge = group.last
    assert "только его игрок" in await fox.press(challenge, "Злой волк")
    stage.script_dice(1, 5)
    await owl.press(challenge, "Злой волк")
    assert "Сэм: Отважный хоббит 2(3), Сын садовника 2(2)" in group.last.text
    assert challenge not in group.said

    first_round = group.last
    await owl.press(first_round, "Злой волк")
    assert "🎲1 + 3" in first_round.text
    assert "победа 41,67%" in await preview(fox, "клише ход Сын садовника неподходящее")
    stage.script_dice(6, 2)
    said = await choose(fox, "клише ход Сын садовника неподходящее кидает редиску")
    assert "Злой волк 0(2) — поражение" in said
    assert "Состязание окончено" in said

    assert "уже сыгран" in await owl.press(first_round, "Злой волк")

    await choose(gm, "клише отдых всем")
    assert "Отважный хоббит 3(3)" in await choose(fox, "клише лист")


async def test_the_quick_form_needs_nothing(stage, fox):
    assert "победа 55,56%" in await preview(fox, "cliche 3 vs 2")
    stage.script_dice(4, 4)
    assert "A: 🎲4 + 3 = 7\nB: 🎲4 + 2 = 6" in await choose(fox, "cliche 3 vs 2")
