"""`questbot enemy`."""

import random
import re
from collections.abc import Callable

import click

from bot.cli.terminal import echo_json, json_option, translator
from game.quest.capes.cape import Cape
from game.quest.capes.card import describe_cape
from game.quest.capes.generator import roll_team
from game.quest.capes.order import read_class
from game.quest.capes.rules import Recipe
from game.text import Arg, Joined, Refusal, Text
from locales import Translator
from locales.capes import load_tables

MAX_CAPES = 100_000


def _sides(die: str) -> int:
    """From 12 or d12. Anything else is no die, which the recipe refuses by naming the right ones."""
    found = re.fullmatch("1?[dдк]([0-9]{1,3})|([0-9]{1,3})", die.lower())
    return int(found[1] or found[2]) if found else 0


@click.command()
@click.argument("count", metavar="[N]", type=int, default=1)
@click.option("--class", "power_class", metavar="NAME", help="Fix the primary class: mover, бугай and so on.")
@click.option("--rating", type=int, metavar="1-12", help="Fix the primary rating.")
@click.option("--class-die", type=_sides, default="34", metavar="34|12", help="12 is the older rule.")
@click.option("--rating-die", type=_sides, default="8", metavar="8|10|12", help="8 by default.")
@click.option("--long", is_flag=True, help="Tell the trigger event in full.")
@json_option
def enemy(
    count: int,
    power_class: str | None,
    rating: int | None,
    class_die: int,
    rating_die: int,
    long: bool,
    as_json: bool,
) -> None:
    """Generate N capes by the rulebook's dice."""
    if not 1 <= count <= MAX_CAPES:
        raise Refusal("cape-bad-count", limit=MAX_CAPES)
    recipe = Recipe(class_die, rating_die, None if power_class is None else read_class(power_class), rating)
    t = translator()
    # Nobody bets on these rolls, and a system call for each of a million would take seconds.
    generator = random.Random()
    team = roll_team(lambda sides: generator.randrange(sides) + 1, recipe, count, load_tables(t.language))
    if as_json:
        echo_json([_document(cape, long) for cape in team])
    else:
        plain = _remembering(t)
        click.echo("\n\n".join(plain(describe_cape(cape, long)) for cape in team))


def _document(cape: Cape, long: bool) -> dict[str, object]:
    return {
        "name": cape.name,
        "powers": [
            {
                "class": power.power_class,
                "rating": power.rating,
                "description": f"{power.effect} {power.reach}",
                "class_rolls": power.class_rolls,
            }
            for power in cape.powers
        ],
        "weakness": cape.weakness,
        "trigger": f"{cape.trigger} {cape.backstory}" if long else cape.trigger,
        "secondary_roll": cape.secondary_roll,
    }


def _remembering(t: Translator) -> Callable[[Arg], str]:
    """`t.plain` that translates each phrase once: a crowd repeats the same few, and Fluent is slow."""
    known: dict[tuple[str, ...], str] = {}

    def plain(words: Arg) -> str:
        if isinstance(words, Joined):
            return words.separator.join(map(plain, words.parts))
        if not isinstance(words, Text):
            return str(words)
        key = (words.key, *map(plain, words.args.values()))
        if key not in known:
            known[key] = t.plain(words)
        return known[key]

    return plain
