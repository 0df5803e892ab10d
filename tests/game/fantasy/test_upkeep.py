"""Starting hit points, and who may rewrite a sheet."""

import pytest

from tests.game.fantasy.tables import MAGE, ORC, WARRIOR, fight, named, refusal, table
from tests.table import FOX, GM, OWL


def test_the_first_character_brings_a_choice_of_starting_hit_points():
    game = table(fox=None, owl=None)
    five = game.play(FOX, WARRIOR).choices["♥ 5"]
    assert "♥ 5" not in game.play(OWL, MAGE.replace("2д6", "1д6").replace("2", "1")).choices
    game.play(GM, "новый Гном - хиты 9")
    assert "только мастер" in refusal(game, FOX, five)
    game.play(GM, five)
    game.play(GM, "новый Эльф")
    assert [(hero.hp, hero.max_hp) for hero in game.state.heroes] == [(5, 5), (5, 5), (9, 9), (5, 5)]


def test_a_table_that_has_set_them_is_not_asked():
    assert "♥ 5" not in table("настройки хиты 4", fox=None, owl=None).play(FOX, WARRIOR).choices


def test_a_draft_is_replaced_by_typing_it_again():
    game = table(owl=None)
    old = game.play(FOX, WARRIOR).choices["✅ Одобрить (мастер)"]
    game.play(FOX, "Воин - ловкость 1, лук 1")
    assert [(hero.name, hero.hands) for hero in game.state.heroes] == [("Воин", ["ranged"])]
    assert "переписан" in refusal(game, GM, old)


@pytest.mark.parametrize("lines", [["одобрить Воина"], ["опыт всем 10"], [ORC, "бой", "конец"]])
def test_an_approved_sheet_is_not_rewritten(lines):
    game = table(*lines)
    assert "одобрен" in refusal(game, FOX, WARRIOR)
    assert "одобрен" in refusal(game, FOX, "удалить Воина")
    assert "занято" in refusal(game, GM, "Воин - хиты 2")


def test_only_a_latecomer_makes_a_character_in_a_fight():
    game = fight(owl=None)
    assert "Посреди боя" in refusal(game, FOX, "новый Гном")
    assert "Маг" in game.play(OWL, MAGE)


def test_familiars_follow_their_mage():
    game = table()
    game.play(OWL, "призвать Волк", 6, 6)
    game.play(GM, "передать Мага", mentioned=FOX)
    assert named(game, "Волк").owner_id == FOX.id
    game.play(GM, "удалить Мага")
    assert [hero.name for hero in game.state.heroes] == ["Воин"]
