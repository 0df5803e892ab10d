"""The forecast. As a panel it is worked out when it is sent, so no chat's updates wait for it."""

import asyncio
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, lru_cache

from babel.numbers import format_decimal

from bot.services import Services
from bot.views.panels import RENDERERS
from game.quest.combat.fight import Fight
from game.quest.combat.forecast import Estimate, forecast
from game.quest.combat.rules import Lethality
from game.quest.combat.standing import mode_name, side_name
from game.text import Arg, Text, lines
from locales import Translator
from storage.posts import View

THROWS_BETWEEN_PAUSES = 500


async def forecast_panel(services: Services, quest_id: int, fight_id: int) -> View | None:
    quest = await services.store.quests.get(quest_id)
    if quest is None or (kept := quest.fights.get(fight_id)) is None or kept.fight.decided:
        return None
    fight = replace(kept.fight, log=(), lethality=Lethality.PEACE)
    estimates = await asyncio.get_running_loop().run_in_executor(_worker(), _estimates, fight)
    return View(Translator(quest.language).html(lines(*_told(fight, estimates, quest.language))))


RENDERERS["forecast"] = forecast_panel


@cache
def _worker() -> ThreadPoolExecutor:
    """One for all quests: more threads would only take more of the interpreter from the event loop."""
    return ThreadPoolExecutor(1, "forecast")


@lru_cache(maxsize=32)
def _estimates(fight: Fight) -> list[Estimate]:
    uniform, throws = random.Random(0).random, 0

    def dice(sides: int) -> int:
        nonlocal throws
        throws += 1
        if not throws % THROWS_BETWEEN_PAUSES:
            time.sleep(0)  # hands the interpreter to the event loop, which would otherwise wait 5 ms for it
        return int(uniform() * sides) + 1

    return forecast(dice, fight)


def _told(fight: Fight, estimates: list[Estimate], language: str) -> Iterator[Arg]:
    yield Text("fight-forecast")
    for estimate in estimates:
        mode, margin = mode_name(estimate.lethality), round(100 * estimate.margin)
        yield from ("", Text("fight-forecast-mode", mode=mode, trials=estimate.trials, margin=margin))
        for each in estimate.prospects:
            yield Text(
                "fight-forecast-side",
                side=side_name(fight, each.side),
                wins=round(100 * each.wins),
                dead=format_decimal(each.dead, "0.0", language),
                hurt=format_decimal(each.badly_hurt, "0.0", language),
            )
