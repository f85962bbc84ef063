"""What a player may send. The bounds lie far beyond any legal move, and only keep out the absurd."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from app.engine import Tagged


class Hide(Tagged, frozen=True):
    fingers: Annotated[int, Meta(ge=0, le=99)]


Action: TypeAlias = Hide
