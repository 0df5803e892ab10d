"""100 presses a second on one card, with Telegram 50 ms away."""

import asyncio
from pathlib import Path

from benchmarks.load import RATE, ROUND_TRIP, at_rate
from benchmarks.report import Row, p99_ms
from benchmarks.rig import Rig, rigged, undisturbed
from benchmarks.votes import Vote
from game.text import Text
from locales import Translator

ROUNDS = 3
SECONDS = 20  # a minute in all, which is the window of a group's flood limit


async def run(folder: Path) -> list[Row]:
    async with rigged(folder) as rig:
        async with rig.seeding() as seed:
            # Each vote is a new voter's, so the card's count of voters tells which presses it shows.
            vote = seed.vote(seed.people(ROUNDS * SECONDS * RATE // 2 + 1))
        await rig.start()
        await rig.warm_up(vote)
        rig.telegram.faults.latency = ROUND_TRIP
        with undisturbed():
            watching = asyncio.create_task(_card_delays(rig, vote))
            rounds = [await at_rate(vote.press, RATE, SECONDS) for _ in range(ROUNDS)]
            answers = [p99_ms(await rig.waits(presses)) for presses in rounds]
            delays = await watching
        await rig.verify(vote)
        return [
            Row("p99 of an answer", answers, " ms", at_most=250),
            Row("The most that the card is behind", [max(delays)], " s", 2, at_most=5),
            Row("Calls refused with 429", [rig.floods], at_most=0),
        ]


async def _card_delays(rig: Rig, vote: Vote) -> list[float]:
    """For each vote, how long it took to appear on the card."""
    t, card, voters = Translator("ru"), vote.card, len(vote.players)
    counts = {t.plain(Text("card-voters", count=count, hidden=False)): count for count in range(voters + 1)}

    def shown() -> int:
        return max(counts.get(line, 0) for line in card.text.splitlines())

    seen, delays = shown(), list[float]()
    while seen < voters:
        await rig.until(lambda seen=seen: shown() > seen, "an edit of the card")  # type: ignore[misc]
        delays += [card.edit_times[-1] - cast for cast in vote.ballots_cast[seen : shown()]]
        seen = shown()
    return delays
