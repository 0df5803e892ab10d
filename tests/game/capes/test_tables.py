import re

import pytest

from game.quest.capes.rules import PowerClass
from game.text import fold
from locales import LANGUAGES
from locales.capes import load_tables

# Canon names that are also everyday words, and so the likeliest to slip in.
CANON = """
accord, aegis, armsmaster, assault, bastion, battery, blindside, canary, capricorn, chariot, chevalier,
circus, coil, cradle, crawler, cricket, crusader, cryptid, dauntless, defiant, dragon, echidna, faultline,
foil, fog, gallant, genesis, golem, grace, grue, harbinger, hero, imp, labyrinth, legend, lookout,
mannequin, march, marquis, mayday, narwhal, night, panacea, precipice, prism, purity, recoil, regent, rune,
scapegoat, shamrock, skitter, snag, spitfire, strider, tattletale, teacher, trickster, triumph, velocity,
vista, weaver, weld, whirligig, ампутация, баланс, батарея, выверт, голем, дракон, душечка, ехидна,
канарейка, крестоносец, кукла, лабиринт, легенда, манекен, маркиз, мрак, мясник, ночь, ожог, оружейник,
панацея, рапира, регент, рой, руна, рыцарь, сплетница, солнышко, сталевар, счетовод, трещина, тритон, туман,
учитель, цикада, чертёнок, чистота, шелкопряд
"""


def powers(tables):
    return [entry for entries in tables.powers.values() for entry in entries]


@pytest.fixture(params=LANGUAGES)
def tables(request):
    return load_tables(request.param)


def test_every_class_has_enough_to_draw_from(tables):
    for kind in PowerClass:
        assert len(tables.powers[kind]) >= 8
        assert len(tables.triggers[kind]) >= 6
    for entry in powers(tables):
        assert len(entry.weaknesses) >= 3
        assert len(entry.names) >= 5
        assert [entry.tiers.index(entry.reach(rating)) for rating in (1, 2, 3, 5, 6, 8, 9, 12)] == [
            0, 0, 1, 1, 2, 2, 3, 3,
        ]  # fmt: skip


def test_names_and_powers_are_unique_and_not_from_canon(tables):
    words = [fold(word) for entry in powers(tables) for word in (entry.effect, *entry.names)]
    assert len(set(words)) == len(words)
    assert set(words) & set(map(fold, CANON.split(","))) == set()


@pytest.mark.parametrize(("language", "sentence"), [("ru", "[А-ЯЁ][^A-Za-z]+[.]"), ("en", "[A-Z][^А-я]+[.]")])
def test_every_row_is_a_sentence_in_its_own_language(language, sentence):
    tables = load_tables(language)
    rows = [
        *(row for entry in powers(tables) for row in (entry.effect, *entry.tiers, *entry.weaknesses)),
        *(row for each in tables.triggers.values() for entry in each for row in (entry.event, entry.details)),
        *tables.aftermaths,
        *tables.weaknesses,
    ]
    assert [row for row in rows if not re.fullmatch(sentence, row)] == []
