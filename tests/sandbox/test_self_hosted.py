import asyncio
from pathlib import Path

import pytest
from aiogram.exceptions import ClientDecodeError
from aiohttp import ClientResponseError


@pytest.mark.parametrize("local", [False, True])
async def test_a_self_hosted_server_serves_no_files(bot, telegram, tmp_path, local):
    telegram.self_host(tmp_path if local else None)
    file = telegram.store_file("document", "a.txt", b"text")
    assert Path((await bot.get_file(file.id)).file_path).is_absolute() is local
    with pytest.raises(ClientResponseError, match="404"):
        await bot.download_file(f"documents/{file.id}")


async def test_a_local_server_puts_a_file_of_any_size_on_its_disk(bot, telegram, tmp_path):
    telegram.self_host(tmp_path)
    file = telegram.store_file("document", "a.txt", bytes(20 * 2**20 + 1))
    path = Path((await bot.get_file(file.id)).file_path)
    assert path.is_relative_to(tmp_path / telegram.token)
    assert await asyncio.to_thread(path.read_bytes) == file.content


async def test_an_older_servers_admins_lack_a_right_that_aiogram_requires(bot, telegram, group):
    telegram.self_host(version=(10, 2))
    telegram.promote(group, telegram.bot)
    for call in (
        bot.get_updates(),
        bot.get_chat_administrators(group.id),
        bot.get_chat_member(group.id, bot.id),
    ):
        with pytest.raises(ClientDecodeError, match="can_send_welcome_messages"):
            await call
