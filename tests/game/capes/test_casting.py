import re
from dataclasses import asdict, replace

import pytest

from game.quest.capes.cape import Cape, Gender, Power
from game.quest.capes.card import describe_cape
from game.quest.capes.generator import FIELDS, reroll, roll_team
from game.quest.capes.rules import PowerClass, Recipe, roll_powers
from game.quest.capes.tables import worded
from game.text import Refusal
from locales import LANGUAGES, Translator
from locales.capes import load_tables
from tests.dice import Scripted, seeded

TABLES = load_tables("ru")
BRUTES = Recipe(fixed_class=PowerClass.BRUTE)


def said(rows, cape):
    return [worded(row, cape.gender) for row in rows]


def assert_whole(cape):
    """Every part but the name is of one theme, and fits the rolls."""
    theme = TABLES.themes[cape.theme]
    for power in cape.powers:
        entry = theme.powers[power.power_class]
        assert (
            power.description
            == f"{worded(entry.effect, cape.gender)} {entry.reach(power.rating, cape.gender)}"
        )
    primary = theme.powers[cape.powers[0].power_class]
    assert cape.weakness in said([*primary.weaknesses, *theme.weaknesses], cape)
    assert cape.tactics == worded(primary.tactics, cape.gender)
    for rows in (theme.costumes, theme.masks, TABLES.manners):
        assert any(words in cape.look for words in said(rows, cape))
    triggers = TABLES.trigger_rows[cape.powers[0].power_class]
    assert cape.trigger in said([each.event for each in triggers], cape)


def cape_from(*faces, recipe=BRUTES):
    """The given faces go to the rulebook's rolls; every table then gives its first row."""
    script = Scripted(*faces)
    return roll_team(lambda sides: script(sides) if script.left else 1, recipe, 1, TABLES)[0]


def test_the_words_fit_the_rolls():
    for cape in roll_team(seeded(), Recipe(rating_die=12), 1000, TABLES):
        assert_whole(cape)
        theme = TABLES.themes[cape.theme]
        assert cape.name.rstrip("0123456789 ") in (theme.women if cape.gender is Gender.FEMALE else theme.men)


def test_the_rulebooks_dice_are_thrown_before_any_words_are_drawn():
    for seed in range(200):
        rolled, secondary_roll = roll_powers(seeded(seed), Recipe())
        (cape,) = roll_team(seeded(seed), Recipe(), 1, TABLES)
        assert [(each.power_class, each.class_rolls, each.rating) for each in cape.powers] == rolled
        assert cape.secondary_roll == secondary_roll


@pytest.mark.parametrize("one_by_one", [False, True])
def test_a_team_or_a_run_repeats_nothing_until_a_table_runs_out(one_by_one):
    """In English, where a row reads alike for both genders once the pronouns are gone."""
    tables, dice, team = load_tables("en"), seeded(), []
    while len(team) < 40:
        team += roll_team(dice, BRUTES, 1 if one_by_one else 40, tables, team)

    def distinct(texts):
        return len({re.sub(r"(?i)\b(s?he|his|her|him)(self)?\b", "", text) for text in texts})

    assert distinct(cape.trigger for cape in team[:16]) == 16
    assert distinct(cape.powers[0].effect for cape in team[:20]) == 20
    for field in ("name", "weakness", "motive"):
        assert distinct(getattr(cape, field) for cape in team) == 40
    assert distinct(sentence for cape in team for sentence in cape.look.split(". ")) == 120


@pytest.mark.parametrize(
    ("field", "changed"),
    [
        ("name", {"name"}),
        ("power", {"powers", "weakness", "tactics", "look", "theme"}),
        ("rating", {"powers"}),
        ("weakness", {"weakness"}),
        ("trigger", {"trigger", "backstory"}),
        ("look", {"look"}),
        ("motive", {"motive"}),
    ],
)
def test_a_reroll_changes_its_field_and_keeps_the_cape_whole(field, changed):
    before = cape_from(1, 20, 1, 4)
    after = reroll(lambda sides: sides, before, field, TABLES)
    assert {key for key, value in asdict(after).items() if value != asdict(before)[key]} == changed
    assert [each.rating for each in after.powers[1:]] == [4]
    assert_whole(after)


def test_a_new_power_leaves_what_the_gm_wrote():
    before = cape_from(1, 20, 1, 4)
    before = replace(
        before, look="В кепке.", powers=(before.powers[0], replace(before.powers[1], effect="Своя."))
    )
    after = reroll(seeded(), before, "power", TABLES)
    assert (after.look, after.powers[1]) == (before.look, before.powers[1])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_cape_with_a_retired_power_keeps_its_words_through_rerolls(language):
    tables = load_tables(language)
    for entry in tables.retired:
        power = Power(PowerClass.BRUTE, (8,), 1, entry.effect, entry.tiers[0])
        old = Cape("Гиря", (power,), entry.weaknesses[0], "Было.", "Давно.", 34, 8, 50)
        assert (
            reroll(lambda sides: 7, old, "rating", tables).powers[0].description
            == f"{entry.effect} {entry.tiers[2]}"
        )
        assert reroll(seeded(), old, "weakness", tables).weakness in entry.weaknesses[1:]
        renamed = reroll(seeded(), old, "name", tables)
        assert renamed.name in tables.themes[entry.theme].names
        assert replace(renamed, name="Гиря", gender=None) == old


def test_a_reroll_avoids_what_the_team_has():
    team = roll_team(seeded(), BRUTES, 7, TABLES)
    for seed in range(10):
        effect = reroll(seeded(seed), team[0], "power", TABLES, team).powers[0].effect
        assert effect not in [cape.powers[0].effect for cape in team]


@pytest.mark.parametrize("field", FIELDS)
def test_a_cape_that_is_no_longer_in_the_tables_can_be_rerolled(field):
    before = cape_from(1, 50)
    before = replace(before, powers=(replace(before.powers[0], effect="Своя сила."),))
    assert reroll(lambda sides: sides, before, field, TABLES) != before


def test_an_unknown_field_is_refused():
    with pytest.raises(Refusal, match="cape-bad-field"):
        reroll(seeded(), cape_from(1, 50), "hat", TABLES)


def test_the_card_shows_the_rolls_and_the_gms_class_names():
    cape = cape_from(8, 5, 17, 9, 31, 2, recipe=Recipe())
    brute, trump = cape.powers
    assert Translator("ru").html(describe_cape(cape, class_names={"brute": "<Танк>"})).splitlines() == [
        f"🎭 <b>{cape.name}</b>",
        f"<b>&lt;Танк&gt; 5.</b> {brute.effect} {brute.reach}",
        f"<b>Козырь 2.</b> {trump.effect} {trump.reach}",
        f"<i>В бою.</i> {cape.tactics}",
        f"<i>Слабость.</i> {cape.weakness}",
        f"<i>Облик.</i> {cape.look}",
        f"<i>Мотив.</i> {cape.motive}",
        f"<i>Триггер.</i> {cape.trigger}",
        "🎲 класс d34: 8, рейтинг d8: 5; допсила d100: 17 против 20 — есть; класс d34: 9 → 31, рейтинг d6: 2",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_long_card_adds_the_backstory_and_can_hide_the_rolls(language):
    (cape,) = roll_team(seeded(), Recipe(), 1, load_tables(language))
    card = Translator(language).plain(describe_cape(cape, long=True, rolls=False))
    assert card.endswith(f"{cape.trigger} {cape.backstory}")
