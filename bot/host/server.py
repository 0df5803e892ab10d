"""Listening for HTTP."""

import errno
import socket
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from game.text import Refusal


@contextmanager
def listening(host: str, port: int, prefix: str = "QUESTBOT_") -> Iterator[socket.socket]:
    """`prefix` is that of the settings which the host and the port came from."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:  # the latter for a name that can't be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Refusal("cli-port-busy", port=port, prefix=prefix) from None
        cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
        raise Refusal("cli-cannot-listen", host=host, port=port, cause=cause, prefix=prefix) from None
    with listener:
        yield listener


def in_front_of(application: web.Application, routes: Mapping[tuple[str, str], Handler]) -> web.Application:
    """Routes, by method and path, that none of the application's own middlewares see.

    A sub-application would need a prefix, and would still pass through its parent's.
    """

    @web.middleware
    async def front(request: web.Request, handler: Handler) -> web.StreamResponse:
        return await routes.get((request.method, request.path), handler)(request)

    application.middlewares.insert(0, front)
    return application


@asynccontextmanager
async def web_server(application: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    # No access log: the addresses and headers it would print hold tokens and launch data.
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=2, handler_cancellation=True)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=1024).start()
        yield
    finally:
        await runner.cleanup()
