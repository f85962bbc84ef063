"""The base of every SQL table, and the two that belong to no feature. A change needs a migration."""

from typing import Annotated

from sqlalchemy import BigInteger, Index, MetaData, Text, column, true
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

Time = Annotated[int, mapped_column(BigInteger)]


def index_where(table: str, flag: str, *columns: str) -> Index:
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
