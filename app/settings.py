"""The settings that a host can give through the environment."""

import ipaddress
import os
import re
from email.utils import parseaddr
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

import platformdirs
from pydantic import AliasChoices, Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

# Those of Chrome, of Chromium outside the stable channel, and of Firefox, Safari and Edge.
PUSH_HOSTS = (
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
WEBHOOK_HOSTS = (
    "discord.com",
    "*.discord.com",
    "discordapp.com",
    "hooks.slack.com",
    "api.telegram.org",
    "ntfy.sh",
)
SMTP_PORTS = {"smtp": 587, "smtps": 465, "smtp+plain": 25}
_HOST = re.compile(r"(\*\.[a-z0-9-]+\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")


class SetupError(Exception):
    """A command cannot go on. The message is one line that tells the host why."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LUDI_", env_ignore_empty=True, frozen=True)

    database_url: str = Field(
        default_factory=lambda: f"sqlite:///{platformdirs.user_data_path('ludi-romani') / 'ludi.sqlite3'}",
        validation_alias=AliasChoices("LUDI_DATABASE_URL", "DATABASE_URL"),
    )
    public_url: str | None = None
    passphrase: SecretStr | None = None
    forwarded_allow_ips: Annotated[tuple[str, ...], NoDecode] = Field(
        default=(), validation_alias="FORWARDED_ALLOW_IPS"
    )
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics_host: str = "127.0.0.1"
    metrics_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    rate_limits: bool = True
    bot_delay: Annotated[float, Field(ge=0, le=60)] = 1.2
    bot_think: Annotated[float, Field(ge=0.01, le=10)] = 0.6
    bot_workers: Annotated[int, Field(ge=1, le=64)] = min(4, max(1, (os.cpu_count() or 1) - 1))
    grace_hours: Annotated[float, Field(gt=0, le=24 * 365)] = 48
    idle_seconds: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 300
    push_hosts: Annotated[tuple[str, ...], NoDecode] = PUSH_HOSTS
    push_delay: Annotated[float, Field(ge=0, le=3600)] = 6
    webhook_hosts: Annotated[tuple[str, ...], NoDecode] = WEBHOOK_HOSTS
    smtp_url: SecretStr | None = None
    mail_from: str | None = None
    components_dir: Path | None = None
    backup_dir: Path | None = None
    static_dir: Path = Path(__file__).parent / "server" / "static"

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("it should look like https://games.example.org")
        return url.rstrip("/")

    @field_validator("passphrase")
    @classmethod
    def _check_passphrase(cls, passphrase: SecretStr | None) -> SecretStr | None:
        if passphrase and passphrase.get_secret_value().isspace():
            raise ValueError("it holds nothing but spaces")
        return passphrase

    @field_validator("forwarded_allow_ips", mode="before")
    @classmethod
    def _read_proxies(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        proxies = given.replace(",", " ").split()
        try:
            return proxies if proxies == ["*"] else [str(ipaddress.ip_network(proxy)) for proxy in proxies]
        except ValueError:
            raise ValueError("it should be *, or look like 127.0.0.1,172.16.0.0/12") from None

    @field_validator("log_format", "log_level", mode="before")
    @classmethod
    def _ignore_case(cls, given: str) -> str:
        return given.strip().lower()

    @field_validator("smtp_url")
    @classmethod
    def _check_smtp_url(cls, url: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        if url is None:
            return None
        try:
            parts = urlsplit(url.get_secret_value())
            is_usable = parts.scheme in SMTP_PORTS and parts.hostname and parts.port != 0
        except ValueError:
            is_usable = False
        if not is_usable or parts.path.strip("/") or parts.query or parts.fragment:
            raise ValueError("it should look like smtp://user:password@mail.example.org:587, percent-encoded")
        if not info.data.get("public_url"):
            raise ValueError("it needs LUDI_PUBLIC_URL, for the links in the mails")
        return url

    @field_validator("mail_from")
    @classmethod
    def _check_mail_from(cls, sender: str | None, info: ValidationInfo) -> str | None:
        is_needed = sender is not None or info.data.get("smtp_url")
        if is_needed and not (sender and sender.isprintable() and "@" in parseaddr(sender)[1]):
            raise ValueError("mail needs a sender, such as Ludi Romani <games@example.org>")
        return sender

    @field_validator("push_hosts", "webhook_hosts", mode="before")
    @classmethod
    def _read_hosts(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        hosts = given.lower().replace(",", " ").split()
        if not all(map(_HOST.fullmatch, hosts)):
            raise ValueError("it should be off, or look like push.example.org,*.push.example.com")
        return () if hosts == ["off"] else hosts


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][0])
        name = field if field.isupper() else f"LUDI_{field.upper()}"
        cause = first["msg"].removeprefix("Value error, ")
        # The address of the mail server may hold a password.
        value = "used" if field == "smtp_url" else "empty" if first["input"] is None else repr(first["input"])
        raise SetupError(f"{name} cannot be {value}: {cause[0].lower()}{cause[1:]}.") from None
