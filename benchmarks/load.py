"""Ways to press: all at once, or at a rate that does not wait for the answers."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from benchmarks.rig import Rig, undisturbed
from benchmarks.votes import Vote

T = TypeVar("T")

RATE = 100
ROUND_TRIP = 0.05
BESIDE_WORK = 50
"""Presses a second, which is enough to meet any stall of 100 ms."""
AFTERMATH = 1


@dataclass(frozen=True)
class Burst:
    per_second: float
    cpu_ms_per_press: float
    sandbox_busy: float
    """The share of one core."""


async def at_once(rig: Rig, vote: Vote, count: int) -> Burst:
    """Timed from when the last press is queued, since the sandbox serves nothing until then."""
    with undisturbed():
        presses = [vote.press() for _ in range(count)]
        started, cpu, own_cpu = time.time(), rig.child.cpu_seconds, time.process_time()
        await rig.waits(presses)
    seconds = max(press.answered_at or 0 for press in presses) - started
    cpu, own_cpu = rig.child.cpu_seconds - cpu, time.process_time() - own_cpu
    return Burst(count / seconds, 1000 * cpu / count, own_cpu / seconds)


async def at_rate(act: Callable[[], T], per_second: float, seconds: float) -> list[T]:
    """At random moments, as people act: even spacing would hide the queues."""
    count = round(per_second * seconds)
    chance, started = random.Random(count), time.monotonic()
    results = []
    for moment in sorted(chance.uniform(0, seconds) for _ in range(count)):
        if (early := started + moment - time.monotonic()) > 0:
            await asyncio.sleep(early)
        results.append(act())
    return results


async def while_pressing(rig: Rig, vote: Vote, work: Awaitable[T]) -> tuple[T, list[float]]:
    """The work's result, and how long each press took that was made meanwhile or just after."""
    presses, chance = [], random.Random(0)

    async def keep_pressing() -> None:
        while True:
            presses.append(vote.press())
            await asyncio.sleep(chance.expovariate(BESIDE_WORK))

    with undisturbed():
        pressing = asyncio.create_task(keep_pressing())
        try:
            result = await work
            await asyncio.sleep(AFTERMATH)
        finally:
            pressing.cancel()
        return result, await rig.waits(presses)
