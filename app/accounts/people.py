"""How the other features refer to a player, and to their name."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

PlayerId: TypeAlias = str
Names: TypeAlias = Mapping[PlayerId, str]
"""Someone who has deleted their identity has no entry."""
ANONYMOUS = "Anonymous"


class Person(Struct, frozen=True):
    id: PlayerId
    name: str
