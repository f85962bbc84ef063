"""Makes secret tokens, and keeps those that work only once. Only a token's hash is ever stored."""

import hashlib
import secrets
from typing import Literal, TypeAlias

from sqlalchemy import ColumnElement, Executable, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.models import SingleUseTokenRow
from app.accounts.people import PlayerId
from app.db.database import now

Purpose: TypeAlias = Literal["recovery", "mailed_link", "admin", "challenge", "email_code"]

MINUTES_VALID: dict[Purpose, int] = {
    "recovery": 24 * 60,
    "mailed_link": 30,
    "admin": 60,
    "challenge": 10,
    "email_code": 60,
}


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_of(token: str) -> str:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


async def issue_single_use(
    connection: AsyncConnection, purpose: Purpose, player: PlayerId | None = None, *, token: str | None = None
) -> str:
    """Stores the given token, or a new one. Also deletes those that have expired."""
    token, expires_at = token or new_token(), now() + MINUTES_VALID[purpose] * 60_000
    expired = select(SingleUseTokenRow.hash).where(SingleUseTokenRow.expires_at < now())
    await connection.execute(
        delete(SingleUseTokenRow).where(SingleUseTokenRow.hash.in_(expired.with_for_update(skip_locked=True)))
    )
    row = {"hash": hash_of(token), "purpose": purpose, "player_id": player, "expires_at": expires_at}
    await connection.execute(insert(SingleUseTokenRow), row)
    return token


def is_single_use(token: str, purpose: Purpose) -> ColumnElement[bool]:
    """The condition for this token's row, while it is valid."""
    row = SingleUseTokenRow
    return (row.hash == hash_of(token)) & (row.purpose == purpose) & (row.expires_at >= now())


def using_up(token: str, purpose: Purpose) -> Executable:
    """A statement that deletes the token, and gives a row with its `player_id` if it was valid."""
    return (
        delete(SingleUseTokenRow).where(is_single_use(token, purpose)).returning(SingleUseTokenRow.player_id)
    )


def voiding(player: PlayerId, purpose: Purpose) -> Executable:
    """A statement that deletes the player's tokens for this purpose."""
    return delete(SingleUseTokenRow).filter_by(player_id=player, purpose=purpose)
