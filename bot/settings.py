"""Settings, from the environment or a .env file."""

import hmac
import logging
import os
import re
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo

from dotenv.parser import Binding, parse_stream
from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, SettingsConfigDict

from game.people import Person
from game.text import Refusal, Text, shorten

PREFIX = "QUESTBOT_"
ENV_FILE = Path(".env")
TELEGRAM_API = "https://api.telegram.org"
_ENCODING = "utf-8-sig"  # Notepad writes a byte order mark
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_WRAPPERS = ('""', "''", "«»", "“”", "„“", "‘’", "<>", "``")
_LIST_ENTRY = re.compile(r"""[^\s,;"'«»“”„‘’<>`\[\]]+""")
_USER = re.compile(
    r"""
    (?: @ | (?:https?://)? (?:www\.)? (?:t|telegram)\.me/@? | tg://user\?id= )?
    ( [1-9][0-9]{0,15}        # 123456789, tg://user?id=123456789
    | [a-z][a-z0-9_]{2,31}    # @anna, anna, https://t.me/anna
    ) /?
    """,
    re.VERBOSE,
)

# It would warn of a line that load_settings refuses in better words.
logging.getLogger("dotenv.main").setLevel(logging.ERROR)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=ENV_FILE,
        env_file_encoding=_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
    )

    token: SecretStr | None = None
    database: Path = Field(default_factory=lambda: user_data_path("questbot", False) / "questbot.sqlite3")
    api_url: str = TELEGRAM_API
    proxy: SecretStr | None = None
    public_url: str | None = None
    host: str = "127.0.0.1"
    port: int = Field(default=8080, ge=0, le=65535)
    webhook: bool = False
    language: Annotated[Literal["ru", "en"], BeforeValidator(lambda code: code.lower())] = "ru"
    timezone: str = "Europe/Moscow"
    backups: int = Field(default=7, ge=0)
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(default=None, ge=0, le=65535)
    allowed_users: str | None = None
    """Who may start or import a quest, or claim a table; anyone, if it is not set."""
    chat_quota: int = Field(default=100, ge=0)
    """Megabytes that one chat may store; 0 for no limit."""

    @property
    def webhook_secret(self) -> str:
        """From the token, so it survives a restart, needs no setting, and is revoked along with it."""
        return hmac.new(self.required_token().encode(), b"questbot webhook", "sha256").hexdigest()

    @property
    def secrets(self) -> list[str]:
        proxy = self.proxy.get_secret_value() if self.proxy else ""
        password = proxy.split("://")[-1].rpartition("@")[0].partition(":")[2]
        known = (self.required_token(), self.webhook_secret, password, unquote(password))
        return [secret for secret in known if secret]

    def required_token(self) -> str:
        if self.token is None:
            raise Refusal("cli-token-missing", path=str(ENV_FILE.absolute()))
        return self.token.get_secret_value()

    def allows(self, person: Person) -> bool:
        allowed = _read_users(self.allowed_users or "")
        return not allowed or str(person.id) in allowed or f"@{person.username or ''}".lower() in allowed

    def require_allowed(self, person: Person) -> None:
        if not self.allows(person):
            raise Refusal("host-not-allowed", id=person.id)

    @field_validator("*", mode="before")
    @classmethod
    def _as_pasted(cls, value: object) -> object:
        """Editors curl quotes, and cmd.exe and `docker run --env-file` keep straight ones."""
        if not isinstance(value, str):
            return value
        text = _INVISIBLE.sub("", value).strip()
        if text[:1] + text[-1:] in _WRAPPERS:
            text = text[1:-1].strip()
        if not text:
            raise PydanticUseDefault
        if min(text) < " ":  # what double quotes make of C:\bot\new
            raise ValueError("a control character")
        return text

    @field_validator("database")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        try:
            return Path(os.path.expandvars(path)).expanduser()
        except RuntimeError as error:  # ~quest/db for ~/quest/db
            raise ValueError("no such user") from error

    @field_validator("api_url", "public_url")
    @classmethod
    def _web_address(cls, address: str | None) -> str | None:
        if address is None:
            return None
        parts = urlsplit(address)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("not a web address")
        if re.search(r"[\s?#]", address):
            raise ValueError("a path can't be added to it")
        parts.hostname.encode("idna")  # raises a ValueError for a doubled dot
        return parts.geturl().rstrip("/")

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, zone: str) -> str:
        try:
            ZoneInfo(zone)
        except (KeyError, OSError) as error:
            raise ValueError("unknown time zone") from error
        return zone

    @field_validator("allowed_users")
    @classmethod
    def _listed_users(cls, typed: str | None) -> str | None:
        if typed is None:
            return None
        users = _read_users(typed)
        if not users:
            raise ValueError("a list of nobody would let everybody in")
        return ", ".join(users)


def _read_users(typed: str) -> list[str]:
    """Each as `123456789` or `@anna`."""
    users = []
    for entry in _LIST_ENTRY.findall(typed):
        found = _USER.fullmatch(entry.lower())
        if found is None:
            # Cut short, in case it is a token pasted on the wrong line.
            raise Refusal("cli-bad-user", entry=shorten(entry, 24))
        users.append(found[1] if found[1].isdigit() else f"@{found[1]}")
    return list(dict.fromkeys(users))


def _env_file_lines() -> list[Binding]:
    if not ENV_FILE.is_file():
        return []
    with ENV_FILE.open(encoding=_ENCODING) as file:
        return list(parse_stream(file))


def unknown_names() -> list[str]:
    """Names that look like settings and are not: most likely misspelt."""
    given = {name.upper() for name in (*os.environ, *(line.key or "" for line in _env_file_lines()))}
    known = {PREFIX + field.upper() for field in Settings.model_fields}
    return sorted(name for name in given - known if name.startswith(PREFIX))


def load_settings() -> Settings:
    try:
        # Skipping the line, as dotenv does, could start the bot on an empty database in another place.
        for text, start in (line.original for line in _env_file_lines() if line.error):
            blank_lines = text.removesuffix(text.lstrip()).count("\n")
            raise Refusal("cli-bad-env-line", line=start + blank_lines)
        return Settings()
    except ValidationError as error:
        # The value is left out of the message: it may be a secret.
        field = str(error.errors()[0]["loc"][0])
        name = PREFIX + field.upper()
        raise Refusal("cli-bad-setting", name=name, expected=Text("cli-expected", field=field)) from None
    except (UnicodeError, OSError):
        raise Refusal("cli-bad-env-file") from None
