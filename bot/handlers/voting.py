"""Voting, by command or by a reply to the card."""

from bot.arguments import named_person, number_and_text, numbers
from bot.buttons import Data
from bot.registry import chat_command, on_data
from bot.request import Request, Usage
from game.quest.reading.votes import read_typed_vote
from game.quest.rules import closing, rerolls, voting
from game.text import Joined, Text, fold, lines, shorten

_NOTHING = ("0", "-", "—", "нет", "снять", "отмена", "none", "clear")
_MOST_IN_A_BUTTON = 8


@chat_command("vote", "голос", "голосую", "голосовать", audience="player", rank=20)
async def vote(request: Request) -> None:
    if not request.words:
        return _offer_options(request)
    if fold(request.words) in _NOTHING:
        picks: tuple[int, ...] = ()
    elif (typed := read_typed_vote(request.words)) and typed.sure:
        picks = typed.numbers
    else:
        picks = numbers(request.words)
    _cast(request, picks)


@on_data("v")
async def reply_to_card(request: Request, data: Data) -> None:
    await request.follow(data)
    if (typed := read_typed_vote(request.words)) is None:
        return None
    if typed.sure:
        return _cast(request, typed.numbers)
    chapter = request.quest.chapters.get(request.chapter_id)
    if chapter and chapter.live:
        picks = [number for number in typed.numbers if number in chapter.options][:_MOST_IN_A_BUTTON]
        line = " ".join(["vote", *map(str, picks)])
        confirm = request.buttons.run(Text("vote-count-it-button", picks=Joined(picks)), line)
        request.reply(Text("vote-unsure"), [[confirm]] if picks else None)


@chat_command("close", "закрыть", audience="gm", rank=13)
async def close(request: Request) -> None:
    request.play(closing.close, request.chapter_id)


@chat_command("reopen", "открыть", audience="gm")
async def reopen(request: Request) -> None:
    request.play(closing.reopen, request.chapter_id)


@chat_command("void", "аннулировать", audience="gm")
async def void(request: Request) -> None:
    """A number is an option's roll; a person, their ballot."""
    quest = request.require_gm()
    if request.words[:1].isdecimal():
        option, reason = number_and_text(request.words)
        if not reason:
            raise Usage
        return request.play(rerolls.void_roll, quest.rolled_id or 0, option, reason)
    person, reason = await named_person(request, request.words)
    request.play(voting.void_ballot, request.chapter_id, person.id, reason)


def _cast(request: Request, picks: tuple[int, ...]) -> None:
    request.acknowledge(request.act(voting.set_ballot, request.chapter_id, picks) or "")


def _offer_options(request: Request) -> None:
    """In private too, which is where a secret ballot can be typed."""
    chapter, buttons = request.live_chapter(), request.buttons
    options = [
        [buttons.play(f"{each.number}. {shorten(each.text, 20)}", voting.toggle, chapter.id, each.number)]
        for each in chapter.contenders
    ]
    own = voting.own_ballot(chapter, request.person.id) if request.place.is_private else None
    request.reply(lines(own, Text("help-usage-vote")), options if request.place.is_private else None)
