"""The commands that must feel instant, from the start of the process to its end."""

import asyncio
import time
from pathlib import Path

from benchmarks.processes import QUESTBOT, spawned
from benchmarks.report import Invalid, Row
from benchmarks.rig import PATIENCE
from benchmarks.votes import CHAPTER

ROUNDS = 7
LINES = ("--help", "roll 2d6+3", "check chapter.txt")


async def run(folder: Path) -> list[Row]:
    (folder / "chapter.txt").write_text(CHAPTER, encoding="utf-8")
    seconds: dict[str, list[float]] = {line: [] for line in LINES}
    for line in LINES * ROUNDS:
        started = time.perf_counter()
        async with spawned([QUESTBOT, *line.split()], folder, {}) as child:
            if await asyncio.wait_for(child.process.wait(), PATIENCE):
                raise Invalid(f"`questbot {line}` failed")
        seconds[line].append(time.perf_counter() - started)
    return [Row(f"`questbot {line}`", runs, " s", 2, at_most=0.5) for line, runs in seconds.items()]
