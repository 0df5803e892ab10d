"""Every throw is run through the rules, and the previews must agree with the count."""

from fractions import Fraction
from functools import partial

import pytest

from game.larp.rules import contests, die, odds, skills
from game.larp.rules.contests import Contestant
from game.larp.rules.terms import Rank, Result, Wound
from tests.dice import distribution
from tests.game.larp.polygon import Polygon
from tests.table import FOX


def having(stickers, **traits):
    return Contestant(die.first_stickers(stickers), **traits)


def fractions(row):
    return [Fraction(each) for each in row.split()]


def margin(dice, first, second):
    ours, theirs = (
        sum(each.score(die.throw(dice, each.applied)) for each in side) for side in (first, second)
    )
    return ours - theirs


@pytest.mark.parametrize(
    ("first", "second", "row"),
    [
        ([having(1)], [having(1)], "0 5/36 13/18 5/36 0"),
        ([having(1)], [having(5)], "0 1/36 1/6 1/3 17/36"),
        ([having(3)], [having(3)], "1/12 1/4 1/3 1/4 1/12"),
        ([having(4)], [having(2)], "1/4 1/3 5/18 5/36 0"),
        ([having(6)], [having(6)], "1/6 1/4 1/6 1/4 1/6"),
        ([having(6)], [having(1)], "23/36 1/3 1/36 0 0"),
        ([having(3, warrior=True)], [having(3)], "7/36 17/36 5/36 7/36 0"),
        ([having(6, warrior=True)], [having(6)], "11/36 5/18 5/36 7/36 1/12"),
        ([having(3, wound=Wound.LIGHT)], [having(3)], "0 7/36 5/36 17/36 7/36"),
        ([having(6, wound=Wound.HEAVY)], [having(6)], "0 1/12 1/12 1/4 7/12"),
        ([having(3)] * 3, [having(4)] * 2, "1319/7776 211/972 347/2592 949/3888 305/1296"),
    ],
)
def test_fights(first, second, row):
    margins = distribution(lambda dice: margin(dice, first, second))
    ends = odds.merged(((contests.leader(each), contests.wound_for(each)), p) for each, p in margins.items())
    columns = [(0, Wound.HEAVY), (0, Wound.LIGHT), (None, Wound.NONE), (1, Wound.LIGHT), (1, Wound.HEAVY)]
    assert [ends.get(column, 0) for column in columns] == fractions(row)
    assert odds.margins(first, second) == margins


def counted(applied, play):
    chances = distribution(lambda dice: play(partial(die.throw, dice, applied)))
    assert odds.outcomes(play, odds.faces(applied)) == chances
    return chances


def talks_in_time(throw):
    for _ in range(skills.TORTURE_ATTEMPTS):  # noqa: SIM110  (a generator would swallow the odds' signal)
        if skills.torture(throw()) is Result.TALKS:
            return True
    return False


@pytest.mark.parametrize(
    ("stickers", "row"),
    [
        (1, "91/216 2/27 1/6 91/216 5/6 1/6 0 1/6"),
        (2, "19/27 7/27 1/6 91/216 2/3 1/3 0 1/3"),
        (3, "7/8 1/2 1/3 19/27 1/2 1/2 1/6 1/2"),
        (4, "26/27 20/27 1/3 19/27 1/3 2/3 1/3 2/3"),
        (5, "215/216 203/216 1/2 7/8 1/6 5/6 1/2 1"),
        (6, "1 1 1/2 7/8 0 1 1/2 3/2"),
    ],
)
def test_skills(stickers, row):
    applied = die.first_stickers(stickers)
    chances = partial(counted, applied)

    def once(table, result):
        return chances(lambda throw: table(throw())).get(result, 0)

    assert [
        chances(lambda throw: skills.treat(throw, applied, Wound.LIGHT).result)[Result.CURED],
        chances(lambda throw: skills.treat(throw, applied, Wound.HEAVY).result)[Result.CURED],
        once(skills.torture, Result.TALKS),
        chances(talks_in_time)[True],
        once(skills.flee, Result.FLED),
        once(skills.backstab, Result.STABBED),
        once(skills.craft, Result.MAGICAL),
        sum(count * once(skills.brew, result) for result, count in skills.POTIONS.items()),
    ] == fractions(row)
    assert once(skills.argue, Result.CONVINCED) == once(skills.backstab, Result.STABBED)
    assert once(partial(skills.argue, opponent=Rank.GOD), Result.CONVINCED) == Fraction(stickers == 6, 6)


def test_three_given_rolls_of_a_full_die_kill_once_in_216():
    def three_patients(throw):
        sixes = 0
        for _ in range(3):
            result, _, sixes = skills.treat(throw, skills.NUMBERS, Wound.LIGHT, sixes=sixes)
        return result

    assert counted(die.first_stickers(6), three_patients)[Result.OVERTREATED] == Fraction(1, 216)


@pytest.mark.parametrize(
    ("first", "second", "row"),
    [
        (1, 1, "1/2 5369/11664"),
        (3, 3, "1/2 7/27"),
        (6, 6, "1/2 77/432"),
        (1, 5, "4/729 35/1296"),
        (4, 2, "5593/6318 1825/11664"),
        (6, 3, "515/528 61/1728"),
    ],
)
def test_philosophical_battles(first, second, row):
    one_round = distribution(lambda dice: margin(dice, [having(first)], [having(second)]))

    def three_rounds(next_margin):
        wins = (0, 0)
        for _ in range(3):
            wins = contests.after_round(wins, next_margin())
        return contests.debate_winner(3, wins)

    ends = odds.outcomes(three_rounds, one_round)
    first_win = sum(p for each, p in one_round.items() if each > 0) / (1 - one_round[0])
    assert [ends.get(0, 0) + ends[None] * first_win, ends[None]] == fractions(row)
    assert odds.debate_winners(having(first), having(second))[0] == fractions(row)[0]


@pytest.mark.parametrize(
    ("line", "faces", "shown"),
    [
        ("4 vs 2", [1, 1], "Side 2: heavy wound 25%, Side 2: light wound 33.33%, Tie 27.78%"),
        ("medic 3 heavy", [6, 6], "Cured 50%, Not cured 50%"),
        ("philosopher 4 vs 2", [1, 6] * 3, "Side 1 88.52%"),
        ("philosopher 0 vs 0", [1, 1] * 3, "Tie 100%"),
        ("1 warrior", [1], "1: 83.33%, 2: 16.67%"),
    ],
)
def test_a_preview_shows_the_odds(line, faces, shown):
    assert shown in Polygon().play(FOX, line, *faces).preview


def test_a_passports_own_faces_change_the_odds():
    game = Polygon("Kleo: 6 faces, medic 2, 9 plantain", "Tinkus: 1 face")
    game.gm("set Tinkus light")
    assert "Cured 42.13%" in game.play(FOX, "heal Tinkus", 5, 1, 2).preview
