"""The players' table, in a group of its own, whose messages don't queue behind the quest's."""

from collections import Counter

from bot.handlers.tables.queries import COUNTS
from bot.sandbox import Button, InlineQuery, InlineResult
from bot.sandbox.text import Text

LINES = ("cliche 3 vs 2", "pool 5 vs 3", "fantasy 2d6+1 vs 7", "larp 6 vs 6")
"""Each shows every face that it throws."""


class Table:
    def __init__(self, telegram, random, players):
        self.telegram, self.random = telegram, random
        self.group = telegram.create_group("Table", players[0], players)
        self.asked = Counter()
        """By (user id, line)."""
        self.inline_rolls = 0
        self.casual = []
        """Each message with the presses of its button."""

    def type_roll(self, player, gm, option):
        self.telegram.send(player, self.group, f"/{self._line(player)}")

    def inline_roll(self, player, gm, option):
        self.inline_rolls += 1
        self._choose(player, COUNTS + self._line(player))

    def casual_roll(self, player, gm, option):
        button = Button("Roll", f"i:{player.id}:d1000")
        message = self._choose(player, "🎈 d1000", [button])
        self.casual.append((message, [self.telegram.press(player, message, button) for _ in range(2)]))

    def _line(self, player):
        line = self.random.choice(LINES)
        self.asked[player.id, line] += 1
        return line

    def _choose(self, player, text, *keyboard):
        """A result kept from earlier: on this clock a slow machine would answer no query in time."""
        query = InlineQuery("0", self.telegram.now(), player, self.group, text, "")
        return self.telegram.choose(query, InlineResult("0", text, "", Text(text), list(keyboard)))
