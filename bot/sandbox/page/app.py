"""The page's routes, open only to the page itself on loopback."""

import json
import zlib
from collections.abc import Sequence
from importlib import resources
from pathlib import PurePath
from typing import Literal
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.sandbox.api import UPLOAD_BYTE_LIMIT
from bot.sandbox.loopback import LOOPBACK_HOSTS
from bot.sandbox.page.actions import Actions
from bot.sandbox.page.snapshot import Hint, Person, snapshot
from bot.sandbox.telegram import Telegram

_CONTENT_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; frame-src http://127.0.0.1:* http://localhost:*; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def page_app(
    telegram: Telegram,
    people: Sequence[Person],
    hints: Sequence[Hint] = (),
    language: Literal["ru", "en"] = "en",
    *,
    main_web_app: str | None = None,
) -> web.Application:
    """The page opens as the first of `people`, in their first group.

    `main_web_app` is the public URL behind `?startapp=` links; `telegram.routes` gives its local address.
    """
    assets = {asset.name: asset for asset in (resources.files(__package__) / "static").iterdir()}

    async def index(_: web.Request) -> web.Response:
        html = assets["index.html"].read_text("utf-8").replace('lang="en"', f'lang="{language}"')
        return web.Response(text=html, content_type="text/html")

    async def static(request: web.Request) -> web.Response:
        name = request.match_info["name"]
        content_type = _CONTENT_TYPES.get(PurePath(name).suffix)
        if name not in assets or content_type is None:
            raise web.HTTPNotFound
        return web.Response(text=assets[name].read_text("utf-8"), content_type=content_type)

    async def state(request: web.Request) -> web.Response:
        body = json.dumps(snapshot(telegram, people, hints))
        version = str(zlib.crc32(body.encode()))
        if version == request.query.get("version"):
            return web.Response(status=204)
        return web.json_response(text=body, headers={"X-Version": version})

    async def file(request: web.Request) -> web.Response:
        stored = telegram.files.get(request.match_info["id"])
        if stored is None:
            raise web.HTTPNotFound
        if stored.kind == "photo":
            # Browsers tell one image format from another by the content.
            return web.Response(body=stored.content, content_type="image/jpeg")
        disposition = f"attachment; filename*=UTF-8''{quote(stored.name)}"
        return web.Response(body=stored.content, headers={"Content-Disposition": disposition})

    app = web.Application(middlewares=[_own_page_only], client_max_size=UPLOAD_BYTE_LIMIT)
    app.router.add_get("/", index)
    app.router.add_get("/static/{name}", static)
    app.router.add_get("/state", state)
    app.router.add_get("/files/{id}", file)
    app.router.add_post("/actions/{action}", Actions(telegram, people, main_web_app).perform)
    return app


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """There is no login, so another site must not reach the page by a form or by DNS rebinding."""
    own_origin = f"http://{request.host}"
    if request.url.host not in LOOPBACK_HOSTS or request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden
    response = await handler(request)
    response.headers.update(_HEADERS)
    return response
