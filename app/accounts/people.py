"""How the other features refer to a player, and to their name."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from app.refusal import Refusal

PlayerId: TypeAlias = str
PLAYER_ID = "^[0-9a-f]{24}$"
PlayerReference: TypeAlias = Annotated[str, Meta(pattern=PLAYER_ID)]
"""A player's id, as a client sends it."""
Names: TypeAlias = Mapping[PlayerId, str]
"""Someone who has deleted their identity has no entry."""
Colour: TypeAlias = Literal["red", "blue", "yellow", "green", "purple", "white"]
ANONYMOUS = "Anonymous"


class Person(Struct, frozen=True):
    id: PlayerId
    name: str


def no_such_player() -> Refusal:
    return Refusal("not_found", "There is no such player.", "no_such_player")


def banned(player: PlayerId, name: str) -> Refusal:
    return Refusal("forbidden", "This player is banned from this server.", "banned", id=player, name=name)


def signed_out(**params: str | int) -> Refusal:
    return Refusal(
        "unauthenticated", "This sign-in is not known here, or was revoked.", "signed_out", **params
    )
