from tests.conversations.test_moving import elsewhere, full_export


async def items(room):
    return [item["kind"] for item in (await room.export())["items"]]


async def test_a_mistaken_item_is_taken_back_once(group, gm, fox):
    await gm.award(fox, 10)
    await gm.send("/give @fox крит")
    tap = (log := (await gm.send("/log"))[-1]).keyboard[0][0].callback_data
    assert "Разовый бонус отменён: Лиса" in await gm.send("/undo")
    assert "Отменять нечего" in await gm.press(log, data=tap)
    assert (await items(group), await fox.balance()) == ([], 10)


async def test_a_used_item_stays_and_nothing_older_goes_in_its_place(group, gm, fox):
    await gm.award(fox, 10)
    await gm.send("/give @fox вопрос")
    assert "применяет" in await fox.send("/use вопрос Кто предатель?")
    (which,) = await gm.send("/undo")
    assert [button.text for [button] in which.keyboard] == ["↩️ Лиса +10%"]
    assert (await items(group), await fox.balance()) == (["question"], 10)


async def test_an_item_can_be_taken_back_after_a_move(stage, gm, fox):
    await fox.send("👋")
    await gm.send("/give @fox крит")
    room, _ = await elsewhere(stage, gm.user, await full_export(gm))
    await room.seat(gm.user).press((await room.seat(gm.user).send("/log"))[-1], "Лиса")
    assert await items(room) == []
