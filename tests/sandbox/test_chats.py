import pytest
from aiogram.exceptions import TelegramBadRequest, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import BotCommand, BotCommandScopeAllChatAdministrators, ReplyParameters
from aiogram.utils.web_app import safe_parse_webapp_init_data

from bot.sandbox import Impossible


async def test_privacy_mode_lets_through_only_what_is_meant_for_the_bot(bot, telegram, group, anna):
    def heard(text, **options):
        return telegram.send(anna, group, text, **options).update is not None

    assert heard("/roll@Quest_Bot")
    assert not heard("/roll")
    await bot.send_message(group.id, "hello")
    greeting = group.messages[-1]
    assert heard("/roll")
    assert heard("1", reply_to=greeting)
    assert not any(map(heard, ["talk", "@quest_bot hi", "/бросок", "/roll@other_bot", "do /roll"]))

    rival = telegram.add_user("Rival", is_bot=True)
    telegram.join(group, rival)
    assert not heard("/roll@quest_bot", reply_to=telegram.send(rival, group, "beep"))
    assert not heard("/roll")
    telegram.promote(group, telegram.bot)
    assert heard("talk")


async def test_messages_on_behalf_of_a_chat_have_the_shared_senders(bot, telegram, group, anna, boris):
    telegram.promote(group, telegram.bot)
    channel = telegram.create_channel("News", anna, discussion=group)
    telegram.send(anna, group, "anonymous", send_as=group)
    telegram.send(boris, group, "as a channel", send_as=channel)
    telegram.forward(boris, telegram.post_in_channel(group, "post"), group)

    _, *messages = [update.message for update in await bot.get_updates()]
    senders = [(each.from_user.id, each.sender_chat and each.sender_chat.id) for each in messages]
    assert senders == [
        (1087968824, group.id),
        (136817688, channel.id),
        (777000, channel.id),
        (boris.id, None),
    ]
    assert messages[2].is_automatic_forward
    assert messages[3].forward_origin.chat.id == channel.id


async def test_every_kind_of_member_is_readable(bot, telegram, group, anna, boris):
    async def status():
        return (await bot.get_chat_member(group.id, boris.id)).status

    assert await status() == "member"
    telegram.promote(group, boris)
    admins = await bot.get_chat_administrators(group.id)
    assert [admin.status for admin in admins] == ["creator", "administrator"]
    telegram.mute(group, boris)
    assert await status() == "restricted"
    with pytest.raises(Impossible):
        telegram.send(boris, group, "hello?")
    telegram.kick(group, boris)
    assert await status() == "kicked"
    assert (await bot.get_chat(group.id)).title == "Quest"


async def test_a_muted_or_kicked_bot_cannot_write(bot, telegram, group):
    telegram.mute(group, telegram.bot)
    with pytest.raises(TelegramBadRequest, match="not enough rights to send text messages"):
        await bot.send_message(group.id, "hi")
    telegram.kick(group, telegram.bot)
    with pytest.raises(TelegramForbiddenError, match="bot was kicked from the supergroup chat"):
        await bot.send_message(group.id, "hi")
    telegram.add_bot(group)
    changes = [update.my_chat_member for update in await bot.get_updates() if update.my_chat_member]
    assert [change.new_chat_member.status for change in changes] == ["restricted", "kicked", "member"]


async def test_the_bot_writes_in_private_only_to_those_who_wrote_first(bot, telegram, group, boris):
    with pytest.raises(TelegramBadRequest, match="chat not found"):
        await bot.send_message(boris.id, "hi")
    telegram.send(boris, group, "/help@quest_bot")
    with pytest.raises(TelegramForbiddenError, match="can't initiate conversation"):
        await bot.send_message(boris.id, "hi")
    telegram.send(boris, telegram.private_chat(boris), "/start")
    await bot.send_message(boris.id, "hi")
    telegram.block_bot(boris)
    with pytest.raises(TelegramForbiddenError, match="blocked by the user"):
        await bot.send_message(boris.id, "hi")
    telegram.unblock_bot(boris)
    await bot.send_message(boris.id, "hi")


