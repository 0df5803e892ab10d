"""Quests played by the rules alone, with no bot."""

from contextlib import suppress
from itertools import count

from game.people import Person
from game.quest.state.players import Player
from game.quest.state.quest import Quest
from game.quest.turn import Turn
from game.records import recording
from game.text import Refusal
from locales.capes import load_tables
from storage.quests import HISTORY_PARTS, WholeQuest
from tests.dice import seeded
from tests.game.quest.test_ledger import BY_GM, BY_PLAYER, GM, OPENING, PLAYERS

EVENTFUL = [
    *(("toggle", player, option, 1) for player in PLAYERS for option in (1, 2)),
    ("pledge", 2, 1, 10),
    ("pledge", 3, 3, 5),
    ("grant", 2, 1, 1),
    ("resolve", 2, 1, 1),
    ("void roll", 2, 2, 1),
    ("reroll", 2, 2, 1),
    ("allow reroll", 2, 1, 1),
    ("chip in", 3, 1, 7),
    ("publish", 2, 1, 1),
    ("toggle", 4, 3, 1),
    ("pledge", 4, 3, 9),
    ("grade", 2, 1, 10),
]


class Game:
    def __init__(self, steps=EVENTFUL):
        self.whole = WholeQuest(quest := Quest(1, -1, 0, "Отлив", "ru", "UTC", 0))
        self.quest, self._secrets = quest, (f"secret-{number}." for number in count())
        for user_id in (GM, *PLAYERS):
            quest.players.add(Player(user_id, f"Игрок {user_id}", is_gm=user_id == GM))
        self.follow([*OPENING, *steps])

    def follow(self, steps):
        for name, player, *numbers in steps:
            with suppress(Refusal):
                arguments = self.quest.chapter_id or 0, player, *numbers
                self.play(GM if name in BY_GM else player, (BY_GM | BY_PLAYER)[name], *arguments)

    def play(self, user_id, command, *arguments):
        turn = Turn(
            self.quest, Person(user_id, f"Игрок {user_id}"), 0, seeded(), self._secrets.__next__, load_tables
        )
        with recording() as journal:
            command(turn, *arguments)
        for rows, history in HISTORY_PARTS.items():
            history(self.whole).extend(each for each in journal.changes if isinstance(each, rows.record))
