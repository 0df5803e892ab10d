"""Moving in: a table of balances with a preview, the claims to them, or a whole quest from its JSON."""

import asyncio
import json
from difflib import get_close_matches

from bot.arguments import attached_file
from bot.buttons import rows_of, styled
from bot.exports.importing import MAX_JSON, import_quest
from bot.exports.parsing import looks_like_json
from bot.files.balances import read_balances_file
from bot.registry import chat_command
from bot.request import Request, Usage
from bot.senders import replied_to
from bot.views.draft import maybe_cut
from game.quest.reading.balances import Balances
from game.quest.reading.cells import MAX_NICKNAME
from game.quest.rules import claims
from game.quest.rules.arrival import require_room
from game.quest.state.moving import WaitingBalance, fingerprint
from game.quest.wording import some
from game.text import Joined, Refusal, Text, fold, lines, shorten
from storage import memos
from storage.posts import Keyboard

ROWS_SHOWN = 25
WARNINGS_SHOWN = 8
NICKNAMES_SHOWN = 60
NICKNAME_BUTTONS = 20
PREVIEW_KEPT = 24 * 3600


@chat_command("import", "импорт", audience="gm", rank=80)
async def import_(request: Request) -> None:
    if request.pressed:
        return await _answer_preview(request)
    # Nobody else may make the bot download a file.
    is_admin = await request.is_admin()
    if not is_admin and request.found and not request.found.ended:
        request.require_gm()
    elif not is_admin and not request.place.is_private:
        raise Refusal("import-admins-only")
    data = await _content(request)
    if looks_like_json(data):
        require_room(request.place.is_private, is_admin, request.found)
        await import_quest(request.store, data, request.place, request.person)
        return request.stage()
    if request.require_gm().ended:
        raise Refusal("quest-is-over")
    _preview(request, await asyncio.to_thread(read_balances_file, data))


@chat_command("claim", "этоя", "это_я", audience="player", rank=47)
async def claim(request: Request) -> None:
    quest, nickname = request.quest, shorten(request.words, MAX_NICKNAME)
    waiting = claims.unclaimed(quest)
    if nickname:
        key = fingerprint(nickname)
        if balance := next((each for each in quest.waiting_balances.values() if each.key == key), None):
            return request.play(claims.claim_balance, balance.id)
    if not waiting:
        raise Refusal("balances-none-waiting")
    if not nickname:
        names = some([each.nickname for each in waiting[:NICKNAMES_SHOWN]], NICKNAMES_SHOWN, len(waiting))
        request.reply(Text("balances-waiting", names=names), _claim_buttons(request, waiting))
        return request.act(claims.show_claims) if quest.is_gm(request.person.id) else None
    folded = {fold(each.nickname): each for each in waiting}
    if not (similar := await asyncio.to_thread(get_close_matches, fold(nickname), folded)):
        raise Refusal("balances-unknown", nickname=nickname)
    keyboard = _claim_buttons(request, [folded[name] for name in similar])
    request.reply(Text("balances-did-you-mean", nickname=nickname), keyboard)


async def _content(request: Request) -> bytes:
    """The file or the lines that came with the command, or else those of the message that it replies to."""
    source, words = request.message, request.words
    if ((source and source.document) or not words) and (file := await attached_file(request, MAX_JSON)):
        return file[1]
    if source and not words and (source := replied_to(source)):
        words = "" if source.from_user and source.from_user.is_bot else source.text or ""
    if not (source and words):
        raise Usage
    if maybe_cut(source.text or ""):
        raise Refusal("balances-cut")
    return words.encode(errors="replace")


def _preview(request: Request, reading: Balances) -> None:
    """The rows wait in a memo that is named after the message, so a button imports what it stands under."""
    rows, warnings = reading.rows, claims.namesakes(request.quest, reading.rows) + reading.warnings
    token = request.message.message_id if request.message else 0
    kept = json.dumps(rows, ensure_ascii=False)
    request.stage(memos.keep(_memo_key(request, str(token)), kept, request.store.now + PREVIEW_KEPT))
    words = lines(
        Text("balances-preview"),
        *(f"{nickname} — {amount}%" for nickname, amount in rows[:ROWS_SHOWN]),
        Text("quest-and-more", count=len(rows) - ROWS_SHOWN) if len(rows) > ROWS_SHOWN else None,
        "",
        Text("balances-read", count=len(rows), total=sum(amount for _, amount in rows)),
        claims.changes(request.quest, rows),
        *(Joined(["⚠️", warning], " ") for warning in warnings[:WARNINGS_SHOWN]),
        Text("quest-and-more", count=len(warnings) - WARNINGS_SHOWN) if warnings[WARNINGS_SHOWN:] else None,
    )
    confirm = request.buttons.run(Text("balances-import-button"), f"import yes {token}")
    cancel = request.buttons.run(Text("balances-cancel-button"), f"import no {token}")
    request.reply(words, [[styled(confirm, "success"), cancel]])


async def _answer_preview(request: Request) -> None:
    request.require_gm()
    verdict, _, token = request.words.partition(" ")
    if (kept := await memos.recall(request.store.database, key := _memo_key(request, token))) is None:
        raise Refusal("balances-expired")
    if verdict == "yes":
        request.play(claims.import_balances, [(nickname, amount) for nickname, amount in json.loads(kept)])
    else:
        request.show(Text("balances-cancelled"))
    request.stage(memos.drop(key))
    if verdict == "yes" and request.place.is_private:
        waiting = len(claims.unclaimed(request.quest))
        request.show(Text("balances-imported", waiting=waiting, number=request.quest.next_number))


def _memo_key(request: Request, token: str) -> str:
    return f"import:{request.quest.id}:{request.place.chat_id}:{token}"


def _claim_buttons(request: Request, balances: list[WaitingBalance]) -> Keyboard:
    buttons = [
        request.buttons.play(shorten(each.nickname, 24), claims.claim_balance, each.id)
        for each in balances[:NICKNAME_BUTTONS]
    ]
    return rows_of(buttons, 2)
