"""A quest's capes: finding them, and keeping their number bounded."""

from collections.abc import Sequence
from dataclasses import replace

from game.quest.capes.cape import Cape
from game.quest.capes.card import describe_cape
from game.quest.capes.generator import roll_team
from game.quest.capes.names import free_name
from game.quest.capes.rules import Recipe
from game.quest.capes.state import CapeSettings, KeptCape
from game.quest.combat.fights import current_fight
from game.quest.state.quest import Quest
from game.quest.turn import Turn
from game.text import Arg, Joined, Refusal

MAX_ROSTER = 200
MAX_UNSAVED = 150
MAX_ENDED_FIGHTS = 3


def settings_of(quest: Quest) -> CapeSettings:
    return quest.cape_settings.get(0) or CapeSettings()


def listed_capes(quest: Quest) -> list[KeptCape]:
    """The roster, then the unsaved from the newest."""
    return sorted(
        quest.capes.values(), key=lambda kept: (not kept.saved, kept.id if kept.saved else -kept.id)
    )


def cape_of(quest: Quest, cape_id: int) -> KeptCape:
    if cape_id not in quest.capes:
        raise Refusal("roster-cape-gone")
    return quest.capes[cape_id]


def team_of(quest: Quest, team_id: int) -> list[KeptCape]:
    if not (team := [kept for kept in quest.capes.values() if kept.team_id == team_id]):
        raise Refusal("roster-cape-gone")
    return sorted(team, key=lambda kept: kept.id)


def describe_team(quest: Quest, team: Sequence[KeptCape], rolls: bool = True) -> Arg:
    names = settings_of(quest).class_names
    return Joined((describe_cape(kept.cape, kept.long, names, rolls) for kept in team), "\n\n")


def keep_rolled(turn: Turn, recipe: Recipe, number: int) -> list[KeptCape]:
    quest = turn.quest
    known = [kept.cape for kept in quest.capes.values()]
    return keep_team(quest, roll_team(turn.dice, recipe, number, turn.cape_tables(quest.language), known))


def keep_team(quest: Quest, capes: Sequence[Cape]) -> list[KeptCape]:
    """Namesakes get a number, since a fight is typed by names."""
    team: list[KeptCape] = []
    for cape in capes:
        cape_id, named = quest.new_id(), replace(cape, name=free_name(quest, cape.name))
        team.append(quest.capes.add(KeptCape(cape_id, team[0].id if team else cape_id, named)))
    return team


def drop_oldest(quest: Quest) -> None:
    """Drops the oldest unsaved capes and ended fights. Capes in the current fight stay."""
    live = current_fight(quest)
    fighting = {fighter.id for fighter in live.fight.fighters} if live else set()
    spare = sorted(each.id for each in quest.capes.values() if not each.saved and each.id not in fighting)
    for cape_id in spare[: -(MAX_UNSAVED - len(fighting))]:
        quest.capes.remove(quest.capes[cape_id])
    for fight_id in sorted(each.id for each in quest.fights.values() if each.ended)[:-MAX_ENDED_FIGHTS]:
        quest.fights.remove(quest.fights[fight_id])
