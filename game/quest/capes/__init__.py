"""Capes: the rulebook's rolls for an enemy, and the words that tables put to them."""

from game.quest.capes.cape import Cape, Power
from game.quest.capes.card import describe_cape
from game.quest.capes.casting import FIELDS, reroll, roll_cape, roll_team
from game.quest.capes.request import MAX_TEAM, read_class, read_recipe
from game.quest.capes.rules import CLASS_DICE, RATING_DICE, PowerClass, Recipe
from game.quest.capes.tables import Tables

__all__ = [
    "CLASS_DICE",
    "FIELDS",
    "MAX_TEAM",
    "RATING_DICE",
    "Cape",
    "Power",
    "PowerClass",
    "Recipe",
    "Tables",
    "describe_cape",
    "read_class",
    "read_recipe",
    "reroll",
    "roll_cape",
    "roll_team",
]
