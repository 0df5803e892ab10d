"""What a table keeps."""

from dataclasses import dataclass, field
from operator import attrgetter

from game.people import Person, Place
from game.records import History, Record, Records


@dataclass(eq=False)
class Throw(Record):
    """A roll made at the table, stored before anyone sees it."""

    number: int
    purpose: str
    faces: tuple[int, ...]
    asked_by: int
    at: int
    secret: bool = False


@dataclass(eq=False)
class Seat(Record):
    user_id: int
    name: str
    taken_at: int


@dataclass(eq=False)
class Document(Record):
    """The state of one ruleset, as JSON."""

    ruleset: str
    version: int
    body: str
    wake_at: int | None = None


@dataclass(eq=False)
class Step(Record):
    """An action that can be undone, with the document as it was before."""

    id: int
    ruleset: str
    version: int
    body: str
    actor: str
    line: str
    secret: bool
    throw: int | None


@dataclass(eq=False)
class Offer(Record):
    """The buttons of one message."""

    id: int
    ruleset: str
    lines: tuple[str, ...]
    once: tuple[bool, ...]
    user_id: int | None
    """Whose private chat it went to, if not to the table."""
    spent_by: int | None = None
    """The id of the step that pressed it."""


@dataclass(eq=False)
class Table(Record):
    id: int
    chat_id: int
    topic_id: int
    throw_count: int = 0
    wake_at: int | None = None
    title: str = ""
    language: str | None = None
    gm_id: int | None = None
    last_id: int = 0

    throws: History[Throw] = field(init=False, default_factory=History)
    seats: Records[int, Seat] = field(init=False)
    documents: Records[str, Document] = field(init=False)
    steps: Records[int, Step] = field(init=False)
    offers: Records[int, Offer] = field(init=False)

    def __post_init__(self) -> None:
        self.seats = Records(attrgetter("user_id"))
        self.documents = Records(attrgetter("ruleset"))
        self.steps = Records(attrgetter("id"))
        self.offers = Records(attrgetter("id"))

    @property
    def place(self) -> Place:
        return Place(self.chat_id, self.topic_id)

    def new_id(self) -> int:
        """Steps and offers share the sequence, so an undo can tell which buttons came after its step."""
        self.last_id += 1
        return self.last_id

    def seat(self, person: Person, now: int) -> None:
        seat = self.seats.get(person.id) or self.seats.add(Seat(person.id, person.name, now))
        seat.name = person.name

    def record_throw(
        self, purpose: str, faces: tuple[int, ...], asked_by: int, now: int, secret: bool = False
    ) -> Throw:
        self.throw_count += 1
        return self.throws.append(Throw(self.throw_count, purpose, faces, asked_by, now, secret))

    def next_wake(self) -> int | None:
        return min(
            (each.wake_at for each in self.documents.values() if each.wake_at is not None), default=None
        )
