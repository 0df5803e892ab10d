"""Command menus by role."""

from typing import Any

from aiogram import methods, types

from bot.registry import Audience, commands_for
from locales import Translator
from storage.posts import Menu

_PLAYERS: tuple[Audience, ...] = ("anyone", "player")


def standing_menus(language: str) -> list[methods.SetMyCommands]:
    private = types.BotCommandScopeAllPrivateChats()
    return [
        methods.SetMyCommands(
            commands=_commands(language, *_PLAYERS), scope=types.BotCommandScopeAllGroupChats()
        ),
        methods.SetMyCommands(
            commands=_commands(language, *_PLAYERS, "admin"),
            scope=types.BotCommandScopeAllChatAdministrators(),
        ),
        methods.SetMyCommands(commands=_commands(language, *_PLAYERS), scope=private),
    ]


def member_menu(post: Menu) -> methods.TelegramMethod[Any]:
    scope: types.BotCommandScopeUnion
    if post.place.is_private:
        scope = types.BotCommandScopeChat(chat_id=post.user_id)
    else:
        scope = types.BotCommandScopeChatMember(chat_id=post.place.chat_id, user_id=post.user_id)
    if not post.is_gm:
        return methods.DeleteMyCommands(scope=scope)
    return methods.SetMyCommands(commands=_commands(post.language, *_PLAYERS, "gm", "admin"), scope=scope)


def _commands(language: str, *audiences: Audience) -> list[types.BotCommand]:
    t = Translator(language)
    return [
        types.BotCommand(command=command.name, description=t(f"help-menu-{command.name}").unescape())
        for command in commands_for(*audiences)
    ]
