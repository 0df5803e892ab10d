"""Keeps one person from using up the few messages a minute that a group gets.

It is asked before anything is done, so it never discards a result, and only while messages are queueing.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.telegram.budget import Bucket
from bot.telegram.members import Members
from game.people import NOBODY, Place
from game.quest.state.chapter import Ballot, Plan, Pledge
from game.quest.turn import Turn
from game.records import Journal
from game.text import Refusal
from storage.posts import Document, Edit, Picture, Post, Say, Show
from storage.store import Store

BURST = 15
INTERVAL = 8
PAUSE = 60
CROWDED_AT = 3
MAX_BACKLOG = 500
"""Commands and answers that may wait for one chat."""
NEVER_LIMITED = ("vote", "bonus")
_MESSAGES = (Say, Edit, Show, Picture, Document)


class TooFast(Refusal):
    def __init__(self) -> None:
        super().__init__("limit-reached")


@dataclass
class _Share:
    messages: Bucket = field(default_factory=lambda: Bucket(BURST, INTERVAL))
    paused_until: float = 0
    told: bool = False


class PersonalLimit:
    def __init__(self, store: Store, members: Members) -> None:
        self.pauses = 0
        self._members = members
        self._store = store
        self._shares: dict[tuple[int, int], _Share] = {}
        self._reached: dict[tuple[int, str], Place] = {}
        self._tidied_at = store.clock.steady()

    def is_over(self, chat_id: int, user_id: int) -> bool:
        share, now = self._shares.get((chat_id, user_id)), self._store.clock.steady()
        if share is None:
            return False
        spent = share.messages.wait(now) and self._store.outbox.waiting(chat_id) >= CROWDED_AT
        if spent and now >= share.paused_until:
            share.paused_until, share.told = now + PAUSE, False
            self.pauses += 1
        return now < share.paused_until

    def group_reached_by(self, user_id: int, trigger: str) -> Place | None:
        """A press, or a command in private, is limited only once it is known to cost a group a message."""
        return self._reached.get((user_id, trigger))

    def should_tell(self, chat_id: int, user_id: int) -> bool:
        """Once in a pause, or the warnings would be the spam."""
        share = self._share(chat_id, user_id)
        told, share.told = share.told, True
        return not told

    def charge(self, user_id: int, posts: Iterable[Post], trigger: str | None = None) -> None:
        now = self._store.clock.steady()
        if now >= self._tidied_at + PAUSE:
            self._tidy()
        for post in filter(_costs_a_group, posts):
            share = self._share(post.place.chat_id, user_id)
            if not share.messages.wait(now):  # no debt is run up in a quiet group
                share.messages.take(now)
            if trigger:
                self._reached[user_id, trigger] = post.place

    def admit(self, turn: Turn, journal: Journal, posts: Sequence[Post]) -> Sequence[Post]:
        """For a quest's command, from any chat or the Mini App. A refusal undoes the command."""
        actor = turn.actor
        if actor is NOBODY or turn.quest.is_gm(actor.id):
            return posts
        is_heard = any(map(_costs_a_group, posts))
        is_stake = any(isinstance(record, Ballot | Pledge) for record in journal.changes)
        standing = self._members.last_known(turn.quest.chat_id, actor.id)
        if standing and standing.muted and not is_stake:
            rewrites_plan = any(isinstance(record, Plan) for record in journal.changes)
            if is_heard or rewrites_plan:
                raise Refusal("chat-muted")
        if not is_heard:
            return posts
        if not is_stake and self.is_over(turn.quest.chat_id, actor.id):
            raise TooFast
        self.charge(actor.id, posts)
        return posts

    def _tidy(self) -> None:
        self._tidied_at = now = self._store.clock.steady()
        self._shares = {key: share for key, share in self._shares.items() if share.messages.full_at > now}
        self._reached = {key: at for key, at in self._reached.items() if (at.chat_id, key[0]) in self._shares}

    def _share(self, chat_id: int, user_id: int) -> _Share:
        return self._shares.setdefault((chat_id, user_id), _Share())


def _costs_a_group(post: Post) -> bool:
    return isinstance(post, _MESSAGES) and not post.place.is_private
