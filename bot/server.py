"""Listening for HTTP."""

import errno
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from aiohttp import web

from game.text import Refusal


@contextmanager
def listening(host: str, port: int) -> Iterator[socket.socket]:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal("cli-port-busy", port=port) from None
        raise Refusal("cli-cannot-listen", host=host, port=port, cause=error.strerror or "") from None
    with listener:
        yield listener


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
