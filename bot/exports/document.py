"""The JSON export. Its keys are a public format: add to them, never rename them."""

from typing import Any

from game.quest.state.chapter import Chapter, Option, Roll, Seal
from game.quest.state.quest import Quest
from storage.quests import WholeQuest

FORMAT = 1
Json = dict[str, Any]


def quest_document(whole: WholeQuest) -> Json:
    quest = whole.quest
    return {
        "format": FORMAT,
        "title": quest.title,
        "players": [
            {
                "user_id": player.user_id,
                "name": player.name,
                "is_gm": player.is_gm,
                "balance": player.balance,
                "reserved": player.reserved,
                "spent": player.spent,
            }
            for player in quest.players.values()
        ],
        "chapters": [_chapter(quest, quest.chapters[chapter_id]) for chapter_id in sorted(quest.chapters)],
    }


def _chapter(quest: Quest, chapter: Chapter) -> Json:
    return {
        "number": chapter.number,
        "title": chapter.title,
        "text": quest.stories[chapter.id].text.text,
        "stage": chapter.stage,
        "pick": chapter.pick,
        "options": [_option(chapter, option) for option in chapter.listed],
        "seals": [_seal(seal) for seal in chapter.seals.values()],
        "rolls": [_roll(roll) for roll in chapter.rolls.values()],
    }


def _option(chapter: Chapter, option: Option) -> Json:
    result = chapter.result(option.number)
    chance = None if option.chance is None else option.total_chance
    return {
        "number": option.number,
        "text": option.text,
        "chance": option.chance,
        "plan_bonus": option.plan_bonus,
        "pledged": option.pledged,
        "votes": option.votes,
        "runoff_votes": option.runoff_votes,
        "won": option.won,
        "struck": option.struck,
        "final_chance": result.chance if result else chance,
        "roll": result.face if result else None,
        "outcome": result.outcome if result else None,
    }


def _seal(seal: Seal) -> Json:
    secret = seal.secret if seal.revealed else None
    return {"id": seal.id, "hash": seal.commitment, "secret": secret, "totals": seal.totals}


def _roll(roll: Roll) -> Json:
    names = (
        "number",
        "purpose",
        "source",
        "option",
        "face",
        "chance",
        "outcome",
        "among",
        "seal_id",
        "voided",
    )
    return {name: getattr(roll, name) for name in names}
