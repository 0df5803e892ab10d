"""The cap on one chat's backlog. Past it commands are skipped, but never a vote, a pledge or a GM's word."""

from collections import Counter

from bot.chat.limit import MAX_BACKLOG
from bot.intake.sorting import Kind, Sorted
from bot.services import Services
from locales import Translator
from storage.order import Lane
from storage.posts import Say, View

MAX_WITH_TALK = 2_000
TELL_EVERY = 60


class Cap:
    def __init__(self, services: Services) -> None:
        self.skipped = 0
        self._store = services.store
        self._language = services.settings.language
        self._asks: Counter[Lane] = Counter()
        self._told_at: dict[Lane, float] = {}

    def admits(self, update: Sorted) -> bool:
        """If not, the chat is told."""
        if not self._is_past_cap(update):
            return True
        quest = self._store.quests.held_at(update.place)
        if quest and quest.is_gm(update.sender_id):
            return True
        self.skipped += 1
        if update.kind is Kind.ASK and update.lane.kind != "inline":
            self._tell(update, quest.language if quest else self._language)
        return False

    def count(self, update: Sorted, change: int) -> None:
        if update.kind is Kind.ASK:
            self._asks[update.lane] += change
            if self._asks[update.lane] <= 0:
                del self._asks[update.lane]

    def clear(self) -> None:
        self._asks.clear()

    def _is_past_cap(self, update: Sorted) -> bool:
        if update.kind is Kind.ASK:
            return self._asks[update.lane] + self._store.outbox.waiting(update.lane.id) >= MAX_BACKLOG
        return update.kind is Kind.TALK and self._store.order.length_of(update.lane) >= MAX_WITH_TALK

    def _tell(self, update: Sorted, language: str) -> None:
        now = self._store.clock.steady()
        self._told_at = {lane: at for lane, at in self._told_at.items() if now < at + TELL_EVERY}
        if update.lane not in self._told_at:
            self._told_at[update.lane] = now
            notice = View(Translator(language)("limit-backlog", limit=MAX_BACKLOG))
            self._store.outbox.add(Say(update.place, notice, addressee=""))
