"""Base types for a game's components (maps, cards, figures), and the loader of its components.toml."""

from importlib.resources import files
from typing import Annotated, ClassVar, TypeAlias, TypeVar

import msgspec
from msgspec import Meta

# Saved tables are read with these limits too, so a released one may be widened but never narrowed.
Id: TypeAlias = Annotated[
    str,
    Meta(
        min_length=1,
        max_length=32,
        pattern=r"^[^\W_][\w-]*\Z",
        extra={"caseless": True, "rule": "An id has only letters, digits, and - or _ between them."},
    ),
]
Name: TypeAlias = Annotated[
    str,
    Meta(
        min_length=1,
        max_length=32,
        pattern=r"^[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]*\Z",
        extra={"rule": "A name has no line breaks, tabs or control characters."},
    ),
]


class Component(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The base of every struct in components.toml. A misspelt key is an error."""


class Translatable(Component, frozen=True, forbid_unknown_fields=False):
    """The base of a struct whose `translated` keys a host's file may repeat in any language, as `name_fr`.

    The type passes over the translations. The check of a file still finds a misspelt key.
    """

    translated: ClassVar[tuple[str, ...]] = ("name",)


Components = TypeVar("Components", bound=Component)


def load_components(package: str, shape: type[Components]) -> Components:
    return msgspec.toml.decode(files(package).joinpath("components.toml").read_bytes(), type=shape)
