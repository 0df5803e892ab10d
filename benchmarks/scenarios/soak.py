"""Ten minutes of presses and Mini App readers in one group, while 200 other quests fall idle."""

import asyncio
from pathlib import Path

from benchmarks.load import RATE, ROUND_TRIP, at_rate
from benchmarks.miniapp import read_along
from benchmarks.report import Row, p99_ms
from benchmarks.rig import rigged, undisturbed

MINUTES = 10
SETTLING_MINUTES = 2  # by then every player has voted and pledged, so the quest has its full size
IDLE_QUESTS = 200


async def run(folder: Path) -> list[Row]:
    async with rigged(folder) as rig:
        async with rig.seeding() as seed:
            vote = seed.vote(seed.people(2500))
            idle = [seed.vote(seed.people(10)) for _ in range(IDLE_QUESTS)]
        await rig.start()
        await rig.warm_up(vote)
        await rig.waits([each.press() for each in idle])
        await rig.until(lambda: all(each.card.keyboard for each in idle), "the cards")
        rig.telegram.faults.latency = ROUND_TRIP
        held_at_first = await rig.gauge("quests_in_memory")
        memory, answers, screens = [], [], []
        for _ in range(MINUTES):
            with undisturbed():
                presses, polls = await asyncio.gather(
                    at_rate(vote.press, RATE, 60), read_along(rig, vote, 60)
                )
                answers.append(p99_ms(await rig.waits(presses)))
            screens.append(p99_ms(polls))
            memory.append(rig.child.memory_mb)
        held_at_last = await rig.gauge("quests_in_memory")
        await rig.verify(vote, *idle)
        settled = memory[SETTLING_MINUTES - 1 :]
        return [
            Row("Peak memory", [rig.child.peak_memory_mb], " MB"),
            Row("Memory, from minute 2 to minute 10", settled, " MB", 1),
            Row("Its growth in that time", [100 * (max(settled) / settled[0] - 1)], "%", 1, at_most=2),
            Row("Quests in memory at the start", [held_at_first]),
            Row("Quests in memory at the end", [held_at_last], at_most=1),
            Row("p99 of an answer, by the minute", answers, " ms", at_most=250),
            Row("p99 of a screen, by the minute", screens, " ms", at_most=250),
            Row("Calls refused with 429", [rig.floods], at_most=0),
        ]
