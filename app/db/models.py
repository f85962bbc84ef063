"""The base of every SQL table, and the two that belong to no feature. A change needs a migration."""

from typing import Annotated

from sqlalchemy import BigInteger, Index, MetaData, Text, column, true
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

Time = Annotated[int, mapped_column(BigInteger)]


def index_where(table: str, flag: str, *columns: str) -> Index:
    """A partial index of the rows whose flag is set. They are few, so most moves need not update it."""
    is_set = column(flag) == true()
    return Index(f"ix_{table}_{flag}", *columns, postgresql_where=is_set, sqlite_where=is_set)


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


class KeyRow(Row):
    """The server's own secrets. They are kept here so that nodes and backups share them."""

    __tablename__ = "server_keys"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class ClockRow(Row):
    """One row: the shared clock's reading, and the database's time when it was last updated."""

    __tablename__ = "clock"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    reading: Mapped[Time]
    updated_at: Mapped[Time] = mapped_column("wound_at")
