"""The bodies of the accounts' requests and answers."""

from typing import Annotated

from msgspec import Meta, Struct

from app.accounts.people import PlayerId
from app.http.bodies import RequestBody


class ChosenName(RequestBody):
    name: str


class NewPlayer(Struct):
    id: PlayerId
    name: str
    token: str


class PersonalLink(Struct):
    url: str
    token: str


class Devices(Struct):
    link: bool
    """Whether a personal link is in force."""
    others: int
    """How many other devices are signed in."""


class LinkToken(RequestBody):
    token: Annotated[str, Meta(max_length=200)]


class Passphrase(RequestBody):
    passphrase: str


class Ticket(Struct):
    ticket: str
    """For the header `Ludi-Ticket`."""