async def test_a_deleted_account_or_group_is_forbidden(bot, telegram, group, boris):
    telegram.send(boris, telegram.private_chat(boris), "/start")
    telegram.deactivate(boris)
    telegram.delete_group(group)
    for chat_id, reason in ((boris.id, "user is deactivated"), (group.id, "the group chat was deleted")):
        with pytest.raises(TelegramForbiddenError, match=reason):
            await bot.send_message(chat_id, "hi")


async def test_topics(bot, telegram, anna):
    forum = telegram.create_group("Forum", anna, kind="forum")
    telegram.add_bot(forum)
    topic = telegram.create_topic(forum, "Quest")
    telegram.send(anna, forum, "/quest@quest_bot", topic=topic)
    command = (await bot.get_updates())[-1].message
    assert (command.message_thread_id, command.is_topic_message) == (topic.id, True)
    assert command.reply_to_message.forum_topic_created.name == "Quest"

    with pytest.raises(TelegramBadRequest, match="message thread not found"):
        await bot.send_message(forum.id, "hi", message_thread_id=1)
    telegram.close_topic(topic)
    with pytest.raises(TelegramBadRequest, match="TOPIC_CLOSED"):
        await bot.send_message(forum.id, "hi", message_thread_id=topic.id)
    telegram.delete_topic(topic)
    with pytest.raises(TelegramBadRequest, match="TOPIC_DELETED"):
        await bot.send_message(forum.id, "hi", message_thread_id=topic.id)


async def test_a_reply_thread_is_not_a_topic(bot, telegram, group, anna):
    question = telegram.send(anna, group, "?")
    answer = await bot.send_message(group.id, "!", reply_parameters=ReplyParameters(message_id=question.id))
    assert (answer.message_thread_id, answer.is_topic_message) == (question.id, None)


async def test_after_an_upgrade_sends_name_the_new_chat_and_edits_do_not(bot, telegram, anna):
    old = telegram.create_group("Small", anna, kind="group")
    telegram.add_bot(old)
    card = await bot.send_message(old.id, "card")
    new = telegram.upgrade(old)

    farewell, welcome = [update.message for update in (await bot.get_updates())[-2:]]
    assert (farewell.migrate_to_chat_id, welcome.migrate_from_chat_id) == (new.id, old.id)
    with pytest.raises(TelegramMigrateToChat) as migration:
        await bot.send_message(old.id, "hi")
    assert migration.value.migrate_to_chat_id == new.id
    with pytest.raises(TelegramBadRequest):
        await card.edit_text("new card")


async def test_the_command_menu_depends_on_role_and_language(bot, telegram, group, anna, boris):
    def menu(name):
        return [BotCommand(command=name, description="…")]

    await bot.set_my_commands(menu("help"))
    await bot.set_my_commands(menu("resolve"), BotCommandScopeAllChatAdministrators(), "ru")
    assert telegram.command_menu(anna, group)[0]["command"] == "resolve"
    assert telegram.command_menu(boris, group)[0]["command"] == "help"
    await bot.delete_my_commands()
    assert await bot.get_my_commands() == []
    with pytest.raises(TelegramBadRequest, match="BOT_COMMAND_INVALID"):
        await bot.set_my_commands(menu("бросок"))


def test_long_input_is_split_and_keeps_its_formatting(telegram, group, anna):
    telegram.send(anna, group, "/chapter <b>" + "слово " * 1000 + "</b>", html=True)
    first, second = group.messages[-2:]
    assert len(first.text) <= 4096
    assert f"{first.text} {second.text}".count("слово") == 1000
    assert second.entities == [{"type": "bold", "offset": 0, "length": len(second.text)}]


def test_launch_data_passes_an_independent_check(telegram, group):
    user = telegram.add_user("Тест + ? /")
    launch = safe_parse_webapp_init_data(telegram.token, telegram.init_data(user, group, start_param="abc"))
    assert (launch.user.first_name, launch.start_param, launch.chat_type) == (user.name, "abc", "supergroup")
    assert launch.query_id is None
