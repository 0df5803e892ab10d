from fractions import Fraction

import pytest

from game.cliche.rules import odds
from game.cliche.rules.arithmetic import Outcome, compare, judge_check
from game.cliche.rules.rolls import prepare, settle_check, settle_round
from game.cliche.state import Character, Cliche, Use
from tests.dice import distribution


def roll_of(value, dice=None, advantage=False):
    character = Character(
        0, "A", None, cliches=[Cliche("A", value, value)] * bool(value), advantage=advantage
    )
    [roll] = prepare(character, [Use("A" if value else None)])
    if dice:
        roll.throw(dice)
    return roll


def possible(chances):
    return {outcome: Fraction(chance) for outcome, chance in chances if Fraction(chance)}


@pytest.mark.parametrize(
    ("value", "difficulty", "row"),
    [
        (0, 4, "0 1/2 1/3 1/6"),
        (0, 6, "0 1/6 1/2 1/3"),
        (1, 6, "0 1/3 1/2 1/6"),
        (3, 2, "2/3 1/3 0 0"),
        (3, 4, "0 1 0 0"),
        (3, 6, "0 2/3 1/3 0"),
        (3, 8, "0 1/3 2/3 0"),
        (3, 10, "0 0 1 0"),
        (4, 10, "0 1/6 5/6 0"),
        (4, 16, "0 0 5/6 1/6"),
        (6, 4, "1/6 5/6 0 0"),
        (10, 16, "0 1/6 5/6 0"),
        (12, 16, "0 1/2 1/2 0"),
    ],
)
def test_a_check(value, difficulty, row):
    expected = possible(zip([each for each in Outcome if each], row.split(), strict=True))
    assert distribution(lambda dice: settle_check(roll_of(value, dice), difficulty)) == expected
    assert possible(odds.check_chances(roll_of(value), difficulty).items()) == expected


@pytest.mark.parametrize(
    ("ours", "theirs", "advantage", "row"),
    [
        (0, 0, False, "5/36 5/18 1/6 5/18 5/36"),
        (1, 1, False, "1/18 13/36 1/6 13/36 1/18"),
        (2, 2, False, "0 5/12 1/6 5/12 0"),
        (3, 3, False, "0 5/12 1/6 5/12 0"),
        (3, 2, False, "1/36 5/9 5/36 5/18 0"),
        (4, 2, False, "1/18 2/3 1/9 1/6 0"),
        (3, 0, False, "11/36 19/36 1/12 1/12 0"),
        (4, 1, False, "7/36 23/36 1/12 1/12 0"),
        (5, 3, False, "0 13/18 1/9 1/6 0"),
        (6, 4, False, "0 13/18 1/9 1/6 0"),
        (6, 3, False, "1/36 29/36 1/12 1/12 0"),
        (6, 1, False, "11/36 2/3 1/36 0 0"),
        (3, 3, True, "11/216 85/108 5/72 5/54 0"),
    ],
)
def test_a_round(ours, theirs, advantage, row):
    def play(dice):
        one = roll_of(ours, dice, advantage)
        [clash] = settle_round([one], [roll_of(theirs, dice)])
        return clash.outcome if clash.winner is one else -clash.outcome

    expected = possible(zip(Outcome, row.split(), strict=True))
    assert distribution(play) == expected
    assert possible(odds.clash_chances(roll_of(ours, None, advantage), roll_of(theirs)).items()) == expected


@pytest.mark.parametrize(
    ("ours", "theirs", "chance"),
    [
        (1, 1, "1/2"),
        (3, 3, "1/2"),
        (2, 1, "26/31"),
        (3, 2, "3149/3844"),
        (4, 3, "8539607/10486432"),
        (4, 2, "326107/338272"),
        (3, 5, "1177197795/31375404544"),
        (4, 6, "13768175230805/363766440283136"),
    ],
)
def test_a_contest_fought_to_zero(ours, theirs, chance):
    assert odds.chance_to_outlast(ours, theirs) == Fraction(chance)


def test_a_total_below_one_counts_as_one_for_criticals():
    assert [compare(total, -2) for total in (-2, 0, 2, 3)] == [0, 1, 1, 2]
    assert [judge_check(0, difficulty) for difficulty in (2, 3)] == [Outcome.LOSS, Outcome.CRITICAL_LOSS]
