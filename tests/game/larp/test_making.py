import pytest

from game.larp.rules.terms import Charm, Good, Kind
from tests.game.larp.polygon import BLANK, HOUR, Polygon, refused
from tests.table import FOX, OWL


@pytest.fixture
def game():
    game = Polygon("Kleo: 6 faces, brewer, artisan, 20 salt, 20 tea, 20 fire ideas", "Tinkus: 1 face")
    game.gm("recipe Nectar: salt, tea, idea = cures sorrow")
    game.gm("recipe Hemlock: 2 salt, wine, water = kills")
    game.gm("teach Kleo Nectar")
    return game


def carried(character):
    return {item.name: item.count for item in character.items}


@pytest.mark.parametrize(
    ("face", "potions"), [(3, {"Nectar": 1}), (4, {"Hemlock": 1}), (5, {"Nectar": 2}), (6, {"Nectar": 3})]
)
def test_the_face_decides_what_is_brewed(game, face, potions):
    game.gm("teach Kleo Hemlock")
    game.play(FOX, "brew Nectar", face)
    assert carried(game["Kleo"]) == potions


def test_a_failure_uses_the_components(game):
    game.gm("set Kleo 2 faces")
    game.play(FOX, "brew Nectar", BLANK)
    assert (game["Kleo"].items, set(game["Kleo"].goods.values())) == ([], {19})


def test_with_one_recipe_the_gm_picks_the_wrong_potion(game):
    told = game.play(FOX, "brew Nectar", 4).to("gm")
    game.gm(told.partition("Choose it: /larp ")[2].replace("RECIPE.", "Hemlock"))
    assert carried(game["Kleo"]) == {"Hemlock": 1}


def test_one_session_of_ten_attempts_a_cycle(game):
    with refused("unknown-recipe"):
        game.play(FOX, "brew Hemlock")
    for _ in range(10):
        game.play(FOX, "brew Nectar", 1)
    with refused("brewed-enough"):
        game.play(FOX, "brew Nectar")
    game.next_cycle()
    game.play(FOX, game.play(FOX, "brew Nectar", 1).choices["Enough"])
    with refused("brewed-enough"):
        game.play(FOX, "brew Nectar")


@pytest.mark.parametrize("components", ["salt, tea", "salt, tea, drachmas"])
def test_a_recipe_has_three_ingredients(game, components):
    with refused("ingredients"):
        game.gm(f"recipe Slop: {components} = nothing")


def test_a_potions_effect_is_learnt_by_drinking(game):
    game.play(FOX, "brew Nectar", 1)
    game.play(FOX, "give Nectar to Tinkus")
    assert "sorrow" not in game.covertly(OWL, "passport")
    drunk = game.play(OWL, "drink Nectar")
    assert "sorrow" in drunk.to(OWL.id) and "sorrow" not in drunk.to("actor", "table")


def test_a_six_is_free_and_two_paid_attempts_end_the_cycles_crafting(game):
    roll = game.play(FOX, "craft Sword, idea: the sunrise").choices["🎲 Roll (regional GM)"]
    with refused("only-regional"):
        game.play(FOX, roll)
    retry = game.gm(roll, 6).choices["🎲 Roll (regional GM)"]
    with refused("stale"):
        game.gm(roll)
    game.gm(game.gm(retry, 3).choices["+1 to the roll"])
    game.play(FOX, "art Vase: Clio")
    game.gm("witness Kleo", 1)
    game.gm("appraise Kleo Vase 20")
    assert [(item.kind, item.charm, item.value) for item in game["Kleo"].items] == [
        (Kind.PLAIN, None, None),
        (Kind.MAGIC, Charm.LUCK, None),
        (Kind.PLAIN, None, 20),
    ]
    assert game["Kleo"].goods[Good.FIRE_IDEA] == 19
    with refused("crafted-enough"):
        game.play(FOX, "craft Sword: the sunset")


def test_magic_needs_inspiration_and_the_first_hour_but_plain_goods_do_not(game):
    with refused("note-needed"):
        game.play(FOX, "craft Sword")
    game.wait(HOUR)
    with refused("crafting-hour"):
        game.play(FOX, "craft Sword: the sunrise")
    game.play(FOX, "make 50 Beads")
    assert carried(game["Kleo"]) == {"Beads": 50}


def test_nobody_gives_what_they_lack_or_what_is_anothers(game):
    with refused("lacks"):
        game.play(FOX, "give Tinkus 15 salt, 15 salt")
    with refused("table-not-yours"):
        game.play(OWL, "give Kleo Tinkus 1 salt")
