"""What a host can set, through the environment."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import platformdirs
from pydantic import AliasChoices, Field, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class SetupError(Exception):
    """The server cannot start. The message is one line that tells its host why."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LUDI_", env_ignore_empty=True, frozen=True)

    database_url: str = Field(
        default_factory=lambda: f"sqlite:///{platformdirs.user_data_path('ludi-romani') / 'ludi.sqlite3'}",
        validation_alias=AliasChoices("LUDI_DATABASE_URL", "DATABASE_URL"),
    )
    public_url: str | None = None
    rate_limits: bool = True
    bot_delay: Annotated[float, Field(ge=0, le=60)] = 1.2
    grace_hours: Annotated[float, Field(gt=0, le=24 * 365)] = 48
    idle_seconds: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 300
    static_dir: Path = Path(__file__).parent / "web" / "static"

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("it should look like https://games.example.org")
        return url.rstrip("/")


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        mistake = error.errors()[0]
        name = f"LUDI_{mistake['loc'][0]}".upper()
        cause = mistake["msg"].removeprefix("Value error, ")
        raise SetupError(f"{name} cannot be {mistake['input']!r}: {cause[0].lower()}{cause[1:]}.") from None
