"""What the page asks for on behalf of a person. Each form names the person and the chat."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from aiohttp import web

from bot.sandbox.errors import Impossible, Json
from bot.sandbox.loopback import local_address
from bot.sandbox.methods.queries import INLINE_DEADLINE
from bot.sandbox.model import Chat, InlineQuery, Message, Press, User
from bot.sandbox.page.markdown import to_blocks
from bot.sandbox.page.snapshot import Person
from bot.sandbox.telegram import Telegram

_ANSWER_CHECK_INTERVAL = 0.02
_PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")
_REMEMBERED_QUERIES = 50


@dataclass(frozen=True)
class Form:
    user: User
    chat: Chat
    fields: Mapping[str, Any]

    @property
    def reply_to(self) -> Message | None:
        return self.chat.by_id.get(int(self.fields.get("replyTo", 0)))


class Actions:
    def __init__(self, telegram: Telegram, people: Sequence[Person], main_web_app: str | None) -> None:
        self._telegram = telegram
        self._users = {person.user.id: person.user for person in people}
        self._main_web_app = main_web_app
        self._queries: dict[str, InlineQuery] = {}

    async def perform(self, request: web.Request) -> web.Response:
        handlers = {
            "send": self._send,
            "press": self._press,
            "inline": self._inline,
            "choose": self._choose,
            "launch": self._launch,
        }
        fields: Mapping[str, Any] = await request.post()
        try:
            user, chat = self._users[int(fields["person"])], self._telegram.chats[int(fields["chat"])]
            return web.json_response(await handlers[request.match_info["action"]](Form(user, chat, fields)))
        except Impossible as refusal:
            return web.json_response({"error": str(refusal)}, status=400)
        except (LookupError, TypeError, ValueError):
            return web.json_response({"error": "no such person, chat, message or action"}, status=400)

    async def _send(self, form: Form) -> Json:
        photo = document = None
        if isinstance(upload := form.fields.get("file"), web.FileField):
            if PurePath(upload.filename).suffix.lower() in _PHOTO_SUFFIXES:
                photo = upload.file.read()
            else:
                document = upload.filename, upload.file.read()
        text = str(form.fields["text"])
        if form.fields.get("rich") == "true" and photo is None and document is None:
            self._telegram.send(form.user, form.chat, rich=to_blocks(text), reply_to=form.reply_to)
        else:
            self._telegram.send(
                form.user, form.chat, text, photo=photo, document=document, reply_to=form.reply_to
            )
        return {}

    async def _press(self, form: Form) -> Json:
        message = form.chat.by_id[int(form.fields["message"])]
        press = self._telegram.press(form.user, message, data=str(form.fields["data"]))
        await _answer_to(press)
        return {"answered": press.answered, "toast": press.toast, "alert": press.alert, "url": press.url}

    async def _inline(self, form: Form) -> Json:
        query = self._telegram.inline_query(form.user, form.chat, str(form.fields["query"]))
        self._queries[query.id] = query
        if len(self._queries) > _REMEMBERED_QUERIES:
            del self._queries[next(iter(self._queries))]
        await _answer_to(query)
        return {
            "id": query.id,
            "results": [{"title": each.title, "description": each.description} for each in query.results],
            "button": query.answer and query.answer.button,
        }

    async def _choose(self, form: Form) -> Json:
        query = self._queries[form.fields["query"]]
        self._telegram.choose(query, int(form.fields["result"]), reply_to=form.reply_to)
        return {}

    async def _launch(self, form: Form) -> Json:
        """A `web_app` button gives its URL. A link gives none and opens the Main Mini App."""
        from_link = "url" not in form.fields
        url = self._main_web_app if from_link else str(form.fields["url"])
        address = url and local_address(self._telegram.routes, url)
        if not address or (from_link and not self._telegram.has_main_web_app):
            raise Impossible("the Mini App is not set up")
        start = form.fields.get("start") or None
        init_data = self._telegram.init_data(form.user, form.chat if from_link else None, start_param=start)
        return {"address": address, "initData": init_data}


async def _answer_to(question: Press | InlineQuery) -> None:
    for _ in range(int(INLINE_DEADLINE / _ANSWER_CHECK_INTERVAL)):
        if question.answered:
            return
        await asyncio.sleep(_ANSWER_CHECK_INTERVAL)
