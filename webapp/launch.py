"""Telegram's signed launch data."""

import hmac
from urllib.parse import parse_qsl


def signed_fields(init_data: str, token: str) -> dict[str, str]:
    """Raises `ValueError` unless Telegram signed exactly these fields for this bot."""
    pairs = parse_qsl(init_data, keep_blank_values=True, strict_parsing=True, max_num_fields=30)
    fields = dict(pairs)
    given = fields.pop("hash", "")
    lines = "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash")
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.digest(secret, lines.encode(), "sha256").hex()
    if not hmac.compare_digest(expected.encode(), given.encode()):
        raise ValueError("wrong signature")
    return fields
