from fractions import Fraction

import pytest

from game.pool.rules import arithmetic, odds
from game.pool.rules.arithmetic import Exploding
from game.pool.state import Six, Throw
from tests.dice import distribution

SUCCESS = {
    (Exploding.NEVER, 3): "1/2 1/8 0 0",
    (Exploding.NEVER, 4): "11/16 5/16 1/16 0",
    (Exploding.NEVER, 5): "13/16 1/2 3/16 1/32",
    (Exploding.NEVER, 7): "15/16 99/128 1/2 29/128",
    (Exploding.NEVER, 10): "1013/1024 121/128 53/64 319/512",
    (Exploding.ONCE, 3): "24635/46656 5107/23328 149/2592 5/576",
    (Exploding.ONCE, 4): "388397/559872 219449/559872 267859/1679616 25295/559872",
    (Exploding.ONCE, 5): "48867607/60466176 348637/629856 2225219/7558272 3583441/30233088",
    (Exploding.ONCE, 7): "8095532891/8707129344 10280034839/13060694016 22398170779/39182082048"
    " 9020001089/26121388032",
    (Exploding.ALWAYS, 3): "581/1125 2219/10125 51373/729000 28231/1458000",
    (Exploding.ALWAYS, 4): "103747/151875 175721/455625 229103/1366875 3897439/65610000",
    (Exploding.ALWAYS, 5): "1821421/2278125 137669/253125 6063589/20503125 16146809/123018750",
    (Exploding.ALWAYS, 7): "474174029/512578125 1195726567/1537734375 288899149/512578125"
    " 1601676181/4613203125",
}


def fractions(row):
    return [Fraction(each) for each in row.split()]


def throw(dice, count):
    return [dice(6) for _ in range(count)]


@pytest.mark.parametrize(("exploding", "count"), SUCCESS)
def test_the_odds_of_success(exploding, count):
    found = [odds.success_chance(count, difficulty, exploding) for difficulty in arithmetic.Difficulty]
    assert found == fractions(SUCCESS[exploding, count])


@pytest.mark.parametrize(
    ("exploding", "count"),
    [
        (Exploding.NEVER, 3),
        (Exploding.NEVER, 4),
        (Exploding.NEVER, 5),
        (Exploding.ONCE, 3),
        (Exploding.ONCE, 4),
    ],
)
def test_every_throw_of_a_small_pool(exploding, count):
    def play(dice):
        faces = throw(dice, count)
        return Throw(faces, [Six(arithmetic.explode(dice, exploding)) for face in faces if face == 6]).hits

    chances = distribution(play).items()
    found = [sum(p for hits, p in chances if arithmetic.passes(hits, each)) for each in arithmetic.Difficulty]
    assert found == fractions(SUCCESS[exploding, count])


@pytest.mark.parametrize(
    ("times", "row", "mean"),
    [(0, "0 1 0 0", "1"), (1, "1/6 1/3 1/2 0", "4/3"), (2, "7/36 1/3 7/18 1/12", "49/36")],
)
def test_the_value_of_one_six(times, row, mean):
    def play(dice):
        rerolls = []
        while len(rerolls) < times and arithmetic.may_explode(rerolls):
            rerolls.append(dice(6))
        return arithmetic.die_hits(6, rerolls)

    chances = distribution(play)
    assert [chances.get(hits, 0) for hits in range(4)] == fractions(row)
    assert sum(hits * chance for hits, chance in chances.items()) == Fraction(mean)


def test_the_value_of_a_six_exploded_to_the_end():
    chances = odds.six_chances(Exploding.ALWAYS, 20)
    assert [chances[hits] for hits in range(4)] == fractions("1/5 1/3 7/18 7/108")
    assert float(sum(hits * chance for hits, chance in chances.items())) == pytest.approx(34 / 25, abs=1e-12)


def test_series_and_rewards_on_five_dice():
    def play(dice):
        faces = throw(dice, 5)
        return arithmetic.is_series(faces), len(set(faces)) == 5, arithmetic.reward(faces)

    chances = distribution(play)
    straight = chances[True, True, None]
    assert straight == Fraction(5, 162)
    assert odds.series_chance() == Fraction(79, 324) == straight + Fraction(23, 108)
    assert chances[True, False, arithmetic.Reward.SEVENTH_ASPECT] == Fraction(1, 7776)
    assert sum(chance for (_, _, reward), chance in chances.items() if reward) == Fraction(1, 1296)


@pytest.mark.parametrize(
    ("count", "row"),
    [
        (5, "1/1296 1/7776"),
        (6, "31/7776 31/46656"),
        (7, "187/15552 187/93312"),
        (10, "38929/419904 155821/10077696"),
        (12, "3264319/15116544 13187681/362797056"),
    ],
)
def test_five_alike_and_five_sixes(count, row):
    assert list(odds.reward_chances(count)) == fractions(row)
