"""Stores invitations, lists those that can still be taken up, and tells their receivers."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from msgspec import Struct
from sqlalchemy import delete, false, or_, select, update

from app.accounts.blocks import blockers_of
from app.accounts.devices.online import Online
from app.accounts.people import Person, PlayerId
from app.accounts.players import Players
from app.db.database import Database, now
from app.engine import Tagged
from app.invitations.models import InvitationRow
from app.notifications.content import Invited
from app.notifications.notifier import Notifier
from app.tables.journal.models import TableRow
from app.tables.lists.queries import Listings, TableSummary
from app.tables.model.pace import DAY
from app.tables.model.table import Table
from app.tables.runtime.news import News
from app.tasks import Tasks

InvitationKind: TypeAlias = Literal["invited", "rematch", "seated"]
"""`seated`: a club has given the player a seat there."""

_SHOWN_FOR = 14 * DAY


class InvitationsChanged(Tagged, frozen=True):
    """The player's invitations are worth fetching again."""


class Invitation(Struct):
    kind: InvitationKind
    by: Person | None
    table: TableSummary


class Invitations:
    def __init__(
        self,
        database: Database,
        players: Players,
        listings: Listings,
        online: Online,
        notifier: Notifier,
        tasks: Tasks,
    ) -> None:
        self._database = database
        self._players = players
        self._listings = listings
        self._online = online
        self._notifier = notifier
        self._tasks = tasks

    async def send(
        self, table: Table, players: Collection[PlayerId], kind: InvitationKind, by: Person | None
    ) -> None:
        """Whoever has had an invitation to this table, or has blocked its sender, gets none."""
        row = {"table_code": table.code, "kind": kind, "sender_id": by and by.id, "is_dismissed": False}
        add = self._database.insert(InvitationRow).on_conflict_do_nothing().returning(InvitationRow.player_id)
        mornings = await self._notifier.mornings(players, table)
        async with self._database.write() as connection:
            blockers = set(await connection.scalars(blockers_of(by.id))) if by else set()
            rows = [
                row | {"player_id": each, "created_at": now()} for each in players if each not in blockers
            ]
            new = list(await connection.scalars(add, rows)) if rows else []
            if kind != "rematch":  # The finished table sends that notification.
                invited = Invited(table.code, table.game, by.id if by else None)
                await self._notifier.announce(connection, {each: mornings[each] for each in new}, invited)
        self._online.tell(new, InvitationsChanged())

    async def of(self, player: PlayerId) -> list[Invitation]:
        """To lobbies with room for the player, and to unfinished tables where they were seated."""
        is_current = (
            (InvitationRow.player_id == player)
            & (InvitationRow.is_dismissed == false())
            & (InvitationRow.created_at > now() - _SHOWN_FOR)
        )
        rows = {
            row.table_code: row for row in await self._database.fetch(select(InvitationRow).where(is_current))
        }
        if not rows:
            return []
        unfinished = (
            select(TableRow)
            .join(InvitationRow)
            .where(is_current, TableRow.status.not_in(("finished", "abandoned")))
        )
        tables = (await self._listings.page_of(unfinished, player, None)).tables
        names = await self._players.names({row.sender_id for row in rows.values() if row.sender_id})
        return [
            Invitation(
                row.kind,
                Person(row.sender_id, names[row.sender_id]) if row.sender_id in names else None,
                table,
            )
            for table in tables
            if (row := rows.get(table.code)) and _can_be_taken_up(row.kind, table)
        ]

    async def invited_to(self, code: str) -> dict[PlayerId, bool]:
        """Each with whether they have declined."""
        query = select(InvitationRow.player_id, InvitationRow.is_dismissed).filter_by(table_code=code)
        return {row.player_id: row.is_dismissed for row in await self._database.fetch(query)}

    async def is_to_rematch(self, code: str, player: PlayerId) -> bool:
        query = select(InvitationRow.kind).filter_by(table_code=code, player_id=player, kind="rematch")
        return bool(await self._database.fetch(query))

    async def dismiss(self, code: str, player: PlayerId) -> None:
        """Its sender is told too."""
        dismiss = update(InvitationRow).filter_by(table_code=code, player_id=player).values(is_dismissed=True)
        async with self._database.write() as connection:
            sender = await connection.scalar(dismiss.returning(InvitationRow.sender_id))
        self._online.tell([player, sender] if sender else [player], InvitationsChanged())

    async def withdraw(self, player: PlayerId, sender: PlayerId) -> None:
        """For when the player has blocked the sender."""
        async with self._database.statement() as connection:
            await connection.execute(delete(InvitationRow).filter_by(player_id=player, sender_id=sender))
        self._online.tell([player], InvitationsChanged())

    async def erase(self, player: PlayerId) -> None:
        theirs = or_(InvitationRow.player_id == player, InvitationRow.sender_id == player)
        async with self._database.statement() as connection:
            await connection.execute(delete(InvitationRow).where(theirs))

    def on_news(self, news: News) -> None:
        before, table = news.before, news.after
        if before is None and table.expected:
            self._tasks.start(self._invite_to_rematch(table))
        elif (
            before
            and before.status == "lobby"
            and (table.has_room != before.has_room or table.players != before.players)
        ):
            self._tasks.start(self._tell_invited(table.code, left=set(before.players) - set(table.players)))

    async def _invite_to_rematch(self, table: Table) -> None:
        host = await self._players.person(table.players[0])
        await self.send(table, set(table.expected) - {host.id}, "rematch", host)

    async def _tell_invited(self, code: str, left: set[PlayerId]) -> None:
        """Whoever has left the lobby has declined."""
        if invited := await self.invited_to(code):
            for player in left & invited.keys():
                await self.dismiss(code, player)
            self._online.tell(invited, InvitationsChanged())


def _can_be_taken_up(kind: InvitationKind, table: TableSummary) -> bool:
    if kind == "seated":
        return table.my_seat is not None
    return table.my_seat is None and table.status == "lobby" and len(table.seats) < table.max_seats
