"""The SQL table of the players' sleeping hours and holidays. Its times are milliseconds since 1970."""

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import Owner
from app.db.models import Row, Time


class RestRow(Row):
    __tablename__ = "rests"

    player_id: Mapped[Owner] = mapped_column(primary_key=True)
    hours: Mapped[str | None]
    """`SleepingHours`, as JSON."""
    night_starts_at: Mapped[int | None] = mapped_column(BigInteger)
    night_ends_at: Mapped[int | None] = mapped_column(BigInteger, index=True)
    """Of the night that is under way, or else of the next."""
    woke_at: Mapped[Time]
    """The end of the night before."""
    holiday_until: Mapped[Time]
    holiday_year: Mapped[int]
    holiday_days: Mapped[int]
    """How many have been taken in that year."""
