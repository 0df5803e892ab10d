"""Phrases about the quest's state that the chat, the Mini App and the exports share."""

import re
from collections.abc import Sequence
from itertools import islice

from game.prose import Prose
from game.quest.state.chapter import (
    Chapter,
    Option,
    Plan,
    Pledge,
    Poll,
    Purpose,
    Roll,
    Source,
    Stage,
    Suggestion,
    Verdict,
)
from game.quest.state.players import FollowUp, Item, ItemKind, LogEntry
from game.quest.state.quest import Quest
from game.quest.state.questions import Question
from game.text import Arg, Joined, Text, lines, shorten

BALLOTS_SEARCHED = 300
PLEDGES_SEARCHED = 100
PLANS_IN_NOTES = 5
CONTRIBUTORS_SHOWN = 15


def chance_of(chance: int | None) -> Arg:
    return Text("roll-none") if chance is None else f"{chance}%"


def signed(amount: int) -> str:
    return f"{amount:+}%".replace("-", "−")


def arithmetic(option: Option) -> Arg:
    """`80% (50 + 20 plan + 10 bonuses)`."""
    if option.chance is None or option.chance == option.total_chance:
        return chance_of(option.chance)
    terms: list[Arg] = [option.chance]
    if option.plan_bonus:
        terms.append(Text("roll-plan-term", amount=option.plan_bonus))
    if option.pledged:
        terms.append(Text("roll-bonus-term", amount=option.pledged))
    return Text("roll-arithmetic", total=option.total_chance, terms=Joined(terms, " + "))


def heading(chapter: Chapter) -> Arg:
    if chapter.is_post and not chapter.number:
        return chapter.title or Text("chapter-untitled")
    return chapter.title or Text("chapter-heading", number=chapter.number)


def listed_heading(chapter: Chapter) -> Arg:
    """With its number, unless the title says that."""
    number = str(chapter.number)
    if not (chapter.title and chapter.number) or number in re.findall("[0-9]+", chapter.title):
        return heading(chapter)
    return f"{number}. {chapter.title}"


def without_title(story: Prose, title: str) -> Prose:
    """For where the title is shown already."""
    line = story.first_line().text
    return story.cut(len(line)).strip() if title and line.strip("#= ") == title else story


def question_title(question: Question, number: int) -> Arg:
    return question.title or Text("chapter-question", number=number)


def question_name(poll: Poll) -> Arg:
    """Short and in quotes, for the middle of a sentence."""
    if not poll.question.title:
        return question_title(poll.question, poll.number)
    return Text("reading-quote", words=shorten(poll.question.title, 30))


def question_list(chapter: Chapter) -> Arg:
    return Joined((Joined([poll.number, question_name(poll)], " — ") for poll in chapter.polls), "; ")


def how_to_vote(question: Question, size: int) -> Arg:
    """For a question with `size` options."""
    if not size:
        return Text("card-write-ins-only" if question.write_in else "card-no-options")
    pick, marks = min(question.pick, size), min(question.marks, size)
    how = Text("card-choose", count=pick)
    if marks != pick:
        how = Text("card-approval", marks=marks, pick=pick, unlimited=marks == size)
    return Text("card-or-write-in", how=how) if question.write_in else how


def instruction(chapter: Chapter, poll: Poll) -> Arg | None:
    """What a player is to do in this question now."""
    if chapter.stage is not Stage.OPEN:
        return None
    if chapter.in_runoff:
        return Text("card-runoff", count=poll.places) if poll.places else None
    return how_to_vote(poll.question, len(poll.contenders))


def option_words(option: Option) -> Prose:
    return option.formatted or Prose(option.text)


def item_name(item: Item) -> Arg:
    return item.name if item.kind is ItemKind.CUSTOM else Text("item-name", kind=item.kind)


def some(parts: Sequence[Arg], limit: int, total: int | None = None) -> Joined:
    """The first few, and how many more there are."""
    shown = parts[:limit]
    more = and_more(len(shown), total or len(parts))
    return Joined([Joined(shown), more], " ") if more else Joined(shown)


def some_lines(parts: Sequence[Arg], limit: int, total: int | None = None) -> list[Arg | None]:
    """As `some`, for `lines`."""
    shown = parts[:limit]
    return [*shown, and_more(len(shown), total or len(parts))]


def and_more(shown: int, total: int) -> Text | None:
    return Text("quest-and-more", count=total - shown) if total > shown else None


def contributors(quest: Quest, pledges: Sequence[Pledge]) -> Arg | None:
    names = _with_amounts(quest, _largest(pledges))
    return Text("roll-contributors", names=some(names, CONTRIBUTORS_SHOWN, len(pledges))) if names else None


