"""Puts words to the rolls: a new cape, a team, or one field afresh."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from game.dice.source import Dice, choose
from game.quest.capes.cape import Cape, Power
from game.quest.capes.rules import Recipe, roll_powers
from game.quest.capes.tables import Tables
from game.text import Refusal

T = TypeVar("T")

FIELDS = ("name", "power", "rating", "weakness", "trigger")


def roll_team(
    dice: Dice, recipe: Recipe, count: int, tables: Tables, known: Collection[Cape] = ()
) -> tuple[Cape, ...]:
    """The `known` capes' names and words are dealt last: a public "Fox 2" would give a secret Fox away."""
    dealer = _Dealer(dice, tables, known)
    return tuple(dealer.deal(recipe) for _ in range(count))


class _Dealer:
    """Deals every table like a deck of cards: nothing comes twice until that deck has run out."""

    def __init__(self, dice: Dice, tables: Tables, known: Collection[Cape] = ()) -> None:
        self.dice = dice
        self.tables = tables
        self.taken = _words(known)
        self.decks: dict[int, list[Any]] = {}
        self.namesakes = Counter[str]()

    def deal(self, recipe: Recipe) -> Cape:
        rolled, secondary_roll = roll_powers(self.dice, recipe)
        entries = [self._draw(self.tables.powers[power.power_class]) for power in rolled]
        trigger = self._draw(self.tables.triggers[rolled[0].power_class])
        return Cape(
            name=self._numbered(self._draw(entries[0].names)),
            powers=tuple(
                Power(*power, entry.effect, entry.reach(power.rating))
                for power, entry in zip(rolled, entries, strict=True)
            ),
            weakness=self._draw(entries[0].weaknesses),
            trigger=trigger.event,
            backstory=f"{trigger.details} {self._draw(self.tables.aftermaths)}",
            class_die=recipe.class_die,
            rating_die=recipe.rating_die,
            secondary_roll=secondary_roll,
            rating_fixed=recipe.fixed_rating is not None,
        )

    def _draw(self, table: Sequence[T]) -> T:
        if id(table) not in self.decks:
            self.decks[id(table)] = [each for each in table if _face(each) not in self.taken]
        deck: list[T] = self.decks[id(table)]
        if not deck:
            deck.extend(table)
        return deck.pop(self.dice(len(deck)) - 1)

    def _numbered(self, name: str) -> str:
        self.namesakes[name] += 1
        return name if self.namesakes[name] == 1 else f"{name} {self.namesakes[name]}"


def reroll(dice: Dice, cape: Cape, field: str, tables: Tables, team: Collection[Cape] = ()) -> Cape:
    """Changes one of `FIELDS` and what depends on it, to words that neither the cape nor its team has.

    The rating is an honest throw of the cape's die, so it may come up the same.
    """
    if not cape.powers:
        raise Refusal("cape-has-no-class")
    primary, *secondary = cape.powers
    entries = tables.powers[primary.power_class]
    # None if the GM rewrote the power, or the tables or the language have changed since.
    entry = next((entry for entry in entries if entry.effect == primary.effect), None)
    own, taken = _words([cape]), _words(team)

    def another(words: Sequence[str]) -> str:
        new = [word for word in words if word not in own]
        return choose(dice, [word for word in new if word not in taken] or new or words)

    match field:
        case "name":
            suited = [name for name in entry.names if name not in own | taken] if entry else []
            return replace(cape, name=another(suited or [name for other in entries for name in other.names]))
        case "power":
            by_effect = {entry.effect: entry for entry in entries}
            entry = by_effect[another(list(by_effect))]
            primary = replace(primary, effect=entry.effect, reach=entry.reach(primary.rating))
            return replace(cape, powers=(primary, *secondary), weakness=another(entry.weaknesses))
        case "rating":
            rating = dice(cape.rating_die)
            primary = replace(primary, rating=rating, reach=entry.reach(rating) if entry else "")
            return replace(cape, powers=(primary, *secondary), rating_fixed=False)
        case "weakness":
            return replace(cape, weakness=another(entry.weaknesses if entry else tables.weaknesses))
        case "trigger":
            details = {trigger.event: trigger.details for trigger in tables.triggers[primary.power_class]}
            event = another(list(details))
            return replace(cape, trigger=event, backstory=f"{details[event]} {another(tables.aftermaths)}")
    raise Refusal("cape-bad-field")


def _face(card: object) -> object:
    """What identifies a table entry: a power's effect, a trigger's event, or else the entry itself."""
    return getattr(card, "effect", None) or getattr(card, "event", card)


def _words(capes: Collection[Cape]) -> set[str]:
    return {
        words
        for cape in capes
        for words in (cape.name, cape.weakness, cape.trigger, *(power.effect for power in cape.powers))
    }
