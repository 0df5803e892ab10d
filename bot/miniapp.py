"""Gives the Mini App what only Telegram knows."""

from aiohttp import web

from bot.services import Services


def mini_app(services: Services) -> web.Application:
    return web.Application()
