from tests.inline import choose, preview


async def test_a_check_played_inline(stage, group, gm, fox, owl):
    await choose(fox, "пул новый Лиса: Воровка (взлом, тихий шаг), Акробатка (прыжок); флаги: долг")
    await choose(owl, "пул новый Сова: Учёная (книги)")

    await choose(fox, "пул проверка Воровка против 3 вскрывает сейф")
    picks = group.last
    assert "только его игрок" in await owl.press(picks, "взлом")
    await fox.press(picks, "взлом")
    await fox.press(picks, "долг")
    await owl.press(picks, "🤝 Помочь кубом")
    assert "Лиса: 5 кубов против 3" in group.last.text

    assert "Успех 50%" in await preview(fox, "пул бросок")
    stage.script_dice(6, 4, 6, 1, 2, 5)
    assert "пока хитов 3" in await choose(fox, "пул бросок")
    assert "ушла дальше" in await fox.press(picks, "🎲 Бросить")
    await fox.press(group.last, "💥 Взорвать")
    await fox.press(group.last, "В запас: успех, запас 7")
    assert "Успех: хитов 3, нужно 3\n🎲 6→5(2) 4 6→запас 1 2" in group.last.text
    assert "Сова после помощи: запас 6" in group.last.text

    assert "Лиса 7, Сова 7" in await choose(gm, "пул отдых всем")
    assert "взлом✓" in await choose(fox, "пул лист")


async def test_the_quick_form_needs_nothing(stage, fox):
    assert "Успех 50%" in await preview(fox, "pool 5 vs 3")
    stage.script_dice(1, 2, 3, 4, 5)
    assert "Провал: хитов 2, нужно 3" in await choose(fox, "pool 5 vs 3")
