"""The queries for plans. A write names the plan that it replaces, so that of two nodes only one succeeds."""

from typing import NamedTuple

from msgspec.json import Decoder, encode
from sqlalchemy import ColumnElement, SQLColumnExpression, delete, exists, select, true, update

from app.accounts.people import PlayerId
from app.accounts.players import lock_player
from app.db.database import Database, now
from app.tables.journal.models import OutboxRow, ReceiptRow, TableRow
from app.tables.journal.writer import Receipt
from app.tables.model.plan import NO_PLAN, Plan
from app.tables.plans.models import PlanRow
from app.tables.rules.notices import Notice

_read = Decoder(Plan).decode
_ACTIVE = PlanRow.is_active == true()
_UNCHECKED = select(PlanRow.table_code).join(TableRow).where(_ACTIVE, PlanRow.checked_at < TableRow.version)


class StoredPlan(NamedTuple):
    code: str
    player: PlayerId
    text: str

    @property
    def plan(self) -> Plan:
        return _read(self.text)

    @property
    def is_unchanged(self) -> ColumnElement[bool]:
        return (
            (PlanRow.table_code == self.code)
            & (PlanRow.player_id == self.player)
            & (PlanRow.plan == self.text)
        )


class StoredPlans:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, code: str, player: PlayerId) -> Plan:
        rows = await self._database.fetch(select(PlanRow.plan).filter_by(table_code=code, player_id=player))
        return _read(rows[0].plan) if rows else NO_PLAN

    async def active_at(self, code: str) -> list[StoredPlan]:
        query = select(PlanRow.table_code, PlanRow.player_id, PlanRow.plan).where(_ACTIVE)
        return [StoredPlan(*row) for row in await self._database.fetch(query.filter_by(table_code=code))]

    async def unchecked(self) -> set[str]:
        """The tables that have moved on since one of their plans was last checked."""
        return {code for (code,) in await self._database.fetch(_UNCHECKED)}

    async def put(self, receipt: Receipt, version: int, plan: Plan) -> None:
        """Stores a player's new plan, unless the command's id has been used."""
        keep = self._database.insert(ReceiptRow).values(**receipt._asdict(), version=version)
        key = {"table_code": receipt.table_code, "player_id": receipt.sender}
        values = {"plan": encode(plan).decode(), "is_active": plan.is_active, "checked_at": -1}
        add = self._database.insert(PlanRow).values(key | values)
        async with self._database.write() as connection:
            await lock_player(connection, receipt.sender)
            if (await connection.execute(keep.on_conflict_do_nothing())).rowcount:
                await connection.execute(add.on_conflict_do_update(index_elements=list(key), set_=values))

    async def replace(self, old: StoredPlan, plan: Plan, notice: Notice | None = None) -> bool:
        """False if the player or another node has changed it since."""
        change = update(PlanRow).values(plan=encode(plan).decode(), is_active=plan.is_active)
        statement = delete(PlanRow) if not (plan.is_active or plan.lapses) else change
        async with self._database.write() as connection:
            is_ours = bool((await connection.execute(statement.where(old.is_unchanged))).rowcount)
            if is_ours and notice:
                key = {"table_code": old.code, "version": notice.version, "origin": old.player}
                row = key | {"notices": encode([notice]).decode(), "created_at": now()}
                await connection.execute(self._database.insert(OutboxRow).on_conflict_do_nothing(), row)
        return is_ours

    async def mark_checked(self, plans: list[StoredPlan], version: int) -> None:
        async with self._database.write() as connection:
            for stored in sorted(plans):
                await connection.execute(
                    update(PlanRow).where(stored.is_unchanged).values(checked_at=version)
                )

    async def erase(self, player: PlayerId) -> None:
        async with self._database.statement() as connection:
            await connection.execute(delete(PlanRow).filter_by(player_id=player))


def is_undecided(code: SQLColumnExpression[str], version: SQLColumnExpression[int]) -> ColumnElement[bool]:
    """Some plan at the table may still answer this version."""
    return exists().where(_ACTIVE, PlanRow.table_code == code, PlanRow.checked_at < version)
