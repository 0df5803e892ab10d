"""What `questbot doctor` looks at. It changes nothing, and takes no update from a running bot."""

import os
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

import aiohttp
import aiosqlite
from aiogram.exceptions import AiogramError
from aiogram.methods import GetMe, GetWebhookInfo
from aiogram.types import User, WebhookInfo

from bot.host.monitoring import HEALTH_PATH
from bot.intake.webhook import webhook_url
from bot.settings import TELEGRAM_API, Settings, unknown_names
from bot.telegram.connection import connected, explain
from bot.telegram.redaction import redact
from game.text import Refusal, Text, shorten
from storage import schema
from storage.aside import count_aside
from storage.outbox import read_post
from storage.restoring import sound_version

PATIENCE = 10


class Finding(NamedTuple):
    check: str
    status: Literal["ok", "warning", "problem"]
    words: Text


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    for finding in review_settings(settings):
        yield finding
    try:
        me, webhook = await _ask_telegram(settings)
    except Refusal as refusal:
        yield Finding("token", "problem", refusal.text)
    else:
        for finding in (*_account(me, settings), _webhook(webhook, settings)):
            yield finding
    yield await _public_url(settings.public_url)
    yield (database := await _database(settings.database))
    if database.status == "ok" and (aside := await _set_aside(settings.database)):
        yield aside


def review_settings(settings: Settings) -> Iterator[Finding]:
    """What can be said without the network."""
    if names := unknown_names():
        yield Finding("settings", "warning", Text("doctor-unknown-settings", names=", ".join(names)))
    if settings.allowed_users:
        yield Finding("allowed_users", "ok", Text("doctor-allowed", users=settings.allowed_users))
    else:
        yield Finding("allowed_users", "warning", Text("doctor-open-to-all"))
    if urlsplit(settings.api_url).hostname != urlsplit(TELEGRAM_API).hostname:
        yield Finding("api_server", "ok", Text("doctor-own-server"))


async def _ask_telegram(settings: Settings) -> tuple[User, WebhookInfo]:
    async with connected(settings) as bot:
        try:
            return await bot(GetMe(), PATIENCE), await bot(GetWebhookInfo(), PATIENCE)
        except AiogramError as error:
            trouble = explain(error, settings)
            raise Refusal(trouble.key, **trouble.args) from None


def _account(me: User, settings: Settings) -> Iterator[Finding]:
    yield Finding("token", "ok", Text("doctor-token", bot=me.username or ""))
    if not me.can_join_groups:
        yield Finding("groups", "problem", Text("doctor-no-groups"))
    inline, hears_all = bool(me.supports_inline_queries), bool(me.can_read_all_group_messages)
    yield Finding("inline", "ok" if inline else "warning", Text("doctor-inline", on=inline))
    yield Finding("privacy", "ok" if hears_all else "warning", Text("doctor-privacy", on=not hears_all))
    if settings.public_url:
        words = Text("doctor-main-app", on=bool(me.has_main_web_app), url=settings.public_url)
        yield Finding("main_mini_app", "ok" if me.has_main_web_app else "warning", words)
    else:
        words = Text("doctor-main-app-without-url", on=bool(me.has_main_web_app))
        yield Finding("main_mini_app", "warning" if me.has_main_web_app else "ok", words)


def _webhook(info: WebhookInfo, settings: Settings) -> Finding:
    found = redact(info.url, settings.secrets)  # other frameworks put the token in the path
    if not settings.webhook:
        if found:
            return Finding("webhook", "problem", Text("doctor-webhook-leftover", url=found))
        return Finding("webhook", "ok", Text("doctor-polling", waiting=info.pending_update_count))
    try:
        wanted = webhook_url(settings)
    except Refusal as refusal:
        return Finding("webhook", "problem", refusal.text)
    if info.url != wanted:
        return Finding("webhook", "warning", Text("doctor-webhook-unset", url=found or "—"))
    if info.pending_update_count and (cause := info.last_error_message):
        return Finding("webhook", "problem", Text("cli-webhook-failing", url=wanted, cause=cause))
    return Finding("webhook", "ok", Text("doctor-webhook", url=wanted))


async def _public_url(url: str | None) -> Finding:
    if url is None:
        return Finding("public_url", "ok", Text("doctor-no-url"))
    if not url.startswith("https://"):
        return Finding("public_url", "problem", Text("doctor-url-not-https", url=url))
    return await knock(url)


async def knock(url: str) -> Finding:
    """Not through the proxy: that is the bot's way out, and this is the players' way in."""
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as session,
            session.get(url + HEALTH_PATH, allow_redirects=False) as response,
        ):
            if b'"service": "questbot"' in await response.content.read(1000):
                return Finding("public_url", "ok", Text("doctor-url", url=url))
            cause = f"HTTP {response.status}"
    except (aiohttp.ClientError, TimeoutError) as error:
        cause = shorten(str(error) or type(error).__name__, 200)
    return Finding("public_url", "problem", Text("doctor-url-silent", url=url, cause=cause))


async def _database(path: Path) -> Finding:
    try:
        if not _is_there(path):
            return Finding("database", "ok", Text("doctor-database-new", path=str(path)))
        is_older = await sound_version(path) < max(schema.migrations())
    except Refusal as refusal:
        is_damaged = refusal.text.key == "cli-database-damaged"
        words = Text("doctor-restore", trouble=refusal.text) if is_damaged else refusal.text
        return Finding("database", "problem", words)
    return Finding("database", "ok", Text("doctor-database", path=str(path), older=is_older))


async def _set_aside(path: Path) -> Finding | None:
    """With the posts that the next start will set aside."""
    if not _is_there(path):
        return None
    async with aiosqlite.connect(path) as connection:
        read = connection.execute_fetchall
        if not await schema.known_version(connection, path):
            return None
        updates, posts = await count_aside(read, "update"), await count_aside(read, "post")
        async for (stored,) in await connection.execute("SELECT post FROM outbox"):
            posts += read_post(stored) is None
    if not (updates or posts):
        return None
    return Finding("set_aside", "warning", Text("doctor-set-aside", updates=updates, posts=posts))


def _is_there(path: Path) -> bool:
    """Refuses a path that the bot could not write to."""
    try:
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if path.is_dir():
            raise Refusal("cli-database-is-folder", path=str(path))
        exists = path.exists()
    except OSError:
        raise Refusal("doctor-database-unwritable", path=str(path)) from None
    if not (folder.is_dir() and os.access(folder, os.W_OK) and (not exists or os.access(path, os.W_OK))):
        raise Refusal("doctor-database-unwritable", path=str(path))
    return exists
