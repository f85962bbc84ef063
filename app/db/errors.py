"""Classifies the drivers' errors, and turns them into messages for hosts and players."""

import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

import asyncpg
from sqlalchemy import URL, exc

from app.db.url import describe
from app.refusal import Refusal
from app.settings import SetupError

# asyncpg raises the last of these after PostgreSQL has ended the session, but before the socket has closed.
BROKEN_CONNECTION = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

# SQLSTATEs: connection lost, read-only, transaction rolled back, out of resources, shutting down.
_TRANSIENT = ("08", "25006", "40", "53", "57")
_LOCKED = ("55P03", "40P01")
"""A lock was not granted in time, or waiting for it was a deadlock."""


class Locked(Refusal):
    """The database is up, but another session holds a lock that this request needs."""

    def __init__(self) -> None:
        super().__init__("unavailable", "The database is busy. Nothing is lost; try again in a moment.")


class Unusable(Exception):
    """A database cannot be used. The message is a clause, which `unusable` puts after a colon."""


def unusable(url: URL, cause: str) -> SetupError:
    return SetupError(f"Cannot use the database ({describe(url)}): {cause}.")


@contextmanager
def as_setup_error(url: URL) -> Iterator[None]:
    """Turns whatever goes wrong in the block into one line for the host."""
    try:
        yield
    except Exception as error:
        raise unusable(url, cause_of(error)) from error


def unavailable() -> Refusal:
    message = "The server cannot reach its database. Nothing is lost; try again in a moment."
    return Refusal("unavailable", message)


def cause_of(error: BaseException) -> str:
    """The driver's message, on one line."""
    if isinstance(error, ConnectionRefusedError):
        return "nothing listens at that address"
    if isinstance(error, ssl.SSLCertVerificationError):
        return (
            f"its certificate is not trusted ({error.verify_message.rstrip('.')})."
            " If its provider gives you one to trust, add sslrootcert=FILE to the URL"
        )
    message = re.sub(r"^\[Errno -?\d+\] ", "", str(getattr(error, "orig", error)).strip())
    return message.partition("\n")[0].rstrip(".") or "it did not answer in time"


def is_locked(error: BaseException) -> bool:
    return isinstance(error, exc.DBAPIError) and _sqlstate(error) in _LOCKED


def is_outage(error: Exception) -> bool:
    if isinstance(error, exc.DBAPIError):
        return (
            error.connection_invalidated
            or isinstance(error, exc.OperationalError)
            or _sqlstate(error).startswith(_TRANSIENT)
        )
    # The driver's own errors arrive unwrapped only while connecting.
    return isinstance(error, (*BROKEN_CONNECTION, exc.TimeoutError))


def _sqlstate(error: exc.DBAPIError) -> str:
    return str(getattr(error.orig, "sqlstate", ""))
