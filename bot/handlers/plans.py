"""Plans and suggested options."""

import re
from collections.abc import Callable

from bot.chat.arguments import numbers, option_and_amount, option_and_text, option_number, replied_proposal
from bot.chat.offers import choice, offer
from bot.chat.request import Request, Usage
from bot.chat.router import Router
from bot.chat.typed_votes import suggestion_choices
from bot.telegram.people import is_person, person_of
from game.quest.reading.headings import named_question
from game.quest.reading.option_numbers import read_numbers
from game.quest.rules import plans
from game.quest.state.chapter import Chapter, Plan, Suggestion, Verdict
from game.quest.turn import option_of
from game.quest.wording import and_more
from game.text import Arg, Joined, Refusal, Text, lines, shorten

router = Router()


PLANS_SHOWN = 30


@router.command("plan", "план", audience="player", rank=23)
async def plan(request: Request) -> None:
    """With a number alone, the plan is the message that the command replies to."""
    option, text, is_sure = option_and_text(request.words)
    if not is_sure:
        label = Text("plan-for-option-button", option=option)
        meant = choice(label, plans.offer_plan, request.live_chapter().id, option, request.words)
        return offer(request, Text("plan-ask-option", option=option), [meant])
    if text:
        return request.play(plans.offer_plan, request.chapter_id, option, text)
    original = request.replied_to
    if not (original and original.text and original.from_user and is_person(original.from_user)):
        raise Usage
    author = person_of(original.from_user)
    if author.id == request.person.id:
        return request.play(plans.offer_plan, request.chapter_id, option, original.text)
    if not request.quest.is_gm(request.person.id):
        raise Refusal("plan-not-your-message")
    request.met.append(author)
    request.play(plans.file_plan, request.chapter_id, author.id, option, original.text)


@router.command("plans", "планы", audience="player", rank=41)
async def list_plans(request: Request) -> None:
    chapter, quest = request.live_chapter(), request.quest
    shown = _plans_asked_for(request, chapter)
    listed = [
        Text(
            "plan-listed",
            option=each.option,
            name=quest.name(each.user_id),
            grade=_grade_of(chapter, each),
            text=shorten(each.text, 200),
        )
        for each in sorted(shown, key=lambda each: each.option)[:PLANS_SHOWN]
    ]
    if not listed:
        return request.reply(lines(Text("plan-none"), Text("help-usage-plan")))
    request.reply(lines(*listed, and_more(len(listed), len(shown))))


def _grade_of(chapter: Chapter, plan: Plan) -> Arg:
    if plan.grade is not None:
        return f"+{plan.grade}%"
    return Text("roll-none" if chapter.options[plan.option].chance is None else "plan-listed-ungraded")


def _plans_asked_for(request: Request, chapter: Chapter) -> list[Plan]:
    """Those for the options named, or else all."""
    named = read_numbers(request.words)
    if not named:
        request.unused = request.words
        return list(chapter.plans.values())
    options = [option_of(chapter, each.value).number for each in named]
    if not (found := [plan for plan in chapter.plans.values() if plan.option in options]):
        raise Refusal("plan-none-for", options=Joined(options))
    return found


@router.command("grade", "оценка", "оценить", audience="gm", rank=12)
async def grade(request: Request) -> None:
    request.reaction_will_do = True
    option, bonus = option_and_amount(request.gm_words())
    request.play(plans.grade, request.chapter_id, option, bonus)


@router.command("suggest", "предложить", "предлагаю", audience="player", rank=24)
async def suggest(request: Request) -> None:
    question, text = named_question(request.words)
    if not text:
        raise Usage
    chapter = request.live_chapter()
    choices = suggestion_choices(chapter, text)
    if question is None and len(choices) > 1:
        return offer(request, Text("chapter-ask-which-question"), choices)
    request.play(plans.suggest, chapter.id, text, question)


@router.command("accept", "принять", audience="gm", rank=60)
async def accept(request: Request) -> None:
    request.play(plans.accept, request.chapter_id, *await _suggestion_and_number(request, _chance))


@router.command("merge", "объединить", audience="gm", rank=60)
async def merge(request: Request) -> None:
    request.play(plans.merge, request.chapter_id, *await _suggestion_and_number(request, option_number))


def _chance(words: str) -> int:
    return numbers(words, 1)[0]


async def _suggestion_and_number(request: Request, read: Callable[[str], int]) -> tuple[int, int]:
    """A button names its suggestion as `#id`; typed, it is the one replied to, or else the oldest."""
    request.require_gm()
    if named := re.match(r"#([0-9]{1,9}) (.*)", request.words, re.DOTALL):
        return int(named[1]), read(named[2])
    number = read(request.words)
    if isinstance(replied := await replied_proposal(request), Suggestion):
        return replied.id, number
    for suggestion in request.live_chapter().suggestions.values():
        if suggestion.verdict is Verdict.WAITING:
            return suggestion.id, number
    raise Refusal("plan-no-suggestions")
