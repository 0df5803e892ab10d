"""Each ruleset is played on from the middle of an action, through the buttons that the release sent."""

import pytest

from tests.releases.cast import cast_of

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_cliche_duel_with_one_side_chosen(upgraded):
    group, _, fox, _ = cast_of(upgraded, "cliche")
    upgraded.script_dice(6, 1)
    await fox.press(group.last, "Отважный хоббит")
    sheets = await fox.send("/cliche листы")
    assert "Отважный хоббит 2(3)" in sheets and "Злой волк 1(2)" in sheets


async def test_a_pool_half_gathered(upgraded):
    group, _, fox, _ = cast_of(upgraded, "pool")
    hand = group.last
    await fox.press(hand, "долг")
    assert "4 куба против 3" in hand.text
    upgraded.script_dice(4, 5, 1, 4)
    await fox.press(hand, "Бросить")
    assert "Успех: хитов 3, нужно 3" in group.last.text and "вскрывает сейф" in group.last.text


async def test_a_fantasy_round_and_the_undo_of_an_old_step(upgraded):
    group, gm, fox, _ = cast_of(upgraded, "fantasy")
    dice = upgraded.script_dice(6)
    await fox.press(group.find("Раунд 1"), "⚔ Орк")
    assert "Орк ♥ 3/4" in await gm.send("/fantasy листы") and dice.left == []
    for _ in ("the blow", "the start of the fight", "the enemy"):
        await gm.send("/fantasy отмена")
    sheets = await gm.send("/fantasy листы")
    assert "Воин" in sheets and "Орк" not in sheets


async def test_a_larp_challenge_and_the_cycles_timer(upgraded):
    group, _, fox, owl = cast_of(upgraded, "larp")
    upgraded.script_dice(1, 6)
    await owl.press(group.last, "Принять бой")
    assert "1 против 0" in group.find("Побеждает Клео").text
    assert "Змея" in await fox.private.send("/larp паспорт")

    await upgraded.wait(hours=1, minutes=50)
    assert not any("Цикл 2" in message.text for message in group.said)
    await upgraded.wait(minutes=10)
    assert any("Цикл 2" in message.text for message in group.said)
