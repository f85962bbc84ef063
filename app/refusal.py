"""The exception for a request that is refused, with the code and reason that clients are sent."""

from typing import Literal, TypeAlias

from msgspec import Struct

Code: TypeAlias = Literal[
    "invalid",
    "unauthenticated",
    "forbidden",
    "not_found",
    "table_full",
    "name_taken",
    "not_your_turn",
    "illegal_action",
    "stale",
    "too_large",
    "rate_limited",
    "unavailable",
    "unreadable",
    "internal",
]


class Problem(Struct, frozen=True):
    code: Code
    message: str
    reason: str
    """More specific than the code, or else equal to it. Pages translate it, filling in `params`."""
    params: dict[str, str | int]


class Refusal(Exception):
    """A request was refused, and changed nothing."""

    def __init__(self, code: Code, message: str, reason: str | None = None, /, **params: str | int) -> None:
        super().__init__(message)
        self.problem = Problem(code, message, reason or code, params)
