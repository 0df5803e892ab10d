"""The quest as a whole: where it stands, and how it ended."""

import heapq

from bot.services import Services
from game.quest.luck import luck_of
from game.quest.state.quest import Quest
from game.quest.wording import some
from game.text import Arg, Joined, Text, lines, shorten
from locales import Translator
from storage.posts import View
from storage.quests import standing_rolls

LEADERS = 5
GMS_SHOWN = 30


def gm_names(quest: Quest) -> Text:
    return Text("quest-gms", count=len(quest.gms), names=some([gm.name for gm in quest.gms], GMS_SHOWN))


def overview(quest: Quest) -> Arg:
    chapter = quest.chapter
    return lines(
        Text("quest-title", title=quest.title, ended=quest.ended),
        gm_names(quest),
        *(_conditions(quest)),
        Text("quest-chapter", number=chapter.number, stage=chapter.stage)
        if chapter
        else Text("quest-no-chapters"),
    )


async def ending(services: Services, quest_id: int) -> View | None:
    read = services.store.database.read
    luck = luck_of(await standing_rolls(read, quest_id))
    [(chapters,)] = await read(
        "SELECT count(*) FROM chapters WHERE quest_id = ? AND stage = 'rolled'", (quest_id,)
    )
    if (quest := await services.store.quests.get(quest_id)) is None:
        return None
    leaders = heapq.nlargest(LEADERS, quest.players.values(), key=lambda player: player.awarded)
    names = [f"{shorten(player.name, 32)} ({player.awarded}%)" for player in leaders if player.awarded]
    words = lines(
        Text("quest-ended", title=quest.title),
        quest.ending or None,
        *_conditions(quest),
        "",
        Text("quest-totals", chapters=chapters, players=len(quest.players) - len(quest.gms)),
        Text("quest-luck", rolls=luck.rolls, successes=luck.successes, expected=round(luck.expected)),
        Text("quest-criticals", successes=luck.critical_successes, failures=luck.critical_failures),
        Text("quest-leaders", names=Joined(names)) if names else None,
    )
    return View(Translator(quest.language).html(words))


def _conditions(quest: Quest) -> list[Text]:
    conditions = {"victory": quest.victory, "defeat": quest.defeat}
    return [Text("quest-condition", side=side, text=text) for side, text in conditions.items() if text]
