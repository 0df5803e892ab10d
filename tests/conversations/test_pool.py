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


async def test_a_check_played_with_buttons_leaves_one_message(stage, group, gm, fox):
    await fox.send("/pool новый Лиса: Воровка (взлом, тихий шаг, карманы)")
    await gm.press(group.last, "✅ Одобрить (мастер)")
    assert not group.last.keyboard
    await fox.send("/pool проверка против 2 вскрывает сейф")
    picks, count = group.last, len(group.said)
    for label in ("Воровка", "взлом", "карманы", "☑️ взлом", "тихий шаг"):
        await fox.press(picks, label)
    assert "2 за аспекты (карманы, тихий шаг)" in picks.text

    stage.script_dice(6, 6, 1, 2, 5)
    await fox.press(picks, "🎲 Бросить")
    assert group.last.id > picks.id
    await fox.press(group.last, "💥 Взорвать")
    await fox.press(group.last, "В запас: успех, запас 8")
    assert len(group.said) == count
    assert not group.last.keyboard
    for words in ("6→5(2) 6→запас 1 2", "1 Воровка + 2", "вскрывает сейф", "Лиса · бросок №1, 2"):
        assert words in group.last.text

    await gm.send("/pool отмена")
    assert "6→5(2) 6 1 2" in await fox.send("/pool проверка")
    await fox.press(group.last, "Оставить: успех, запас 7")


async def test_a_run_of_picks_costs_fewer_edits_than_presses(stage, group, fox):
    aspects = ["взлом", "шаг", "карманы", "ложь", "тень", "нюх"]
    await fox.send(f"/pool новый Лиса: Воровка ({', '.join(aspects)})")
    await fox.send("/pool проверка Воровка")
    before = len(stage.telegram.calls)
    for aspect in aspects:
        stage.telegram.press(fox.user, group.last, aspect)
    await stage.settle()
    assert "Лиса: 8 кубов" in group.last.text
    assert sum(call.method == "editMessageText" for call in list(stage.telegram.calls)[before:]) <= 2
