"""The SQL tables. A change here needs a migration."""

from typing import Annotated

from sqlalchemy import BigInteger, ForeignKey, Index, MetaData, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

Time = Annotated[int, mapped_column(BigInteger)]
# Deferred, because the journal's key decides a race before the table's own row is written.
TableKey = Annotated[
    str,
    mapped_column(
        Text,
        ForeignKey("tables.code", ondelete="CASCADE", deferrable=True, initially="DEFERRED"),
        primary_key=True,
    ),
]


class Row(DeclarativeBase):
    type_annotation_map = {str: Text}  # noqa: RUF012
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )


class PlayerRow(Row):
    __tablename__ = "players"

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    created_at: Mapped[Time]


class TokenRow(Row):
    """A device's sign-in, or a personal link."""

    __tablename__ = "tokens"

    hash: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[str] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    kind: Mapped[str]
    created_at: Mapped[Time]


class TableRow(Row):
    """What lists need to know of a table, written with each of its journal entries."""

    __tablename__ = "tables"
    __table_args__ = (Index(None, "is_open", "active_at", "code"),)

    code: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str]
    version: Mapped[int]
    status: Mapped[str]
    is_open: Mapped[bool]
    max_seats: Mapped[int]
    turn_bits: Mapped[int]
    winner_bits: Mapped[int]
    bot_to_move: Mapped[bool] = mapped_column(index=True)
    active_at: Mapped[Time]


class SeatRow(Row):
    __tablename__ = "seats"

    table_code: Mapped[TableKey]
    seat: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[str | None] = mapped_column(ForeignKey("players.id"), index=True)
    bot: Mapped[str | None]
    bot_name: Mapped[str | None]
    colour: Mapped[str]


class EntryRow(Row):
    """The journal, which only grows. `command`, `events`, `draws`, `patch` and `snapshot` are JSON."""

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
    """Kept beside the journal, where it can be erased."""

    __tablename__ = "chat_lines"

    table_code: Mapped[TableKey]
    version: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]
