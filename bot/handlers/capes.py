"""Enemies, rolled by the rulebook."""

from bot.registry import chat_command
from bot.request import Request
from game.quest.capes.card import describe_cape
from game.quest.capes.casting import roll_team
from game.quest.capes.request import read_recipe
from game.quest.capes.rules import Recipe
from game.text import Joined
from locales.capes import load_tables


@chat_command("enemy", "враг", "противник", audience="gm", rank=18)
async def enemy(request: Request) -> None:
    quest = request.require_gm()
    count, recipe, long = read_recipe(request.words, Recipe())
    team = roll_team(request.store.dice, recipe, count, load_tables(quest.language))
    request.announce(Joined((describe_cape(cape, long) for cape in team), "\n\n"))
