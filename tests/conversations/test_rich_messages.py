"""A rich message has blocks in place of text, and is text like any other."""

import pytest

from tests.conversations.chapters import FIVE, TWO
from tests.sandbox.blocks import (
    UNKNOWN_TEXT,
    command,
    heading,
    nested,
    numbered,
    paragraph,
    quote,
    styled,
    table,
)

OPTIONS = numbered("Ждать - 50%", "Бежать - 70%")
STORY = [
    paragraph("🌊 Склад молчал."),
    heading("Ночь"),
    paragraph(
        styled("bold", ["Тихо, ", styled("italic", "очень")]),
        " ",
        styled("underline", "темно"),
        " ",
        styled("strikethrough", "светло"),
        " ",
        styled("code", "Б-12"),
    ),
    paragraph(styled("spoiler", "Он жив"), ". ", styled("url", "Карта", url="https://example.org/map")),
    quote(paragraph("Кто здесь?")),
    table(["Вода", "мало"], ["Хлеб", "много"]),
    numbered("Ящик пуст.", "Дверь заперта.", start=7),
    paragraph("Пора решать."),
]
LINES = [
    "🌊 Склад молчал.",
    "Ночь",
    "Тихо, очень темно светло Б-12",
    "Он жив. Карта",
    "Кто здесь?",
    "Вода | мало",
    "Хлеб | много",
    "7. Ящик пуст.",
    "8. Дверь заперта.",
    "Пора решать.",
]
MARKS = {
    ("bold", "Ночь", None),
    ("bold", "Тихо, очень", None),
    ("italic", "очень", None),
    ("underline", "темно", None),
    ("strike", "светло", None),
    ("code", "Б-12", None),
    ("spoiler", "Он жив", None),
    ("link", "Карта", "https://example.org/map"),
    ("quote", "Кто здесь?", None),
}


async def stored_story(group):
    [story] = (await group.whole()).quest.stories.values()
    return story.text


def lines(prose):
    return [line for line in prose.text.splitlines() if line]


def marks(prose):
    return {(mark.style, prose.text[mark.start : mark.end], mark.url) for mark in prose.marks}


async def in_one_message(stage, gm, blocks):
    await gm.send(rich=[paragraph(command("/chapter")), *blocks])


async def by_a_reply(stage, gm, blocks):
    await gm.send(rich=blocks)
    await gm.send("/chapter", reply_to=gm.sent)


async def from_a_draft(stage, gm, blocks):
    desk = gm.private
    await desk.send("/chapter")
    await desk.send(rich=blocks)
    await desk.press(desk.room.find("Черновик главы"), "Опубликовать")


async def from_a_forward_to_a_draft(stage, gm, blocks):
    desk = gm.private
    await gm.send(rich=blocks)
    await desk.send("/chapter")
    stage.telegram.forward(gm.user, gm.sent, desk.room.chat, author="nameless")
    await stage.settle()
    await desk.press(desk.room.find("Черновик главы"), "Опубликовать")


async def from_a_channel(stage, gm, blocks):
    stage.telegram.create_channel("Канал", gm.user, discussion=gm.room.chat)
    await gm.send("/chapter", reply_to=stage.telegram.post_in_channel(gm.room.chat, rich=blocks))


@pytest.mark.parametrize(
    "publish", [in_one_message, by_a_reply, from_a_draft, from_a_forward_to_a_draft, from_a_channel]
)
async def test_a_chapter_keeps_its_formatting_and_list_numbers(stage, group, gm, publish):
    await publish(stage, gm, [*STORY, OPTIONS])
    story = await stored_story(group)
    assert lines(story) == LINES
    assert marks(story) == MARKS
    assert await group.options("text") == {1: "Ждать", 2: "Бежать"}
    assert await group.options("chance") == {1: 50, 2: 70}


async def test_a_chapter_far_longer_than_a_plain_message_arrives_whole(stage, group, gm):
    written = [f"Шаг {number}-й. " + "Вода уходила всё дальше. " * 3 + "Тишина." for number in range(300)]
    await in_one_message(stage, gm, [*map(paragraph, written), OPTIONS])
    assert lines(await stored_story(group)) == written


