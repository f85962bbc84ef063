"""The SQL table of reviews."""

from sqlalchemy.orm import Mapped, mapped_column

from app.db.models import Row, Time
from app.tables.journal.models import TableKey


class ReviewRow(Row):
    """A finished game's review, or its draft. It names seats by number, and holds no name or player id."""

    __tablename__ = "reviews"

    table_code: Mapped[TableKey]
    edition: Mapped[int] = mapped_column(primary_key=True)
    status: Mapped[str]
    percent: Mapped[int]
    data: Mapped[str]
    """JSON: the review once the status is `done`, and until then the draft."""
    holder: Mapped[str]
    """The node that has the lease, or empty."""
    held_until: Mapped[Time]
