import re

import pytest

from game.larp.rules.terms import Wound
from tests.game.larp.polygon import ELK, Polygon, refused
from tests.table import FOX, OWL


@pytest.fixture
def game():
    game = Polygon("Asterix: 1 face", "Hippolyta: 1 face", "Tanya: 1 face")
    game.play(FOX, "army Gauls: 10, track Iron")
    game.play(OWL, "army Amazons: 7, track Survivor")
    game.gm("army Herostratovka: 5, track Star")
    game.gm("army Egypt: 3, track Sand")
    game.play(ELK, "enlist Amazons")
    return game


def dancing(played):
    return re.search(r"Turn \d+: (\w+)\. Lines (\d+)", played.to()).groups()


def start(game, *flanks, war="war Gauls vs Amazons"):
    game.play(FOX, war)
    for flank in flanks:
        game.gm(f"flank {flank}")
    return game.play(OWL, "field")


def test_army_against_army(game):
    clean = start(game).choices["Clean"]
    with refused("only-marshal"):
        game.play(FOX, clean)
    assert "Gauls 10 ⚔ Amazons 7" in game.gm(clean)
    with refused("stale"):
        game.gm(clean)
    assert "Gauls 10 ⚔ Amazons 6" in game.gm("turn Tanya")
    assert "10 − 5 = 5" in game.gm("turn general")
    assert game["Tanya"].wound is Wound.HEAVY


def test_a_flank_shares_its_sides_turns_and_has_its_own_song(game):
    turns = [start(game, "Herostratovka for Amazons")]
    turns += [game.gm(f"turn {errors}") for errors in ("clean", "Tanya", "1", "clean")]
    assert [dancing(turn) for turn in turns] == [
        ("Gauls", "1"),
        ("Amazons", "1"),
        ("Gauls", "3"),
        ("Herostratovka", "1"),
        ("Gauls", "5"),
    ]
    assert "Gauls 9 ⚔ Amazons 6 + Herostratovka 5" in game.gm("turn clean")


def test_the_sixth_turn_of_a_song_is_faster(game):
    start(game)
    turns = [game.gm("turn") for _ in range(10)]
    assert "Gauls. Lines 9–10, moves 17–20, tempo 1" in turns[7]
    assert "Gauls. Lines 1–2, moves 1–4, tempo 2" in turns[9]


def test_breaking_the_declared_order_halves_the_whole_side(game):
    start(game, "Herostratovka for Amazons", "Egypt for Amazons")
    game.play(OWL, "order Egypt, Amazons, Herostratovka")
    with refused("no-order"):
        game.gm("turn order")
    assert dancing(game.gm("turn"))[0] == "Egypt"
    assert "15 − 8 = 7" in game.gm("turn order")


def test_a_flank_fights_on_alone_and_retreats_when_it_loses(game):
    start(game, "Egypt for Amazons")
    for errors in (0, 7, 0, 2):
        game.gm(f"turn {errors}")
    assert dancing(game.gm("turn"))[0] == "Egypt"
    lost = game.gm("turn general")
    assert "Victory: Gauls" in lost and "Retreating home: Egypt" in lost
    game.play(FOX, lost.choices["Unhurt"])
    assert game["Tanya"].wound is Wound.NONE


def test_the_marshal_names_who_left(game):
    game.gm("enlist Egypt Asterix, Tanya, Hippolyta")
    game.gm("war Egypt vs Herostratovka")
    game.gm("field")
    game.gm("turn general")
    with refused("name-the-fallen"):
        game.gm("turn")
    game.gm("fallen Tanya, Asterix")
    assert "no mistakes" in game.gm("turn")
    assert [game[name].wound for name in ("Tanya", "Hippolyta")] == [Wound.HEAVY, Wound.NONE]


def test_rome_with_egypt_takes_the_village(game):
    for line in ("army Rome: 20, track Legion", "war Rome vs Gauls for Village", "flank Egypt for Rome"):
        game.gm(line)
    with refused("generals-only"):
        game.play(OWL, "surrender Gauls")
    game.play(FOX, "surrender")
    assert (game.state.territories, game.state.battles) == ({"Village": "Rome"}, [])
    game.gm("territory village: Gauls")
    assert game.state.territories == {"Village": "Gauls"}


def test_the_conquerors_may_slaughter_the_losers(game):
    start(game)
    death = game.play(OWL, "surrender").choices["Death"]
    with refused("generals-only"):
        game.play(OWL, death)
    game.play(FOX, death)
    assert [game[name].dead for name in ("Hippolyta", "Tanya", "Asterix")] == [True, True, False]


def test_a_mock_battle_leaves_no_wounds_and_moves_no_land(game):
    start(game, war="war Gauls vs Amazons mock")
    game.gm("turn")
    assert "Victory: Gauls" in game.gm("turn Tanya 6")
    assert (game["Tanya"].wound, game.state.territories, game.state.battles) == (Wound.NONE, {}, [])


def test_each_army_has_its_own_track(game):
    with refused("track-taken"):
        game.gm("army Rome: 5, track iron")
