"""The SQL tables of players, their devices, their credentials and whom they have blocked."""

from typing import Annotated

from sqlalchemy import BigInteger, ForeignKey, Text, false
from sqlalchemy.orm import Mapped, mapped_column

from app.db.models import Row, Time, index_where

Owner = Annotated[str, mapped_column(Text, ForeignKey("players.id", ondelete="CASCADE"))]


class PlayerRow(Row):
    __tablename__ = "players"
    __table_args__ = (index_where("players", "is_erasing", "id"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str | None]
    """None once the player has deleted their identity."""
    is_erasing: Mapped[bool] = mapped_column(server_default=false())
    """True from their deletion until all that they typed or imported is gone."""
    is_admin: Mapped[bool] = mapped_column(server_default=false())
    is_banned: Mapped[bool] = mapped_column(server_default=false())
    colour: Mapped[str | None]
    """The one that they get at a table if it is free."""
    created_at: Mapped[Time]


class TokenRow(Row):
    """A device's sign-in, or a personal link."""

    __tablename__ = "tokens"

    hash: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[Owner] = mapped_column(index=True)
    kind: Mapped[str]
    user_agent: Mapped[str] = mapped_column(server_default="")
    created_at: Mapped[Time]
    last_used_at: Mapped[int | None] = mapped_column(BigInteger)


class SingleUseTokenRow(Row):
    """A link that signs in or makes an admin, a passkey's challenge, or the code for an e-mail address."""

    __tablename__ = "single_use_tokens"

    hash: Mapped[str] = mapped_column(primary_key=True)
    purpose: Mapped[str]
    player_id: Mapped[Owner | None] = mapped_column(index=True)
    expires_at: Mapped[Time] = mapped_column(index=True)


class PasswordRow(Row):
    __tablename__ = "passwords"

    player_id: Mapped[Owner] = mapped_column(primary_key=True)
    login: Mapped[str]
    login_key: Mapped[str] = mapped_column(unique=True)
    """The login in the form in which logins are compared."""
    hash: Mapped[str]


class EmailRow(Row):
    """Once confirmed, the address is a way to sign in, and gets notifications."""

    __tablename__ = "emails"

    player_id: Mapped[Owner] = mapped_column(primary_key=True)
    address: Mapped[str]
    address_key: Mapped[str] = mapped_column(index=True)
    """The address in the form in which addresses are compared."""
    language: Mapped[str]
    is_confirmed: Mapped[bool]
    is_subscribed: Mapped[bool]
    unsubscribe_token: Mapped[str] = mapped_column(unique=True)
    """Not hashed, since every notification holds it."""
    last_error: Mapped[str | None]


class PasskeyRow(Row):
    """`id` and `public_key` are in base64url."""

    __tablename__ = "passkeys"

    id: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[Owner] = mapped_column(index=True)
    public_key: Mapped[str]
    sign_count: Mapped[int] = mapped_column(BigInteger)
    site: Mapped[str]
    """The host name to which the passkey is bound."""
    user_agent: Mapped[str]
    created_at: Mapped[Time]
    last_used_at: Mapped[int | None] = mapped_column(BigInteger)


class ChangeRow(Row):
    """A change of credentials that a device has yet to be told of.

    If the change signed the device out, the row outlives its token, and explains that.
    """

    __tablename__ = "credential_changes"

    token_hash: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    player_id: Mapped[Owner] = mapped_column(index=True)
    user_agent: Mapped[str]
    """That of the device which made the change."""
    created_at: Mapped[Time]


class BlockRow(Row):
    __tablename__ = "blocks"

    player_id: Mapped[Owner] = mapped_column(primary_key=True)
    blocked_id: Mapped[Owner] = mapped_column(primary_key=True, index=True)
