"""Sets and checks a player's login and password. Passwords are stored as Argon2id hashes."""

import asyncio
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete, select

from app.accounts.credentials.changes import Changes
from app.accounts.devices.storage import Proof
from app.accounts.models import PasswordRow
from app.accounts.people import PlayerId
from app.accounts.players import Bearer
from app.db.database import Database
from app.refusal import Refusal
from app.text import comparison_key, has_control_characters

LONGEST_LOGIN = 100
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 256

_hasher = PasswordHasher()
# A hash takes 64 MiB, so they are made one at a time. The library lets the event loop run meanwhile.
_THREAD = ThreadPoolExecutor(1, "passwords")


class Passwords:
    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes

    async def set(self, bearer: Bearer, login: str, password: str, *, sign_out_others: bool) -> None:
        login = _checked_login(login)
        _check_password(password, login, bearer.name)
        hashed = await asyncio.wrap_future(_THREAD.submit(_hasher.hash, _normalized(password)))
        row = {"player_id": bearer.id, "login": login, "login_key": comparison_key(login), "hash": hashed}
        add = self._database.insert(PasswordRow).values(row).on_conflict_do_nothing()
        change = self._changes.making(bearer.id, "password_set", bearer, sign_out_others=sign_out_others)
        async with change as connection:
            await connection.execute(delete(PasswordRow).filter_by(player_id=bearer.id))
            if await connection.scalar(add.returning(PasswordRow.player_id)) is None:
                raise Refusal("name_taken", "Someone else signs in with that login.", "login_taken")

    async def remove(self, bearer: Bearer, *, sign_out_others: bool) -> None:
        if await self.login_of(bearer.id) is not None:
            change = self._changes.making(
                bearer.id, "password_removed", bearer, sign_out_others=sign_out_others
            )
            async with change as connection:
                await connection.execute(delete(PasswordRow).filter_by(player_id=bearer.id))

    async def login_of(self, player: PlayerId) -> str | None:
        rows = await self._database.fetch(select(PasswordRow.login).filter_by(player_id=player))
        return rows[0].login if rows else None

    async def proof(self, login: str, password: str) -> Proof:
        """Raises `Refusal`. An unknown login gets the same one as a wrong password, after the same work."""
        refusal = Refusal("unauthenticated", "That login and password do not match.", "wrong_password")
        query = select(PasswordRow.player_id, PasswordRow.hash).filter_by(login_key=comparison_key(login))
        rows = [] if has_control_characters(login.strip()) else await self._database.fetch(query)
        hashed = rows[0].hash if rows else None
        if not await asyncio.wrap_future(_THREAD.submit(_matches, hashed, _normalized(password))):
            raise refusal
        return Proof(rows[0].player_id, query.filter_by(hash=hashed), refusal)


def _matches(hashed: str | None, password: str) -> bool:
    if hashed is None:
        _hasher.hash(password)
        return False
    try:
        return _hasher.verify(hashed, password)
    except VerificationError:
        return False


def _normalized(password: str) -> str:
    """Keyboards compose the same letter in different ways."""
    return unicodedata.normalize("NFKC", password)


def _checked_login(login: str) -> str:
    login = login.strip()
    if has_control_characters(login) or not comparison_key(login):
        raise Refusal("invalid", "A login needs visible characters, on one line.", "login_empty")
    if max(len(login), len(comparison_key(login))) > LONGEST_LOGIN:
        message = f"A login can be up to {LONGEST_LOGIN} characters long."
        raise Refusal("invalid", message, "login_too_long", most=LONGEST_LOGIN)
    return login


def _check_password(password: str, login: str, name: str) -> None:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        message = f"A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters."
        raise Refusal("invalid", message, "password_length", fewest=SHORTEST_PASSWORD, most=LONGEST_PASSWORD)
    if comparison_key(password) in ("", comparison_key(login), comparison_key(name)):
        raise Refusal("invalid", "A password cannot be blank, your login or your name.", "password_obvious")
