"""A draft: how it will be read, and the buttons that publish it."""

from bot.services import Services
from bot.telegram.formatting import MAX_MESSAGE, utf16_length
from bot.views.buttons import Buttons, styled
from game.quest.reading.chapter import Reading
from game.quest.rules import drafts
from game.quest.rules.readings import try_reading
from game.quest.state.quest import Draft
from game.quest.wording import chance_of
from game.text import Arg, Text, lines, shorten
from locales import Translator
from storage.posts import Keyboard, View
from storage.work import in_thread

WARNINGS_SHOWN = 5
SPLIT_AT_LEAST = 2_000
"""Some clients split at a paragraph well before the limit."""
_LONGEST_LAST_LINE = 300


def maybe_cut(text: str) -> bool:
    """Whether a message is as long as one that the client split: at 4,096, or 8,192 with Premium."""
    length = utf16_length(text)
    return any(limit - _LONGEST_LAST_LINE <= length <= limit for limit in (MAX_MESSAGE, 2 * MAX_MESSAGE))


async def draft_panel(services: Services, quest_id: int, draft_id: int) -> View | None:
    if (quest := await services.store.quests.get(quest_id)) is None:
        return None
    t = Translator(quest.language)
    if (draft := quest.drafts.get(draft_id)) is None:
        return View(t("draft-closed"))
    read = await in_thread(try_reading, draft.text.text)
    reading, problem = (None, Text("draft-problem", cause=read)) if isinstance(read, Text) else (read, None)
    blocked = quest.chapter if quest.chapter and quest.chapter.live else None
    cut = draft.in_group and (reading is None or maybe_cut(draft.text.text))
    words = lines(
        Text("draft-title", quest=quest.title, number=quest.next_number),
        Text("draft-size", length=len(draft.text.text), picture=bool(draft.picture)),
        "",
        _reading(reading) if reading else problem if draft.text.text else None,
        Text("draft-maybe-cut") if cut else None,
        Text("chapter-still-live", number=blocked.number) if blocked else None,
        Text("draft-scheduled", at=quest.moment(draft.publish_at)) if draft.publish_at else None,
        None if draft.in_group or draft.publish_at else Text("draft-send-more"),
    )
    buttons = Buttons(t, quest)
    on_reply = buttons.data("more") if draft.in_group else None
    return View(t.html(words), _keyboard(buttons, draft, reading is not None), on_reply=on_reply)


def _reading(reading: Reading) -> Arg:
    room = min(100, 1_200 // len(reading.options))
    return lines(
        Text("card-choose", count=reading.pick),
        *(
            Text(
                "draft-option",
                number=each.number,
                text=shorten(each.text, room),
                chance=chance_of(each.chance),
            )
            for each in reading.options
        ),
        "",
        *(Text("draft-problem", cause=warning) for warning in reading.warnings[:WARNINGS_SHOWN]),
    )


def _keyboard(buttons: Buttons, draft: Draft, readable: bool) -> Keyboard:
    discard = buttons.play(Text("draft-discard-button"), drafts.discard_draft, draft.id)
    if not readable:
        return [[discard]]
    publish = styled(buttons.play(Text("draft-publish-button"), drafts.publish_draft, draft.id), "success")
    if draft.in_group:
        return [[publish, discard]]
    if draft.publish_at:
        later = buttons.play(Text("draft-unschedule-button"), drafts.schedule_draft, draft.id)
    else:
        later = buttons.ask(Text("draft-schedule-button"), "schedule")
    return [[publish, later], [buttons.run(Text("draft-preview-button"), "preview"), discard]]
