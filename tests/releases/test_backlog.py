"""What a release had still to send or to handle when it stopped."""

import pytest

from tests.releases import scenes
from tests.releases.cast import cast_of

pytestmark = [pytest.mark.asyncio(loop_scope="module"), pytest.mark.no_shortcuts]


async def test_queued_posts_of_every_kind_go_out(upgraded):
    group, gm, fox, owl = cast_of(upgraded, "queued")
    card = group.card
    assert card.pinned and "1 · Лиса" in card.text
    [vote] = [message for message in group.chat.messages if message.text == "2"]
    assert vote.reactions == ["👍"]
    assert not any("Сколько получит" in message.text for message in group.said)
    assert sum("Лиса получает +10%" in message.text for message in group.said) == 1
    assert "/vote" in group.find("/balance").text and group.find("/balance").id < card.id
    assert "resolve" in [each["command"] for each in upgraded.telegram.command_menu(owl.user, group.chat)]
    assert group.find("Огородами").buttons
    [book] = [message.file for message in group.said if message.file]
    assert book.name == "Отлив.md" and "Склад молчал." in book.content.decode()
    assert "17" in group.last.text
    [casual] = [message for message in group.chat.messages if message.inline_message_id]
    assert "13" in casual.text and not casual.buttons
    assert [message.file.content for message in gm.private.room.said if message.file] == [scenes.PICTURE]
    assert await fox.balance() == 10


async def test_updates_left_in_the_inbox_are_handled(upgraded):
    group, gm, fox, _ = cast_of(upgraded, "unhandled")
    assert await group.options("votes") == {1: 1, 2: 1}
    await gm.press(group.find("Рыжая"), "Загрузить")
    await gm.press((await fox.send("/claim Рыжая"))[-1], "Подтвердить")
    assert await fox.balance() == 35
