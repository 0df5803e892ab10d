import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound, TelegramRetryAfter
from aiogram.types import (
    BufferedInputFile,
    DisabledButton,
    ForceReply,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
    ReactionTypeEmoji,
    WebAppInfo,
)


def keyboard(count=1, **action):
    return InlineKeyboardMarkup(inline_keyboard=[[InlineKeyboardButton(text="Go", **action)] * count])


def article(result_id="roll", **options):
    content = InputTextMessageContent(message_text="<b>d100</b>")
    return InlineQueryResultArticle(id=result_id, title="Roll", input_message_content=content, **options)


@pytest.mark.parametrize(
    ("text", "markup", "error"),
    [
        ("", None, "message text is empty"),
        ("<b> </b>", None, "text must be non-empty"),
        pytest.param("🎲" * 2049, None, "message is too long", id="long"),
        pytest.param("<b></b>" * 5000, None, "text is too long", id="long markup"),
        pytest.param(
            f'<a href="https://a.test/{"x" * 9500}">a</a>', None, "ENTITIES_TOO_LONG", id="long link"
        ),
        ("a", keyboard(callback_data="я" * 33), "BUTTON_DATA_INVALID"),
        ("a", keyboard(), "Text buttons are unallowed"),
        ("a", keyboard(9, callback_data="x"), "reply markup is too long"),
        ("a", keyboard(web_app=WebAppInfo(url="https://app.test")), "BUTTON_TYPE_INVALID"),
        ("a", keyboard(web_app=WebAppInfo(url="http://app.test")), "Only HTTPS links are allowed"),
        ("a", keyboard(pay=True), 'does not model "pay"'),
    ],
)
async def test_a_bad_message_is_refused_and_logged(bot, telegram, group, text, markup, error):
    before = group.messages
    with pytest.raises(TelegramBadRequest, match=error):
        await bot.send_message(group.id, text, reply_markup=markup)
    assert group.messages == before
    assert [call.method for call in telegram.refused] == ["sendMessage"]


async def test_what_is_not_modelled_is_refused(bot, group):
    with pytest.raises(TelegramNotFound):
        await bot.send_dice(group.id)
    with pytest.raises(TelegramBadRequest, match="protect_content"):
        await bot.send_message(group.id, "a", protect_content=True)


async def test_edits(bot, telegram, group, clock):
    sent = await bot.send_message(
        group.id, "<b>a</b>", reply_markup=keyboard(callback_data="x", style="danger")
    )
    card = group.messages[-1]
    with pytest.raises(TelegramBadRequest, match="message is not modified"):
        await sent.edit_text("<strong>a</strong> ", reply_markup=sent.reply_markup)
    await sent.edit_reply_markup(reply_markup=keyboard(disabled=DisabledButton()))
    await sent.edit_text("b")
    assert (card.text, card.buttons, card.edit_times) == ("b", [], [clock.time] * 2)
    telegram.delete(card)
    with pytest.raises(TelegramBadRequest, match="message to edit not found"):
        await sent.edit_text("c")


async def test_pins_need_the_right_and_deletion_a_fresh_message(bot, telegram, group, clock):
    sent = await bot.send_message(group.id, "a", reply_markup=ForceReply())
    with pytest.raises(TelegramBadRequest, match="not enough rights to manage pinned messages"):
        await sent.pin()
    telegram.promote(group, telegram.bot)
    await sent.pin()
    assert (await bot.get_updates())[-1].message.pinned_message.text == "a"
    await sent.unpin()
    assert not group.pins
    clock.time += 49 * 3600
    with pytest.raises(TelegramBadRequest, match="message can't be deleted"):
        await sent.delete()


async def test_only_telegrams_emoji_are_reactions(bot, telegram, group, anna):
    vote = telegram.send(anna, group, "1")
    await bot.set_message_reaction(group.id, vote.id, [ReactionTypeEmoji(emoji="👍")])
    with pytest.raises(TelegramBadRequest, match="REACTION_INVALID"):
        await bot.set_message_reaction(group.id, vote.id, [ReactionTypeEmoji(emoji="✅")])
    assert vote.reactions == ["👍"]


