"""A table's character sheets, as each ruleset shows them to the one who asks."""

from game.rulesets import RULESETS
from game.table.state import Table
from storage.seats import sitting_at
from webapp.screen import Context, Screen, Tab, Visit


async def sheets(visit: Visit[Table]) -> Context:
    """A member of the group needs no seat, as in the chat. One's own characters come first."""
    sitting, user_id = await sitting_at(visit.store, visit.root), visit.person.id
    found = [(name, sheet) for name, each in RULESETS.items() for sheet in sitting.sheets(each, user_id)]
    return {"sheets": visit.page_of(sorted(found, key=lambda pair: pair[1].owner_id != user_id))}


SCREENS = (Screen("sheets", sheets, Tab(10, "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3")),)
