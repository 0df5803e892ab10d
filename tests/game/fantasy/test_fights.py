"""Blows, turns, distance, the enemies' choices, and how a fight ends."""

import pytest

from game.fantasy.rules.combat import likeliest_targets
from game.fantasy.state import Enemy, Hero, World
from tests.game.fantasy.tables import ORC, fight, named, refusal
from tests.table import FOX, GM, OWL

GOBLINS = "враг Гоблин - сложность 4, хиты 2, х3"
GIANT = "новый Воин - сила 1, двуручное оружие 1"


def test_a_power_blow_does_more_damage_for_more_difficulty():
    played = fight(GOBLINS, "окружение -1", fox=GIANT).play(FOX, "мощный удар по Гоблину 2", 5)
    assert "урон 2: Гоблин 2 ♥ 0/2, смерть" in played
    assert "4 + 25% мощный удар → 5 + 1 окружение → 6" in played


def test_a_sweep_goes_through_the_adjacent_until_a_miss():
    game = fight(GOBLINS, "враг Шаман - сложность 4, дистанция 1", fox=GIANT)
    assert "+ 20% размах → 5" in game.play(FOX, "размах Гоблин 3", 3, 3)
    assert [enemy.hp for enemy in game.state.enemies] == [2, 2, 1, 1]


def test_a_miss_does_not_stop_the_second_blow():
    game = fight(GOBLINS, fox="новый Плут - сила 1, парное оружие 1")
    game.play(FOX, "Плут бьёт дважды Гоблина 1 и Гоблина 2", 3, 4)
    assert [enemy.hp for enemy in game.state.enemies] == [2, 1, 2]


def test_an_aimed_shot_adds_range_and_armour():
    game = fight(f"{ORC}, дистанция 3", fox="новый Эльф - ловкость 1, стрелковое оружие 1, тяжёлый доспех")
    played = game.play(FOX, "прицельный выстрел", 6)
    assert "7 + 25% прицельный выстрел + 50% дистанция + 25% тяжёлый доспех → 14" in played


def test_an_unfamiliar_weapon_rolls_d4s_and_changing_it_takes_a_turn():
    game = fight("взять Маг лук", ORC)
    assert "2д4 [4, 3] = 7" in game.play(OWL, "выстрел", 4, 3)
    assert "Ход врагов" in game.play(FOX, "взять двуручный топор")


def test_a_declared_attack_helps_everyone_and_then_binds():
    game = fight(ORC, GOBLINS)
    game.play(FOX, "цель Орк")
    assert "7 − 1 перевес → 6" in game.play(OWL, "атака Орка", 1, 1)
    assert "уже помогла союзнику" in refusal(game, FOX, "атака Гоблин 1")
    assert "уже помогла союзнику" in refusal(game, FOX, "пас")
    assert "7 − 1 перевес → 6" in game.play(FOX, "атака", 5)


def test_distance_is_crossed_a_turn_at_a_time():
    game = fight(f"{ORC}, дистанция 2", owl=None)
    assert "Сначала подойдите" in refusal(game, FOX, "атака")
    played = game.play(FOX, "подойти")
    assert "Орк ↔ Воин: дистанция 0" in played
    assert "Раунд 2" in played


def test_every_enemy_declares_before_anyone_defends():
    game = fight(ORC, "враг Вождь - сложность 8, разумный, стрелок, дистанция 2, урон 2", owl=None)
    strike = game.play(FOX, "пас").choices["Вождь → Воин"]
    assert "Сначала мастер" in refusal(game, FOX, "защита")
    assert "только мастер" in refusal(game, FOX, strike)
    defences = game.play(GM, strike).choices
    assert "7 + 1 перевес → 8" in game.play(FOX, defences["🛡 Воин ← Орк"], 6)
    assert "Такой атаки нет" in refusal(game, FOX, defences["🛡 Воин ← Орк"])
    played = game.play(FOX, defences["🛡 Воин ← Вождь"], 6)
    assert "8 − 25% дистанция → 6 + 1 перевес → 7" in played
    assert "Поражение" in played
    assert "Во власти врагов, судьбу решает мастер: Воин" in played


def test_a_mindless_enemy_goes_by_five_priorities():
    heroes = [Hero(n, str(n), involved=n == 5) for n in range(1, 8)]
    orc = Enemy(10, "", distance=1, distances={1: 0}, wounds={2: 2, 3: 1})
    world = World(heroes, [orc, Enemy(11, "", conscious=False, wounds={4: 5})])
    for hero in heroes[:5]:
        assert likeliest_targets(world, orc) == [hero]
        hero.conscious = False
    assert likeliest_targets(world, orc) == heroes[5:]


def test_a_tie_is_settled_by_lot():
    assert "Орк → Маг (вплотную, жребий)" in fight().play(GM, "дальше", 2)


def test_the_fallen_wake_with_nothing_after_a_victory():
    game = fight("враг Орк - сложность 4", "исправить Маг хиты 0")
    played = game.play(FOX, game.play(FOX, "ход").choices["⚔ Орк, нелетально"], 3)
    assert "Враги без сознания, но живы: Орк" in played
    assert (named(game, "Маг").hp, named(game, "Маг").conscious, game.state.enemies) == (0, True, [])


def test_an_absent_character_is_neither_awaited_nor_attacked():
    game = fight(ORC, "исправить Маг отсутствует")
    assert "Орк → Воин" in game.play(FOX, "пас")


def test_a_button_works_once_and_only_on_its_turn():
    game = fight()
    attack = game.play(FOX, "статус").choices["⚔ Орк"]
    game.play(FOX, attack, 6)
    assert "уже потрачен" in refusal(game, FOX, attack)
    game.play(OWL, attack, 1, 1)
    assert "от прошлого хода" in refusal(game, FOX, attack)
    assert "ход врагов" in refusal(game, OWL, "атака")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("мощный удар", "должно быть двуручное"),
        ("атака луком", "должно быть стрелковое"),
        ("атака Тролля", "нет такого имени"),
        ("атака #99", "уже нет"),
        ("атака Маг Орк", "только его игрок"),
        ("подойти", "и так вплотную"),
        ("удалить Воин", "только мастер"),
        ("пас Орк", "только мастер"),
    ],
)
def test_what_is_refused(line, why):
    assert why in refusal(fight(), FOX, line)
