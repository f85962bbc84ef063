"""What routes are built with: the API's prefix, and a way to ask for the objects that the server has made."""

from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar

from fastapi import Depends
from fastapi.requests import HTTPConnection

API = "/api/v1"

Part = TypeVar("Part")


def provided(connection: HTTPConnection, kind: type[Part]) -> Part:
    """The server's one object of this class."""
    part: Part = connection.app.state.parts[kind]
    return part


if TYPE_CHECKING:
    Provided: TypeAlias = Annotated[Part, ...]
else:

    class Provided:
        """A route's parameter of type `Provided[Players]` is given the server's `Players`."""

        @classmethod
        @cache
        def __class_getitem__(cls, kind: type) -> Any:
            async def provide(connection: HTTPConnection) -> object:
                return provided(connection, kind)

            return Annotated[kind, Depends(provide)]
