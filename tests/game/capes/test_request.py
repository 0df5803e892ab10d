import pytest

from game.quest.capes import PowerClass, Recipe, read_class, read_recipe
from game.text import Refusal
from locales import LANGUAGES, Translator


@pytest.mark.parametrize(
    ("text", "count", "recipe", "long"),
    [
        ("", 1, Recipe(), False),
        ("Трое", 3, Recipe(), False),
        ("2 кейпа", 2, Recipe(), False),
        ("четырёх бугаёв", 4, Recipe(34, 8, PowerClass.BRUTE), False),
        ("20 кратко", 20, Recipe(), False),
        ("3 бугай d10", 3, Recipe(34, 10, PowerClass.BRUTE), False),
        ("Подробно, 5 СТРЕЛКОВ, 1д12", 5, Recipe(34, 12, PowerClass.BLASTER), True),
        ("x2 movers class d12 rating d10 long", 2, Recipe(12, 10, PowerClass.MOVER), True),
        ("2 оборотня класс к12", 2, Recipe(12, 8, PowerClass.CHANGER), False),
    ],
)
def test_arguments_come_in_any_order(text, count, recipe, long):
    assert read_recipe(text, Recipe()) == (count, recipe, long)


def test_what_is_not_said_comes_from_the_defaults():
    assert read_recipe("d34", Recipe(12, 10))[1] == Recipe(34, 10)


def test_the_gms_own_class_names_come_first():
    names = {"brute": "Тяжёлый танк", "striker": "Стрелок"}
    assert read_recipe("2 тяжелый  ТАНК d10", Recipe(), names)[1] == Recipe(34, 10, PowerClass.BRUTE)
    assert read_recipe("стрелок", Recipe(), names)[1].fixed_class == "striker"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_class_is_read_by_the_name_it_is_shown_with(language):
    shown = [Translator(language)("cape-class", power_class=kind.value) for kind in PowerClass]
    assert [read_class(name) for name in shown] == list(PowerClass)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("0", "cape-bad-count"),
        ("-1", "cape-bad-count"),
        ("21", "cape-bad-count"),
        ("d20", "cape-bad-rating-die"),
        ("класс d8", "cape-bad-class-die"),
        ("2 3", "cape-said-twice"),
        ("бугай умник", "cape-said-twice"),
        ("3 гоблина", "cape-unknown-word"),
        pytest.param("9" * 5000, "cape-unknown-word", id="a huge number"),
    ],
)
def test_refusals(text, key):
    with pytest.raises(Refusal, match=key):
        read_recipe(text, Recipe())
