import pytest

from game.cliche.ruleset import RULESET
from game.language.names import pick
from game.language.words import Words
from game.text import Refusal
from tests.table import FOX, Game

NAMESAKES = {"Александр": 1, "Александра": 2}


def test_a_case_form_that_fits_two_names_picks_neither():
    with pytest.raises(Refusal, match="table-which-name"):
        pick(Words("Александру"), NAMESAKES)
    assert [pick(Words(name), NAMESAKES) for name in NAMESAKES] == [1, 2]


def test_a_mistyped_old_name_renames_nobody():
    game = Game(RULESET)
    game.play(FOX, "новый Ланс: Рыцарь 3")
    with pytest.raises(Refusal, match="table-nobody"):
        game.play(FOX, "переименовать Галахад в Ланселот")
    game.play(FOX, "переименовать Ланс в Ланселот")
    assert [character.name for character in game.state.characters] == ["Ланселот"]
