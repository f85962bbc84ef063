"""The server's own secrets, which its nodes and backups share."""

from sqlalchemy import select

from app.db.database import Database
from app.db.models import KeyRow


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get_or_create(self, name: str, candidate: str) -> str:
        """Returns the key with this name. If there is none yet, `candidate` is stored as that key."""
        insert = self._database.insert(KeyRow).values(name=name, value=candidate)
        async with self._database.write() as connection:
            await connection.execute(insert.on_conflict_do_nothing())
            return (await connection.scalars(select(KeyRow.value).where(KeyRow.name == name))).one()
