"""Public https URLs stand for loopback addresses: the sandbox never reaches any further."""

from collections.abc import Mapping
from urllib.parse import urlsplit

LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")


def local_address(routes: Mapping[str, str], url: str) -> str | None:
    for public, local in routes.items():
        rest = url.removeprefix(public.rstrip("/"))
        if rest != url and rest[:1] in ("", "/", "?", "#"):
            address = local.rstrip("/") + rest if rest else local
            return address if urlsplit(address).hostname in LOOPBACK_HOSTS else None
    return None
