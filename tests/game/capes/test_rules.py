from fractions import Fraction

import pytest

from game.quest.capes.rules import PowerClass, Recipe, count_secondary, roll_powers, roll_primary
from tests.dice import Scripted, distribution

ORDER = "mover shaker brute breaker master tinker blaster thinker striker changer trump stranger"


def test_the_older_die_follows_the_standard_order():
    rolled = [roll_primary(Scripted(face, 1), Recipe(class_die=12)).power_class for face in range(1, 13)]
    assert " ".join(rolled) == ORDER


@pytest.mark.parametrize(
    ("faces", "power_class"),
    [
        ((1, 2, 3), "mover"),
        ((4,), "shaker"),
        ((28, 30), "changer"),
        ((31,), "trump"),
        ((32, 33, 34), "stranger"),
    ],
)
def test_the_d34_goes_in_threes_with_one_face_for_trump(faces, power_class):
    assert {roll_primary(Scripted(face, 1), Recipe()).power_class for face in faces} == {power_class}


@pytest.mark.parametrize(("die", "usual", "trump"), [(34, 3, 1), (12, 1, 1)])
def test_the_exact_chance_of_each_class(die, usual, trump):
    chances = distribution(lambda dice: roll_primary(dice, Recipe(class_die=die)).power_class)
    assert chances == {kind: Fraction(trump if kind == "trump" else usual, die) for kind in PowerClass}


@pytest.mark.parametrize("die", [8, 10, 12])
def test_every_rating_is_equally_likely(die):
    chances = distribution(lambda dice: roll_primary(dice, Recipe(rating_die=die)).rating)
    assert chances == dict.fromkeys(range(1, die + 1), Fraction(1, die))


@pytest.mark.parametrize(("roll", "count"), [(1, 2), (2, 2), (3, 1), (20, 1), (21, 0), (100, 0)])
def test_secondary_powers(roll, count):
    powers, kept_roll = roll_powers(Scripted(1, 8, roll, 4, 6, 7, 6), Recipe())
    assert (len(powers) - 1, kept_roll) == (count, roll)


def test_the_exact_chance_of_secondary_powers():
    chances = distribution(lambda dice: count_secondary(dice(100)))
    assert chances == {0: Fraction(4, 5), 1: Fraction(9, 50), 2: Fraction(1, 50)}


def test_a_secondary_power_is_rated_on_a_d6_whatever_the_rating_die():
    def secondary_rating(dice):
        script = Scripted(1, 1, 20, 31)
        powers, _ = roll_powers(lambda sides: (script if script.left else dice)(sides), Recipe(rating_die=12))
        return powers[1].rating

    assert distribution(secondary_rating) == dict.fromkeys(range(1, 7), Fraction(1, 6))


def test_a_class_already_held_is_rerolled():
    powers, _ = roll_powers(Scripted(7, 2, 1, 9, 31, 6, 31, 8, 1, 3), Recipe())
    assert powers == [("brute", (7,), 2), ("trump", (9, 31), 6), ("mover", (31, 8, 1), 3)]


def test_a_fixed_class_is_not_rolled_and_binds_only_the_primary_power():
    powers, _ = roll_powers(Scripted(5, 10, 6, 12, 4), Recipe(class_die=12, fixed_class=PowerClass.TINKER))
    assert powers == [("tinker", (), 5), ("stranger", (6, 12), 4)]
