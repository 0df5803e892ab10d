"""The Bot API over HTTP."""

import asyncio
import json
import re
from urllib.parse import parse_qsl

from aiohttp import web

from bot.sandbox.errors import ApiError, Json, bad_request
from bot.sandbox.methods import METHODS
from bot.sandbox.methods.delivery import delete_webhook
from bot.sandbox.methods.signature import Upload
from bot.sandbox.updates import Batch
from bot.sandbox.world import Call, World

UPLOAD_BYTE_LIMIT = 50 * 2**20


def api_app(telegram: World) -> web.Application:
    api = _Api(telegram)
    app = web.Application(client_max_size=UPLOAD_BYTE_LIMIT)
    app.router.add_get("/file/bot{token}/{folder}/{file_id}", api.download)
    app.router.add_route("*", "/bot{token}/{method}", api.serve)
    app.on_shutdown.append(api.shut_down)
    return app


class _Api:
    def __init__(self, world: World) -> None:
        self._world = world

    async def serve(self, request: web.Request) -> web.Response:
        world = self._world
        call = Call(request.match_info["method"], {}, world.now())
        try:
            body = _success(await self._perform(request, call))
        except ApiError as error:
            call.error, body = error.with_traceback(None), json.dumps(error.to_json())
            # Only if the bot is still connected: a killed bot's last poll always ends in a conflict.
            if request.transport:
                world.refused.append(call)
        await self._travel()
        return web.json_response(text=body, status=call.error.code if call.error else 200)

    async def download(self, request: web.Request) -> web.Response:
        file = self._world.files.get(request.match_info["file_id"])
        if file is None or self._world.server.self_hosted or not self._accepts(request.match_info["token"]):
            return web.json_response(ApiError(404, "Not Found").to_json(), status=404)
        return web.Response(body=file.content)

    async def shut_down(self, _: web.Application) -> None:
        self._world.updates.wake()
        await delete_webhook(self._world)

    async def _perform(self, request: web.Request, call: Call) -> object:
        world, token = self._world, request.match_info["token"]
        fields = await _read_fields(request)
        await self._travel()
        world.calls.append(call)
        world.call_counts[call.method] += 1
        if not self._accepts(token):
            well_formed = re.fullmatch(r"\d+:.+", token)
            raise ApiError(401, "Unauthorized" if well_formed else "Unauthorized: invalid token specified")
        method = METHODS.get(call.method.lower())
        if method is None:
            raise ApiError(404, "Not Found: method not found")
        call.params = method.read(fields)
        fault = world.faults.take(method.name)
        if isinstance(fault, ApiError):
            raise fault
        try:
            result = None if fault == "drop before" else await method.call(world, call.params)
            return result if fault else world.faults.garnished(method.name, result)
        except KeyError as missing:
            raise bad_request(f"can't parse request: Can't find field \"{missing.args[0]}\"") from missing
        finally:
            if fault and request.transport:
                request.transport.abort()

    def _accepts(self, token: str) -> bool:
        return token == self._world.token and not self._world.token_revoked

    async def _travel(self) -> None:
        if self._world.faults.latency:
            await asyncio.sleep(self._world.faults.latency / 2)


def _success(result: object) -> str:
    encoded = f"[{','.join(result.encoded)}]" if isinstance(result, Batch) else json.dumps(result)
    return f'{{"ok": true, "result": {encoded}}}'


async def _read_fields(request: web.Request) -> Json:
    fields: Json = dict(request.query)
    try:
        if request.content_type == "application/json":
            return fields | dict(await request.json())
        if request.content_type != "multipart/form-data":
            return fields | dict(parse_qsl(await request.text(), keep_blank_values=True))
        for name, value in (await request.post()).items():
            fields[name] = _upload(value) if isinstance(value, web.FileField) else value
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413, "Request Entity Too Large") from None
    except (ValueError, TypeError, ConnectionError):
        raise bad_request("can't parse request") from None
    for name in ("photo", "document"):
        if isinstance(link := fields.get(name), str) and link.startswith("attach://"):
            fields[name] = fields.pop(link.removeprefix("attach://"), link)
    return fields


def _upload(field: web.FileField) -> Upload:
    with field.file:
        return Upload(field.filename, field.file.read())
