"""Spells, effects, synergy and familiars."""

import pytest

from tests.game.fantasy.tables import ORC, fight, named, refusal, table
from tests.table import FOX, GM, OWL


@pytest.mark.parametrize(
    ("gear", "difficulty"),
    [
        ("посох", 8),
        ("посох и щит", 10),
        ("факел", 10),
        ("двуручник", 12),
        ("меч, щит", 12),
        ("средний доспех", 10),
        ("тяжёлый доспех, кинжал", 14),
    ],
)
def test_hands_and_armour_hinder_a_spell(gear, difficulty):
    played = table(f"взять Маг {gear}").play(OWL, "заклинание против 8 Стена шипов", 1, 1)
    assert f"< {difficulty}" in played
    assert "Стена шипов" in played


def test_a_stronger_spell_needs_a_higher_difficulty_and_range_counts():
    game = fight(f"{ORC}, дистанция 2")
    assert "не ниже 8" in refusal(game, OWL, "заклинание Орк урон 2")
    played = game.play(OWL, "заклинание магией природы по Орку урон 2 против 10", 6, 6)
    assert "Урон 2: Орк ♥ 1/3" in played
    assert "10 + 25% дистанция → 13" in played


def test_a_description_may_stand_among_the_arguments():
    assert "стена огня\n2д6 [6, 6] + 2 интеллект = 14 ≥ 10" in table().play(
        OWL, "каст стена огня против 8 +25%", 6, 6
    )
    assert "терновый удар\nУрон 1: Орк" in fight().play(OWL, "колдую терновый удар в Орка", 6, 6)


def test_healing_goes_by_the_targets_level_and_reviving_is_harder():
    game = table("исправить Воин уровень 3, хиты 0")
    assert "11 + 25% без сознания → 14" in game.play(OWL, "поднять Воина", 6, 6)
    assert "= 11 ≥ 11" in game.play(OWL, "лечить Воина", 4, 5)
    assert (named(game, "Воин").hp, named(game, "Воин").conscious) == (2, True)


@pytest.mark.parametrize("acted_first", [False, True])
def test_a_buff_covers_the_targets_next_three_turns(acted_first):
    game = fight("враг Столб - сложность 99, дистанция 50", "взять Воин лук", "исправить Столб Воин урон 1")
    if acted_first:
        game.play(FOX, "пас")
    game.play(OWL, "усилить Воина", 1, 1)
    boosted = []
    for _ in range(4):
        boosted.append("+ 1 чары" in game.play(FOX, "атака", 1))
        if named(game, "Воин").acted:
            game.play(OWL, "пас")
    assert boosted == [True, True, True, False]


def test_a_longer_debuff_is_harder_and_lowers_the_enemys_difficulty():
    game = fight()
    played = game.play(OWL, "ослабить Орка на 5 ходов", 6, 6)
    assert "7 + 50% длительность → 11" in played
    assert "−1⏳5" in played
    assert "7 − 1 чары → 6" in game.play(FOX, "атака", 5)


def test_synergy_needs_the_helpers_offer_and_one_success():
    game = fight("враг Орк - сложность 11, хиты 3", "новый Гном", fox="новый Друид - природа 2, факел")
    game.play(FOX, "синергия с Магом")
    played = game.play(OWL, "заклинание", 1, 1, 6, 5)
    assert "Успех: Маг + Друид" in played
    assert "11 − 25% синергия → 8" in played
    assert "11 + 25% занятые руки − 25% синергия → 11" in played
    assert named(game, "Орк").hp == 2
    assert "уже потрачен" in refusal(game, FOX, "пас")


def test_familiars_add_up_to_four():
    game = table(ORC)
    assert "♥ 1/1, магия природы 1д6" in game.play(OWL, "призвать слабого Ворон", 6, 6)
    assert "4 + 10% фамилиары" in game.play(OWL, "призвать Маг Серый волк против 4", 6, 6)
    game.play(OWL, "призвать Уж, слабый", 6, 6)
    assert "+ 45% фамилиары" in game.play(OWL, "summon weak Ёж", 6, 6)
    assert "Больше 4" in refusal(game, OWL, "призвать Лось")
    game.play(GM, "бой")
    assert "только вне боя" in refusal(game, OWL, "призвать Лось")
    game.play(OWL, "отозвать серый волк")
    assert "уже потрачен" in refusal(game, OWL, "отозвать Ворона")


def test_the_gm_picks_the_schools_that_summon():
    game = table(owl="новый Маг - магия огня 1")
    assert "не призывает" in refusal(game, OWL, "призвать Искра")
    game.play(GM, "настройки фамилиары огонь и лёд")
    assert "Провал" in game.play(OWL, "призвать Искра", 1)
    assert len(game.state.heroes) == 2


@pytest.mark.parametrize(
    ("person", "line", "why"),
    [
        (FOX, "заклинание Орк", "не владеет магией"),
        (OWL, "заклинание огня Орк", "нет навыка «магия огня»"),
        (OWL, "заклинание стена шипов", "которую дал мастер"),
        (OWL, "заклинание Орк против 2", "не ниже 7"),
        (OWL, "лечить Воина", "и так полные"),
        (OWL, "лечить Орка", "только для союзника"),
        (OWL, "синергия Воин", "два мага одной школы"),
    ],
)
def test_what_is_refused(person, line, why):
    assert why in refusal(fight(), person, line)
