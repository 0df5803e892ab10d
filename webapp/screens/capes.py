"""The GM's capes: the roster, one cape, and the dice that they are rolled with."""

from game.quest.capes.generator import FIELDS
from game.quest.capes.roster import describe_team, listed_capes, team_of
from game.quest.capes.rules import CLASS_DICE, RATING_DICE, PowerClass
from game.quest.combat.fights import current_fight
from game.quest.state.quest import Quest
from webapp.screen import Context, Screen, Tab, Visit

_SHIELD = "M12 3 4 6v6c0 4 3 7.5 8 9 5-1.5 8-5 8-9V6zM13 8l-3 4h4l-3 4"


async def roster(visit: Visit[Quest]) -> Context:
    quest = visit.root
    latest = quest.capes.get(max(quest.capes, default=0))
    team = team_of(quest, latest.team_id) if latest else []
    if not any(kept.cape.secondary_roll for kept in team):
        team = []  # written by hand, so it is no roll to show
    others = (kept for kept in listed_capes(quest) if kept not in team)
    return {"team": team, "capes": visit.page_of(others)}


async def cape(visit: Visit[Quest]) -> Context:
    kept, live = visit.root.capes.get(visit.number("id")), current_fight(visit.root)
    return {
        "kept": kept,
        "told": kept and describe_team(visit.root, [kept]),
        "fighting": kept and live and live.fight.begun and live.fight.find(kept.id),
        "fields": FIELDS,
    }


async def cape_settings(visit: Visit[Quest]) -> Context:
    return {"dice": {"class": CLASS_DICE, "rating": RATING_DICE}, "classes": list(PowerClass)}


SCREENS = (
    Screen("roster", roster, Tab(60, _SHIELD), gm_only=True),
    Screen("cape", cape, "roster", gm_only=True),
    Screen("cape_settings", cape_settings, "roster", gm_only=True),
)
