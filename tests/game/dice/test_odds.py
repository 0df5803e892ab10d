from fractions import Fraction

import pytest

from game.dice.notation import parse
from game.dice.odds import count_outcomes, describe_odds, is_countable
from game.dice.rolling import roll
from locales import Translator
from tests.dice import distribution


def told(text, language="en"):
    return Translator(language).plain(describe_odds(parse(text))).splitlines()


@pytest.mark.parametrize("text", ["d3!", "2d2!-d4", "3d2!kh2", "2d3!dh"])
def test_exploding_odds_are_those_of_the_real_roll(text):
    expression = parse(text)
    weights = count_outcomes(expression)
    chances = {total: Fraction(weight, sum(weights.values())) for total, weight in weights.items()}
    assert chances == distribution(lambda dice: roll(expression, dice)[0].total)


def test_a_sum_against_a_target():
    assert told("2д6+2 против 7", "ru") == [
        "📊 2d6 + 2, нужно 7 или больше",
        "Шанс успеха: 83,33%",
        "От 4 до 14, в среднем 9",
        "Обычно от 6 до 12: 83,33% бросков",
    ]


def test_the_quest_check_counts_its_criticals_and_repeats():
    assert told("d100 vs 130 x 2")[1:] == [
        "Chance of success: 98%",
        "Critical success: 2%, critical failure: 2%",
        "At least one success: 99.96%, all of them: 96.04%",
        "From 1 to 100, 50.5 on average",
        "Every total is equally likely: 1% each",
    ]


@pytest.mark.parametrize(
    ("text", "chance"),
    [("9d6 = 54", "<0.01%"), ("9d6 < 54", ">99.99%"), ("9d6 > 54", "0%"), ("9d6 > 8", "100%")],
)
def test_rounding_does_not_promise_certainty(text, chance):
    assert told(text)[1] == f"Chance of success: {chance}"


def test_a_negative_mean_keeps_its_sign():
    assert told("d2-2")[1] == "From −1 to 0, −0.5 on average"


def test_the_cap_on_explosions_is_stated():
    assert "at most 10 times" in told("d6!")[-1]


@pytest.mark.parametrize("text", ["80d6", "30d20", "8d100", "10d6!", "20d6kh10", "1000d1"])
def test_the_stated_sizes_are_counted(text):
    assert told(text)[-1].startswith(("Usually", "Always", "A die explodes"))


@pytest.mark.parametrize("text", ["50d100", "d1000000", "d999*d999", "90d20kh45", "1000d30!kh vs 3"])
def test_larger_rolls_get_only_their_range(text):
    assert not is_countable(parse(text))
    assert "Too big for exact odds" in told(text)[1]
