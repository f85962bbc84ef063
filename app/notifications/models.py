"""The SQL table of push subscriptions."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models import Row, Time


class SubscriptionRow(Row):
    """The address for a browser's Web Push messages. It is deleted when the device is signed out."""

    __tablename__ = "push_subscriptions"

    endpoint: Mapped[str] = mapped_column(primary_key=True)
    token_hash: Mapped[str] = mapped_column(ForeignKey("tokens.hash", ondelete="CASCADE"), index=True)
    p256dh: Mapped[str]
    auth: Mapped[str]
    language: Mapped[str]
    site: Mapped[str] = mapped_column(server_default="")
    """The server's host name as this browser knows it. Apple's service requires a real one as the sender."""
    created_at: Mapped[Time]
