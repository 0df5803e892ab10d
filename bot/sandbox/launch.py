"""The signed launch data of a Mini App."""

import hmac
import json
from urllib.parse import quote, urlencode

from bot.sandbox.errors import Json


def sign_init_data(token: str, fields: Json) -> str:
    values = {
        name: json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("/", r"\/")
        if isinstance(value, dict)
        else str(value)
        for name, value in fields.items()
    }
    lines = "\n".join(f"{name}={value}" for name, value in sorted(values.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(values | {"hash": hmac.digest(secret, lines.encode(), "sha256").hex()}, quote_via=quote)
