import pytest

from game.larp.rules.terms import Good, Timer, Wound
from game.larp.ruleset import RULESET
from tests.game.larp.polygon import BLANK, ELK, HOUR, MINUTE, Polygon, refused
from tests.table import FOX, OWL


@pytest.fixture
def game():
    return Polygon("Kleo: 3 faces, snake, torturer", "Tinkus: 2 faces, gotta go, 9 drachmas", "Iris: helper")


@pytest.fixture
def captive(game):
    game.play(FOX, "bind Tinkus")


def test_a_stunned_player_is_carried_off_and_never_learns_by_whom(game):
    with refused("table-covert"):
        game.play(FOX, "stun Tinkus")
    acts = [game.covertly(FOX, line) for line in ("stun Tinkus", "carry Tinkus: den", "rob Tinkus: boot")]
    acts += [game.covertly(OWL, "hand over 1 drachma"), game.covertly(OWL, "passport")]
    assert "Kleo" in acts[0].to("gm")
    assert not any("Kleo" in act.to("table", OWL.id) for act in acts)
    assert not any("Kleo" in act.to("actor") for act in acts[3:])
    assert game["Tinkus"].location == "den"
    game.wait(10 * MINUTE - 1)
    with refused("is-senseless"):
        game.play(OWL, "challenge Kleo")
    assert "comes round" in game.wait(1).to("table")


@pytest.mark.parametrize("act", ["stun", "backstab"])
def test_the_divine_are_immune(game, act):
    with refused("divine"):
        game.covertly(FOX, f"{act} Iris")


def test_a_backstab_fails_on_a_blank_and_names_nobody(game):
    missed = game.covertly(FOX, "backstab Tinkus", BLANK)
    assert not missed.to("table") and game["Tinkus"].wound is Wound.NONE
    with refused("stab-too-soon"):
        game.covertly(FOX, "backstab Tinkus")
    game.wait(MINUTE)
    assert game.covertly(FOX, "backstab Tinkus", 1).to("table") == "💀 Tinkus dies of a stab in the back."


def test_a_charm_replaces_the_skill_but_not_the_roll(game):
    with refused("needs-skill"):
        game.covertly(OWL, "backstab Kleo")
    game.gm("grant Tinkus item Fork")
    game.gm("enchant Tinkus Fork backstab")
    game.covertly(OWL, "backstab Kleo", 2)
    assert game["Kleo"].dead


def test_a_robber_searches_one_place_at_a_time_for_five_minutes(game):
    with refused("not-helpless"):
        game.covertly(FOX, "rob Tinkus: left boot")
    game.play(FOX, "bind Tinkus")
    searched = game.covertly(FOX, "rob Tinkus: left boot")
    assert "Searched: left boot" in searched.to(OWL.id)
    with refused("one-place"):
        game.covertly(FOX, "rob Tinkus: hat")
    game.covertly(OWL, searched.choices["Nothing there"])
    game.covertly(FOX, "rob Tinkus: hat")
    game.covertly(OWL, "hand over 4 drachmas")
    assert [game[name].goods[Good.DRACHMAS] for name in ("Kleo", "Tinkus")] == [4, 5]
    assert "are up" in game.wait(5 * MINUTE)
    with refused("robbery-spent"):
        game.covertly(FOX, "rob Tinkus: belt")


def test_gotta_go_has_one_early_try_and_the_escape_is_secret_until_it_works(game, captive):
    game.covertly(OWL, "escape", 1)
    with refused("held"):
        game.covertly(OWL, "escape")
    game.wait(30 * MINUTE)
    seen = RULESET.sheets(game.state, FOX.id, False)
    assert not game.covertly(OWL, "escape").to("table", FOX.id)
    assert RULESET.sheets(game.state, FOX.id, False) == seen
    assert "has escaped" in game.wait(5 * MINUTE).to("table")
    assert game["Tinkus"].bonds is None


@pytest.mark.parametrize(("noticed", "told"), [(3 * MINUTE, "the chase is on"), (3 * MINUTE + 1, "no chase")])
def test_a_chase_starts_only_within_three_minutes(game, captive, noticed, told):
    assert "false alarm" in game.play(FOX, "missing Tinkus")
    game.covertly(OWL, "escape", BLANK)
    game.wait(noticed)
    assert told in game.play(FOX, "missing Tinkus")
    game.play(FOX, "bind Tinkus")
    assert set(game["Tinkus"].timers) == {Timer.HELD}


def test_torture_needs_a_bound_victim(game):
    with refused("torture-bound"):
        game.covertly(FOX, "torture Tinkus")


def test_an_odd_face_brings_answers_four_hours_of_peace_and_an_hour_of_makeup(game, captive):
    roll = game.covertly(FOX, "torture Tinkus").choices["🎲 Roll"]
    with refused("no-torture"):
        game.covertly(ELK, roll)
    game.covertly(FOX, roll, 2)
    with refused("stale"):
        game.covertly(FOX, roll)
    assert "three questions" in game.covertly(FOX, "question", 3).to(OWL.id)
    with refused("immune"):
        game.covertly(FOX, "torture Tinkus")
    game.play(ELK, "untie Tinkus")
    assert game["Tinkus"].timers == {Timer.IMMUNE: game.now + 4 * HOUR, Timer.MAKEUP: game.now + HOUR}


def test_expired_attempts_are_rolled_and_three_failures_leave_the_victim_to_be_finished(game, captive):
    with refused("cannot-finish"):
        game.play(FOX, "finish Tinkus")
    game.covertly(FOX, "torture Tinkus")
    for face in (2, BLANK, 2):
        game.wait(10 * MINUTE, face)
    tinkus = game["Tinkus"]
    assert (tinkus.unconscious, tinkus.wound, Timer.IMMUNE in tinkus.timers) == (True, Wound.HEAVY, True)
    game.play(FOX, "finish Tinkus")
    assert game["Tinkus"].dead


def test_stunning_the_torturer_ends_the_torture(game, captive):
    game.covertly(FOX, "torture Tinkus")
    game.covertly(ELK, "stun Kleo")
    assert game["Tinkus"].torture is None and Timer.IMMUNE not in game["Tinkus"].timers
