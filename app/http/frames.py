"""Text frames, error frames and close codes, which all sockets share."""

from enum import IntEnum

import msgspec
from msgspec.structs import asdict

from app.engine import Tagged
from app.refusal import Code, Refusal


class CloseCode(IntEnum):
    TOO_LARGE = 1009
    RESTARTING = 1012
    TRY_AGAIN_LATER = 1013
    REFUSED = 4000
    """The refusal's HTTP status is added to this."""


class Refused(Tagged, frozen=True, tag="error"):
    id: str | None
    code: Code
    message: str
    reason: str
    params: dict[str, str | int]


def frame(message: Tagged) -> str:
    return msgspec.json.encode(message).decode()


def error_frame(command_id: str | None, refusal: Refusal) -> str:
    return frame(Refused(command_id, **asdict(refusal.problem)))
