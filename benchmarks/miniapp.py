"""People who keep the Mini App open on the current chapter."""

import asyncio
import time
from http import HTTPStatus

from aiohttp import ClientSession, ClientTimeout

from benchmarks.load import ROUND_TRIP
from benchmarks.report import Invalid
from benchmarks.rig import PATIENCE, Rig
from benchmarks.votes import Vote
from bot.sandbox import User

READERS = 300
POLL_EVERY = 4  # the page's own pace while a vote keeps changing


async def read_along(rig: Rig, vote: Vote, seconds: float) -> list[float]:
    """How long each poll took, with the simulated round trip."""
    url = f"{rig.app_url}/api/quests/{vote.quest_id}/screens/chapter"
    started = time.monotonic()
    waits: list[float] = []

    async def reader(user: User, offset: float) -> None:
        headers = {"Authorization": f"tma {rig.telegram.init_data(user, vote.card.chat)}"}
        version = ""
        await asyncio.sleep(offset)
        async with ClientSession(headers=headers, timeout=ClientTimeout(PATIENCE)) as session:
            for poll in range(int(seconds / POLL_EVERY)):
                due = started + offset + poll * POLL_EVERY
                await asyncio.sleep(due - time.monotonic())
                async with session.get(url, params={"v": version}) as response:
                    await response.read()
                if response.status not in (HTTPStatus.OK, HTTPStatus.NO_CONTENT):
                    raise Invalid(f"the Mini App answered {response.status}")
                waits.append(time.monotonic() - due + ROUND_TRIP)
                version = response.headers.get("X-Version", version)

    people = enumerate(vote.players[:READERS])
    await asyncio.gather(*(reader(user, POLL_EVERY * number / READERS) for number, user in people))
    return waits
