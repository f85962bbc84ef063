"""Reads the database URL that a host gave."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.settings import SetupError

_FORMS = "postgresql://user:password@host/database or sqlite:///path/to/file"


def read_url(text: str) -> URL:
    """The URL with our own driver, whichever it named."""
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise SetupError(f"The database URL cannot be read. It should look like {_FORMS}.") from None
    match url.drivername.partition("+")[0]:
        case "postgresql" | "postgres":
            # libpq's `sslmode`, which hosting services put in their URLs, is `ssl` to asyncpg.
            query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
            return url.set(drivername="postgresql+asyncpg", query=query)
        case "sqlite":
            if url.host or not url.database or url.database == ":memory:":
                raise SetupError(
                    "The database URL names no file. It should look like sqlite:///path/to/file."
                )
            return url.set(
                drivername="sqlite+aiosqlite", database=str(Path(url.database).expanduser().resolve())
            )
        case other:
            raise SetupError(f"The database URL asks for {other}, which is not supported. Use {_FORMS}.")


def describe(url: URL) -> str:
    """Where the data is, with no password."""
    if url.get_backend_name() == "sqlite":
        return f"SQLite file {url.database}"
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
