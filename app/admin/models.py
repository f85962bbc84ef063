"""The SQL tables of the admins' log, the notice and the backups' schedule."""

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models import Row, Time


class LogRow(Row):
    """People appear by id only, so deleting one takes their name out of the log."""

    __tablename__ = "admin_log"

    id: Mapped[str] = mapped_column(primary_key=True)
    """It sorts by time."""
    created_at: Mapped[Time]
    admin_id: Mapped[str]
    act: Mapped[str]
    player_id: Mapped[str | None]
    table_code: Mapped[str | None]


class NoticeRow(Row):
    """At most one row."""

    __tablename__ = "notice"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    text: Mapped[str]
    created_at: Mapped[Time]


class BackupScheduleRow(Row):
    """At most one row: the schedule, and how the latest backup went."""

    __tablename__ = "backup_schedule"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    every_hours: Mapped[int | None]
    keep: Mapped[int]
    due_at: Mapped[int | None] = mapped_column(BigInteger)
    finished_at: Mapped[int | None] = mapped_column(BigInteger)
    """That of the latest backup that succeeded."""
    failure: Mapped[str | None]
    """Why the latest attempt failed, if it did."""
