"""The SQL table of push subscriptions."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models import Row, Time


class SubscriptionRow(Row):
    """Where a browser takes Web Push messages. It ends with the device's sign-in."""

    __tablename__ = "push_subscriptions"

    endpoint: Mapped[str] = mapped_column(primary_key=True)
    token_hash: Mapped[str] = mapped_column(ForeignKey("tokens.hash", ondelete="CASCADE"), index=True)
    p256dh: Mapped[str]
    auth: Mapped[str]
    language: Mapped[str]
    site: Mapped[str] = mapped_column(server_default="")
    """The server's host name as this browser knows it. Apple's service wants a real one as the sender."""
    created_at: Mapped[Time]
