"""Trying a line out tells nothing of another's passport."""

import pytest

from game.larp.rules.terms import Good
from game.larp.ruleset import RULESET
from game.table.moves import Move
from game.table.preview import no_dice, preview
from game.table.sitting import Sitting
from game.table.state import Document, Table
from game.text import Refusal
from locales import Translator
from tests.game.larp.polygon import Polygon, refused
from tests.table import FOX, GM, OWL

PLAIN = "Zeno: 4 faces"
GIFTED = "Zeno: 4 faces, philosopher, warrior, +2 in combat, 2 ideas"


def previewed(game, person, line):
    table, t = Table(1, -1, 0), Translator("en")
    table.documents.add(Document(RULESET.name, RULESET.version, game.stored.decode()))
    sitting = Sitting(table, frozenset([GM.id]), "en", "UTC")
    try:
        shown = preview(Move(sitting, RULESET, game.now, no_dice, person), line)
    except Refusal as refusal:
        return t.plain(refusal.text)
    return t.plain(shown.what), t.plain(shown.odds() or ""), shown.throws


@pytest.mark.parametrize("asker", ["philosopher, 1 fire idea", "philosopher", "medic"])
def test_a_preview_is_the_same_whatever_the_opponent_hides(asker):
    games = [Polygon(f"Plato: 3 faces, {asker}", opponent) for opponent in (PLAIN, GIFTED)]
    for game in games:
        game.play(OWL, "challenge Plato")
    for start in ("argue Zeno", "debate Zeno", "deal", "accept"):
        for end in ("", "water", "nonsense", "rolled 1", "rolled 6", "rolled 1 1"):
            plain, gifted = (previewed(game, FOX, f"{start} {end}") for game in games)
            assert plain == gifted, f"{start} {end}"


def test_the_odds_count_the_bonuses_that_the_asker_may_read():
    game = Polygon("Plato: 4 faces", GIFTED)
    game.play(OWL, "challenge Plato")
    title, own_view, _ = previewed(game, FOX, "accept")
    assert "hidden bonuses" in title and "Zeno: heavy wound 13.89%" in own_view
    title, whole, _ = previewed(game, GM, "accept Plato")
    assert "hidden bonuses" not in title and "Zeno: heavy wound" not in whole


def test_a_rounds_odds_leave_out_the_opponents_charm():
    game = Polygon("Plato: 4 faces, philosopher, 1 idea", GIFTED)
    game.play(FOX, "debate Zeno")
    game.play(OWL, "stake")
    before = previewed(game, FOX, "round"), previewed(game, OWL, "round")
    game.gm("grant Zeno item Ring")
    game.gm("enchant Zeno Ring luck")
    assert previewed(game, FOX, "round") == before[0]
    assert previewed(game, OWL, "round") != before[1]


def test_anyone_is_invited_to_a_battle_but_only_a_philosopher_stakes():
    game = Polygon("Plato: 4 faces, philosopher, 1 idea", "Zeno: 4 faces, 1 idea")
    game.play(FOX, "debate Zeno")
    with refused("needs-skill"):
        game.play(OWL, "stake")
    game.play(OWL, "concede")
    assert game["Plato"].goods == game["Zeno"].goods == {Good.IDEA: 1}


def test_a_new_cycle_does_not_count_the_philosophers():
    games = [Polygon("Plato: 3 faces, philosopher", opponent) for opponent in (PLAIN, GIFTED)]
    assert games[0].next_cycle().to("table") == games[1].next_cycle().to("table")


def test_a_gm_who_plays_the_victim_need_not_see_the_attacker():
    game = Polygon("Kleo: 3 faces, snake")
    game.gm("register Ares: 2 faces", mentioned=GM)
    told = game.covertly(FOX, "backstab Ares", 1).scene.told
    (report,) = (Translator("en").html(each.words) for each in told if each.to == "gm")
    in_sight, _, hidden = report.partition("<tg-spoiler>")
    assert "Kleo" not in in_sight and "Kleo → Ares" in hidden and hidden.endswith("</tg-spoiler>")
