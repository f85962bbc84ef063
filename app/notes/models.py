"""The SQL table of notes."""

from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import Owner
from app.db.models import Row
from app.tables.journal.models import TableKey


class NoteRow(Row):
    __tablename__ = "notes"

    table_code: Mapped[TableKey]
    player_id: Mapped[Owner] = mapped_column(primary_key=True, index=True)
    text: Mapped[str]
