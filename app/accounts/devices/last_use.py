"""Notes when each device was last used. It is saved once a minute, so that a request costs no write."""

from itertools import islice

from sqlalchemy import bindparam, select, update

from app.accounts.models import TokenRow
from app.accounts.players import Bearer
from app.db.database import Database, now

SECONDS_BETWEEN_SAVES = 60
_AT_ONCE = 200


class LastUse:
    def __init__(self, database: Database) -> None:
        self.unsaved: set[str] = set()
        """The hashes of the tokens that were used since the last save."""
        self._database = database
        rows = select(TokenRow.hash).where(database.in_keys(TokenRow.hash)).with_for_update(skip_locked=True)
        self._save = update(TokenRow).where(TokenRow.hash.in_(rows)).values(last_used_at=bindparam("now"))

    def note(self, bearer: Bearer | None) -> None:
        if bearer:
            self.unsaved.add(bearer.token_hash)

    async def save(self) -> None:
        hashes = iter(list(self.unsaved))
        while some := list(islice(hashes, _AT_ONCE)):
            async with self._database.statement() as connection:
                await connection.execute(self._save, {"keys": some, "now": now()})
            self.unsaved.difference_update(some)
