"""A game's figures live apart from its code, in its components.toml."""

from importlib.resources import files
from typing import TypeVar

import msgspec


class Component(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A part of that file. A misspelt key is an error."""


Components = TypeVar("Components", bound=Component)


def load_components(package: str, shape: type[Components]) -> Components:
    return msgspec.toml.decode(files(package).joinpath("components.toml").read_bytes(), type=shape)
