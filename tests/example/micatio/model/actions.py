"""The actions that a player can send. Their bounds only keep out absurd values."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from app.engine import Tagged


class Hide(Tagged, frozen=True):
    fingers: Annotated[int, Meta(ge=0, le=99)]


Action: TypeAlias = Hide