async def test_text_of_an_unknown_kind_is_still_read(stage, group, gm):
    blocks = [paragraph("Склад молчал. Кошелёк: ", UNKNOWN_TEXT, "."), {"type": "hologram"}, OPTIONS]
    await in_one_message(stage, gm, blocks)
    assert lines(await stored_story(group)) == ["Склад молчал. Кошелёк: UQAbc."]


async def test_a_command_takes_its_arguments_and_mentions(gm, fox):
    await fox.send("👋")
    mention = styled("mention", "@fox", username="fox")
    await gm.send(rich=[paragraph(command("/award"), " ", mention, " ", styled("bold", "10"))])
    assert await fox.balance() == 10


async def test_a_player_with_no_username_can_be_mentioned(gm, hedgehog):
    await hedgehog.send("👋")
    user = {"id": hedgehog.user.id, "is_bot": False, "first_name": "Ёж"}
    await gm.send(
        rich=[paragraph(command("/award"), " ", styled("text_mention", "колючий", user=user), " 5")]
    )
    assert await hedgehog.balance() == 5


async def test_a_command_reaches_a_bot_in_privacy_mode(stage):
    owner = stage.user("Мастер")
    room = await stage.group(owner, admin=False)
    await room.seat(owner).send(rich=[paragraph(command("/newquest@quest_bot"), " Отлив")])
    assert (await room.whole()).quest.title == "Отлив"


async def test_an_edited_or_forwarded_command_does_not_run(stage, group, gm, fox):
    await fox.send("👋")
    await gm.send(rich=[paragraph(command("/award"), " @fox 10")])
    stage.telegram.edit(gm.sent, rich=[paragraph(command("/award"), " @fox 50")])
    stage.telegram.forward(gm.user, gm.sent, group.chat)
    await stage.settle()
    assert await fox.balance() == 10


async def test_edit_takes_the_whole_chapter_again(group, gm):
    await gm.publish(TWO)
    options = numbered("Ждать - 60%", "Бежать - 70%")
    assert "50% → 60%" in await gm.send(rich=[paragraph(command("/edit")), *STORY, options])
    story = await stored_story(group)
    assert (lines(story), marks(story)) == (LINES, MARKS)
    assert await group.options("chance") == {1: 60, 2: 70}


async def test_a_plan_by_command_or_in_answer_to_the_button(group, gm, fox, owl):
    card = await gm.publish(TWO)
    await fox.send(rich=[paragraph(command("/plan"), " 1 ", styled("bold", "Затаиться"), " в углу")])
    await owl.press(card, "План")
    await owl.send(rich=[numbered("Уйти по крыше", start=2)], reply_to=group.last)
    assert "Затаиться в углу" in group.find("план к варианту 1").text
    assert "Уйти по крыше" in group.find("план к варианту 2").text


async def test_a_typed_vote_is_counted_in_the_group_and_in_private(group, gm, fox, owl):
    card = await gm.publish(FIVE)
    await fox.send(rich=[paragraph(styled("bold", "2"), " и ", styled("italic", "4"))], reply_to=card)
    await owl.vote(1)
    await owl.private.send(rich=[paragraph(command("/vote"), " 4")])
    assert await group.options("votes") == {1: 0, 2: 1, 3: 0, 4: 2, 5: 0}


@pytest.mark.parametrize("depth", [6, 16])
async def test_deeply_nested_styles_are_a_message_like_any_other(stage, group, gm, fox, depth):
    card = await gm.publish(TWO)
    assert not await fox.send(rich=[paragraph(nested("слово", depth))])
    stage.telegram.pin(gm.user, fox.sent)
    assert "+10%" in await gm.send("/award 10", reply_to=fox.sent)
    # The answer to the bot's own send holds the message that it replies to.
    assert "10%" in await fox.send(rich=[paragraph(command("/balance")), paragraph(nested(" ", depth))])
    await fox.send(rich=[paragraph(nested("2", depth))], reply_to=card)
    await stage.restart()
    assert await group.options("votes") == {1: 0, 2: 1}


async def test_deeply_nested_styles_are_kept_in_a_story(stage, group, gm):
    await in_one_message(stage, gm, [paragraph("Склад ", nested("молчал", 16), "."), OPTIONS])
    styles = ("bold", "italic", "underline", "strike", "spoiler")
    assert marks(await stored_story(group)) == {(style, "молчал", None) for style in styles}
