"""The bodies of the accounts' requests and answers."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from app.accounts.credentials.changes import CredentialChange
from app.accounts.credentials.emails import Email
from app.accounts.credentials.passkeys import Passkey
from app.accounts.people import Colour, Person, PlayerId
from app.http.bodies import RequestBody
from app.refusal import Problem

Token: TypeAlias = Annotated[str, Meta(max_length=200)]
Typed: TypeAlias = Annotated[str, Meta(max_length=2000)]
"""Far longer than a login or password may be, so that their own checks can explain the limit."""


class ChosenName(RequestBody):
    name: str


class NewPlayer(Struct):
    id: PlayerId
    name: str
    token: str


class CurrentSession(Struct):
    player: Person | None
    problem: Problem | None
    """Why there is no player."""


class Account(Struct):
    is_admin: bool
    link: bool
    """Whether a personal link is in force."""
    login: str | None
    """None without a password."""
    passkeys: list[Passkey]
    email: Email | None
    changes: list[CredentialChange]
    """Those that this device has not made and not dismissed."""
    blocked: list[Person]
    colour: Colour | None


class FavouriteColour(RequestBody):
    colour: Colour | None


class NewLink(RequestBody):
    sign_out_others: bool = False


class NewPassword(RequestBody):
    login: Typed
    password: Typed
    sign_out_others: bool = False


class NewPasskey(RequestBody):
    passkey: dict[str, Any]
    """What `navigator.credentials.create` gave, as JSON."""
    sign_out_others: bool = False


class Credentials(RequestBody):
    token: Token | None = None
    login: Typed | None = None
    password: Typed | None = None
    passkey: dict[str, Any] | None = None
    """What `navigator.credentials.get` gave, as JSON."""


class LinkToken(RequestBody):
    token: Token


class Passphrase(RequestBody):
    passphrase: str


class Ticket(Struct):
    ticket: str
    """For the header `Ludi-Ticket`."""
