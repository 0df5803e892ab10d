"""Settings, from the environment or a .env file."""

import hmac
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from game.text import Refusal, Text


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="QUESTBOT_",
        env_file=".env",
        env_file_encoding="utf-8-sig",  # Notepad writes a byte order mark
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr | None = None
    database: Path = Field(default_factory=lambda: user_data_path("questbot", False) / "questbot.sqlite3")
    api_url: str = "https://api.telegram.org"
    proxy: SecretStr | None = None
    public_url: str | None = None
    host: str = "127.0.0.1"
    port: int = Field(default=8080, ge=0, le=65535)
    webhook: bool = False
    language: Annotated[Literal["ru", "en"], BeforeValidator(lambda code: code.strip().lower())] = "ru"
    timezone: str = "Europe/Moscow"
    backups: int = Field(default=7, ge=0)
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(default=None, ge=0, le=65535)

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
        if self.token is None or not self.token.get_secret_value().strip():
            raise Refusal("cli-token-missing")
        return self.token.get_secret_value().strip()

    @field_validator("database")
    @classmethod
    def _expand_home(cls, path: Path) -> Path:
        return path.expanduser()

    @field_validator("api_url", "public_url")
    @classmethod
    def _web_address(cls, address: str | None) -> str | None:
        if address is None:
            return None
        parts = urlsplit(address)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("not a web address")
        return address.rstrip("/")

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, zone: str) -> str:
        try:
            ZoneInfo(zone)
        except (KeyError, OSError) as error:
            raise ValueError("unknown time zone") from error
        return zone


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # The value is left out of the message: it may be a secret.
        field = str(error.errors()[0]["loc"][0])
        name = f"QUESTBOT_{field.upper()}"
        raise Refusal("cli-bad-setting", name=name, expected=Text("cli-expected", field=field)) from None
    except (UnicodeError, OSError):
        raise Refusal("cli-bad-env-file") from None
