import re

import pytest

from game.quest.capes.cape import Gender
from game.quest.capes.generator import roll_team
from game.quest.capes.order import is_order
from game.quest.capes.rules import PowerClass, Recipe
from game.quest.capes.tables import TriggerEntry, worded
from game.quest.combat.lineup import find_lethality
from game.text import fold
from locales import LANGUAGES
from locales.capes import load_tables
from tests.dice import seeded

# Canon names that are also everyday words, and so the likeliest to slip in.
CANON = """
accord, aegis, armsmaster, assault, bastion, battery, blindside, canary, capricorn, chariot, chevalier,
circus, coil, cradle, crawler, cricket, crusader, cryptid, dauntless, defiant, dragon, echidna, faultline,
foil, fog, gallant, genesis, golem, grace, grue, harbinger, hero, imp, labyrinth, legend, lookout,
mannequin, march, marquis, mayday, miasma,
narwhal, night, panacea, precipice, prism, purity, recoil, regent, rune,
scapegoat, shamrock, skitter, snag, spitfire, strider, tattletale, teacher, trickster, triumph, velocity,
vista, weaver, weld, whirligig, ампутация, баланс, батарея, выверт, голем, дракон, душечка, ехидна,
канарейка, крестоносец, кукла, лабиринт, легенда, манекен, маркиз, мрак, мясник, ночь, ожог, оружейник,
панацея, рапира, регент, рой, руна, рыцарь, сплетница, солнышко, сталевар, счетовод, трещина, тритон, туман,
учитель, цикада, чертёнок, чистота, шелкопряд
"""


def powers(tables):
    return [entry for theme in tables.themes.values() for entry in theme.powers.values()]


def names(tables):
    of_capes = [name for theme in tables.themes.values() for name in theme.names]
    return [*of_capes, *(banner.name for banner in tables.banners)]


def rows_about_a_cape(tables):
    themes = tables.themes.values()
    return [
        *(
            row
            for each in powers(tables)
            for row in (each.effect, *each.tiers, *each.weaknesses, each.tactics)
        ),
        *(row for theme in themes for row in (*theme.costumes, *theme.masks, *theme.weaknesses)),
        *(
            row
            for rows in tables.trigger_rows.values()
            for each in rows
            for row in (each.event, each.details)
        ),
        *tables.manners,
        *tables.motives,
        *tables.weakness_rows,
    ]


@pytest.fixture(params=LANGUAGES)
def tables(request):
    return load_tables(request.param)


def test_the_tables_keep_the_attributes_of_release_1(tables):
    assert tables.aftermaths and "{" not in "".join(tables.weaknesses)
    for cape in roll_team(seeded(), Recipe(rating_die=12), 100, tables):
        primary = cape.powers[0]
        [entry] = [each for each in tables.powers[primary.power_class] if cape.name in each.names]
        assert (primary.effect, primary.reach) == (entry.effect, entry.reach(primary.rating))
        assert cape.weakness in entry.weaknesses
        assert TriggerEntry(cape.trigger, cape.backstory) in tables.triggers[primary.power_class]


def test_every_class_has_enough_to_draw_from(tables):
    assert len(tables.themes) >= 20
    for kind in PowerClass:
        assert len(tables.trigger_rows[kind]) >= 16
    for entry in powers(tables):
        tiers = [worded(tier, Gender.MALE) for tier in entry.tiers]
        assert [tiers.index(entry.reach(rating)) for rating in (1, 2, 3, 5, 6, 8, 9, 12)] == [
            0, 0, 1, 1, 2, 2, 3, 3,
        ]  # fmt: skip


def test_names_and_powers_are_unique_and_not_from_canon(tables):
    words = [fold(word) for word in (*names(tables), *rows_about_a_cape(tables))]
    assert len(set(words)) == len(words)
    assert set(words) & set(map(fold, CANON.split(","))) == set()


def test_a_name_can_be_typed_in_a_line_up(tables):
    assert [name for name in names(tables) if is_order(name, {}) or find_lethality(name)] == []


@pytest.mark.parametrize("gender", Gender)
@pytest.mark.parametrize(
    ("language", "sentence"), [("ru", "[А-ЯЁ][^A-Za-z{|}]+[.][»]?"), ("en", "[A-Z][^А-я{|}]+[.!]”?")]
)
def test_every_row_is_a_sentence_in_its_own_language(language, sentence, gender):
    tables = load_tables(language)
    rows = [*rows_about_a_cape(tables), *tables.trades, *(banner.style for banner in tables.banners)]
    assert [row for row in rows if not re.fullmatch(f"{sentence}|.*[!]»", worded(row, gender))] == []


@pytest.mark.parametrize(("language", "pronoun"), [("ru", "он"), ("en", "he|his|him|himself")])
def test_nobody_calls_a_woman_he(language, pronoun):
    rows = [worded(row, Gender.FEMALE) for row in rows_about_a_cape(load_tables(language))]
    assert [row for row in rows if re.search(rf"(?i)\b({pronoun})\b", row)] == []


@pytest.mark.parametrize(("language", "pronoun"), [("ru", "Она"), ("en", "She")])
def test_no_sentence_about_a_man_opens_with_she(language, pronoun):
    """Said of a woman, the same sentence would seem to be about her."""
    rows = [worded(row, Gender.MALE) for row in rows_about_a_cape(load_tables(language))]
    assert [row for row in rows if re.search(rf"\b{pronoun}\b", row)] == []


def test_a_tension_is_between_the_leader_and_a_member(tables):
    assert {frozenset(re.findall(r"[$]\w+", row)) for row in tables.tensions} == {
        frozenset({"$leader", "$member"})
    }
