"""A table: the game under way in one ruleset, an action's form, and everyone's sheets."""

from http import HTTPStatus
from typing import Any

from markupsafe import Markup

from game.language.names import name_in
from game.rulesets import RULESETS
from game.table import guide, moves
from game.table.board import Board
from game.table.naming import action_named
from game.table.ruleset import Action, Ruleset, Sheet
from game.table.sitting import Sitting
from game.table.state import Table
from game.text import Text
from storage.table_posts import latest_rolls
from storage.work import in_thread
from webapp.gate import Denied
from webapp.rendering import render
from webapp.screen import PAGE, Context, Screen, Tab, Visit
from webapp.table_moves import sheet_version


async def play(visit: Visit[Table]) -> Context:
    board = _board(visit, _chosen_ruleset(visit))
    is_gm = visit.person.id in board.sitting.gm_ids
    last_step = moves.last_step(visit.root, board.ruleset.name) if is_gm else None
    underway, shown = await in_thread(lambda: (board.underway(), _survey(board)))
    on_screen = {visit.t.html(prompt.words) for prompt in underway}
    latest = await latest_rolls(visit.store.database, visit.root)
    rolls = [Markup(html) for html in latest if html not in on_screen]
    latest_roll = rolls.pop(0) if latest and latest[0] not in on_screen else None
    return {
        **shown,
        "underway": underway,
        "rulesets": RULESETS,
        "last_step": last_step,
        "latest_roll": latest_roll,
        "earlier": rolls,
        **_common(board),
    }


async def act(visit: Visit[Table]) -> Context:
    """With `sheet` in the address, the form starts from that sheet's values."""
    board = _board(visit, _chosen_ruleset(visit))
    if (action := action_named(board.ruleset, visit.query.get("action", ""))) is None:
        raise Denied(HTTPStatus.NOT_FOUND, Text("app-not-found"))
    sheets = board.sitting.sheets(board.ruleset, visit.person.id) if "sheet" in visit.query else ()
    editors = [call for each in sheets if each.name == visit.query["sheet"] for call in each.editors]
    raw = next((call.values for call in editors if call.action == action.name), {})
    version = sheet_version(raw) if raw else ""
    return {**await _form(board, action, raw, is_editing=bool(raw)), "version": version}


async def fields(
    visit: Visit[Table], ruleset: Ruleset[Any], action: Action[Any], raw: dict[str, Any], is_editing: bool
) -> str:
    """The inside of a form, for what is filled in now."""
    return render(visit.t, "table_form", **await _form(_board(visit, ruleset), action, raw, is_editing))


async def sheets(visit: Visit[Table]) -> Context:
    """A member of the group needs no seat, as in the chat. One's own characters come first."""
    sitting, user_id = _sitting(visit), visit.person.id
    found = [(name, sheet) for name, each in RULESETS.items() for sheet in sitting.sheets(each, user_id)]
    return {
        "sheets": visit.page_of(sorted(found, key=lambda pair: pair[1].owner_id != user_id)),
        "zone": sitting.zone,
    }


async def _form(board: Board[Any], action: Action[Any], raw: dict[str, Any], is_editing: bool) -> Context:
    form = await in_thread(board.form, action, raw, is_editing)
    return {"form": form, "is_editing": is_editing, **_common(board)}


def _survey(board: Board[Any]) -> Context:
    open_now, ruleset, user_id = board.actions(), board.ruleset, board.person.id
    subjects = [
        (subject or Text("app-table-quick"), [each for each in actions if each in open_now])
        for subject, actions in [*guide.pages(ruleset)[1:], guide.pages(ruleset)[0]]
    ]
    every: list[Sheet] = [*board.sitting.sheets(ruleset, user_id)]
    own = [each for each in every if each.owner_id == user_id]
    return {
        "waiting": board.waiting(),
        "subjects": [(subject, actions) for subject, actions in subjects if actions],
        "own": own,
        "others": [each for each in every if each.owner_id != user_id][:PAGE],
        "making": next((each for each in open_now if "new" in each.names and not own), None),
    }


def _common(board: Board[Any]) -> Context:
    ruleset, language = board.ruleset, board.sitting.language
    return {
        "ruleset": ruleset,
        "zone": board.sitting.zone,
        "has_gm": bool(board.sitting.gm_ids),
        "title_of": lambda action: _title(name_in(language, action.names)),
        "summary_of": lambda action: guide.summary(ruleset, action),
    }


def _title(name: str) -> str:
    return name.upper() if name in ("npc", "xp", "нпс") else name.capitalize()


def _sitting(visit: Visit[Table]) -> Sitting:
    assert visit.sitting
    return visit.sitting


def _board(visit: Visit[Table], ruleset: Ruleset[Any]) -> Board[Any]:
    return Board(_sitting(visit).frozen(), ruleset, visit.person, visit.store.now)


def _chosen_ruleset(visit: Visit[Table]) -> Ruleset[Any]:
    """By default, the one that was played last."""
    steps = sorted(visit.root.steps.values(), key=lambda step: -step.id)
    names = [
        visit.query.get("ruleset", ""),
        *(step.ruleset for step in steps),
        *visit.root.documents,
        *RULESETS,
    ]
    return next(RULESETS[name] for name in names if name in RULESETS)


_DIE = "M4 4h16v16H4zM9 9h.01M15 15h.01M12 12h.01"

SCREENS = (
    Screen("play", play, Tab(5, _DIE)),
    Screen("act", act, "play"),
    Screen("sheets", sheets, Tab(10, "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3")),
)
