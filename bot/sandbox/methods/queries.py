"""Answers to button presses and inline queries."""

import re

from bot.sandbox.errors import Json, bad_request, not_modelled, refuse_unknown
from bot.sandbox.keyboards import read_keyboard, require_https
from bot.sandbox.methods.sending import read_message_text
from bot.sandbox.model import InlineAnswer, InlineResult
from bot.sandbox.text import utf16_length
from bot.sandbox.world import World

PRESS_DEADLINE = 15
INLINE_DEADLINE = 10
TOAST_LIMIT = 200
RESULT_LIMIT = 50
ID_BYTE_LIMIT = 64
START_PARAMETER = re.compile(r"[A-Za-z0-9_-]{1,64}")

_CACHE_LIMIT = 1000
_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
_RESULT_FIELDS = ("type", "id", "title", "description", "input_message_content", "reply_markup")
_CONTENT_FIELDS = (
    "message_text",
    "parse_mode",
    "entities",
    "link_preview_options",
    "disable_web_page_preview",
)


def answer_callback_query(
    world: World, callback_query_id: str, text: str = "", show_alert: bool = False, url: str | None = None
) -> bool:
    press = world.open_presses.get(callback_query_id)
    if press is None or world.now() - press.date > PRESS_DEADLINE:
        raise bad_request(_TOO_OLD)
    if utf16_length(text) > TOAST_LIMIT:
        raise bad_request("MESSAGE_TOO_LONG")
    # Outside games, the only link allowed is one that starts this bot.
    own_link = rf"(?:https://)?t\.me/{world.username}\?start={START_PARAMETER.pattern}"
    if url and not re.fullmatch(own_link, url):
        raise bad_request("URL_INVALID")
    del world.open_presses[press.id]
    press.answered_at, press.toast, press.alert, press.url = world.now(), text or None, show_alert, url
    return True


def answer_inline_query(
    world: World,
    inline_query_id: str,
    results: list[Json],
    cache_time: int = 300,
    is_personal: bool = False,
    next_offset: str = "",
    button: Json | None = None,
) -> bool:
    if len(results) > RESULT_LIMIT:
        raise bad_request("too many inline query results specified")
    read = [_read_result(result) for result in results]
    if len({result.id for result in read}) < len(read):
        raise bad_request("RESULT_ID_DUPLICATE")
    if len(next_offset.encode()) > ID_BYTE_LIMIT:
        raise bad_request("NEXT_OFFSET_INVALID")
    if button:
        _check_button(button)
    query = world.open_queries.pop(inline_query_id, None)
    if query is None or world.now() - query.date > INLINE_DEADLINE:
        raise bad_request(_TOO_OLD)
    query.answer = InlineAnswer(read, cache_time, is_personal, next_offset, button, world.now())
    world.inline_cache[query.user.id if is_personal else None, query.text, query.offset] = query.answer
    if len(world.inline_cache) > _CACHE_LIMIT:
        world.inline_cache.popitem(last=False)
    return True


def _read_result(result: Json) -> InlineResult:
    if result["type"] != "article":
        raise not_modelled(f'inline results of type "{result["type"]}"')
    content = result["input_message_content"]
    refuse_unknown(result, _RESULT_FIELDS)
    refuse_unknown(content, _CONTENT_FIELDS)
    if not 1 <= len(result["id"].encode()) <= ID_BYTE_LIMIT:
        raise bad_request("RESULT_ID_INVALID")
    if not result["title"].strip():
        raise bad_request("ARTICLE_TITLE_EMPTY")
    text = read_message_text(
        content["message_text"], content.get("parse_mode"), content.get("entities"), "MESSAGE_TOO_LONG"
    )
    keyboard = read_keyboard(result.get("reply_markup"), private=False)
    return InlineResult(result["id"], result["title"], result.get("description", ""), text, keyboard)


def _check_button(button: Json) -> None:
    refuse_unknown(button, ("text", "start_parameter", "web_app"))
    if "web_app" in button:
        require_https(button["web_app"], "inline query results button")
    elif not START_PARAMETER.fullmatch(button.get("start_parameter", "")):
        raise bad_request("START_PARAM_INVALID")
