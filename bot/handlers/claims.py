"""A player asks for the bonuses that wait under their old nickname."""

import asyncio
from difflib import get_close_matches

from bot.chat.request import Request
from bot.chat.router import Router
from bot.views.buttons import rows_of
from game.quest.reading.cells import MAX_NICKNAME
from game.quest.rules import claims
from game.quest.state.balances import WaitingBalance, fingerprint
from game.quest.wording import some
from game.text import Refusal, Text, fold, shorten
from storage.posts import Keyboard

router = Router()


NICKNAMES_SHOWN = 60
NICKNAME_BUTTONS = 20


@router.command("claim", "этоя", "это_я", audience="player", rank=47)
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
        return request.play_silently(claims.show_claims) if quest.is_gm(request.person.id) else None
    folded = {fold(each.nickname): each for each in waiting}
    if not (similar := await asyncio.to_thread(get_close_matches, fold(nickname), folded)):
        raise Refusal("balances-unknown", nickname=nickname)
    keyboard = _claim_buttons(request, [folded[name] for name in similar])
    request.reply(Text("balances-did-you-mean", nickname=nickname), keyboard)


def _claim_buttons(request: Request, balances: list[WaitingBalance]) -> Keyboard:
    buttons = [
        request.buttons.play(shorten(each.nickname, 24), claims.claim_balance, each.id)
        for each in balances[:NICKNAME_BUTTONS]
    ]
    return rows_of(buttons, 2)
