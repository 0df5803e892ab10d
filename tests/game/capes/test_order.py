import pytest

from game.quest.capes.order import is_order, read_class, read_order
from game.quest.capes.rules import PowerClass, Recipe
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
    assert read_order(text, Recipe()) == (count, recipe, long)


@pytest.mark.parametrize(
    ("text", "size", "rating"),
    [
        *(
            (text, 1, 7)
            for text in ("бугай 7", "Бугай-7", "brute 7", "бугай с рейтингом 7", "бугай 7 уровня")
        ),
        *((text, 2, 7) for text in ("2 бугая 7", "two brutes 7", "бугай 7 x2", "рейтинг 7, 2")),
        *((text, 7, None) for text in ("7 бугай", "бугаёв 7", "brutes 7", "бугай x7", "бугай 7 шт")),
    ],
)
def test_a_number_after_a_class_is_its_rating(text, size, rating):
    order = read_order(text, Recipe())
    assert (order.size, order.recipe.fixed_rating) == (size, rating)


def test_an_order_is_told_from_a_name():
    assert all(is_order(words, {}) for words in ("3", "троих", "бугай 7", "a tinker d10", "3 гоблина"))
    assert not any(is_order(words, {}) for words in ("Two Face", "Long", "Бугай Вася", "Агент 7"))


def test_what_is_not_said_comes_from_the_defaults():
    assert read_order("d34", Recipe(12, 10))[1] == Recipe(34, 10)


def test_the_gms_own_class_names_come_first():
    names = {"brute": "Тяжёлый танк", "striker": "Стрелок"}
    assert read_order("2 тяжелый  ТАНК d10", Recipe(), names)[1] == Recipe(34, 10, PowerClass.BRUTE)
    assert read_order("стрелок", Recipe(), names)[1].fixed_class == "striker"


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
        ("бугай 13", "cape-bad-rating"),
        ("бугай 0", "cape-bad-rating"),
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
        read_order(text, Recipe())
