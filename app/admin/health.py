"""Gathers what an admin wants to see of the server at a glance."""

from importlib.metadata import version

from msgspec import Struct
from sqlalchemy import func, select, text

from app.accounts.devices.online import Online
from app.accounts.models import PlayerRow
from app.accounts.people import Person
from app.accounts.players import Players
from app.admin.backups import Backups, BackupStatus
from app.admin.reachability import Finding
from app.db.database import Database
from app.notifications.failures import FailingServices, PushFailure
from app.tables.journal.models import TableRow

MOST_NAMED = 50

_SQLITE_SIZE = text("SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()")
_POSTGRESQL_SIZE = text("SELECT pg_database_size(current_database())")
_COUNTS = select(
    select(func.count(PlayerRow.name)).scalar_subquery(),
    select(func.count()).select_from(TableRow).scalar_subquery(),
    select(func.count()).where(TableRow.status.in_(("playing", "paused"))).scalar_subquery(),
)


class ServerHealth(Struct):
    version: str
    online: list[Person]
    """Up to 50 of those who have a page open, at any node."""
    online_count: int
    players: int
    tables: int
    games_under_way: int
    database: str
    database_size: int
    """Bytes."""
    backups: BackupStatus
    push_failures: list[PushFailure]
    findings: list[Finding]


class HealthCheck:
    def __init__(
        self,
        database: Database,
        players: Players,
        online: Online,
        backups: Backups,
        failures: FailingServices,
    ) -> None:
        self._database = database
        self._players = players
        self._online = online
        self._backups = backups
        self._failures = failures

    async def report(self, findings: list[Finding]) -> ServerHealth:
        database, online = self._database, sorted(self._online.players())
        names = await self._players.names(online[:MOST_NAMED])
        [(players, tables, under_way)] = await database.fetch(_COUNTS)
        [(size,)] = await database.fetch(_SQLITE_SIZE if database.is_sqlite else _POSTGRESQL_SIZE)
        return ServerHealth(
            version=version("ludi-romani"),
            online=sorted(
                (Person(*each) for each in names.items()), key=lambda person: person.name.casefold()
            ),
            online_count=len(online),
            players=players,
            tables=tables,
            games_under_way=under_way,
            database="SQLite" if database.is_sqlite else "PostgreSQL",
            database_size=size,
            backups=await self._backups.status(),
            push_failures=self._failures.everywhere(),
            findings=findings,
        )
