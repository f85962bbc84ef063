"""The SQL table of the links that tables have pinned."""

from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import Owner
from app.db.models import Row
from app.tables.journal.models import TableKey


class CallRow(Row):
    """It is kept outside the journal, which anyone can replay once the game has finished."""

    __tablename__ = "calls"

    table_code: Mapped[TableKey]
    url: Mapped[str]
    player_id: Mapped[Owner | None] = mapped_column(index=True)
    """Who pinned it. None if it is the link of a club's night."""
