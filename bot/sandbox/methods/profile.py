"""How the bot presents itself: its account, command menus and menu button."""

import re

from bot.sandbox import wire
from bot.sandbox.errors import Json, bad_request, refuse_unknown
from bot.sandbox.keyboards import require_https
from bot.sandbox.methods.access import find_live_chat
from bot.sandbox.world import World

COMMAND_LIMIT = 100
_BROAD_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")


def get_me(world: World) -> Json:
    return wire.user(world.bot) | {
        "can_join_groups": True,
        "can_read_all_group_messages": not world.privacy_mode,
        "supports_inline_queries": world.inline_mode,
        "has_main_web_app": world.has_main_web_app,
        "has_topics_enabled": world.has_topics_enabled,
    }


def set_my_commands(
    world: World, commands: list[Json], scope: Json | None = None, language_code: str = ""
) -> bool:
    if len(commands) > COMMAND_LIMIT:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        refuse_unknown(command, ("command", "description"))
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
            raise bad_request("BOT_COMMAND_INVALID")
        if not 1 <= len(command["description"].strip()) <= 256:
            raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
    world.commands[_menu_key(world, scope, language_code)] = commands
    return True


def delete_my_commands(world: World, scope: Json | None = None, language_code: str = "") -> bool:
    world.commands.pop(_menu_key(world, scope, language_code), None)
    return True


def get_my_commands(world: World, scope: Json | None = None, language_code: str = "") -> list[Json]:
    return world.commands.get(_menu_key(world, scope, language_code), [])


def set_chat_menu_button(world: World, chat_id: int | None = None, menu_button: Json | None = None) -> bool:
    if chat_id is not None and find_live_chat(world, chat_id).type != "private":
        raise bad_request("invalid chat_id specified")
    if not menu_button or menu_button["type"] == "default":
        world.menu_buttons.pop(chat_id, None)
        return True
    if menu_button["type"] == "web_app":
        require_https(menu_button["web_app"], "menu button")
    world.menu_buttons[chat_id] = menu_button
    return True


def _menu_key(world: World, scope: Json | None, language: str) -> tuple[str, int | None, int | None, str]:
    scope = scope or {"type": "default"}
    if scope["type"] in _CHAT_SCOPES:
        if find_live_chat(world, scope["chat_id"]).type == "private" and scope["type"] != "chat":
            raise bad_request("can't use specified scope in private chats")
    elif scope["type"] not in _BROAD_SCOPES:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    return scope["type"], scope.get("chat_id"), scope.get("user_id"), _language(language)


def _language(code: str) -> str:
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise bad_request("invalid language code specified")
    return code
