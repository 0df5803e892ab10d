import pytest

from game.larp.rules.terms import Good
from tests.game.larp.polygon import ELK, Polygon, refused
from tests.table import FOX, OWL


@pytest.fixture
def game():
    return Polygon(
        "Plato: 6 faces, philosopher, 1 fire idea", "Zeno: 6 faces, philosopher, 1 water idea", "Kleo: 1 face"
    )


@pytest.mark.parametrize(
    ("opponent", "face", "won"),
    [("Kleo", 1, True), ("Kleo", 6, True), ("helper", 5, False), ("with a god", 5, False), ("gm", 6, True)],
)
def test_an_argument_costs_an_idea_either_way(game, opponent, face, won):
    assert ("Argument won" in game.play(FOX, f"argue {opponent}", face)) is won
    with refused("lacks"):
        game.play(FOX, "argue Kleo")


def test_two_philosophers_battle_through_three_rounds_and_on_to_the_first_win(game):
    game.gm("prompts water: Flow! / Drip!")
    stake = game.play(FOX, "argue Zeno").choices["Stake: water idea"]
    with refused("table-not-yours"):
        game.play(FOX, stake)
    opened = game.play(OWL, stake)
    assert "Zeno (water idea): Flow!" in opened
    with refused("debaters-only"):
        game.play(ELK, opened.choices["🎲 Roll"])
    for faces in ((6, 1), (2, 2), (1, 6), (3, 3)):
        assert "Round" in game.play(FOX, "round", *faces)
    with refused("stale"):
        game.play(FOX, opened.choices["🎲 Roll"])
    assert "Zeno wins the battle" in game.play(FOX, "round", 1, 2)
    assert (game["Plato"].goods, game["Zeno"].goods) == ({}, {Good.FIRE_IDEA: 1, Good.WATER_IDEA: 1})


def test_bare_dice_end_in_a_draw(game):
    for line in ("set Plato 0 faces", "set Zeno 0 faces", "debate Plato Zeno", "stake Zeno"):
        game.gm(line)
    for _ in range(3):
        game.play(FOX, "round", 1, 2)
    assert (game.state.debates, game["Plato"].goods) == ([], {Good.FIRE_IDEA: 1})


def test_a_deal_with_a_philosopher_is_won_in_a_battle(game):
    game.play(OWL, "challenge Plato")
    game.play(FOX, "deal")
    game.play(OWL, "stake")
    for _ in range(3):
        game.play(FOX, "round", 6, 1)
    assert game.state.fights == []


def test_a_regional_gm_chooses_elements_or_draws_them(game):
    game.gm("regional", mentioned=ELK)
    by_lot = game.next_cycle().choices["Elements by lot"]
    with refused("only-regional"):
        game.play(FOX, "element Plato ether 6")
    game.play(ELK, "element Plato ether 4 air 2")
    game.play(ELK, by_lot, *[3] * 6)
    assert game["Plato"].goods == {Good.FIRE_IDEA: 1, Good.ETHER_IDEA: 4, Good.AIR_IDEA: 2}
    assert game["Zeno"].goods == {Good.WATER_IDEA: 1, Good.EARTH_IDEA: 6}
