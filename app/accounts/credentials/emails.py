"""Stores a player's e-mail address, and makes the codes and links that are mailed to it.

An address is confirmed by typing a code while signed in. With a link, whoever got a mistyped address's mail
could confirm it, and then sign in as the player.
"""

import secrets
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import Executable, delete, insert, select, true, update

from app.accounts.credentials.changes import Changes
from app.accounts.models import EmailRow, PlayerRow
from app.accounts.people import Person, PlayerId
from app.accounts.players import Bearer, lock_player
from app.accounts.tokens import issue_single_use, new_token, using_up, voiding
from app.db.database import Database
from app.refusal import Refusal

_DIGITS = 8
_MOST_PLAYERS_OF_AN_ADDRESS = 5


class Email(Struct):
    address: str
    is_confirmed: bool
    is_subscribed: bool
    last_error: str | None
    """Why the latest notification could not be sent."""


class MailedLink(NamedTuple):
    player: Person
    address: str
    token: str


def checked_address(typed: str) -> str:
    from email_validator import EmailNotValidError, validate_email  # It is slow to load.

    try:
        found = validate_email(
            typed.strip().removeprefix("mailto:"),
            check_deliverability=False,
            allow_smtputf8=False,
            allow_display_name=True,
        )
    except EmailNotValidError as error:
        raise Refusal("invalid", f"That is not an e-mail address. {error}", "not_an_email") from None
    return found.ascii_email or found.normalized


class Emails:
    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes

    async def row_of(self, player: PlayerId) -> Any:
        return next(iter(await self._database.fetch(select(EmailRow).filter_by(player_id=player))), None)

    async def of(self, player: PlayerId) -> Email | None:
        row = await self.row_of(player)
        return Email(row.address, row.is_confirmed, row.is_subscribed, row.last_error) if row else None

    async def replace(self, bearer: Bearer, address: str, language: str, code: str) -> None:
        """Stores an address that the code has yet to confirm."""
        row = {"address": address, "address_key": address.lower(), "language": language, "last_error": None}
        state = {"is_confirmed": False, "is_subscribed": True, "unsubscribe_token": new_token()}
        async with self._changes.making(bearer.id, "email_set", bearer) as connection:
            for statement in _removing(bearer.id):
                await connection.execute(statement)
            await connection.execute(insert(EmailRow), {"player_id": bearer.id} | row | state)
            await issue_single_use(connection, "email_code", bearer.id, token=f"{bearer.id} {code}")

    async def confirm(self, player: PlayerId, typed: str) -> None:
        code = "".join(filter(str.isdecimal, typed))
        async with self._database.write() as connection:
            await lock_player(connection, player)
            if not await connection.scalar(using_up(f"{player} {code}", "email_code")):
                raise Refusal("forbidden", "That code is wrong, or over an hour old.", "wrong_code")
            await connection.execute(update(EmailRow).filter_by(player_id=player).values(is_confirmed=True))

    async def remove(self, bearer: Bearer) -> None:
        if await self.of(bearer.id):
            async with self._changes.making(bearer.id, "email_removed", bearer) as connection:
                for statement in _removing(bearer.id):
                    await connection.execute(statement)

    async def change(self, player: PlayerId, **values: object) -> None:
        async with self._database.statement() as connection:
            await connection.execute(update(EmailRow).filter_by(player_id=player).values(values))

    async def unsubscribe(self, token: str) -> None:
        change = update(EmailRow).filter_by(unsubscribe_token=token).values(is_subscribed=False)
        async with self._database.statement() as connection:
            if not (await connection.execute(change)).rowcount:
                raise Refusal(
                    "not_found", "This link is incomplete, or its address was removed.", "unsubscribe_link"
                )

    async def links_for(self, address: str) -> list[MailedLink]:
        """A link to sign in, for each player who has confirmed the address."""
        query = (
            select(EmailRow.address, PlayerRow.id, PlayerRow.name)
            .join(PlayerRow)
            .where(EmailRow.address_key == address.lower(), EmailRow.is_confirmed == true())
            .order_by(PlayerRow.created_at.desc())
            .limit(_MOST_PLAYERS_OF_AN_ADDRESS)
        )
        async with self._database.write() as connection:
            return [
                MailedLink(
                    Person(player, name), stored, await issue_single_use(connection, "mailed_link", player)
                )
                for stored, player, name in await connection.execute(query)
                if name
            ]


def new_code() -> str:
    return f"{secrets.randbelow(10**_DIGITS):0{_DIGITS}}"


def _removing(player: PlayerId) -> list[Executable]:
    return [
        delete(EmailRow).filter_by(player_id=player),
        voiding(player, "email_code"),
        voiding(player, "mailed_link"),
    ]
