"""The GM's capes and fights."""

from dataclasses import dataclass

from game.records import Record


@dataclass(eq=False)
class KeptCape(Record):
    id: int
    name: str


@dataclass(eq=False)
class KeptFight(Record):
    id: int
    document: str


@dataclass(eq=False)
class CapeSettings(Record):
    id: int
    class_die: int
