"""Tells a cape: name, powers, weakness, trigger event and the rolls behind them."""

from collections.abc import Mapping

from game.quest.capes.cape import Cape, Power
from game.quest.capes.rules import SECONDARY_CHANCE, SECONDARY_RATING_DIE, PowerClass
from game.text import Arg, Joined, Text, lines


def describe_cape(
    cape: Cape, long: bool = False, class_names: Mapping[str, str] | None = None, rolls: bool = True
) -> Arg:
    """`class_names` maps a class, such as "mover", to the GM's own word for it."""
    trigger = Text("cape-trigger", words=f"{cape.trigger} {cape.backstory}".strip() if long else cape.trigger)
    return lines(
        Text("cape-name", name=cape.name),
        *(_power(power, class_names or {}) for power in cape.powers),
        cape.note or None,
        Text("cape-weakness", words=cape.weakness) if cape.weakness else None,
        trigger if cape.trigger else None,
        _rolls(cape) if rolls and cape.secondary_roll else None,
    )


def class_name(power_class: PowerClass, class_names: Mapping[str, str]) -> Arg:
    return class_names.get(power_class) or Text("cape-class", power_class=power_class.value)


def _power(power: Power, class_names: Mapping[str, str]) -> Arg:
    label = Text("cape-rated", power_class=class_name(power.power_class, class_names), rating=power.rating)
    return Joined(filter(None, [label, power.effect, power.reach]), " ")


def _rolls(cape: Cape) -> Arg:
    primary, *secondary = cape.powers
    groups = [
        _power_rolls(primary, cape.class_die, None if cape.rating_fixed else cape.rating_die),
        Text("cape-secondary-roll", roll=cape.secondary_roll, chance=SECONDARY_CHANCE, count=len(secondary)),
        *(_power_rolls(power, cape.class_die, SECONDARY_RATING_DIE) for power in secondary),
    ]
    return Joined([Text("cape-rolls"), Joined(groups, "; ")], " ")


def _power_rolls(power: Power, class_die: int, rating_die: int | None) -> Arg:
    faces = " → ".join(map(str, power.class_rolls))
    kind = Text("cape-class-roll", die=class_die, rolls=faces) if faces else Text("cape-class-fixed")
    if rating_die is None:
        return Joined([kind, Text("cape-rating-fixed")])
    return Joined([kind, Text("cape-rating-roll", die=rating_die, roll=power.rating)])
