"""One order for a quest, whichever chat an update came from, or the Mini App.

A GM's action waits for everything received before it. A player's waits only for the GMs' and their own,
since nothing else can change what it does. Nothing waits for what came later, so there is no deadlock.
"""

import asyncio
from bisect import bisect_left, insort
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from operator import attrgetter
from typing import Literal, NamedTuple, TypeAlias

from game.people import NOBODY
from game.quest.state.quest import Quest

Position: TypeAlias = tuple[int, int]
"""An update's id and 0. What has no id takes that of the latest update, and a serial number."""

_POSITION = attrgetter("position")


class Lane(NamedTuple):
    kind: Literal["group", "private", "inline", "app"]
    id: int
    """Of the chat, the person, or for the Mini App the quest."""

    @classmethod
    def of_chat(cls, chat_id: int) -> "Lane":
        return cls("private" if chat_id > 0 else "group", chat_id)


@dataclass(eq=False, slots=True)
class Ticket:
    position: Position
    lane: Lane
    sender_id: int = NOBODY.id
    decides: bool = False
    """It waits for everything, as a GM's action does: a deadline, or a move to a supergroup."""
    working: bool = False
    """Its slow part is under way, and its lane goes on without it."""
    held_up: list["Ticket"] = field(default_factory=list)
    alarm: asyncio.Event | None = None

    def wake(self) -> None:
        if self.alarm:
            self.alarm.set()

    def step_aside(self) -> None:
        self.working = True
        self.wake_others()

    def wake_others(self) -> None:
        while self.held_up:
            self.held_up.pop().wake()


class Order:
    def __init__(self) -> None:
        self._lanes: dict[Lane, list[Ticket]] = {}
        self._private: set[int] = set()
        self._by_sender: dict[int, list[Ticket]] = {}
        self._old_group: dict[int, int] = {}
        self._new_group: dict[int, int] = {}
        self._in_app = 0
        self._halt: Ticket | None = None
        self._latest_id = 0
        self._serial = count(1)

    def now(self) -> Position:
        """Behind all that has been received."""
        return self._latest_id, next(self._serial)

    def add(self, ticket: Ticket) -> None:
        update_id, lane = ticket.position[0], ticket.lane
        # After a quiet week Telegram's ids may start again lower.
        self._latest_id = max(self._latest_id, update_id) if self._lanes else update_id
        if first := self.next_in(lane):
            first.wake()  # it may be first no longer
        insort(self._lanes.setdefault(lane, []), ticket, key=_POSITION)
        insort(self._by_sender.setdefault(ticket.sender_id, []), ticket, key=_POSITION)
        self._in_app += lane.kind == "app"
        if lane.kind == "private":
            self._private.add(lane.id)

    def remove(self, ticket: Ticket) -> None:
        lane = ticket.lane
        self._lanes[lane].remove(ticket)
        self._by_sender[ticket.sender_id].remove(ticket)
        self._in_app -= lane.kind == "app"
        if not self._by_sender[ticket.sender_id]:
            del self._by_sender[ticket.sender_id]
        if not self._lanes[lane]:
            del self._lanes[lane]
            if lane.kind == "private":
                self._private.remove(lane.id)
        ticket.wake_others()

    def next_in(self, lane: Lane) -> Ticket | None:
        return next((ticket for ticket in self._lanes.get(lane, ()) if not ticket.working), None)

    def length_of(self, lane: Lane) -> int:
        return len(self._lanes.get(lane, ()))

    def note_upgrade(self, old_chat_id: int, new_chat_id: int) -> None:
        self._old_group[new_chat_id], self._new_group[old_chat_id] = old_chat_id, new_chat_id

    def is_upgrade(self, chat_id: int) -> bool:
        return chat_id in self._old_group

    def halt(self) -> None:
        """While the updates are read again from the disk, nobody knows what came before what."""
        for lane in [lane for lane in self._lanes if lane.kind != "app"]:
            for ticket in list(self._lanes[lane]):
                self.remove(ticket)
        self._halt = self._halt or Ticket(self.now(), Lane("group", 0))

    def go_on(self) -> None:
        if halt := self._halt:
            self._halt = None
            halt.wake_others()

    def is_plainly_first(self, ticket: Ticket) -> bool:
        """The usual case, told without looking at the quest."""
        if ticket.lane.kind != "group":
            return ticket.lane.kind == "inline"
        others = self._private or self._in_app or ticket.lane.id in self._old_group
        return not others and self._lanes[ticket.lane][0] is ticket

    def ahead_of(self, ticket: Ticket, *quests: Quest) -> Ticket | None:
        """Something that it has to wait for. `quests` are those that it may touch."""
        return self._halt or next(self._all_ahead(ticket, quests), None)

    async def wait_for(self, ahead: Ticket, ticket: Ticket) -> None:
        """Until it is worth asking `ahead_of` again."""
        ticket.alarm = asyncio.Event()
        if ticket not in ahead.held_up:
            ahead.held_up.append(ticket)
        await ticket.alarm.wait()

    async def turn_of(self, ticket: Ticket, *quests: Quest) -> None:
        while ahead := self.ahead_of(ticket, *quests):
            await self.wait_for(ahead, ticket)

    def _all_ahead(self, ticket: Ticket, quests: tuple[Quest, ...]) -> Iterator[Ticket]:
        lane, sender_id = ticket.lane, ticket.sender_id
        if lane.kind == "group" and lane.id in self._old_group:
            yield from self._before(ticket, Lane("group", self._old_group[lane.id]))
        if ticket.decides:
            yield from self._before(ticket, lane)
        if sender_id != NOBODY.id:
            # An earlier vote in any group may be what makes its sender a player there.
            own = _earlier(self._by_sender.get(sender_id, []), ticket)
            yield from (each for each in own if lane.kind == "private" or each.lane == lane)
        for quest in quests:
            waits_for_all = ticket.decides or quest.is_gm(sender_id)
            for other in self._lanes_of(quest):
                for earlier in self._before(ticket, other):
                    if waits_for_all or _holds_up_a_player(earlier, sender_id, quest):
                        yield earlier

    def _lanes_of(self, quest: Quest) -> list[Lane]:
        groups = quest.chat_id, self._old_group.get(quest.chat_id), self._new_group.get(quest.chat_id)
        return [
            *(Lane("group", chat_id) for chat_id in groups if chat_id),
            *(Lane("private", user_id) for user_id in self._private if user_id in quest.players),
            Lane("app", quest.id),
        ]

    def _before(self, ticket: Ticket, lane: Lane) -> Iterator[Ticket]:
        return _earlier(self._lanes.get(lane, []), ticket)


def _earlier(tickets: list[Ticket], than: Ticket) -> Iterator[Ticket]:
    """The latest first, since waiting for that one usually settles the rest."""
    return reversed(tickets[: bisect_left(tickets, than.position, key=_POSITION)])


def _holds_up_a_player(earlier: Ticket, player_id: int, quest: Quest) -> bool:
    if earlier.sender_id == player_id:
        return True
    # A GM's slow work leaves an open vote alone. With none, it may be the chapter that is being voted on.
    is_harmless = earlier.working and quest.chapter is not None and quest.chapter.live
    return quest.is_gm(earlier.sender_id) and not is_harmless
