"""Fetches a file that someone sent, straight to the disk."""

import asyncio
import logging
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from aiogram import Bot
from aiogram.exceptions import AiogramError
from aiogram.methods import GetFile
from aiohttp import ClientError, ClientResponseError

from bot.telegram.calls import patiently
from game.text import Refusal

log = logging.getLogger(__name__)

DOWNLOAD_SECONDS = 120


async def download(bot: Bot, file_id: str, target: Path) -> None:
    is_own_server = urlsplit(bot.session.api.base).hostname != "api.telegram.org"
    try:
        source = (await patiently(bot, GetFile(file_id=file_id))).file_path or ""
        if is_own_server and Path(source).is_absolute():  # it runs with --local
            await asyncio.to_thread(shutil.copyfile, source, target)
        else:
            await bot.download_file(source, target, timeout=DOWNLOAD_SECONDS)
    except (AiogramError, ClientError, OSError) as error:
        is_not_served = isinstance(error, ClientResponseError) and error.status == 404
        if is_own_server and (is_not_served or isinstance(error, FileNotFoundError | PermissionError)):
            log.warning("The Bot API server does not hand out files. See `questbot doctor`.")
            raise Refusal("chat-files-not-served") from None
        raise Refusal("chat-download-failed") from None
