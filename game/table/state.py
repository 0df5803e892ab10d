"""What a table keeps."""

from dataclasses import dataclass, field

from game.people import Place
from game.records import History, Record


@dataclass(eq=False)
class Throw(Record):
    """A roll made at the table, stored before anyone sees it."""

    number: int
    purpose: str
    faces: tuple[int, ...]
    asked_by: int
    at: int


@dataclass(eq=False)
class Table(Record):
    id: int
    chat_id: int
    topic_id: int
    throw_count: int = 0
    wake_at: int | None = None

    throws: History[Throw] = field(init=False, default_factory=History)

    @property
    def place(self) -> Place:
        return Place(self.chat_id, self.topic_id)

    def record_throw(self, purpose: str, faces: tuple[int, ...], asked_by: int, now: int) -> Throw:
        self.throw_count += 1
        return self.throws.append(Throw(self.throw_count, purpose, faces, asked_by, now))

    def next_wake(self) -> int | None:
        return None
