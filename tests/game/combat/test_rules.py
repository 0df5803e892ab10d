from fractions import Fraction

import pytest

from game.quest.combat.rules import (
    Aid,
    Blow,
    Harm,
    Health,
    Lethality,
    harm_of,
    health_after,
    hits,
    roll_initiative,
    stays_conscious,
    strike,
)
from tests.dice import Scripted, distribution

PEACE, EMERGENCY, ENDBRINGER = Lethality
NONE, WOUND, SEVERE, DEATH, COLLATERAL = Harm


@pytest.mark.parametrize(
    ("lethality", "rolls", "harms"),
    [
        (PEACE, (80, 81, 90, 91, 98, 99), (NONE, WOUND, WOUND, SEVERE, SEVERE, DEATH)),
        (
            EMERGENCY,
            (70, 71, 80, 81, 90, 91, 98, 99),
            (NONE, WOUND, WOUND, SEVERE, SEVERE, DEATH, DEATH, COLLATERAL),
        ),
        (ENDBRINGER, (60, 61, 70, 71, 80, 81, 100), (NONE, WOUND, WOUND, SEVERE, SEVERE, DEATH, DEATH)),
    ],
)
def test_the_thresholds_of_each_mode(lethality, rolls, harms):
    assert tuple(harm_of(roll, lethality) for roll in rolls) == harms


def by_harm(chances):
    return dict(zip(Harm, map(Fraction, chances.split()), strict=False))


@pytest.mark.parametrize(
    ("lethality", "given_a_hit", "per_attack"),
    [
        (PEACE, "4/5 1/10 2/25 1/50", "101/250 101/2000 101/2500 101/10000"),
        (EMERGENCY, "7/10 1/10 1/10 2/25 1/50", "707/2000 101/2000 101/2000 101/2500 101/10000"),
        (ENDBRINGER, "3/5 1/10 1/10 1/5", "303/1000 101/2000 101/2000 101/1000"),
    ],
)
@pytest.mark.slow
def test_the_exact_odds_of_an_attack(lethality, given_a_hit, per_attack):
    assert distribution(lambda dice: harm_of(dice(100), lethality)) == by_harm(given_a_hit)

    # A million throws, too many for `distribution`. The consciousness roll changes no harm.
    counts, faces = dict.fromkeys([*by_harm(per_attack), "miss"], 0), range(1, 101)
    for attack in faces:
        for defence in faces:
            for consequence in faces:
                throws = [1, consequence, defence, attack]
                blow = strike(lambda sides, throws=throws: throws.pop(), lethality, 1, 2)
                if not blow.consequence:
                    counts["miss"] += len(faces)  # the third die was not thrown
                    break
                counts[harm_of(blow.consequence, lethality)] += 1
    odds = {result: Fraction(count, 100**3) for result, count in counts.items()}
    assert odds == by_harm(per_attack) | {"miss": Fraction(99, 200)}


def test_a_tie_is_a_hit():
    assert hits(40, 40) and not hits(40, 39)
    assert distribution(lambda dice: hits(dice(100), dice(100)))[True] == Fraction(101, 200)


def test_consciousness_is_kept_on_50_or_less():
    assert stays_conscious(50) and not stays_conscious(51)
    assert distribution(lambda dice: stays_conscious(dice(100)))[True] == Fraction(1, 2)


@pytest.mark.parametrize(("chance", "odds"), [(50, "1/2"), (1, "1/50"), (100, "49/50")])
def test_first_aid_is_an_ordinary_check(chance, odds):
    assert distribution(lambda dice: Aid(1, dice(100), chance).helped)[True] == Fraction(odds)


def test_initiative_goes_to_the_lowest_and_only_the_tied_roll_again():
    order = roll_initiative(Scripted(30, 10, 30, 7, 7, 90, 2), [0, 1, 2])
    assert list(order.items()) == [(1, (10,)), (2, (30, 7, 2)), (0, (30, 7, 90))]


def test_two_sides_tie_once_in_a_hundred():
    def tied(dice):
        return len(roll_initiative(Scripted(dice(100), dice(100), 1, 2), [0, 1])[0]) > 1

    assert distribution(tied)[True] == Fraction(1, 100)


@pytest.mark.parametrize(
    ("before", "rolls", "after"),
    [
        (Health.WOUNDED, (85,), Health.WOUNDED),
        (Health.SEVERE, (85,), Health.SEVERE),
        (Health.SEVERE, (10,), Health.SEVERE),
        (Health.UNHURT, (95, 50), Health.SEVERE),
        (Health.SEVERE, (95, 51), Health.UNCONSCIOUS),
        (Health.UNHURT, (100,), Health.DEAD),
    ],
)
def test_the_worst_wound_counts(before, rolls, after):
    assert health_after(before, Blow(1, 2, 1, 1, *rolls), PEACE) is after
