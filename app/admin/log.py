"""Records what admins do, in the database and in the server's log."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import delete, insert, select

from app.accounts.people import ANONYMOUS, Person, PlayerId
from app.accounts.players import Players
from app.admin.models import LogRow
from app.db.database import Database, now
from app.ids import new_sorted_id
from app.refusal import Refusal

log = logging.getLogger(__name__)

PAGE_SIZE = 50


AdminAct: TypeAlias = Literal[
    "became_admin",
    "promoted",
    "demoted",
    "renamed",
    "banned",
    "unbanned",
    "deleted",
    "recovery_issued",
    "chat_deleted",
    "table_closed",
    "notice_set",
    "notice_removed",
    "backups_scheduled",
    "backup_started",
]


class LogEntry(Struct):
    id: str
    at: int
    admin: Person
    act: AdminAct
    player: Person | None
    table: str | None


class LogPage(Struct):
    entries: list[LogEntry]
    next: str | None


class AdminLog:
    def __init__(self, database: Database, players: Players) -> None:
        self._database = database
        self._players = players

    @asynccontextmanager
    async def recording(
        self, admin: PlayerId, act: AdminAct, *, player: PlayerId | None = None, table: str | None = None
    ) -> AsyncIterator[None]:
        """Writes the entry first, so that no crash leaves an act unrecorded. A refusal takes it out again."""
        entry = new_sorted_id()
        row = {"admin_id": admin, "act": act, "player_id": player, "table_code": table}
        async with self._database.statement() as connection:
            await connection.execute(insert(LogRow).values(id=entry, created_at=now(), **row))
        try:
            yield
        except Refusal as refusal:
            if refusal.problem.code != "unavailable":  # After an outage, it may be half done.
                async with self._database.statement() as connection:
                    await connection.execute(delete(LogRow).filter_by(id=entry))
            raise
        log.info("Admin %s: %s%s", admin, act, f" {player}" if player else "")

    async def page(self, cursor: str | None) -> LogPage:
        """The latest entries first."""
        query = select(LogRow).order_by(LogRow.id.desc()).limit(PAGE_SIZE + 1)
        found = await self._database.fetch(query.where(LogRow.id < cursor) if cursor else query)
        rows = found[:PAGE_SIZE]
        names = await self._players.names(
            {each for row in rows for each in (row.admin_id, row.player_id) if each}
        )

        def person(player: PlayerId) -> Person:
            return Person(player, names.get(player, ANONYMOUS))

        def entry(row: Any) -> LogEntry:
            admin, player = person(row.admin_id), row.player_id and person(row.player_id)
            return LogEntry(row.id, row.created_at, admin, row.act, player, row.table_code)

        return LogPage(list(map(entry, rows)), rows[-1].id if len(found) > PAGE_SIZE else None)