def latest_contributors(quest: Quest, chapter: Chapter) -> dict[int, Arg]:
    """By option. The latest pledges are named and the rest summed; an option with none of them names one."""
    found: dict[int, list[Pledge]] = {}
    backed = {number for number, option in chapter.options.items() if option.pledged}
    for searched, pledge in enumerate(chapter.pledges.newest_first()):
        if searched >= PLEDGES_SEARCHED and found.keys() >= backed:
            break
        is_wanted = searched < PLEDGES_SEARCHED or pledge.option not in found
        if is_wanted and not pledge.reroll_id:
            found.setdefault(pledge.option, []).insert(0, pledge)
    told: dict[int, Arg] = {}
    for number, pledges in found.items():
        named = _largest(pledges)
        rest = chapter.options[number].pledged - sum(pledge.amount for pledge in named)
        others = [Text("roll-other-contributors", amount=rest)] if rest > 0 else []
        told[number] = Text("roll-contributors", names=Joined([*_with_amounts(quest, named), *others]))
    return told


def _largest(pledges: Sequence[Pledge]) -> list[Pledge]:
    return sorted(pledges, key=lambda pledge: -pledge.amount)[:CONTRIBUTORS_SHOWN]


def _with_amounts(quest: Quest, pledges: Sequence[Pledge]) -> list[str]:
    return [f"{shorten(quest.name(pledge.user_id), 32)} +{pledge.amount}" for pledge in pledges]


def latest_voters(quest: Quest, chapter: Chapter, limit: int) -> dict[int, list[str]]:
    """A few names for each option. Only the latest ballots are searched, so any turnout costs the same."""
    names: dict[int, list[str]] = {number: [] for number in chapter.options}
    wanted = (
        sum(min(chapter.tally(each), limit) for each in chapter.listed) if quest.shows_voters(chapter) else 0
    )
    for ballot in islice(chapter.ballots.newest_first(), BALLOTS_SEARCHED):
        if wanted <= 0:
            break
        for pick in ballot.picks if ballot.round == chapter.round else ():
            if len(names[pick]) < limit:
                names[pick].insert(0, quest.name(ballot.user_id))
                wanted -= 1
    return names


def roll_line(chapter: Chapter, roll: Roll) -> Arg:
    """One roll on one line, with no formatting."""
    option = f"{roll.option}. {shorten(chapter.options[roll.option].text, 60)}"
    outcome, face = Text("roll-outcome", outcome=roll.outcome or ""), roll.face or 0
    if roll.purpose is Purpose.TIE:
        line = Text(
            "roll-line-tie", among=Joined(roll.among), sides=len(roll.among), face=face, option=option
        )
    elif roll.source is Source.ITEM:
        line = Text("roll-line-item", option=option, outcome=outcome)
    else:
        line = Text("roll-line", option=option, face=face, chance=roll.chance or 0, outcome=outcome)
    marks = [
        Text("roll-mark-reroll") if roll.purpose is Purpose.REROLL else None,
        Text("roll-mark-manual") if roll.source is Source.MANUAL else None,
        Text("roll-mark-voided") if roll.voided is not None else None,
    ]
    return Joined([line, *filter(None, marks)], " ")


def roll_list(chapter: Chapter, follow_ups: Sequence[FollowUp] = ()) -> Joined:
    """What the rulebook's author pastes under the next chapter."""
    return lines(
        Text("roll-list-title", number=chapter.number),
        *(roll_line(chapter, roll) for roll in chapter.rolls.values()),
        *map(_follow_up_line, follow_ups),
    )


def writing_notes(quest: Quest, chapter: Chapter) -> Joined:
    """What the next chapter is written from, besides the rolls: each winner in full, with its plans."""
    told: list[Arg] = []
    for option in chapter.winners:
        told += [
            "",
            Text("roll-notes-option", option=option.number, text=option.text, chance=arithmetic(option)),
        ]
        plans = sorted(
            (each for each in chapter.plans.values() if each.option == option.number), key=_by_grade
        )
        for plan in plans[:PLANS_IN_NOTES]:
            grade = "—" if plan.grade is None else f"+{plan.grade}%"
            told.append(Text("roll-notes-plan", name=quest.name(plan.user_id), grade=grade, text=plan.text))
    return lines(*told)


def verdict_on(chapter: Chapter, suggestion: Suggestion) -> Text:
    if suggestion.verdict is Verdict.WAITING and not chapter.live:
        return Text("plan-suggestion-lapsed")
    return Text("plan-verdict", verdict=suggestion.verdict, option=suggestion.option or 0)


def _by_grade(plan: Plan) -> int:
    return -(plan.grade or 0)


def _follow_up_line(follow_up: FollowUp) -> Arg:
    """With its target and its verdict, if it had any."""
    rolled: Arg = f"{follow_up.expression} = {', '.join(map(str, follow_up.totals))}"
    if follow_up.outcomes:
        verdicts = Joined(Text("roll-outcome", outcome=each) for each in follow_up.outcomes)
        rolled = Text("roll-follow-up", rolled=rolled, target=follow_up.target, verdicts=verdicts)
    return Joined([*filter(None, [follow_up.purpose]), rolled], ": ")


def log_line(quest: Quest, entry: LogEntry) -> Arg:
    action = Text(f"log-{entry.action}")
    who = quest.name(entry.gm_id) if entry.gm_id in quest.players else "⏰"
    return Joined([quest.moment(entry.at), who, Joined([action, entry.details], " ")], " · ")
