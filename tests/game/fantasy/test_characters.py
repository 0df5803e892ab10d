"""Quick rolls, sheets, gear, levels, corrections and settings."""

import pytest

from game.fantasy.state import Skill
from tests.game.fantasy.tables import ORC, fight, named, refusal, table
from tests.table import FOX, GM, OWL


@pytest.mark.parametrize(
    ("line", "faces", "shown"),
    [
        ("2d6+1 vs 7 +25%", [4, 4], "2д6 [4, 4] + 1 = 9 ≥ 9\nСложность 7 + 25% → 9"),
        ("2К6 − 1 пр 7 + 25 %", [4, 4], "− 1 = 7 < 9"),
        ("d6x3+1 vs11", [3], "[3] × 3 + 1 = 10 < 11"),
        ("1д6 против уровня 2 союзники 3 окружение +1", [4], "7 − 2 перевес − 1 окружение → 4"),
        ("1d6 vs 4 aimed distance 3 enemies 2", [6], "+ 25% прицельный выстрел + 50% дистанция → 7 + 1"),
        ("д6 >= 4 пинок по врагу", [4], "Успех: пинок по врагу"),
        ("1d6 vs 2 env 5", [1], "→ −3 → 1 (минимум)"),
        ("1d6 vs 4 sweep enemies 3", [4, 4], "Попаданий: 1 из 3"),
        ("1d6 vs 4 синергия", [1, 3], "Успех"),
    ],
)
def test_a_quick_roll_shows_its_arithmetic(line, faces, shown):
    played = table().play(FOX, line, *faces)
    assert shown in played.to("actor")


def test_a_preview_has_exact_odds_up_to_a_size():
    game = table()
    assert game.play(FOX, "2d6+2 vs 7", 1, 1).preview == "проверка: 2д6 + 2 против 7\nуспех 83,33%"
    assert "попаданий 2: 34,03%" in game.play(FOX, "2d6+2 vs 7 double", 1, 1, 1, 1).preview
    assert "%" not in game.play(FOX, "5d100 vs 7", *[1] * 5).preview


@pytest.mark.parametrize(
    "line",
    [
        "Сэр Ёж - ловкость 1, стрелковое оружие 1, тяжёлый доспех",
        "новый Сэр Ёж: Ловкость +1; стрельба д6; латы",
        "new Сэр Ёж dex 1 ranged weapon 1d6 heavy armor",
        "создать «Сэр Ёж» — ловкость 1, стрелковое, 3 хита, лук, тяжелая броня",
    ],
)
def test_a_sheet_is_read_however_it_is_typed(line):
    hero = named(table(fox=line), "Сэр Ёж")
    assert (hero.stats["dexterity"], hero.skills, hero.hp) == (1, {"ranged": Skill(1)}, 3)
    assert (hero.hands, hero.armour, hero.points, hero.picks) == (["ranged"], "heavy_armour", 0, 0)


def test_a_character_can_be_made_by_buttons():
    game = table(fox=None)
    stat = game.play(FOX, "новый Гном").choices["+1 сила"]
    assert "только его игрок" in refusal(game, OWL, stat)
    skill = game.play(FOX, stat).choices["двуручное оружие 1д6"]
    assert "свободных очков нет" in refusal(game, FOX, stat)
    assert [*game.play(FOX, skill).choices] == ["✅ Одобрить (мастер)"]
    assert named(game, "Гном").hands == ["two_handed"]


@pytest.mark.parametrize(
    ("label", "shown"),
    [("↑ одноручное оружие 3д8", "оружие 3д8"), ("магия льда 3д6", "льда 3д6"), ("+1 хит", "♥ 4/4")],
)
def test_the_third_level_brings_one_pick(label, shown):
    game = table("опыт 5000", "опыт Воин 300", "улучшить Воин силу")
    line = game.play(FOX, "улучшить ловкость").choices[label]
    assert shown in game.play(FOX, line)
    assert "выбирать пока нечего" in refusal(game, FOX, line)


def test_the_gm_prices_levels_past_the_sixth():
    game = table("исправить Воин уровень 6")
    assert "задаёт мастер" in game.play(GM, "опыт Воин 9000")
    game.play(GM, "настройки опыт 7 3000")
    assert "Уровень 7!" in game.play(GM, "опыт Воин 1")


def test_checks_use_a_skill_or_a_d4_for_each_level():
    game = table("исправить Маг взлом замков 2д8, средний доспех")
    assert "2д4 [4, 1] + 2 интеллект = 7 ≥ 7" in game.play(OWL, "проверка интеллекта против 7", 4, 1)
    assert "2д8 [8, 1]" in game.play(OWL, "проверка взлом замков ловкость против 7", 8, 1)
    assert "лазание\n2д4" in game.play(OWL, "проверка Маг лазание, ловкость против 7", 1, 1)
    assert "+ 25% средний доспех" in game.play(OWL, "проверка магии природы против 7", 1, 1)


def test_defence_follows_the_settings():
    game = table("исправить Воин уровень 2, топор, щит, лёгкий доспех")
    assert "1д6 [3] × 2 + 1 сила + 1 щит + 1 лёгкий доспех = 9" in game.play(FOX, "защита против 7", 3)
    game.play(GM, "settings defence dice, shield 2, light armour 0, hp 5")
    assert "2д6 [3, 1] + 2 щит = 6" in game.play(FOX, "защита от стрельбы против 7", 3, 1)
    assert "♥ 5/5" in game.play(FOX, "новый Гном")


def test_the_gm_corrects_anything():
    game = fight(ORC, "исправить Воину хиты 0, опыт 50, одноручное 0, огонь 3д8, очки 2")
    hero = named(game, "Воин")
    assert (hero.conscious, hero.xp, hero.skills, hero.points) == (False, 50, {"fire": Skill(3, 8)}, 2)
    assert "сложность 11, дистанция 2, магия, разумный" in game.play(
        GM, "set Орк level 3, distance 2, magic, smart"
    )
    game.play(GM, "передать Воина", mentioned=OWL)
    assert "Воин теперь Гном" in game.play(OWL, "переименовать Воин Гном")
    assert "Победа" in game.play(GM, "исправить Орк убит")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("2d6+1", "Нужна сложность"),
        ("2d6 vs 7 25ой", "«25ой»"),
        ("снять щит", "такого снаряжения нет"),
        ("99d6 vs 7", "от 1 до 30"),
        ("привет", "Не понял. Бросок"),
        ("новый МАГ", "только его игрок"),
        ("новый " + "я" * 33, "до 32"),
        ("новый Гном - сила 2", "одно очко"),
        ("новый Гном - огонь 1, лёд 1", "слишком много"),
        ("новый Гном - огонь 1д8", "слишком много"),
        ("новый Гном - хиты 9", "слишком много"),
        ("новый Гном - борода", "«борода»"),
        ("новый Гном - двуручное оружие 1, щит", "только с одноручным"),
        ("взять меч, посох, факел", "Рук всего две"),
        ("взять Маг посох", "только его игрок"),
        ("проверка огня против 4", "без навыка колдовать нельзя"),
        ("проверка силы ловкости против 4", "Что-то одно"),
        ("исправить Воин сила 9", "только мастер"),
        ("настройки хиты 9", "только мастер"),
        ("атака", "нет боя"),
    ],
)
def test_what_is_refused(line, why):
    assert why in refusal(table(), FOX, line)
