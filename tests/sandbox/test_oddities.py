"""What Telegram really sends, though a tidy reading of the Bot API would not expect it."""

import pytest
from aiogram.exceptions import ClientDecodeError, TelegramBadRequest, TelegramServerError
from aiogram.types import ReplyParameters

from bot.sandbox import Impossible
from tests.sandbox.blocks import BROKEN_STICKER, UNKNOWN_ORIGIN


@pytest.fixture
def private(telegram, anna):
    return telegram.private_chat(anna)


async def test_extra_fields_go_wherever_the_message_does(bot, telegram, anna, private):
    odd = telegram.send(anna, private, extra=BROKEN_STICKER)
    reply = telegram.send(anna, private, "!", reply_to=odd).update["message"]
    assert odd.update["message"]["sticker"] == reply["reply_to_message"]["sticker"] == {"file_id": "new kind"}
    assert "sticker" not in reply
    with pytest.raises(ClientDecodeError):
        await bot.send_message(anna.id, "sent", reply_parameters=ReplyParameters(message_id=odd.id))
    assert private.messages[-1].text == "sent"


async def test_a_hidden_forward_may_lack_the_name(bot, telegram, group, anna, boris, private):
    original = telegram.send(boris, group, "hi")
    telegram.forward(anna, original, private, author="hidden")
    [update] = await bot.get_updates()
    assert update.message.forward_origin.sender_user_name == "Boris"
    telegram.forward(anna, original, private, author="nameless")
    with pytest.raises(ClientDecodeError, match="sender_user_name"):
        await bot.get_updates(offset=update.update_id + 1)


async def test_a_garnish_waits_for_calls_that_succeed(bot, telegram, group):
    telegram.faults.fail("sendMessage")
    telegram.faults.garnish("sendMessage", UNKNOWN_ORIGIN, times=2)
    for text, error in enumerate([TelegramServerError, ClientDecodeError, ClientDecodeError]):
        with pytest.raises(error):
            await bot.send_message(group.id, str(text))
    await bot.send_message(group.id, "3")
    assert [message.text for message in group.messages if message.text] == ["1", "2", "3"]


async def test_a_garnish_reaches_each_item_of_a_list_until_it_is_cleared(bot, telegram, group):
    telegram.faults.garnish("getChatAdministrators", {"custom_title": "Boss"}, times=5)
    assert [each.custom_title for each in await bot.get_chat_administrators(group.id)] == ["Boss"]
    telegram.faults.clear()
    assert [each.custom_title for each in await bot.get_chat_administrators(group.id)] == [None]


async def test_a_gif_is_both_an_animation_and_a_document(bot, telegram, group, anna):
    telegram.promote(group, telegram.bot)
    telegram.create_channel("Channel", anna, discussion=group)
    telegram.send(anna, group, "look", animation=b"GIF89a")
    telegram.post_in_channel(group, "look", animation=b"GIF89a")
    for update in (await bot.get_updates())[-2:]:
        gif = update.message
        assert (gif.caption, gif.animation.file_id) == ("look", gif.document.file_id)
        assert (await bot.download(gif.document)).read() == b"GIF89a"
    with pytest.raises(Impossible, match="caption is too long"):
        telegram.post_in_channel(group, "a" * 1025, animation=b"GIF89a")


def test_a_reaction_comes_as_an_edit_that_changes_nothing(telegram, anna, boris, private, clock):
    sent = telegram.send(anna, private, "<b>1</b>", html=True)
    before = sent.update["message"]
    clock.time += 60
    telegram.react(anna, sent)
    assert sent.update["edited_message"] == before | {"edit_date": clock.time}
    with pytest.raises(Impossible):
        telegram.react(boris, sent)


@pytest.mark.parametrize(
    ("hides_members", "bot_is_admin", "answers"),
    [(False, False, True), (True, False, False), (True, True, True)],
)
async def test_an_anonymous_admin_may_be_missing_from_the_list(
    bot, telegram, group, anna, hides_members, bot_is_admin, answers
):
    telegram.promote(group, anna, anonymous=True)
    assert [each.user.id for each in await bot.get_chat_administrators(group.id)] == [anna.id]
    if bot_is_admin:
        telegram.promote(group, telegram.bot)
    group.hides_anonymous_admins, group.hides_members = True, hides_members
    assert anna.id not in [each.user.id for each in await bot.get_chat_administrators(group.id)]
    if answers:
        assert (await bot.get_chat_member(group.id, anna.id)).status == "creator"
    else:
        with pytest.raises(TelegramBadRequest, match="member not found"):
            await bot.get_chat_member(group.id, anna.id)


@pytest.mark.parametrize("punishment", ["kick", "mute"])
async def test_a_banned_or_muted_member_can_still_press(bot, telegram, group, boris, punishment):
    await bot.send_message(group.id, "card")
    card = group.messages[-1]
    getattr(telegram, punishment)(group, boris)
    telegram.press(boris, card, data="x")
    assert (await bot.get_updates())[-1].callback_query.from_user.id == boris.id
