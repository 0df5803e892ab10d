"""Forecasts of fights, kept for the chat and the Mini App alike. Run `estimates` on the `WORKER`."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache

from game.quest.combat.fight import Fight
from game.quest.combat.forecast import Estimate, forecast
from game.quest.combat.rules import Lethality

THROWS_BETWEEN_PAUSES = 500

# One for all quests: more threads would only take more of the interpreter from the event loop.
WORKER = ThreadPoolExecutor(1, "forecast")


def estimates(fight: Fight) -> list[Estimate]:
    return _simulated(replace(fight, log=(), lethality=Lethality.PEACE))


@lru_cache(maxsize=32)
def _simulated(fight: Fight) -> list[Estimate]:
    uniform, throws = random.Random(0).random, 0

    def dice(sides: int) -> int:
        nonlocal throws
        throws += 1
        if not throws % THROWS_BETWEEN_PAUSES:
            time.sleep(0)  # hands the interpreter to the event loop, which would otherwise wait 5 ms for it
        return int(uniform() * sides) + 1

    return forecast(dice, fight)
