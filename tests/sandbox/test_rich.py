import pytest
from aiogram.types import ReplyParameters

from bot.sandbox import Impossible
from bot.sandbox.page.markdown import to_blocks
from tests.sandbox.blocks import command, heading, nested, numbered, paragraph, quote, styled, table

BLOCKS = [
    heading("Title"),
    paragraph("🎲 ", styled("bold", "word")),
    numbered("one", "two", start=3),
    table(["a", "b"], ["c", "d"]),
    quote(paragraph("said")),
]


def content(message):
    return {name: message[name] for name in ("rich_message", "text", "entities") if name in message}


async def test_the_bot_gets_only_blocks_and_a_reader_sees_their_text(bot, telegram, anna):
    sent = telegram.send(anna, telegram.private_chat(anna), rich=BLOCKS)
    assert content(sent.update["message"]) == {"rich_message": {"blocks": BLOCKS}}
    assert sent.text == "Title\n🎲 word\n3. one\n4. two\na | b\nc | d\nsaid"
    assert {"type": "bold", "offset": 9, "length": 4} in sent.entities
    [update] = await bot.get_updates()
    assert [block.type for block in update.message.rich_message.blocks] == [each["type"] for each in BLOCKS]


async def test_blocks_appear_wherever_the_message_does(bot, telegram, group, anna):
    telegram.promote(group, telegram.bot)
    telegram.create_channel("Channel", anna, discussion=group)
    sent = telegram.send(anna, group, rich=BLOCKS)
    telegram.pin(anna, sent)
    copies = [
        group.messages[-1].update["message"]["pinned_message"],
        telegram.send(anna, group, "!", reply_to=sent).update["message"]["reply_to_message"],
        telegram.forward(anna, sent, group).update["message"],
        telegram.post_in_channel(group, rich=BLOCKS).update["message"],
    ]
    assert [content(each) for each in copies] == [{"rich_message": {"blocks": BLOCKS}}] * 4
    answer = await bot.send_message(group.id, "!", reply_parameters=ReplyParameters(message_id=sent.id))
    assert (answer.reply_to_message.text, len(answer.reply_to_message.rich_message.blocks)) == (None, 5)


def test_an_edit_turns_text_into_blocks_and_back(telegram, anna):
    sent = telegram.send(anna, telegram.private_chat(anna), "plain")
    telegram.edit(sent, rich=BLOCKS)
    assert content(sent.update["edited_message"]) == {"rich_message": {"blocks": BLOCKS}}
    telegram.edit(sent, "again")
    assert content(sent.update["edited_message"]) == {"text": "again"}


@pytest.mark.parametrize(
    ("parts", "heard"),
    [
        ([command("/roll@quest_bot"), " d6"], True),
        ([styled("bold", command("/roll@quest_bot"))], True),
        ([command("/roll@other_bot")], False),
        ([command("/roll")], False),
        (["try ", command("/roll@quest_bot")], False),
        ([styled("code", "/roll@quest_bot")], False),
    ],
)
def test_a_leading_command_passes_privacy_mode(telegram, group, anna, parts, heard):
    assert bool(telegram.send(anna, group, rich=[paragraph(*parts)]).update) is heard


@pytest.mark.parametrize(
    ("build", "limit"),
    [
        (lambda size: [numbered("я" * (size - 1), "я")], 32_768),
        (lambda size: [quote(*[paragraph("a")] * (size - 1))], 500),
        (lambda size: [paragraph(nested("a", size))], 16),
        (lambda size: [quote(quote(paragraph(nested("a", size - 2))))], 16),
    ],
)
def test_a_message_up_to_a_limit_goes_whole_and_a_bigger_one_not_at_all(telegram, group, anna, build, limit):
    before = group.messages
    sent = telegram.send(anna, group, rich=build(limit))
    with pytest.raises(Impossible, match=f"at most {limit}"):
        telegram.send(anna, group, rich=build(limit + 1))
    assert group.messages == [*before, sent]


@pytest.mark.parametrize(
    "options", [{"rich": []}, {"rich": BLOCKS, "text": "a"}, {"rich": BLOCKS, "photo": b"a"}]
)
def test_a_rich_message_has_blocks_and_nothing_else(telegram, group, anna, options):
    with pytest.raises(Impossible):
        telegram.send(anna, group, **options)


def test_the_composers_markdown_becomes_blocks():
    typed = (
        "/chapter\r\n## Ночь\n\n**Тихо, ||жив||** [карта](https://a.test) 2 * 3\n> Эй\n3. Ждать\n4. Бежать"
    )
    assert to_blocks(typed) == [
        paragraph(command("/chapter")),
        styled("heading", ["Ночь"], size=2),
        paragraph(
            styled("bold", ["Тихо, ", styled("spoiler", ["жив"])]),
            " ",
            styled("url", ["карта"], url="https://a.test"),
            " 2 * 3",
        ),
        quote(paragraph("Эй")),
        numbered("Ждать", "Бежать", start=3),
    ]
