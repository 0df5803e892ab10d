"""300 people read the Mini App during 100 presses a second."""

import asyncio
from pathlib import Path

from benchmarks.load import RATE, ROUND_TRIP, at_rate
from benchmarks.miniapp import read_along
from benchmarks.report import Row, p99_ms
from benchmarks.rig import rigged, undisturbed

ROUNDS = 3
SECONDS = 12


async def run(folder: Path) -> list[Row]:
    async with rigged(folder) as rig:
        async with rig.seeding() as seed:
            vote = seed.vote(seed.people(2500))
        await rig.start()
        await rig.warm_up(vote)
        rig.telegram.faults.latency = ROUND_TRIP
        answers, screens, busy = [], [], []
        for _ in range(ROUNDS):
            cpu = rig.child.cpu_seconds
            with undisturbed():
                presses, polls = await asyncio.gather(
                    at_rate(vote.press, RATE, SECONDS), read_along(rig, vote, SECONDS)
                )
                answers.append(p99_ms(await rig.waits(presses)))
            screens.append(p99_ms(polls))
            busy.append(100 * (rig.child.cpu_seconds - cpu) / SECONDS)
        await rig.verify(vote)
        return [
            Row("p99 of an answer", answers, " ms", at_most=250),
            Row("p99 of a screen", screens, " ms", at_most=250),
            Row("The bot's share of a core", busy, "%"),
        ]
