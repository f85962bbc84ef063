"""The types of the game's components. Their values are in components.toml."""

from typing import Annotated

from msgspec import Meta

from app.engine import Component


class Components(Component, frozen=True):
    fingers: Annotated[int, Meta(ge=2, le=10)]
