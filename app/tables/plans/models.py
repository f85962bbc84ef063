"""The SQL table of plans."""

from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import Owner
from app.db.models import Row, index_where
from app.tables.journal.models import TableKey


class PlanRow(Row):
    __tablename__ = "plans"
    __table_args__ = (index_where("plans", "is_active", "table_code"),)

    table_code: Mapped[TableKey]
    player_id: Mapped[Owner] = mapped_column(primary_key=True, index=True)
    plan: Mapped[str]
    """A `Plan`, as JSON."""
    is_active: Mapped[bool]
    checked_at: Mapped[int]
    """The last version of the table at which it had nothing to do."""
