from dataclasses import asdict, replace

import pytest

from game.quest.capes.card import describe_cape
from game.quest.capes.generator import FIELDS, reroll, roll_team
from game.quest.capes.rules import PowerClass, Recipe
from game.text import Refusal
from locales import LANGUAGES, Translator
from locales.capes import load_tables
from tests.dice import Scripted, seeded

TABLES = load_tables("ru")
BRUTES = Recipe(fixed_class=PowerClass.BRUTE)


def entry_of(power):
    return next(entry for entry in TABLES.powers[power.power_class] if entry.effect == power.effect)


def cape_from(*faces, recipe=BRUTES):
    """The given faces go to the rulebook's rolls; every table then gives its first row."""
    script = Scripted(*faces)
    return roll_team(lambda sides: script(sides) if script.left else 1, recipe, 1, TABLES)[0]


def test_the_words_fit_the_rolls():
    for cape in roll_team(seeded(), Recipe(rating_die=12), 100, TABLES):
        primary = cape.powers[0]
        assert all(power.reach == entry_of(power).reach(power.rating) for power in cape.powers)
        assert cape.name in entry_of(primary).names
        assert cape.weakness in entry_of(primary).weaknesses
        assert cape.trigger in [trigger.event for trigger in TABLES.triggers[primary.power_class]]


def test_a_team_repeats_nothing_until_a_table_runs_out():
    team = roll_team(seeded(), BRUTES, 41, TABLES)
    assert len({cape.trigger for cape in team[:6]}) == 6
    assert len({cape.powers[0].effect for cape in team[:8]}) == 8
    assert len({cape.weakness for cape in team[:24]}) == 24
    assert [cape.name[-1].isdigit() for cape in team] == [False] * 40 + [True]
    assert len({cape.name for cape in team}) == 41


@pytest.mark.parametrize(
    ("field", "changed"),
    [
        ("name", {"name"}),
        ("power", {"powers", "weakness"}),
        ("rating", {"powers"}),
        ("weakness", {"weakness"}),
        ("trigger", {"trigger", "backstory"}),
    ],
)
def test_a_reroll_changes_its_field_and_keeps_the_cape_whole(field, changed):
    before = cape_from(1, 20, 1, 4)
    after = reroll(lambda sides: sides, before, field, TABLES)
    primary = after.powers[0]
    assert {key for key, value in asdict(after).items() if value != asdict(before)[key]} == changed
    assert after.powers[1:] == before.powers[1:]
    assert primary.reach == entry_of(primary).reach(primary.rating)
    assert after.weakness in entry_of(primary).weaknesses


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
        f"<i>Слабость.</i> {cape.weakness}",
        f"<i>Триггер.</i> {cape.trigger}",
        "🎲 класс d34: 8, рейтинг d8: 5; допсила d100: 17 против 20 — есть; класс d34: 9 → 31, рейтинг d6: 2",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_long_card_adds_the_backstory_and_can_hide_the_rolls(language):
    (cape,) = roll_team(seeded(), Recipe(), 1, load_tables(language))
    card = Translator(language).plain(describe_cape(cape, long=True, rolls=False))
    assert card.endswith(f"{cape.trigger} {cape.backstory}")
