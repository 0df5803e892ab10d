from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.quest.combat import moves
from game.quest.combat.fight import MAX_LOG, Entry, Fight, Fighter
from game.quest.combat.forecast import BLOWS_PER_MODE, forecast
from game.quest.combat.lineup import read_lineup
from game.quest.combat.rules import Health, Lethality
from game.text import Refusal
from tests.dice import Scripted, seeded

BLOCKED, KILLS, KNOCKS_OUT = (50, 49), (50, 50, 100), (50, 50, 95, 51)


def fight_of(*sizes, **settings):
    sides = [side for side, size in enumerate(sizes) for _ in range(size)]
    fighters = tuple(Fighter(number, f"N{number}", side) for number, side in enumerate(sides, 1))
    return Fight(("",) * len(sizes), fighters, **settings)


def health(fight):
    return [fighter.health for fighter in fight.fighters]


def test_the_fallen_do_not_strike_back():
    fight = moves.play_rounds(Scripted(60, 20, *KILLS), fight_of(1, 1), 10)
    assert health(fight) == [Health.DEAD, Health.UNHURT]
    assert fight.rounds == 1 and fight.standing_sides == {1}


def test_an_assigned_target_is_attacked_until_it_falls():
    fight = fight_of(2, 3).with_fighter(1, target=5).with_fighter(2, target=5)
    dice = Scripted(1, 2, *KILLS, 2, *BLOCKED, 1, *BLOCKED, 2, *BLOCKED)
    (entry,) = moves.play_rounds(dice, fight, 1).log
    assert [blow[:2] for blow in entry.blows] == [(1, 5), (2, 4), (3, 1), (4, 2)]


@pytest.mark.parametrize(
    ("chance", "rolls", "after"),
    [(50, [50], Health.SEVERE), (50, [51], Health.UNCONSCIOUS), (0, [], Health.UNCONSCIOUS)],
)
def test_a_standing_ally_gives_first_aid_once(chance, rolls, after):
    fight = fight_of(1, 2, first_aid=chance).with_fighter(1, target=2)
    fight = moves.play_rounds(Scripted(1, 2, *KNOCKS_OUT, *BLOCKED, *rolls), fight, 1)
    assert fight.fighter(2).health is after
    assert moves.play_rounds(Scripted(*BLOCKED * 3), fight, 1).log[-1].aids == ()


def test_nobody_helps_the_last_of_a_side():
    fight = moves.play_rounds(Scripted(1, 2, *KNOCKS_OUT), fight_of(1, 1), 5)
    assert fight.decided and fight.log[0].aids == ()


def test_a_run_stops_at_its_limit():
    fight = moves.play_rounds(Scripted(1, 2, *BLOCKED * 6), fight_of(1, 1), 3)
    assert fight.rounds == 3 and not fight.decided


def test_a_full_log_takes_no_more():
    fight = replace(fight_of(1, 1), log=(Entry(0),) * (MAX_LOG - 1))
    fight = moves.play_rounds(Scripted(1, 2, *BLOCKED * 2), fight, 10)
    with pytest.raises(Refusal, match="fight-log-full"):
        moves.play_rounds(Scripted(), fight, 1)


@given(st.integers(), st.lists(st.integers(1, 4), min_size=2, max_size=4), st.sampled_from(Lethality))
def test_stepping_back_restores_everyone_and_forgets_no_roll(seed, sizes, lethality):
    start = fight_of(*sizes, lethality=lethality)
    first = moves.play_rounds(seeded(seed), start, 1)
    revived = moves.overrule(moves.overrule(first, 1, Health.WOUNDED), sum(sizes), Health.WOUNDED)
    played = moves.play_rounds(seeded(seed + 1), revived, 500)
    back = moves.take_back(played)
    assert health(back) == health(revived) and back.rounds == 1 and back.steps_back == 1
    while back.in_force:
        back = moves.take_back(back)
    assert health(back) == health(start) and back.initiative == first.initiative
    assert [entry.blows for entry in back.log] == [entry.blows for entry in played.log]


def test_the_forecast_favours_numbers_and_deadlier_modes_kill_more():
    peace, _, endbringer = forecast(seeded(), fight_of(3, 1))
    many, lone = peace.prospects
    assert many.wins > 0.85 and many.wins + lone.wins == pytest.approx(1)
    assert endbringer.prospects[1].dead > lone.dead


def test_the_forecast_of_a_crowd_keeps_to_its_budget():
    throws, dice = 0, seeded()

    def counted(sides):
        nonlocal throws
        throws += 1
        return dice(sides)

    estimates = forecast(counted, fight_of(50, 50))
    assert throws < 3 * 4 * (BLOWS_PER_MODE + MAX_LOG)
    assert estimates[0].margin > estimates[2].margin > 0.05


@pytest.mark.parametrize(
    ("line", "sides", "lethality"),
    [
        ("Лиса, Сова против 3", [("", ["Лиса", "Сова"]), ("", ["3"])], None),
        ("ЧС Герои: Лиса ПРОТИВ 2 бугая", [("Герои", ["Лиса"]), ("", ["2 бугая"])], Lethality.EMERGENCY),
        ("A: 1\nB: 2; 3, no rules", [("A", ["1"]), ("B", ["2"]), ("", ["3"])], Lethality.ENDBRINGER),
        ("Противовес vs Peacemaker", [("", ["Противовес"]), ("", ["Peacemaker"])], None),
    ],
)
def test_a_typed_line(line, sides, lethality):
    assert read_lineup(line) == (sides, lethality)
