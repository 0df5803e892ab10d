"""400 long chapters, and seven exports asked for at once while the same group votes."""

import asyncio
from pathlib import Path

from benchmarks.load import while_pressing
from benchmarks.report import Row, p99_ms
from benchmarks.rig import Rig, rigged
from benchmarks.votes import STORY, Vote
from bot.sandbox import User

CHAPTERS = 400
ROUNDS = 3
FORMATS = ("json",) * 4 + ("epub",) * 3


async def run(folder: Path) -> list[Row]:
    async with rigged(folder) as rig:
        async with rig.seeding() as seed:
            vote = seed.vote(seed.people(200), past_chapters=CHAPTERS, story=STORY)
        await rig.start()
        await rig.warm_up(vote)
        waits, memory, seconds = [], [], []
        for number in range(ROUNDS):
            askers = vote.players[number * len(FORMATS) :][: len(FORMATS)]
            (peak, took), pressed = await while_pressing(rig, vote, _export(rig, vote, askers))
            waits.append(p99_ms(pressed))
            memory.append(peak)
            seconds.append(took)
        await rig.verify(vote)
        return [
            Row("Peak memory: the bot and its workers", memory, " MB", at_most=400),
            Row("p99 of a press in the same group", waits, " ms", at_most=100),
            Row("Until all seven files have come", seconds, " s"),
        ]


async def _export(rig: Rig, vote: Vote, askers: list[User]) -> tuple[float, float]:
    """The peak memory, and the time."""
    telegram, peak, started = rig.telegram, 0.0, asyncio.get_running_loop().time()
    due = telegram.call_counts["sendDocument"] + len(askers)
    for user, name in zip(askers, FORMATS, strict=True):
        telegram.send(user, vote.card.chat, f"/export {name}")

    def have_come() -> bool:
        nonlocal peak
        peak = max(peak, rig.child.memory_with_workers_mb)
        return telegram.call_counts["sendDocument"] >= due

    await rig.until(have_come, "the files", patience=300)
    return peak, asyncio.get_running_loop().time() - started
