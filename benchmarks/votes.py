"""An open vote in the sandbox, and what the database must hold after the presses made on it."""

from collections import Counter
from dataclasses import dataclass, field

from benchmarks.report import Invalid
from bot.sandbox import Message, Press, Telegram, User
from game.quest.state.players import EntryKind
from storage.quests import load_whole
from storage.statements import Read

CHAPTER = """Прилив запер вас в старом доке, и кто-то уже возится с замком.

Выберите 2:
1. Ждать, пока вода спадёт - 90%
2. Позвонить в Протекторат - 35%
3. Напасть первым - 50%
4. Разведать верхний ярус - 70%
5. Уйти через водосток - 95%"""
OPTIONS = 5
STORY = (("Вода ушла из дока, и на ржавых сваях остались висеть водоросли. " * 6 + "\n") * 60)[:20_000]
PLEDGE = 5


def favourite(user: User) -> int:
    return user.id % OPTIONS + 1


@dataclass
class Vote:
    telegram: Telegram
    card: Message
    players: list[User]
    quest_id: int
    chapter_id: int
    voters: set[int] = field(default_factory=set)
    pledges: Counter[int] = field(default_factory=Counter)
    made: int = 0
    ballots_cast: list[float] = field(default_factory=list)
    """When each press on an option was made."""

    def press(self) -> Press:
        """The players take turns, and every other press is a pledge. A second vote takes the first back."""
        turn, is_pledge = divmod(self.made, 2)
        self.made += 1
        user = self.players[turn % len(self.players)]
        target = f"{self.chapter_id}:{favourite(user)}"
        command = f"pledge:{target}:{PLEDGE}" if is_pledge else f"toggle:{target}"
        press = self.telegram.press(user, self.card, data=f"q:{self.quest_id}:{command}")
        if is_pledge:
            self.pledges[user.id] += 1
        else:
            self.voters ^= {user.id}
            self.ballots_cast.append(press.date)
        return press

    async def check(self, read: Read) -> None:
        whole = await load_whole(read, self.quest_id)
        assert whole
        chapter = whole.quest.chapters[self.chapter_id]
        picks = {user.id: (favourite(user),) for user in self.players if user.id in self.voters}
        amounts = {user_id: count * PLEDGE for user_id, count in self.pledges.items()}
        players, options = whole.quest.players.values(), chapter.options.values()
        pledges = (entry for entry in whole.ledger if entry.kind is EntryKind.PLEDGE)
        for name, stored, expected in (
            ("ballots", {each.user_id: each.picks for each in chapter.ballots.values() if each.picks}, picks),
            ("tallies", sum(option.votes for option in options), len(picks)),
            ("pledges", {each.user_id: each.amount for each in chapter.pledges.values()}, amounts),
            ("chances", sum(option.pledged for option in options), sum(amounts.values())),
            ("reserves", {each.user_id: each.reserved for each in players if each.reserved}, amounts),
            ("ledger entries", Counter(entry.user_id for entry in pledges), self.pledges),
        ):
            if stored != expected:
                raise Invalid(f"the stored {name} differ from what was pressed")
