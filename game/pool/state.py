"""What a table of the dice pool keeps."""

from dataclasses import dataclass, field

from game.people import NAMELESS
from game.pool.rules import arithmetic
from game.table.roster import Member
from game.text import Refusal

MAX_TRAITS = 8
MAX_FLAGS = 8
MAX_CONDITIONS = 8
MAX_REWARDS = 9
MAX_HELPERS = 6
MAX_DICE = 40


@dataclass
class Aspect:
    name: str
    used: bool = False


@dataclass
class Trait:
    name: str
    aspects: list[Aspect] = field(default_factory=list)


@dataclass
class Six:
    rerolls: list[int] = field(default_factory=list)
    banked: bool = False
    decided: bool = False


@dataclass
class Throw:
    faces: list[int]
    sixes: list[Six]
    """One for each 6 among the faces, in order."""
    thrown_by: str = ""
    numbers: list[int] = field(default_factory=list)
    """The table's numbers for these rolls, kept so that they stay in view when the message is replaced."""

    @property
    def hits(self) -> int:
        others = sum(arithmetic.die_hits(face) for face in self.faces if face != arithmetic.SIX)
        return others + sum(
            arithmetic.die_hits(arithmetic.SIX, six.rerolls) for six in self.sixes if not six.banked
        )

    @property
    def undecided(self) -> list[Six]:
        return [six for six in self.sixes if not six.decided]


@dataclass
class Check:
    """Gathered, then thrown, then settled once its last six is decided."""

    step: int
    """New after each throw and decision, so that a stale button can be refused."""
    difficulty: int
    description: str = ""
    picks: list[str] = field(default_factory=list)
    """Names of traits, aspects and flags."""
    pool_dice: int = 0
    helper_ids: list[int] = field(default_factory=list)
    throw: Throw | None = None


@dataclass
class Character(Member):
    traits: list[Trait] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    pool: int = arithmetic.RESTED_POOL
    conditions: list[str] = field(default_factory=list)
    replacements_left: int = arithmetic.REPLACEMENTS
    rewards: int = 0
    seventh_rewards: int = 0
    check: Check | None = None

    @property
    def aspects(self) -> list[Aspect]:
        return [aspect for trait in self.traits for aspect in trait.aspects]

    def sheet_names(self) -> list[str]:
        return [each.name for each in self.traits] + [each.name for each in self.aspects] + self.flags

    def require_settled(self) -> None:
        if self.check and self.check.throw:
            raise Refusal("pool-already-thrown", name=self.name)


@dataclass
class State:
    characters: list[Character] = field(default_factory=list)
    free_extras: bool = False
    last_id: int = 0

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def helpers(self, check: Check) -> list[Character]:
        return [each for each in self.characters if each.id in check.helper_ids]

    def spare_dice(self, character: Character) -> int:
        """The pool, less what is promised to checks that are not settled yet."""
        lent = sum(character.id in each.check.helper_ids for each in self.characters if each.check)
        return character.pool - lent - (character.check.pool_dice if character.check else 0)

    def release(self, character: Character) -> None:
        """Calls off whatever the character is in the middle of."""
        character.check = None
        for each in self.characters:
            if each.check and character.id in each.check.helper_ids:
                each.check.helper_ids.remove(character.id)

    def remove(self, character: Character) -> None:
        self.release(character)
        self.characters.remove(character)

    def forget(self, user_id: int, names: set[str]) -> None:
        """An open check keeps the name of whoever threw it, and no id."""
        for check in (character.check for character in self.characters):
            if check and check.throw and check.throw.thrown_by in names:
                check.throw.thrown_by = NAMELESS
