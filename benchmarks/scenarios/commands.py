"""The commands that must feel instant, from the start of the process to its end."""

import asyncio
import time
from pathlib import Path

from benchmarks.processes import QUESTBOT, spawned
from benchmarks.report import Invalid, Row
from benchmarks.rig import PATIENCE
from benchmarks.votes import CHAPTER
from game.quest.limits import MAX_CHAPTER

ROUNDS = 7
LINES = ("--help", "roll 2d6+3", "check chapter.txt")
WORST = "check worst.txt"


async def run(folder: Path) -> list[Row]:
    (folder / "chapter.txt").write_text(CHAPTER, encoding="utf-8")
    lookalikes = ("а - 5%\n" * MAX_CHAPTER)[: MAX_CHAPTER - 1000]
    (folder / "worst.txt").write_text(f"{lookalikes}\n\n{CHAPTER}", encoding="utf-8")
    seconds: dict[str, list[float]] = {line: [] for line in (*LINES, WORST)}
    for line in [*seconds] * ROUNDS:
        started = time.perf_counter()
        async with spawned([QUESTBOT, *line.split()], folder, {}) as child:
            if await asyncio.wait_for(child.process.wait(), PATIENCE):
                raise Invalid(f"`questbot {line}` failed")
        seconds[line].append(time.perf_counter() - started)
    return [
        *(Row(f"`questbot {line}`", seconds[line], " s", 2, at_most=0.5) for line in LINES),
        Row("The same for 200,000 characters of lines that all look like options", seconds[WORST], " s", 2),
    ]
