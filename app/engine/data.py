"""The plain data that states, actions and events are made of."""

import re
from typing import Any, TypeAlias

import msgspec

Seat: TypeAlias = int
Json: TypeAlias = Any


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Tagged(msgspec.Struct, tag_field="type", tag=_snake_case, forbid_unknown_fields=True, frozen=True):
    """A record that names its kind: `ChooseWay(way=1)` is `{"type": "choose_way", "way": 1}`."""


def clockwise(first: Seat, seats: int) -> tuple[Seat, ...]:
    """Every seat, beginning with `first`, or with seat 0 if that is one past the last."""
    return (*range(first, seats), *range(first))


def plain(value: object) -> Json:
    """`value` exactly as it comes back from storage or the wire, sharing nothing with it."""
    return msgspec.json.decode(msgspec.json.encode(value))
