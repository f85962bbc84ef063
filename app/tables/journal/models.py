"""The SQL tables. A change here needs a migration."""

from typing import Annotated

from sqlalchemy import BigInteger, ForeignKey, Index, MetaData, Text, UniqueConstraint, column, false, true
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


def _index_where(table: str, flag: str, *columns: str) -> Index:
    """Of few rows only, so that most moves need not touch it."""
    holds = column(flag) == true()
    return Index(f"ix_{table}_{flag}", *columns, postgresql_where=holds, sqlite_where=holds)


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
    __table_args__ = (_index_where("players", "is_erasing", "id"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str | None]
    """None once the player has deleted their identity."""
    is_erasing: Mapped[bool] = mapped_column(server_default=false())
    """From their deletion until all that they typed or imported is gone."""
    created_at: Mapped[Time]


class TokenRow(Row):
    """A device's sign-in, or a personal link."""

    __tablename__ = "tokens"

    hash: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[str] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    kind: Mapped[str]
    created_at: Mapped[Time]


class SubscriptionRow(Row):
    """Where a browser takes Web Push messages. It ends with the device's sign-in."""

    __tablename__ = "push_subscriptions"

    endpoint: Mapped[str] = mapped_column(primary_key=True)
    token_hash: Mapped[str] = mapped_column(ForeignKey("tokens.hash", ondelete="CASCADE"), index=True)
    p256dh: Mapped[str]
    auth: Mapped[str]
    language: Mapped[str]
    site: Mapped[str] = mapped_column(server_default="")
    """The server's host name as this browser knows it. Apple's service wants a real one as the sender."""
    created_at: Mapped[Time]


class KeyRow(Row):
    """The server's own secrets. They are kept here so that nodes and backups share them."""

    __tablename__ = "server_keys"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class ClockRow(Row):
    """One row: what the server's clock read when it was last wound."""

    __tablename__ = "clock"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    reading: Mapped[Time]
    wound_at: Mapped[Time]


class TableRow(Row):
    """What lists need to know of a table, written with each of its journal entries."""

    __tablename__ = "tables"
    __table_args__ = (
        _index_where("tables", "is_open", "active_at", "code"),
        _index_where("tables", "bot_to_move", "code"),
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
    imported: Mapped[bool] = mapped_column(server_default=false())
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
    """The table stands in this player's list."""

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
    """Kept beside the journal, where it can be erased."""

    __tablename__ = "chat_lines"

    table_code: Mapped[TableKey]
    version: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[str | None] = mapped_column(index=True)
    text: Mapped[str]


class ReviewRow(Row):
    """A finished game's review, or its draft. It knows seats by number, and nobody by name or id."""

    __tablename__ = "reviews"

    table_code: Mapped[TableKey]
    edition: Mapped[int] = mapped_column(primary_key=True)
    status: Mapped[str]
    percent: Mapped[int]
    data: Mapped[str]
    """JSON: the review once the status is `done`, and until then the draft."""
    holder: Mapped[str]
    """The node that works on it, or empty."""
    held_until: Mapped[Time]
