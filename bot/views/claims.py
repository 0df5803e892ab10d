"""A player's claim to a waiting balance, with the GM's buttons."""

from bot.services import Services
from bot.views.buttons import Buttons, styled
from game.quest.rules import claims
from game.quest.state.quest import Quest
from game.text import Text
from locales import Translator
from storage.posts import View


def claim_panel(services: Services, quest: Quest, claim_id: int) -> View:
    t = Translator(quest.language)
    if (claim := quest.claims.get(claim_id)) is None:
        return View(t("balances-claim-over"))
    balance, buttons = quest.waiting_balances[claim.balance_id], Buttons(t, quest)
    confirm = buttons.play(Text("balances-confirm-button"), claims.confirm_claim, claim.id)
    decline = buttons.play(Text("balances-decline-button"), claims.decline_claim, claim.id)
    name = quest.name(claim.user_id)
    words = t("balances-claim", name=name, nickname=balance.nickname, amount=balance.amount)
    return View(words, [[styled(confirm, "success"), decline]])
