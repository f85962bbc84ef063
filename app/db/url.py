"""Reads the database URL that a host gave."""

import ssl
from pathlib import Path
from urllib.parse import urlencode

import certifi
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.settings import SetupError

_FORMS = "postgresql://user:password@host/database or sqlite:///path/to/file"
_ONLY_TUNING = (
    "connect_timeout",
    "fallback_application_name",
    "keepalives",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
)
"""The beginnings of the parameters that asyncpg does not know, and that can safely be left out."""


def read_url(text: str) -> URL:
    """Parses and checks the URL, and replaces its driver with ours. Raises `SetupError`."""
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise SetupError(f"The database URL cannot be read. It should look like {_FORMS}.") from None
    match url.drivername.partition("+")[0]:
        case "postgresql" | "postgres":
            if "@" in f"{url.host}{url.database}":
                # The rest of the password would be read as the host's name, and printed.
                raise SetupError("The database URL has a second @. In a password, write it as %40.")
            if url.port is not None and not 0 < url.port < 65536:
                raise SetupError("The database URL needs a port from 1 to 65535.")
            return url.set(drivername="postgresql+asyncpg", query=_for_asyncpg(url))
        case "sqlite":
            if url.host or not url.database or url.database == ":memory:":
                raise SetupError(
                    "The database URL names no file. It should look like sqlite:///path/to/file."
                )
            try:
                file = Path(url.database).expanduser().resolve()
            except (OSError, RuntimeError, ValueError) as error:
                cause = str(error).rstrip(".")
                raise SetupError(f"The database URL has a path that cannot be followed: {cause}.") from None
            return url.set(drivername="sqlite+aiosqlite", database=str(file), query={})
        case other:
            raise SetupError(f"The database URL asks for {other}, which is not supported. Use {_FORMS}.")


def _for_asyncpg(url: URL) -> dict[str, str | tuple[str, ...]]:
    """Hosting services hand out URLs with libpq's parameters, which asyncpg reads only inside a DSN."""
    query = {key: value for key, value in url.query.items() if not key.startswith(_ONLY_TUNING)}
    if query.get("gssencmode") in ("disable", "prefer"):
        del query["gssencmode"]
    if "ssl" in query:
        query["sslmode"] = query.pop("ssl")
    if query.pop("channel_binding", None) == "require":
        # asyncpg lacks it. It is there to keep anyone from posing as the database, and so is this check.
        query = {"sslrootcert": "system"} | query | {"sslmode": "verify-full"}
    if query.get("sslrootcert") == "system":
        authorities = ssl.get_default_verify_paths().cafile or certifi.where()
        query |= {"sslrootcert": authorities, "sslmode": "verify-full"}
    place = {key: query.pop(key) for key in ("host", "port") if key in query}
    return place | ({"dsn": f"postgresql://?{urlencode(query, doseq=True)}"} if query else {})


def describe(url: URL) -> str:
    """The database's location for messages, without the password."""
    if url.get_backend_name() == "sqlite":
        return f"SQLite file {url.database}"
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


def file_of(url: URL) -> Path | None:
    return Path(url.database) if url.get_backend_name() == "sqlite" and url.database else None
