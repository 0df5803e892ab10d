"""What a press costs in a big quest and in an old one, against a small new one."""

import asyncio
from pathlib import Path

from benchmarks.load import at_once
from benchmarks.report import Row, ratios
from benchmarks.rig import Rig, rigged
from benchmarks.votes import Vote

PRESSES = 2000
ROUNDS = 7


async def run(folder: Path) -> list[Row]:
    # A process and a file for each, or they would share the cost of a big heap and of deep indexes.
    async with rigged(folder / "new") as new, rigged(folder / "big") as big, rigged(folder / "old") as old:
        votes = {
            new: await _seed(new, voters=100, past_chapters=1),
            big: await _seed(big, voters=10_000, past_chapters=1),
            old: await _seed(old, voters=100, past_chapters=1000),
        }
        await asyncio.gather(*(rig.start() for rig in votes))
        costs: dict[Rig, list[float]] = {rig: [] for rig in votes}
        for rig, vote in votes.items():
            await rig.warm_up(vote)
        for _ in range(ROUNDS):
            for rig, vote in votes.items():
                costs[rig].append((await at_once(rig, vote, PRESSES)).cpu_ms_per_press)
                await rig.verify(vote)
    return [
        Row("CPU for a press: 100 voters, 1 past chapter", costs[new], " ms", 2),
        Row("With 10,000 voters", ratios(costs[big], costs[new]), "×", 2, at_most=1.25),
        Row("With 1,000 past chapters", ratios(costs[old], costs[new]), "×", 2, at_most=1.25),
    ]


async def _seed(rig: Rig, voters: int, past_chapters: int) -> Vote:
    async with rig.seeding() as seed:
        return seed.vote(seed.people(voters), past_chapters=past_chapters, voted=True)
