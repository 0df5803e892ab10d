"""A whole fantasy encounter in a group, inline and by buttons."""

from tests.inline import choose, preview


async def test_an_encounter_from_the_sheets_to_a_new_level(stage, group, gm, fox, owl):
    await choose(fox, "фэнтези Воин - сила 1, двуручное оружие 1, средний доспех")
    await owl.send("/fantasy новый Маг")
    await owl.press(group.last, "+1 интеллект")
    await owl.press(group.last, "магия света 1д6")
    await gm.send("/fantasy враг Орк - сложность 5, хиты 4, дистанция 1, урон 3")
    assert "только мастер" in await fox.press(group.last, "Начать бой")
    await gm.press(group.last, "Начать бой")

    first = group.find("Раунд 1")
    assert "Сначала подойдите" in await fox.press(first, "⚔ Орк")
    await fox.press(first, "👣 Подойти: Орк")
    assert "1д6 + 1 интеллект против 5\nуспех 50%" in await preview(owl, "fantasy заклинание Орк")
    stage.script_dice(4)
    said = await choose(owl, "fantasy заклинание Орк")
    assert "Урон 1: Орк ♥ 3/4" in said
    assert "Орк → Воин (вплотную, участие в бою)" in said
    assert "только его игрок" in await owl.press(group.last, "🛡 Воин ← Орк")
    stage.script_dice(1)
    await fox.press(group.last, "🛡 Воин ← Орк")
    assert "0/3, без сознания\n1д6 [1] + 1 сила + 2 средний доспех = 4 < 5" in group.find("Орк попадает").text

    await stage.restart(after=60)
    assert "от прошлого хода" in await owl.press(first, "⚔ Орк")
    await owl.press(group.find("Раунд 2"), "Маг…")
    await owl.press(group.last, "Воин…")
    stage.script_dice(4)
    await owl.press(group.last, "💚 Лечить: Воин")
    assert "4 + 25% без сознания → 5" in group.last.text
    stage.script_dice(5, 6)
    assert "урон 2: Орк ♥ 1/4" in await choose(fox, "fantasy мощный удар")
    assert "Атака отбита" in await choose(fox, "fantasy защита")

    third = group.find("Раунд 3")
    await owl.press(third, "🎯 Заявить: Орк")
    await fox.press(third, "Воин…")
    menu = group.last
    stage.script_dice(3, 3)
    await fox.press(menu, "⚔ Орк")
    assert "5 − 1 перевес → 4" in group.find("Орк ♥ 0/4, смерть").text
    await gm.send("/fantasy отмена")
    await fox.press(menu, "⚔ Орк, нелетально")
    assert "Враги без сознания, но живы: Орк" in group.find("Победа").text

    assert "Уровень 2!" in await gm.send("/fantasy опыт Воину 100")
    await fox.press(group.last, "+1 сила")
    sheets = await owl.send("/fantasy листы")
    assert "уровень 2, опыт 0/300, ♥ 1/3\nсила 2, ловкость 0, интеллект 0\nдвуручное оружие 2д6" in sheets


async def test_a_quick_roll_needs_no_character(stage, fox):
    assert "успех 41,67%" in await preview(fox, "fantasy 2d6+1 vs 7 +25%")
    stage.script_dice(5, 3)
    assert "2д6 [5, 3] + 1 = 9 ≥ 9" in await choose(fox, "fantasy 2d6+1 vs 7 +25%")
