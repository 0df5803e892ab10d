"""A file that came with a command: fetched to the disk and read by a worker, outside the chat's lane."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from aiogram.types import Document

from bot.chat.request import Request
from bot.files.documents import read_document
from bot.files.text import MAX_FILE, MEGABYTE
from bot.telegram.downloads import download
from game.prose import Prose
from game.text import Refusal


def attachment(request: Request, limit: int = MAX_FILE) -> Document | None:
    """The document sent with the command, or the one that it replies to."""
    message, original = request.message, request.replied_to
    document = next((each.document for each in (message, original) if each and each.document), None)
    if document and (document.file_size or 0) > limit:
        raise Refusal("chat-file-too-big", limit=limit // MEGABYTE)
    return document


@asynccontextmanager
async def fetched(request: Request, source: Document | bytes) -> AsyncIterator[Path]:
    """A document, or what was typed in its place, as a file that lasts as long as the block."""
    with request.store.outbox.spool.scratch() as path:
        if isinstance(source, bytes):
            path.write_bytes(source)
        else:
            async with request.services.jobs.downloads:
                await download(request.services.bot, source.file_id, path)
        yield path


def attached_chapter(request: Request) -> Prose | None:
    if (document := attachment(request)) is None:
        return None

    async def read() -> Prose:
        async with fetched(request, document) as path:
            return await request.services.jobs.on_file(partial(read_document, document.file_name or ""), path)

    return request.worked.result("chapter file", read)
