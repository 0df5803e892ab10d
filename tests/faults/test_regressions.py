"""Faults at one exact moment, which a random run would seldom hit."""

import pytest

from storage.database import CommitFailed
from tests.conversations.chapters import TWO


@pytest.mark.faults
async def test_a_card_is_put_back_after_an_edit_whose_answer_was_lost(stage, gm, fox):
    card = await gm.publish(TWO)
    await stage.wait(60)
    empty = card.text
    stage.telegram.faults.drop("editMessageText", after_effect=True)
    stage.telegram.press(fox.user, card, "Ждать")
    await stage.rest()
    assert card.text != empty
    await fox.press(card, "Ждать")
    assert card.text == empty


async def test_state_dropped_under_a_command_is_not_the_commands_fault(stage, group):
    quest = await stage.store.quests.at(group.place)
    stage.store.quests.forget(quest)
    with pytest.raises(CommitFailed) as failure, stage.store.quests.changing(quest):
        pass
    assert not failure.value.rejected


async def test_a_restart_in_a_busy_minute_earns_no_flood_error(stage, group, gm):
    for number in range(30):
        assert f"№{number + 1}" in await gm.send("/roll d6")
        if number % 5 == 4:
            await stage.restart()
    assert not [call for call in stage.telegram.refused if call.error.code == 429]


@pytest.mark.faults
async def test_a_post_that_is_too_large_does_not_jam_its_chat(stage, gm):
    stage.telegram.faults.fail("sendMessage", status=413, times=1000)
    before = stage.telegram.call_counts["sendMessage"]
    await gm.send("/roll d6")
    assert stage.telegram.call_counts["sendMessage"] == before + 1
