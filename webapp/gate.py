"""Who gets in: a signed and recent launch, within the rate limit, from a member of the group."""

import asyncio
from http import HTTPStatus

from game.people import Person
from game.quest.state.quest import Quest
from game.table.state import Table
from game.text import Text
from webapp.cache import Recent
from webapp.host import Caller, Host
from webapp.launch import signed_fields

LAUNCH_SECONDS = 24 * 3600
MEMBER_SECONDS = 60
STRANGER_SECONDS = 5
BURST = 240
PER_SECOND = 6
_REMEMBERED = 10_000
_LAUNCHES_REMEMBERED = 1_000  # each takes over a kilobyte, and a forgotten one is only checked again


class Denied(Exception):
    def __init__(self, status: HTTPStatus, text: Text) -> None:
        self.status = status
        self.text = text


class Gate:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._now = host.store.clock.steady
        self._launches: Recent[str, tuple[Caller, int]] = Recent(_LAUNCHES_REMEMBERED)
        self._full_at: Recent[int, float] = Recent(_REMEMBERED)
        self._members: Recent[tuple[int, int, bool], tuple[asyncio.Future[bool | None], float]]
        self._members = Recent(_REMEMBERED)

    def caller(self, authorization: str) -> tuple[Caller, int]:
        """Who signed in, and when."""
        if known := self._launches.get(authorization):
            return known
        scheme, _, init_data = authorization.partition(" ")
        try:
            fields = signed_fields(init_data if scheme == "tma" else "", self._host.token)
            launch = self._host.identify(fields["user"]), int(fields["auth_date"])
        except (ValueError, KeyError):
            raise Denied(HTTPStatus.UNAUTHORIZED, Text("app-not-launched")) from None
        return self._launches.put(authorization, launch)

    def admit(self, person: Person, launched_at: int, cost: int) -> None:
        now = self._now()
        if self._host.store.now - launched_at > LAUNCH_SECONDS:
            raise Denied(HTTPStatus.UNAUTHORIZED, Text("app-expired"))
        # A token bucket, kept as the time at which it will be full again.
        full_at = max(self._full_at.get(person.id) or 0, now) + cost / PER_SECOND
        if full_at - now > BURST / PER_SECOND:
            raise Denied(HTTPStatus.TOO_MANY_REQUESTS, Text("app-too-fast"))
        self._full_at.put(person.id, full_at)

    async def require_member(self, root: Quest | Table, user_id: int) -> None:
        player = root.players.get(user_id) if isinstance(root, Quest) else None
        seen_there = player is not None and not player.has_left
        if root.place.is_private:
            is_member: bool | None = root.chat_id == user_id
        else:
            is_member = await self._ask(root.chat_id, user_id, seen_there)
        subject = "app" if isinstance(root, Quest) else "app-table"
        if is_member is None and not seen_there:
            raise Denied(HTTPStatus.FORBIDDEN, Text(f"{subject}-membership-unknown"))
        if is_member is False:
            raise Denied(HTTPStatus.FORBIDDEN, Text(f"{subject}-members-only"))

    async def _ask(self, chat_id: int, user_id: int, seen_there: bool) -> bool | None:
        """`seen_there` is in the key, so that a player whom the bot saw leave is asked about at once."""
        key, now = (chat_id, user_id, seen_there), self._now()
        asked = self._members.get(key)
        if asked is None or now - asked[1] > _lifetime(asked[0]):
            asked = self._members.put(
                key, (asyncio.ensure_future(self._host.is_member(chat_id, user_id)), now)
            )
        return await asyncio.shield(asked[0])


def _lifetime(answer: asyncio.Future[bool | None]) -> int:
    refused = answer.done() and (answer.cancelled() or answer.exception() or answer.result() is False)
    return STRANGER_SECONDS if refused else MEMBER_SECONDS
