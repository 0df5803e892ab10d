"""Puts words to the rolls: a new cape, a team, or one field afresh.

The rulebook's dice are thrown first. Then one theme gives the cape its powers, name, look and weakness.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from game.dice.source import Dice
from game.quest.capes.cape import Cape, Gender, Power
from game.quest.capes.dealer import Dealer
from game.quest.capes.rules import Recipe, RolledPower, roll_powers
from game.quest.capes.tables import Tables, Theme, worded
from game.text import Refusal

FIELDS = ("name", "power", "rating", "weakness", "trigger", "look", "motive")
"""Those that can be rerolled. The tactics follow the power."""


def roll_team(
    dice: Dice, recipe: Recipe, count: int, tables: Tables, known: Collection[Cape] = ()
) -> tuple[Cape, ...]:
    """The `known` capes' names and words are dealt last: a public "Fox 2" would give a secret Fox away."""
    dealer, namesakes, team = Dealer(dice, tables, known), Counter[str](), []
    for _ in range(count):
        cape = _new_cape(dealer, recipe)
        namesakes[cape.name] += 1
        number = namesakes[cape.name]
        team.append(cape if number == 1 else replace(cape, name=f"{cape.name} {number}"))
    return tuple(team)


def reroll(dice: Dice, cape: Cape, field: str, tables: Tables, team: Collection[Cape] = ()) -> Cape:
    """Changes one of `FIELDS` and what depends on it, to words that neither the cape nor its team has.

    The rating is an honest throw of the cape's die, so it may come up the same.
    """
    if not cape.powers:
        raise Refusal("cape-has-no-class")
    dealer, gender = Dealer(dice, tables, team, changing=cape), _gender(cape)
    match field:
        case "name":
            return _with_new_name(dealer, cape)
        case "rating":
            return replace(with_rating(cape, dice(cape.rating_die), tables), rating_fixed=False)
        case "power":
            changed = _with_new_theme(dealer, cape, gender)
        case "weakness":
            changed = replace(cape, weakness=worded(dealer.draw(*_weaknesses(cape, tables)), gender))
        case "trigger":
            trigger = dealer.draw(tables.trigger_rows[cape.powers[0].power_class]).worded(gender)
            changed = replace(cape, trigger=trigger.event, backstory=trigger.details)
        case "look":
            changed = replace(cape, look=_look(dealer, _suited_theme(dealer, cape), gender))
        case "motive":
            changed = replace(cape, motive=worded(dealer.draw(tables.motives), gender))
        case _:
            raise Refusal("cape-bad-field")
    return replace(changed, gender=gender)


def with_rating(cape: Cape, rating: int, tables: Tables | None) -> Cape:
    """The sentence on how far the power goes follows the rating, unless it is in the GM's own words."""
    primary, *secondary = cape.powers
    entry, reach = tables and tables.entry_of(primary), primary.reach
    if entry and (not reach or entry.has_reach(reach)):
        reach = entry.reach(rating, _gender(cape))
    return replace(cape, powers=(replace(primary, rating=rating, reach=reach), *secondary))


def _new_cape(dealer: Dealer, recipe: Recipe) -> Cape:
    tables = dealer.tables
    rolled, secondary_roll = roll_powers(dealer.dice, recipe)
    theme_name = dealer.theme([power.power_class for power in rolled])
    theme = tables.themes[theme_name]
    name = dealer.draw(theme.names)
    gender, primary = theme.gender_of(name), theme.powers[rolled[0].power_class]
    trigger = dealer.draw(tables.trigger_rows[rolled[0].power_class]).worded(gender)
    return Cape(
        name=name,
        powers=tuple(_power(theme, power, gender) for power in rolled),
        weakness=worded(dealer.draw(primary.weaknesses, theme.weaknesses), gender),
        trigger=trigger.event,
        backstory=trigger.details,
        class_die=recipe.class_die,
        rating_die=recipe.rating_die,
        secondary_roll=secondary_roll,
        rating_fixed=recipe.fixed_rating is not None,
        look=_look(dealer, theme, gender),
        tactics=worded(primary.tactics, gender),
        motive=worded(dealer.draw(tables.motives), gender),
        theme=theme_name,
        gender=gender,
    )


def _power(theme: Theme, rolled: RolledPower | Power, gender: Gender) -> Power:
    entry = theme.powers[rolled.power_class]
    effect, reach = worded(entry.effect, gender), entry.reach(rolled.rating, gender)
    return Power(rolled.power_class, rolled.class_rolls, rolled.rating, effect, reach)


def _look(dealer: Dealer, theme: Theme, gender: Gender) -> str:
    parts = (theme.costumes, theme.masks, dealer.tables.manners)
    return " ".join(worded(dealer.draw(rows), gender) for rows in parts)


def _with_new_name(dealer: Dealer, cape: Cape) -> Cape:
    """Of the same gender, if the cape's words have one; from another theme only when its own has run out."""

    def names(theme: Theme) -> Sequence[str]:
        return {Gender.MALE: theme.men, Gender.FEMALE: theme.women, None: theme.names}[cape.gender]

    themes = dealer.tables.themes.values()
    name = dealer.draw(names(_suited_theme(dealer, cape)), *map(names, themes))
    gender = next(theme.gender_of(name) for theme in themes if name in theme.names)
    return replace(cape, name=name, gender=gender)


def _with_new_theme(dealer: Dealer, cape: Cape, gender: Gender) -> Cape:
    """The secondary powers, the costume and the mask change too, where they are the old theme's."""
    tables, old_name = dealer.tables, _theme_name(cape, dealer.tables)
    name = dealer.theme([power.power_class for power in cape.powers], other_than=old_name)
    old, new = tables.themes.get(old_name), tables.themes[name]
    primary, *secondary = cape.powers
    powers, look = [_power(new, primary, gender)], cape.look
    for power in secondary:
        follows = old is not None and power == _power(old, power, gender)
        powers.append(_power(new, power, gender) if follows else power)
    for old_rows, new_rows in ((old.costumes, new.costumes), (old.masks, new.masks)) if old else ():
        if worn := next((worded(row, gender) for row in old_rows if worded(row, gender) in look), None):
            look = look.replace(worn, worded(dealer.draw(new_rows), gender))
    entry = new.powers[primary.power_class]
    weakness, tactics = (
        worded(dealer.draw(entry.weaknesses, new.weaknesses), gender),
        worded(entry.tactics, gender),
    )
    return replace(cape, powers=tuple(powers), weakness=weakness, tactics=tactics, look=look, theme=name)


def _weaknesses(cape: Cape, tables: Tables) -> list[Sequence[str]]:
    if (entry := tables.entry_of(cape.powers[0])) is None:
        return [tables.weakness_rows]
    if entry in tables.retired:
        return [entry.weaknesses]
    return [entry.weaknesses, tables.themes[entry.theme].weaknesses]


def _theme_name(cape: Cape, tables: Tables) -> str:
    entry = tables.entry_of(cape.powers[0])
    return entry.theme if entry else cape.theme


def _suited_theme(dealer: Dealer, cape: Cape) -> Theme:
    themes = dealer.tables.themes
    return themes.get(_theme_name(cape, dealer.tables)) or themes[dealer.theme(())]


def _gender(cape: Cape) -> Gender:
    """Failing its own, that of the name's ending."""
    return cape.gender or (Gender.FEMALE if cape.name.endswith(("а", "я")) else Gender.MALE)
