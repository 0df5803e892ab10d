"""The rulebook's worked examples, and its odds by enumeration."""

from fractions import Fraction

import pytest

from game.fantasy.rules import combat, growth, magic
from game.fantasy.rules.checks import (
    Check,
    Difficulty,
    Roll,
    average_difficulty,
    chance,
    chances_of_successes,
    throw,
)
from game.fantasy.rules.gear import range_penalty
from game.fantasy.rules.rolls import defence_roll
from game.fantasy.state import Enemy, Hero, Settings, Skill, World
from tests.dice import distribution
from tests.game.fantasy.tables import ORC, fight, named, table
from tests.table import FOX, GM, OWL


def test_a_warrior_swings_an_axe_with_a_d6_plus_one():
    game = fight("враг Орк - уровень 1, хиты 2", fox="Воин - сила 1, одноручное оружие 1.")
    assert "1д6 [3] + 1 сила = 4 ≥ 4" in game.play(FOX, "ударить Орка топором", 3)


@pytest.mark.parametrize(("line", "faces"), [("1д6", [6]), ("3д8", [8, 8, 8])])
def test_a_skill_is_so_many_dice(line, faces):
    assert f"= {sum(faces)} ≥ 4" in table().play(FOX, f"{line} против 4", *faces)


def test_a_wolf_fights_with_its_summoners_dice_and_burdens_their_magic():
    game = table(ORC)
    assert "♥ 2/2" in game.play(OWL, "призвать Матёрый волк", 3, 2)
    game.play(GM, "бой")
    assert "2д6 [3, 4] = 7 ≥ 7" in game.play(OWL, "атака матерый волк", 3, 4)
    assert "7 + 25% фамилиары → 9" in game.play(OWL, "заклинание Орк", 1, 1)
    game.play(GM, "дальше")
    assert "2д6 [1, 5] = 6 < 7" in game.play(OWL, "защита", 1, 5)


@pytest.mark.parametrize(("crowd", "shift"), [(1, 0), (2, 1), (3, 2)])
def test_ganging_up_works_both_ways(crowd, shift):
    heroes = [Hero(n, "", target_id=10) for n in range(crowd)]
    enemies = [Enemy(10 + n, "", difficulty=7, target_id=0) for n in range(crowd)]
    world = World(heroes, enemies)
    assert (
        combat.attack_check(world, heroes[0], enemies[0], None, 1, Difficulty(0)).difficulty.value
        == 7 - shift
    )
    assert combat.defence_check(world, heroes[0], enemies[0], Difficulty(0)).difficulty.value == 7 + shift


def test_range_is_free_up_to_one_turn():
    assert [range_penalty(distance) for distance in range(4)] == [0, 0, 25, 50]


def test_a_die_grows_up_to_a_d12():
    assert [growth.next_die(sides) for sides in (6, 8, 10, 12)] == [8, 10, 12, None]


def test_the_tables_of_levels():
    game = table()
    for level, price in enumerate([100, 300, 700, 1200, 2000], 2):
        game.play(GM, f"опыт Воину {price - 1}")
        assert named(game, "Воин").level == level - 1
        assert f"Уровень {level}!" in game.play(GM, "опыт Воину 1")
    hero = named(game, "Воин")
    assert (hero.xp, hero.points, hero.picks, hero.skills["one_handed"]) == (0, 5, 2, Skill(6))
    assert [average_difficulty(level) for level in range(1, 9)] == [4, 7, 11, 14, 18, 21, 25, 28]


def successes(checks, until_miss=False):
    """By every throw, checked against the odds that a preview shows."""
    counted = distribution(lambda dice: sum(each.success for each in throw(checks, dice, until_miss)))
    chances = [counted.get(count, 0) for count in range(len(checks) + 1)]
    assert chances == chances_of_successes(checks, until_miss)
    return chances


def odds(check):
    return successes([check])[1] if check.roll.sides**check.roll.dice < 2000 else chance(check)


