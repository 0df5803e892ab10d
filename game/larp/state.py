"""What a game keeps. Every id comes from one counter, so `#12` names one thing for ever."""

from dataclasses import dataclass, field
from typing import TypeAlias

from game.larp.rules.terms import Charm, Good, Kind, Rank, Role, Skill, Timer, Wound
from game.people import NAMELESS
from game.table.scene import Scene


@dataclass
class Item:
    """A stack of things that are alike."""

    id: int
    name: str
    count: int = 1
    kind: Kind = Kind.PLAIN
    charm: Charm | None = None
    effect: str = ""
    art: bool = False
    value: int | None = None
    """Set when a work of art is appraised and marked."""


@dataclass
class Recipe:
    name: str
    components: dict[Good, int]
    effect: str


@dataclass
class Project:
    """A magic item or a work of art that waits for its roll before a GM."""

    id: int
    name: str
    art: bool
    idea: Good | None


@dataclass
class Bonds:
    tried_skill: bool = False
    noticed: bool = False


@dataclass
class Torture:
    id: int
    torturer: int
    began: int
    failures: int = 0


@dataclass
class Robbery:
    robber: int
    search: int | None = None
    """The id of the search that the victim has yet to answer."""


@dataclass
class Defeat:
    fight: int
    winners: list[int]


@dataclass
class Character:
    id: int
    name: str
    owner_id: int | None = None
    certified: bool = False
    rank: Rank = Rank.MORTAL
    stickers: int = 0
    applied: list[int] = field(default_factory=list)
    points: int = 0
    combat_bonus: int = 0
    skills: list[Skill] = field(default_factory=list)
    success_faces: dict[Skill, list[int]] = field(default_factory=dict)
    goods: dict[Good, int] = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)
    diary: list[str] = field(default_factory=list)
    location: str = ""

    wound: Wound = Wound.NONE
    unconscious: bool = False
    dead: bool = False
    paid_charon: bool = False
    timers: dict[Timer, int] = field(default_factory=dict)
    bonds: Bonds | None = None
    torture: Torture | None = None
    made_up: bool = False
    robbery: Robbery | None = None
    robbed_by: list[int] = field(default_factory=list)
    defeat: Defeat | None = None
    bleeding_question: int | None = None
    next_stab_at: int = 0
    """Set after a miss, so that sending the line again is not a second roll."""
    sixes: int = 0
    plantain_ripe: bool = False
    project: Project | None = None

    # These start afresh with each cycle.
    awarded: int = 0
    brews: int = 0
    crafts: int = 0
    crafted: list[str] = field(default_factory=list)

    @property
    def has_die(self) -> bool:
        return self.rank in (Rank.MORTAL, Rank.HELPER)

    @property
    def senseless(self) -> bool:
        return self.unconscious or Timer.STUNNED in self.timers

    def beaten_by(self, winner: "Character") -> bool:
        return self.defeat is not None and winner.id in self.defeat.winners

    def charms(self, charm: Charm) -> int:
        return sum(item.count for item in self.items if item.charm is charm)


@dataclass
class Side:
    members: list[int]
    """The principal first."""
    ready: bool = False
    invited: list[int] | None = None
    """`None` until help is called; empty if anyone may come."""


@dataclass
class Fight:
    id: int
    sides: tuple[Side, Side]
    """The challenger's, then the defender's."""
    tried: list[Skill] = field(default_factory=list)


@dataclass
class Debate:
    """A philosophical battle. It holds the stakes until it ends."""

    id: int
    philosophers: tuple[int, int]
    stakes: list[Good]
    fight: int | None = None
    """The challenge that its initiator wants to talk their way out of."""
    rounds: int = 0
    wins: tuple[int, int] = (0, 0)


@dataclass
class Army:
    name: str
    general: int | None
    track: str
    size: int
    members: list[int] = field(default_factory=list)
    """The dancers who have a passport here."""


@dataclass
class Contingent:
    army: str
    standing: int
    dancers: list[int]
    """Those with a passport who are still on the field."""
    turns: int = 0


@dataclass
class Host:
    """One side of a mass battle: its main army and any flanks, in the order of their turns."""

    main: str
    contingents: list[Contingent]
    next: int = 0


@dataclass
class Battle:
    id: int
    hosts: tuple[Host, Host]
    territory: str | None
    """A mock battle has none."""
    accepted: bool = False
    turns: int = 0
    winner: int | None = None

    @property
    def contingents(self) -> list[Contingent]:
        return [part for host in self.hosts for part in host.contingents]


@dataclass
class Official:
    name: str
    roles: list[Role] = field(default_factory=list)


@dataclass
class Larp:
    characters: dict[int, Character] = field(default_factory=dict)
    staff: dict[int, Official] = field(default_factory=dict)
    cycle: int = 0
    cycle_began: int = 0
    cycle_minutes: int | None = None
    recipes: dict[str, Recipe] = field(default_factory=dict)
    prompts: dict[Good, list[str]] = field(default_factory=dict)
    fights: list[Fight] = field(default_factory=list)
    debates: list[Debate] = field(default_factory=list)
    armies: dict[str, Army] = field(default_factory=dict)
    battles: list[Battle] = field(default_factory=list)
    territories: dict[str, str] = field(default_factory=dict)
    last_id: int = 0
    zone: str = "UTC"
    """A copy of the table's time zone: sheets show times, but are drawn without a scene."""

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def fight_of(self, character: Character) -> Fight | None:
        return next((f for f in self.fights if any(character.id in side.members for side in f.sides)), None)

    def debate_of(self, character: Character) -> Debate | None:
        return next((debate for debate in self.debates if character.id in debate.philosophers), None)

    def battle_of(self, army: Army) -> Battle | None:
        for battle in self.battles:
            if any(part.army == army.name for part in battle.contingents):
                return battle
        return None

    def has_role(self, user_id: int, role: Role) -> bool:
        return user_id in self.staff and role in self.staff[user_id].roles

    def may_read(self, character: Character, user_id: int, is_gm: bool) -> bool:
        """The whole passport, with its skills and goods."""
        return is_gm or character.owner_id == user_id or self.has_role(user_id, Role.REGIONAL)

    def forget(self, user_id: int, names: set[str]) -> None:
        if user_id in self.staff:
            self.staff[user_id].name = NAMELESS


Play: TypeAlias = Scene[Larp]
