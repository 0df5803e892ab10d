"""What the common button prefixes do; `bot.buttons` lists them."""

from aiogram.types import Message

from bot.buttons import Data
from bot.registry import CHAT_COMMANDS, on_data
from bot.request import Request
from bot.routing import guarded, handle_message, held_key, run_command
from game.quest.commands import bind
from game.quest.prose import Prose
from game.text import Refusal, Text
from storage import memos
from storage.posts import Retire


@on_data("q")
async def play(request: Request, data: Data) -> None:
    await request.follow(data)
    name, *values = data.rest.split(":")
    request.play(bind(name, values))


@on_data("c")
async def run(request: Request, data: Data) -> None:
    await request.follow(data)
    name, _, given = data.rest.partition(" ")
    await run_command(request, name, (Prose(f"{given} ") + request.prose).strip())


@on_data("a")
async def ask(request: Request, data: Data) -> None:
    await request.follow(data)
    command = CHAT_COMMANDS.get(data.rest.partition(" ")[0])
    if command is None or not request.t.knows(f"help-ask-{command.name}"):
        raise Refusal("quest-bad-request")
    if command.audience == "gm":
        request.require_gm()
    if data.chapter_id:
        request.live_chapter()
    request.ask(Text(f"help-ask-{command.name}"), data.rest)


@on_data("y")
async def own_up(request: Request, data: Data) -> None:
    """Runs an anonymous admin's message as the admin who pressed."""
    key = held_key(request.place, data.rest)
    if (held := await memos.recall(request.store.database, key)) is None:
        raise Refusal("chat-already-confirmed")
    if not await request.is_admin():
        raise Refusal("chat-admins-confirm")
    message = Message.model_validate_json(held, context={"bot": request.services.bot})
    question = Retire(request.place, request.pressed_id or 0, pinned=False)
    request.pressed_id = None
    request.also.append(memos.drop(key))
    await guarded(request, handle_message(request, message))
    request.post(question)
