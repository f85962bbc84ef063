"""The SQL tables that hold the game tables: their journals, and the rows that lists are made from."""

from typing import Annotated

from sqlalchemy import BigInteger, ForeignKey, Index, Text, UniqueConstraint, column, false
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models import Row, Time, index_where

# Deferred, because the journal's key decides a race before the table's own row is written.
TableKey = Annotated[
    str,
    mapped_column(
        Text,
        ForeignKey("tables.code", ondelete="CASCADE", deferrable=True, initially="DEFERRED"),
        primary_key=True,
    ),
]
_OF_A_CLUB = column("club_id").is_not(None)


class TableRow(Row):
    """What lists need to know of a table, written with each of its journal entries."""

    __tablename__ = "tables"
    __table_args__ = (
        index_where("tables", "is_open", "active_at", "code"),
        index_where("tables", "bot_to_move", "code"),
        Index("ix_tables_club_id", "club_id", "status", postgresql_where=_OF_A_CLUB, sqlite_where=_OF_A_CLUB),
    )

    code: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str]
    version: Mapped[int]
    status: Mapped[str]
    is_open: Mapped[bool]
    max_seats: Mapped[int]
    turn_bits: Mapped[int]
    vote_bits: Mapped[int] = mapped_column(server_default="0")
    winner_bits: Mapped[int]
    bot_to_move: Mapped[bool]
    alarm_at: Mapped[int | None] = mapped_column(BigInteger, index=True)
    """On the server's clock."""
    standing: Mapped[str | None]
    """A `Standing` as JSON, while the game is under way."""
    title: Mapped[str | None]
    club_id: Mapped[str | None]
    imported: Mapped[bool] = mapped_column(server_default=false())
    is_practice: Mapped[bool] = mapped_column(server_default=false())
    active_at: Mapped[Time]


class SeatRow(Row):
    __tablename__ = "seats"

    table_code: Mapped[TableKey]
    seat: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[str | None] = mapped_column(ForeignKey("players.id"), index=True)
    bot: Mapped[str | None]
    label: Mapped[str | None]
    colour: Mapped[str]
    rank: Mapped[int | None]
    score: Mapped[int | None]


class MemberRow(Row):
    """Puts a table into a player's list."""

    __tablename__ = "members"

    table_code: Mapped[TableKey]
    player_id: Mapped[str] = mapped_column(ForeignKey("players.id"), primary_key=True, index=True)


class EntryRow(Row):
    """The journal. `command`, `events`, `draws`, `patch` and `snapshot` are JSON.

    An entry never changes, except that a deleted player's own words are replaced in it.
    """

    __tablename__ = "journal"
    __table_args__ = (UniqueConstraint("table_code", "sender", "command_id"),)

    table_code: Mapped[TableKey]
    version: Mapped[int] = mapped_column(primary_key=True)
    table_schema: Mapped[int]
    game_schema: Mapped[int]
    sender: Mapped[str | None]
    command_id: Mapped[str | None]
    command: Mapped[str]
    events: Mapped[str]
    draws: Mapped[str]
    revealed: Mapped[bool]
    patch: Mapped[str | None]
    snapshot: Mapped[str | None]
    created_at: Mapped[Time]


class ReceiptRow(Row):
    """An accepted command that changed nothing, and so has no journal entry to remember its id by."""

    __tablename__ = "receipts"

    table_code: Mapped[TableKey]
    sender: Mapped[str] = mapped_column(primary_key=True)
    command_id: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int]


class ChatRow(Row):
    """A line of chat. It is kept outside the journal, so that it can be erased."""

    __tablename__ = "chat_lines"

    table_code: Mapped[TableKey]
    version: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[str | None] = mapped_column(index=True)
    text: Mapped[str]


class TitlerRow(Row):
    """Someone who has named a table, so that deleting them need not search every journal for their words."""

    __tablename__ = "titlers"

    table_code: Mapped[TableKey]
    player_id: Mapped[str] = mapped_column(primary_key=True, index=True)


class EndingRow(Row):
    """An outbox: a club's table has ended. It is written with the last entry, and deleted once counted."""

    __tablename__ = "endings"

    table_code: Mapped[TableKey]
    created_at: Mapped[Time]


class OutboxRow(Row):
    """The notices that a version has caused. They are written with it, and deleted once passed on."""

    __tablename__ = "outbox"

    table_code: Mapped[TableKey]
    version: Mapped[int] = mapped_column(primary_key=True)
    origin: Mapped[str] = mapped_column(primary_key=True, server_default="")
    """Empty for the journal's entry, and the player's id for a plan that has lapsed."""
    notices: Mapped[str]
    """JSON."""
    created_at: Mapped[Time]
