"""How the bot receives updates: long polling or a webhook, never both."""

import re
from urllib.parse import urlsplit

from bot.sandbox.errors import Json, bad_request, conflict
from bot.sandbox.loopback import local_address
from bot.sandbox.webhook import Webhook
from bot.sandbox.world import World

BATCH_LIMIT = 100
LONGEST_POLL = 50


async def get_updates(
    world: World,
    offset: int = 0,
    limit: int = BATCH_LIMIT,
    timeout: int = 0,  # noqa: ASYNC109
    allowed_updates: list[str] | None = None,
) -> list[Json]:
    if world.webhook:
        raise conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    if allowed_updates is not None:
        world.updates.allowed = allowed_updates
    return await world.updates.poll(offset, max(1, min(limit, BATCH_LIMIT)), min(timeout, LONGEST_POLL))


async def set_webhook(
    world: World,
    url: str = "",
    secret_token: str | None = None,
    max_connections: int = 40,
    allowed_updates: list[str] | None = None,
    drop_pending_updates: bool = False,
) -> bool:
    if not url:
        return await delete_webhook(world, drop_pending_updates)
    if not url.startswith("https://"):
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    if urlsplit(url).port not in (None, 443, 80, 88, 8443):
        raise bad_request("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")
    if secret_token and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret_token):
        raise bad_request("secret token contains unallowed characters")
    address = local_address(world.routes, url)
    if address is None:
        raise bad_request("bad webhook: Failed to resolve host: Name or service not known")
    await delete_webhook(world, drop_pending_updates)
    if allowed_updates is not None:
        world.updates.allowed = allowed_updates
    world.updates.wake(conflict("terminated by setWebhook request"))
    connections = max(1, min(max_connections, 100))
    world.webhook = Webhook(
        world.updates, world.now, url=url, address=address, secret=secret_token, max_connections=connections
    )
    return True


async def delete_webhook(world: World, drop_pending_updates: bool = False) -> bool:
    webhook, world.webhook = world.webhook, None
    if webhook:
        await webhook.close()
    if drop_pending_updates:
        world.updates.drop_all()
    return True


def get_webhook_info(world: World) -> Json:
    info = {"url": "", "has_custom_certificate": False, "pending_update_count": len(world.updates.pending())}
    if world.updates.allowed:
        info["allowed_updates"] = world.updates.allowed
    if webhook := world.webhook:
        info |= {"url": webhook.url, "max_connections": webhook.max_connections} | webhook.last_error
    return info