@pytest.mark.parametrize(
    ("dice", "sides", "bonus", "difficulty", "expected"),
    [
        (1, 6, 1, 4, "2/3"),
        (1, 6, 0, 4, "1/2"),
        (1, 4, 0, 4, "1/4"),
        (1, 4, 1, 4, "1/2"),
        (1, 6, 1, 5, "1/2"),
        (1, 6, 1, 6, "1/3"),
        (2, 6, 2, 7, "5/6"),
        (2, 4, 0, 7, "3/16"),
        (2, 6, 2, 9, "7/12"),
        (3, 6, 3, 11, "181/216"),
        (3, 8, 3, 11, "477/512"),
        (3, 6, 3, 14, "1/2"),
        (4, 6, 4, 14, "65/72"),
        (5, 6, 5, 18, "1169/1296"),
        (6, 6, 6, 21, "541/576"),
        (6, 10, 6, 21, "996997/1000000"),
        (6, 4, 0, 21, "21/1024"),
    ],
)
def test_the_odds_of_a_check(dice, sides, bonus, difficulty, expected):
    assert odds(Check(Roll(dice, sides, (("", bonus),)), Difficulty(difficulty))) == Fraction(expected)


@pytest.mark.parametrize(
    ("base", "expected"),
    [
        (4, [3, 4, 5, 5, 6, 7, 8]),
        (7, [5, 8, 8, 9, 11, 12, 14]),
        (11, [8, 12, 13, 14, 17, 19, 22]),
        (14, [11, 15, 17, 18, 21, 25, 28]),
        (18, [14, 20, 22, 23, 27, 32, 36]),
        (21, [16, 23, 25, 26, 32, 37, 42]),
    ],
)
def test_percentages_are_summed_and_rounded_half_up_once(base, expected):
    sums = [[-25], [10], [10, 10], [25], [25, 25], [50, 25], [50, 25, 25]]
    assert [Difficulty(base, tuple(("", each) for each in percents)).value for percents in sums] == expected


@pytest.mark.parametrize(
    ("level", "stat", "difficulty", "per_level", "multiplied"),
    [
        (1, 1, 4, "2/3", "2/3"),
        (2, 2, 7, "5/6", "2/3"),
        (3, 0, 11, "1/2", "1/2"),
        (3, 3, 11, "181/216", "2/3"),
        (6, 6, 21, "541/576", "2/3"),
    ],
)
def test_the_odds_of_both_readings_of_defence(level, stat, difficulty, per_level, multiplied):
    hero = Hero(1, "", level=level, stats={"strength": stat})
    for settings, expected in [(Settings(), multiplied), (Settings(defence_die_per_level=True), per_level)]:
        assert odds(Check(defence_roll(hero, "melee", settings), Difficulty(difficulty))) == Fraction(
            expected
        )


def blows(weapon, manoeuvre, count):
    hero = Hero(1, "", stats={"strength": 2}, skills={weapon: Skill(2)}, hands=[weapon])
    enemy = Enemy(2, "", difficulty=7)
    return [combat.attack_check(World(), hero, enemy, manoeuvre, n + 1, Difficulty(0)) for n in range(count)]


def test_the_odds_of_dual_weapons():
    assert successes(blows("dual", "double", 2))[1:] == [Fraction(35, 72), Fraction(49, 144)]


def test_the_odds_of_a_sweep():
    checks = blows("two_handed", "sweep", 3)
    assert [check.difficulty.value for check in checks] == [8, 8, 9]
    assert successes(checks, until_miss=True)[3] == Fraction(1183, 3888)


def test_the_odds_of_synergy():
    mage = Hero(1, "", stats={"intellect": 2}, skills={"fire": Skill(2)})
    check = magic.spell_check(World(), mage, "fire", Difficulty(11), together=True)
    assert 1 - successes([check, check])[0] == Fraction(299, 324)
