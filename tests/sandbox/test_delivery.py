import asyncio

import pytest
from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramConflictError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
    TelegramUnauthorizedError,
)
from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.sandbox.blocks import paragraph


@pytest.fixture
def say(telegram, anna):
    return lambda text: telegram.send(anna, telegram.private_chat(anna), text)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def waiting_poll(bot, telegram):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await until(lambda: telegram.updates.polling)
    return poll


async def test_an_update_comes_again_until_a_higher_offset_confirms_it(bot, telegram, say):
    say("one")
    say("two")
    [first] = await bot.get_updates(limit=1)
    assert len(await bot.get_updates(offset=first.update_id + 1000)) == 2
    [second] = await bot.get_updates(offset=first.update_id + 1)
    assert telegram.updates.unconfirmed
    assert await bot.get_updates(offset=second.update_id + 1) == []
    assert not telegram.updates.unconfirmed


async def test_the_same_offset_within_half_a_second_gives_one_update(bot, say, clock):
    say("one")
    say("two")
    sizes = []
    for pause in (0, 0.25, 0.25, 0.5, -3600):
        clock.time += pause
        sizes.append(len(await bot.get_updates()))
    assert sizes == [2, 1, 1, 2, 2]


async def test_a_batch_is_cut_at_four_mebibytes_but_never_to_nothing(bot, telegram, anna):
    for _ in range(30):
        telegram.send(anna, telegram.private_chat(anna), rich=[paragraph("я" * 32_768)])
    batch = await bot.get_updates()
    assert len(batch) == 21  # a Cyrillic letter is six bytes on the wire
    telegram.updates.batch_byte_limit = 1
    [following] = await bot.get_updates(offset=batch[-1].update_id + 1)
    assert following.update_id == batch[-1].update_id + 1


async def test_a_redelivered_update_passes_the_offset_once(bot, telegram, say):
    message = say("one")
    [update] = await bot.get_updates()
    telegram.redeliver(message.update)
    [again] = await bot.get_updates(offset=update.update_id + 1)
    assert again.update_id == update.update_id
    assert await bot.get_updates(offset=update.update_id + 1) == []


async def test_a_redelivered_update_waits_for_an_offset_like_any_other(bot, telegram, say):
    message = say("one")
    [update] = await bot.get_updates()
    await bot.get_updates(offset=update.update_id + 1)
    telegram.redeliver(message.update)
    assert [len(await bot.get_updates()) for _ in range(2)] == [1, 1]


async def test_presses_expire_long_before_messages_and_ids_restart_after_a_week(
    bot, telegram, anna, say, clock
):
    telegram.press(anna, say("one"), data="x")
    clock.time += 151
    [old] = await bot.get_updates()
    clock.time += 8 * 24 * 3600
    say("two")
    [new] = await bot.get_updates(offset=old.update_id + 1)
    assert new.update_id < old.update_id


async def test_allowed_updates_persist(bot, telegram, say):
    await bot.get_updates(allowed_updates=["edited_message"])
    await bot.get_updates()
    telegram.edit(say("one"), "two")
    assert [update.edited_message.text for update in await bot.get_updates()] == ["two"]


async def test_a_second_poll_ends_the_first_and_wakes_on_an_update(bot, telegram, say):
    older = await waiting_poll(bot, telegram)
    newer = asyncio.create_task(bot.get_updates(timeout=30))
    with pytest.raises(TelegramConflictError, match="terminated by other getUpdates request"):
        await older
    say("one")
    assert (await newer)[0].message.text == "one"


async def test_a_revoked_token_ends_the_poll(bot, telegram):
    poll = await waiting_poll(bot, telegram)
    telegram.revoke_token()
    for call in (poll, bot.get_me()):
        with pytest.raises(TelegramUnauthorizedError):
            await call


async def test_faults_strike_in_order_and_only_a_late_drop_takes_effect(bot, telegram, group):
    telegram.faults.flood()
    telegram.faults.fail("sendMessage")
    telegram.faults.drop()
    telegram.faults.drop(after_effect=True)
    errors = [TelegramRetryAfter, TelegramServerError, TelegramNetworkError, TelegramNetworkError]
    for attempt, error in enumerate(errors):
        with pytest.raises(error):
            await bot.send_message(group.id, str(attempt))
    await bot.send_message(group.id, "4")
    assert [message.text for message in group.messages if message.text] == ["3", "4"]
    assert telegram.call_counts == {"sendMessage": 5}


@pytest.mark.parametrize(
    ("url", "error"),
    [
        ("http://bot.test/hook", "An HTTPS URL must be provided"),
        ("https://bot.test:8080/hook", "only on ports"),
        ("https://bot.test/hook", "Failed to resolve host"),
    ],
)
async def test_a_webhook_needs_a_public_https_url(bot, url, error):
    with pytest.raises(TelegramBadRequest, match=error):
        await bot.set_webhook(url)


async def test_a_webhook_is_retried_in_order_while_other_chats_go_on(bot, telegram, boris, say, clock):
    received = []

    async def hook(request):
        assert request.headers["X-Telegram-Bot-Api-Secret-Token"] == "secret"
        received.append((await request.json())["message"]["text"])
        if received == ["one"]:
            return web.Response(status=503, headers={"Retry-After": "5"})
        return web.Response()

    app = web.Application()
    app.router.add_post("/hook", hook)
    async with TestServer(app) as server:
        telegram.routes["https://bot.test"] = str(server.make_url("/"))
        poll = await waiting_poll(bot, telegram)
        await bot.set_webhook("https://bot.test/hook", secret_token="secret")
        for call in (poll, bot.get_updates()):
            with pytest.raises(TelegramConflictError, match=r"[Ww]ebhook"):
                await call

        say("one")
        say("two")
        await until(lambda: telegram.webhook.last_error)
        telegram.send(boris, telegram.private_chat(boris), "other")
        await until(lambda: "other" in received)
        assert "503" in (await bot.get_webhook_info()).last_error_message
        clock.time += 5
        await until(lambda: not telegram.updates.unconfirmed)
    assert received == ["one", "other", "one", "two"]
