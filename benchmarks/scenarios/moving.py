"""Taking a long quest out and bringing it in again, on the command line."""

import asyncio
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.processes import QUESTBOT, spawned
from benchmarks.report import Invalid, Row, ratios
from benchmarks.rig import TOKEN
from benchmarks.seeding import PAST_VOTERS, seeding
from benchmarks.votes import STORY
from bot.sandbox import Telegram

SHORT, LONG = 1000, 4000
ROUNDS = 3
PATIENCE = 600
# A child's peak memory starts from its parent's, so a small process stands between the benchmark and it.
MEASURE = """
import pathlib, resource, subprocess, sys
code = subprocess.call(sys.argv[1:])
used = resource.getrusage(resource.RUSAGE_CHILDREN)
pathlib.Path("cost").write_text(f"{used.ru_utime + used.ru_stime} {used.ru_maxrss}")
sys.exit(code)
"""


@dataclass(frozen=True)
class Cost:
    cpu_seconds: float
    peak_mb: float


async def run(folder: Path) -> list[Row]:
    chats = {chapters: await _seed(folder / str(chapters), chapters) for chapters in (SHORT, LONG)}
    rounds = [
        {chapters: await _move(folder / str(chapters), chat) for chapters, chat in chats.items()}
        for _ in range(ROUNDS)
    ]
    rows = []
    for command in ("export", "import"):
        short, long = ([each[chapters][command] for each in rounds] for chapters in (SHORT, LONG))
        growth = ratios([c.cpu_seconds / LONG for c in long], [c.cpu_seconds / SHORT for c in short])
        name = f"`questbot {command}` of {LONG:,} chapters"
        rows += [
            Row(f"{name}: peak memory", [cost.peak_mb for cost in long], " MB", at_most=400),
            Row("Its CPU time", [cost.cpu_seconds for cost in long], " s", 1),
            Row(f"For each chapter, against {SHORT:,} chapters", growth, "×", 2, at_most=1.25),
        ]
    return rows


async def _seed(folder: Path, chapters: int) -> int:
    """Gives the chat's id."""
    async with seeding(Telegram(TOKEN), folder / "old.sqlite3") as seed:
        vote = seed.vote(seed.people(PAST_VOTERS), past_chapters=chapters - 1, story=STORY, pledged=True)
    return vote.card.chat.id


async def _move(folder: Path, chat: int) -> dict[str, Cost]:
    costs = {
        "export": await _cost(folder, "old.sqlite3", f"export --chat {chat} --output quest.json"),
        "import": await _cost(folder, "new.sqlite3", f"import quest.json --chat {chat}"),
    }
    for made in ("quest.json", "new.sqlite3"):
        (folder / made).unlink()
    return costs


async def _cost(folder: Path, database: str, line: str) -> Cost:
    command = [sys.executable, "-c", MEASURE, QUESTBOT, *line.split()]
    async with spawned(command, folder, {"database": str(folder / database)}) as child:
        if await asyncio.wait_for(child.process.wait(), PATIENCE):
            raise Invalid(f"`questbot {line}` failed: {child.log.read_text().strip()}")
    seconds, kibibytes = (folder / "cost").read_text().split()
    return Cost(float(seconds), int(kibibytes) * 1024 / 1e6)
