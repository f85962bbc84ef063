"""The SQL tables of where notifications go, of those that are on their way, and of what players mute."""

from sqlalchemy import BigInteger, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from app.accounts.models import Owner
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


class WebhookRow(Row):
    __tablename__ = "webhooks"

    owner: Mapped[str] = mapped_column(primary_key=True)
    """The id of its player or its club."""
    player_id: Mapped[Owner | None] = mapped_column(index=True)
    club_id: Mapped[str | None] = mapped_column(ForeignKey("clubs.id", ondelete="CASCADE"))
    format: Mapped[str]
    url: Mapped[str]
    """A secret, which nobody is shown again."""
    language: Mapped[str]
    site: Mapped[str]
    """The server's address as its owner knows it, for links if the host has set none."""
    is_on: Mapped[bool]
    last_error: Mapped[str | None]
    failing_since: Mapped[int | None] = mapped_column(BigInteger)


class DeliveryRow(Row):
    """A notification for one address, until it has arrived. A newer one of the same subject replaces it."""

    __tablename__ = "deliveries"
    __table_args__ = (UniqueConstraint("channel", "address", "subject"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[Owner | None] = mapped_column(index=True)
    channel: Mapped[str]
    address: Mapped[str]
    """The key by which its channel finds where it goes."""
    service: Mapped[str]
    subject: Mapped[str]
    content: Mapped[str]
    """A `Content`, as JSON. It names people by id, and is put into words when it is sent."""
    attempts: Mapped[int]
    due_at: Mapped[Time] = mapped_column(index=True)
    not_before: Mapped[Time]
    """As the service has asked. It also holds for a delivery that replaces this one."""
    created_at: Mapped[Time]


class MutedRow(Row):
    """A group of notifications that a player does not want."""

    __tablename__ = "muted_groups"

    player_id: Mapped[Owner] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
