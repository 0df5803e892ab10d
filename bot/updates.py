"""An update from Telegram: read, handled, and answered with an apology if that fails."""

from typing import Any

from aiogram import Dispatcher
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import Message, Update
from pydantic import ValidationError

from bot import membership
from bot.formatting import utf16_length
from bot.messages import handle_message
from bot.press import Press
from bot.registry import UPDATE_HANDLERS, load_handlers
from bot.request import Request
from bot.routing import LONGEST_READABLE_TOAST, begin, guarded, handle_data, refuse_if_crowding
from bot.senders import is_person, place_of
from bot.services import Services
from locales import Translator
from storage.posts import Say, View

Json = dict[str, Any]

MAX_TOAST = 200


class Updates:
    def __init__(self, services: Services) -> None:
        load_handlers()
        self._services = services
        self._dispatcher = dispatcher = Dispatcher(disable_fsm=True, services=services)
        dispatcher.message.register(_on_message)
        dispatcher.my_chat_member.register(membership.on_own_rights)
        dispatcher.chat_member.register(membership.on_member)
        for kind, handler in UPDATE_HANDLERS.items():
            dispatcher.observers[kind].register(handler)
        self.kinds = sorted(["callback_query", *dispatcher.resolve_used_update_types()])

    async def handle(self, update: Json, key: str) -> object:
        """A Bot API method that it returns is to be called after the commit."""
        if "callback_query" in update:
            return await _on_press(Press.model_validate(update["callback_query"]), self._services, key)
        bot = self._services.bot
        return await self._dispatcher.feed_update(
            bot, Update.model_validate(update, context={"bot": bot}), key=key
        )

    def apologise(self, update: Json) -> AnswerCallbackQuery | None:
        apology = Translator(self._services.settings.language)("chat-apology")
        try:
            if "callback_query" in update:
                press = Press.model_validate(update["callback_query"])
                return AnswerCallbackQuery(
                    callback_query_id=press.id, text=apology.unescape(), show_alert=True
                )
            message = Message.model_validate(update.get("message"))
        except ValidationError:
            return None
        self._services.store.outbox.add(
            Say(place_of(message), View(apology), message.message_id, addressee="")
        )
        return None


async def _on_message(message: Message, services: Services, key: str) -> None:
    if await membership.on_service_message(message, services) or message.from_user is None:
        return
    if message.is_automatic_forward or not (message.sender_chat or is_person(message.from_user)):
        return
    request = await begin(services, key, message.from_user, place_of(message))
    await guarded(request, handle_message(request, message))


async def _on_press(press: Press, services: Services, key: str) -> AnswerCallbackQuery:
    request = await begin(services, key, press.user, press.place)
    request.pressed_id = press.message.message_id if press.message else 0
    request.inline_message_id = press.inline_message_id
    if is_person(press.user):
        await guarded(request, _handle_press(request, press.data))
    toast = request.toast or ""
    while utf16_length(toast) > MAX_TOAST:
        toast = toast[: min(len(toast), MAX_TOAST + 1) - 2] + "…"
    return AnswerCallbackQuery(
        callback_query_id=press.id,
        text=toast or None,
        show_alert=len(toast) > LONGEST_READABLE_TOAST or None,
        url=request.toast_url,
    )


async def _handle_press(request: Request, data: str) -> None:
    await refuse_if_crowding(request, data)
    await handle_data(request, data)
