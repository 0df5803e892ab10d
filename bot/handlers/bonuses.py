"""Bonus percentages."""

import heapq
import re
from contextlib import suppress

from bot.chat.arguments import first_word, named_people, option_and_amount, option_number
from bot.chat.offers import choice, offer
from bot.chat.request import Request
from bot.chat.router import Router
from game.people import Person
from game.quest.guards import Answer
from game.quest.rules import bonuses, claims, rerolls, voting
from game.quest.state.chapter import Chapter, Reroll, RerollKind, RerollStage, Stage
from game.quest.state.players import Player
from game.quest.state.quest import Quest
from game.quest.turn import Turn
from game.quest.wording import item_name, some, some_lines
from game.text import Arg, Joined, Refusal, Text, lines, shorten

router = Router()


STANDINGS_SHOWN = 50
_BACK = ("back", "назад", "забрать", "отмена", "0")


@router.command("bonus", "бонус", audience="player", rank=21)
async def bonus(request: Request) -> None:
    word, rest = first_word(request.words)
    if word in _BACK:
        if len(re.findall("[0-9]+", rest)) > 1:
            return _confirm(
                request,
                request.play_silently(bonuses.take_back, request.chapter_id, *option_and_amount(rest)),
            )
        return _take_back(request, option_number(rest) if rest else None)
    option, amount = option_and_amount(request.words)
    rolled, live = request.quest.rolled, _live_chapter(request)
    reroll = rerolls.pending_on(rolled, option) if rolled else None
    if not (rolled and reroll) or (live and not _is_open_pool(reroll)):
        answer = request.play_silently(bonuses.pledge, request.chapter_id, option, amount)
        return _confirm(request, answer, request.live_chapter().options[option].total_chance)
    if not (live and _takes_pledges(live, option)):
        return _confirm(
            request, request.play_silently(rerolls.chip_in, rolled.id, reroll.id, amount), reroll.chance
        )
    choices = [
        choice(_label(rolled, option), rerolls.chip_in, rolled.id, reroll.id, amount),
        choice(_label(live, option), bonuses.pledge, live.id, option, amount),
    ]
    offer(request, Text("bonus-ask-where", amount=amount), choices)


def _confirm(request: Request, answer: Answer, chance: int = 0) -> None:
    """The card shows the new chance, so a reaction will do, unless bonuses are going to waste."""
    if bonuses.waste_warning(chance) and not request.hushed:
        request.toast_or_reply(answer or "")
    else:
        request.react(answer or "")


def _take_back(request: Request, option: int | None) -> None:
    rolled, live, user_id = request.quest.rolled, _live_chapter(request), request.person.id
    pools = [each for each in rolled.rerolls.values() if _is_open_pool(each)] if rolled else []
    own = [
        pool
        for pool in pools
        if rolled and option in (None, pool.option) and (pool.option, pool.id, user_id) in rolled.pledges
    ]
    if pools and not (own or live):
        raise Refusal("bonus-nothing-pledged", balance=_player(request.quest, request.person).balance)
    if not (rolled and own):
        return _confirm(request, request.play_silently(bonuses.take_back, request.chapter_id, option))
    if live and _can_take_back(live, user_id, option):
        choices = [
            [choice(_label(rolled, pool.option), rerolls.chip_out, rolled.id, pool.id)] for pool in own
        ]
        label = Text("bonus-chapter-button", number=live.number)
        choices.append([choice(label, bonuses.take_back, live.id, option)])
        return offer(request, Text("bonus-ask-from-where"), *choices, all_label=Text("bonus-all-button"))

    def chip_out_of_each(turn: Turn) -> Answer:
        return lines(*(rerolls.chip_out(turn, rolled.id, pool.id) for pool in own))

    _confirm(request, request.play_silently(chip_out_of_each))


def _live_chapter(request: Request) -> Chapter | None:
    chapter = request.quest.chapters.get(request.chapter_id)
    return chapter if chapter and chapter.live else None


def _is_open_pool(reroll: Reroll) -> bool:
    return reroll.kind is RerollKind.POOL and reroll.stage is RerollStage.OPEN


def _takes_pledges(chapter: Chapter, option: int) -> bool:
    with suppress(Refusal):
        bonuses.rollable(chapter, option)
        return True
    return False


def _can_take_back(chapter: Chapter, user_id: int, option: int | None) -> bool:
    numbers = chapter.options if option is None else [option]
    return chapter.stage is Stage.OPEN and any((number, 0, user_id) in chapter.pledges for number in numbers)


def _label(chapter: Chapter, option: int) -> Text:
    text = shorten(chapter.options[option].text, 20)
    return Text(
        "bonus-option-button", reroll=not chapter.live, number=chapter.number, option=option, text=text
    )


@router.command("balance", "баланс", audience="player", rank=22)
async def balance(request: Request) -> None:
    people, request.unused = await named_people(request, request.words, by_reply=False)
    told = [_balance_of(request, person) for person in people[:STANDINGS_SHOWN] or [request.person]]
    request.toast_or_reply(lines(*told))


def _balance_of(request: Request, person: Person) -> Arg:
    """Of another player, a GM sees all but what would give a hidden vote away, and others the standings."""
    quest = request.quest
    chapter = quest.chapter if quest.chapter and quest.chapter.live else None
    is_own, player = person.id == request.person.id, _player(quest, person)
    if not is_own and person.id not in quest.players:
        return Text("bonus-not-a-player", name=f"@{person.username}" if person.username else person.name)
    if not (is_own or quest.is_gm(request.person.id)):
        return _standing(player)
    pledges = [
        Text("bonus-own-pledge", option=number, amount=pledge.amount)
        for number in (chapter.options if chapter and (is_own or quest.shows_voters(chapter)) else ())
        if chapter and (pledge := chapter.pledges.get((number, 0, player.user_id)))
    ]
    owned = [item_name(item) for item in quest.items_of(player.user_id)]
    unseen = request.pressed or request.place.is_private
    may_claim = is_own and not player.awarded and bool(claims.unclaimed(quest))
    return lines(
        Text("bonus-balance", balance=player.balance) if is_own else _standing(player),
        Text("bonus-reserved", amount=player.reserved) if player.reserved else None,
        Text("balances-may-claim") if may_claim else None,
        Joined(pledges) if pledges else None,
        Text("item-owned", items=some(owned, 10)) if owned else None,
        voting.own_ballot(chapter, player.user_id) if is_own and unseen and chapter else None,
    )


def _player(quest: Quest, person: Person) -> Player:
    return quest.players.get(person.id) or Player(person.id, person.name)


def _standing(player: Player) -> Text:
    return Text("bonus-standing", name=player.name, balance=player.balance, awarded=player.awarded)


@router.command("standings", "рейтинг", "балансы", audience="player", rank=40, takes_words=False)
async def standings(request: Request) -> None:
    players = [player for player in request.quest.players.values() if player.awarded]
    top = heapq.nlargest(STANDINGS_SHOWN, players, key=lambda player: (player.balance, player.awarded))
    rows = [_standing(player) for player in top]
    listed = some_lines(rows, STANDINGS_SHOWN, len(players))
    request.reply(lines(Text("bonus-standings"), *listed) if rows else Text("bonus-no-standings"))
