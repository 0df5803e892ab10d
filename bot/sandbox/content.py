"""What a person may put into a message: text, a file with its caption, or rich blocks."""

from collections.abc import Sequence
from copy import deepcopy

from bot.sandbox.errors import Impossible, Json
from bot.sandbox.model import File, Message
from bot.sandbox.rich import read_blocks
from bot.sandbox.text import CAPTION_LIMIT, Text


def fill(
    message: Message, text: Text, file: File | None, rich: Sequence[Json] | None, extra: Json | None
) -> Message:
    """`extra` may be the whole content, as a sticker is."""
    if rich is not None:
        if text.plain or file:
            raise Impossible("a rich message has nothing but its blocks")
        text = read_blocks(rich)
        message.entities, message.rich = text.marked_entities(), deepcopy(list(rich))
    elif not (text.plain or file or extra):
        raise Impossible("the message is empty")
    elif file and len(text.plain) > CAPTION_LIMIT:
        raise Impossible("the caption is too long")
    else:
        message.entities, message.rich = text.entities(), None
    message.text, message.file, message.extra = text.plain, file, extra or {}
    return message
