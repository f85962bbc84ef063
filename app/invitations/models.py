"""The SQL table of invitations."""

from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import Owner
from app.db.models import Row, Time
from app.tables.journal.models import TableKey


class InvitationRow(Row):
    __tablename__ = "invitations"

    table_code: Mapped[TableKey]
    player_id: Mapped[Owner] = mapped_column(primary_key=True, index=True)
    kind: Mapped[str]
    sender_id: Mapped[Owner | None] = mapped_column(index=True)
    is_dismissed: Mapped[bool]
    """The row stays, so that the same invitation cannot be sent again and again."""
    created_at: Mapped[Time]
