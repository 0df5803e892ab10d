"""Command menus by role, and the button that opens the Mini App."""

from collections.abc import Iterator
from typing import Any

from aiogram import methods, types

from bot.chat.router import Audience, Router
from bot.settings import Settings
from game.text import Text
from locales import Translator
from storage.posts import Menu

_PLAYERS: tuple[Audience, ...] = ("anyone", "player")


def standing_menus(router: Router, settings: Settings) -> Iterator[methods.TelegramMethod[Any]]:
    """Set at every start, since the commands or a tunnel's address may have changed."""
    players = _commands(router, settings.language, *_PLAYERS)
    admins = _commands(router, settings.language, *_PLAYERS, "admin")
    yield methods.SetMyCommands(commands=players, scope=types.BotCommandScopeAllGroupChats())
    yield methods.SetMyCommands(commands=admins, scope=types.BotCommandScopeAllChatAdministrators())
    yield methods.SetMyCommands(commands=players, scope=types.BotCommandScopeAllPrivateChats())
    if address := app_address(settings):
        label = Translator(settings.language).plain(Text("app-menu-button"))
        button = types.MenuButtonWebApp(text=label, web_app=types.WebAppInfo(url=address))
        yield methods.SetChatMenuButton(menu_button=button)


def app_address(settings: Settings) -> str | None:
    """With a final slash, which the page's relative addresses need behind a proxy."""
    return f"{settings.public_url.rstrip('/')}/" if settings.public_url else None


def member_menu(router: Router, post: Menu) -> methods.TelegramMethod[Any]:
    scope: types.BotCommandScopeUnion
    if post.place.is_private:
        scope = types.BotCommandScopeChat(chat_id=post.user_id)
    else:
        scope = types.BotCommandScopeChatMember(chat_id=post.place.chat_id, user_id=post.user_id)
    if not post.is_gm:
        return methods.DeleteMyCommands(scope=scope)
    return methods.SetMyCommands(
        commands=_commands(router, post.language, *_PLAYERS, "gm", "admin"), scope=scope
    )


def _commands(router: Router, language: str, *audiences: Audience) -> list[types.BotCommand]:
    t = Translator(language)
    return [
        types.BotCommand(command=command.name, description=t(f"help-menu-{command.name}").unescape())
        for command in router.commands_for(*audiences)
    ]
