"""Sorts the drivers' errors, and words them for hosts and players."""

import asyncpg
from sqlalchemy import URL, exc

from app.settings import SetupError
from app.store.url import describe
from app.tables.refusal import Refusal

# The driver raises the last of these once the database has said goodbye, and before it has closed.
BROKEN_CONNECTION = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

# SQLSTATEs: connection lost, read-only, transaction rolled back, out of resources, shutting down.
_PASSING_TROUBLE = ("08", "25006", "40", "53", "57")


class Unusable(Exception):
    """What is wrong with a database, as half a sentence."""


def unusable(url: URL, cause: str) -> SetupError:
    return SetupError(f"Cannot use the database ({describe(url)}): {cause}.")


def unavailable() -> Refusal:
    message = "The server cannot reach its database. Nothing is lost; try again in a moment."
    return Refusal("unavailable", message)


def cause_of(error: BaseException) -> str:
    """The driver's own words, on one line."""
    return (
        str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")
        or "it did not answer in time"
    )


def is_outage(error: Exception) -> bool:
    if isinstance(error, exc.DBAPIError):
        return (
            error.connection_invalidated
            or isinstance(error, exc.OperationalError)
            or str(getattr(error.orig, "sqlstate", "")).startswith(_PASSING_TROUBLE)
        )
    # The driver's own errors arrive unwrapped only while connecting.
    return isinstance(error, (*BROKEN_CONNECTION, exc.TimeoutError))
