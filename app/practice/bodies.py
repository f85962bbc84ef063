"""The bodies of the practice routes' requests and answers."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from app.engine import Level
from app.http.bodies import RequestBody
from app.tables.views.state import State


class NewPractice(RequestBody):
    at: Annotated[int, Meta(ge=0, le=999_999_999)]
    seat: Annotated[int, Meta(ge=0, le=99)]
    level: Level = "normal"


class Attempt(RequestBody):
    action: dict[str, Any] | None = None
    """Without one, you give up and are told the best."""


class ExerciseState(Struct):
    state: State | None
    """Null while the server is still looking for a puzzle. Ask again."""
    day: str | None = None
    """Of a puzzle."""


class SuggestedLevels(Struct):
    levels: dict[str, Level]
    """By game."""
