"""Tells a cape: name, powers, weakness, trigger event and the rolls behind them."""

from collections.abc import Mapping

from game.quest.capes.cape import Cape, Power
from game.quest.capes.rules import SECONDARY_CHANCE, SECONDARY_RATING_DIE
from game.text import Arg, Joined, Text, lines


def describe_cape(
    cape: Cape, long: bool = False, class_names: Mapping[str, str] | None = None, rolls: bool = True
) -> Arg:
    """`class_names` maps a class, such as "mover", to the GM's own word for it."""
    trigger = Text("cape-trigger", words=cape.trigger)
    return lines(
        Text("cape-name", name=cape.name),
        *(_power(power, class_names or {}) for power in cape.powers),
        Text("cape-weakness", words=cape.weakness),
        Joined([trigger, cape.backstory], " ") if long else trigger,
        _rolls(cape) if rolls else None,
    )


def _power(power: Power, class_names: Mapping[str, str]) -> Arg:
    name = class_names.get(power.power_class) or Text("cape-class", power_class=power.power_class.value)
    label = Text("cape-rated", power_class=name, rating=power.rating)
    return Joined(filter(None, [label, power.effect, power.reach]), " ")


def _rolls(cape: Cape) -> Arg:
    primary, *secondary = cape.powers
    groups = [
        _power_rolls(primary, cape.class_die, cape.rating_die),
        Text("cape-secondary-roll", roll=cape.secondary_roll, chance=SECONDARY_CHANCE, count=len(secondary)),
        *(_power_rolls(power, cape.class_die, SECONDARY_RATING_DIE) for power in secondary),
    ]
    return Joined([Text("cape-rolls"), Joined(groups, "; ")], " ")


def _power_rolls(power: Power, class_die: int, rating_die: int) -> Arg:
    rating = Text("cape-rating-roll", die=rating_die, roll=power.rating)
    if not power.class_rolls:
        return Joined([Text("cape-class-fixed"), rating])
    return Joined(
        [Text("cape-class-roll", die=class_die, rolls=" → ".join(map(str, power.class_rolls))), rating]
    )
