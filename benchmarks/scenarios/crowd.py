"""1,000 groups share 100 presses a second, with and without a flood in one of them."""

import asyncio
from itertools import cycle
from pathlib import Path

from benchmarks.load import RATE, ROUND_TRIP, at_rate
from benchmarks.report import Row, p99_ms, ratios
from benchmarks.rig import rigged, undisturbed

GROUPS = 1000
ROUNDS = 3
SECONDS = 6
FLOOD_PRESSES = (100, 400)
FLOOD_COMMANDS = 20
SPIKE = 5000


async def run(folder: Path) -> list[Row]:
    async with rigged(folder) as rig:
        async with rig.seeding() as seed:
            target = seed.vote(seed.people(2500))
            others = [seed.vote(seed.people(10)) for _ in range(GROUPS - 1)]
        await rig.start()
        await rig.warm_up(target)
        for start in range(0, len(others), 100):
            await rig.waits([vote.press() for vote in others[start : start + 100]])
        rig.telegram.faults.latency = ROUND_TRIP
        groups, talkers = cycle(others), cycle(target.players)

        async def others_p99(seconds: float = SECONDS) -> float:
            return p99_ms(await rig.waits(await at_rate(lambda: next(groups).press(), RATE, seconds)))

        def command() -> None:
            # Each is owed a reply, so the group's outbox grows far faster than it can be sent.
            rig.telegram.send(next(talkers), target.card.chat, "/roll 2d6")

        calm: list[float] = []
        flooded: dict[int, list[float]] = {rate: [] for rate in FLOOD_PRESSES}
        for _ in range(ROUNDS):
            with undisturbed():
                calm.append(await others_p99())
                for rate, runs in flooded.items():
                    p99, flood, _ = await asyncio.gather(
                        others_p99(),
                        at_rate(target.press, rate, SECONDS),
                        at_rate(command, FLOOD_COMMANDS, SECONDS),
                    )
                    runs.append(p99)
                    await rig.waits(flood)
        with undisturbed():
            spike = [target.press() for _ in range(SPIKE)]
            behind_spike = await others_p99(seconds=3)
            await rig.waits(spike)
        await rig.verify(target, *others)
        rows = [Row("The others' p99 with no flood", calm, " ms")]
        for rate, runs in flooded.items():
            rows.append(Row(f"With a flood of {rate} presses a second", runs, " ms"))
            rows.append(Row("The same, against no flood", ratios(runs, calm), "×", 2, at_most=2))
        return [
            *rows,
            Row("Behind 5,000 presses made at once", [behind_spike], " ms"),
            Row("Calls refused with 429", [rig.floods], at_most=0),
        ]
