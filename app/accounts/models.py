"""The SQL tables of players and their tokens."""

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models import Row, Time, index_where


class PlayerRow(Row):
    __tablename__ = "players"
    __table_args__ = (index_where("players", "is_erasing", "id"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str | None]
    """None once the player has deleted their identity."""
    is_erasing: Mapped[bool] = mapped_column(server_default=false())
    """True from their deletion until all that they typed or imported is gone."""
    created_at: Mapped[Time]


class TokenRow(Row):
    """A device's sign-in, or a personal link."""

    __tablename__ = "tokens"

    hash: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[str] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"), index=True)
    kind: Mapped[str]
    created_at: Mapped[Time]