async def test_files_travel_both_ways(bot, telegram, anna):
    chat = telegram.private_chat(anna)
    telegram.send(anna, chat, "/import", document=("бонусы.csv", b"a;1"))
    telegram.send(anna, chat, document=("big.bin", bytes(20 * 2**20 + 1)))
    small, big = [update.message for update in await bot.get_updates()]
    assert (await bot.download(small.document)).read() == b"a;1"
    with pytest.raises(TelegramBadRequest, match="file is too big"):
        await bot.download(big.document)

    await bot.send_document(chat.id, BufferedInputFile(b"book", "моя книга.md"), caption="<i>Done</i>")
    book = chat.messages[-1]
    assert (book.file.name, book.file.content, book.text) == ("моя книга.md", b"book", "Done")
    with pytest.raises(TelegramBadRequest, match="caption is too long"):
        await bot.send_photo(chat.id, BufferedInputFile(b"\x89PNG", "a.png"), caption="a" * 1025)


async def test_a_press_is_answered_once_and_in_time(bot, telegram, group, boris, clock):
    await bot.send_message(group.id, "a", reply_markup=keyboard(callback_data="x"))
    card = group.messages[-1]
    press = telegram.press(boris, card, "Go")
    telegram.delete(card)
    telegram.press(boris, card, data="forged")
    first, forged = [update.callback_query for update in await bot.get_updates()]
    assert (first.message.text, forged.message.date, forged.data) == ("a", 0, "forged")

    with pytest.raises(TelegramBadRequest, match="MESSAGE_TOO_LONG"):
        await first.answer("a" * 201)
    await first.answer("Counted", show_alert=True)
    assert (press.toast, press.alert) == ("Counted", True)
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await first.answer()
    clock.time += 16
    with pytest.raises(TelegramBadRequest, match="query is too old"):
        await forged.answer()


async def test_inline_mode_from_query_to_edit(bot, telegram, group, anna, boris):
    query = telegram.inline_query(anna, group, "d100")
    with pytest.raises(TelegramBadRequest, match="RESULT_ID_DUPLICATE"):
        await bot.answer_inline_query(query.id, [article(), article()])
    await bot.answer_inline_query(query.id, [article(reply_markup=keyboard(callback_data="x"))])
    assert telegram.inline_query(boris, group, "d100").results == query.results, (
        "cached and shared by default"
    )

    message = telegram.choose(query)
    telegram.press(anna, message, "Go")
    _, posted, chosen, pressed = await bot.get_updates()
    assert posted.message.via_bot.id == bot.id
    assert pressed.callback_query.message is None
    inline_id = chosen.chosen_inline_result.inline_message_id
    assert await bot.edit_message_text("42", inline_message_id=inline_id) is True
    assert message.text == "42"


async def test_a_chat_takes_a_burst_of_six_and_then_one_a_second(bot, group, clock):
    for _ in range(6):
        await bot.send_message(group.id, "a")
    with pytest.raises(TelegramRetryAfter) as flood:
        await bot.send_message(group.id, "a")
    clock.time += flood.value.retry_after
    await bot.send_message(group.id, "a")
    assert flood.value.retry_after == 1


async def test_sends_and_edits_share_twenty_a_minute(bot, group, clock):
    card = await bot.send_message(group.id, "0")
    for tally in range(1, 20):
        clock.time += 1
        await card.edit_text(str(tally))
    with pytest.raises(TelegramRetryAfter) as flood:
        await bot.send_message(group.id, "a")
    assert flood.value.retry_after == 41
    await card.react([ReactionTypeEmoji(emoji="🔥")])
    clock.time += 41
    await bot.send_message(group.id, "a")


async def test_thirty_a_second_overall_unless_limits_are_off(bot, telegram):
    *readers, last = [telegram.add_user(f"Reader {number}") for number in range(31)]
    for reader in (*readers, last):
        telegram.send(reader, telegram.private_chat(reader), "/start")
    for reader in readers:
        await bot.send_message(reader.id, "a")
    with pytest.raises(TelegramRetryAfter):
        await bot.send_message(last.id, "a")
    telegram.flood_limits = False
    await bot.send_message(last.id, "a")
