"""Finds the line number of a key or list entry in a TOML text.

The parser keeps no positions. So this looks for the fewest lines that, when parsed, contain the key.
"""

from bisect import bisect_left
from contextlib import suppress
from functools import lru_cache

import tomli

from app.engine import Json, KeyPath

_ENDINGS = ("", "]", "]]", "}", "}]", "]}", "}]]", "]}]", "}}", '"""', "'''")
"""What a text that is cut off after some line may need to be valid again."""


class LineFinder:
    """Finds lines in one text, which must be valid TOML."""

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._parsed = lru_cache(32)(self._parse_first)

    def line_of(self, path: KeyPath) -> int | None:
        """The key's line. For a missing key, the line of the TOML table that should hold it."""
        total = len(self._lines)
        while not self._contains(total, path):
            path = path[:-1]
        return bisect_left(range(total), True, key=lambda count: self._contains(count, path)) or None

    def _contains(self, count: int, path: KeyPath) -> bool:
        value = self._parsed(count)
        try:
            for step in path:
                value = value[step]
        except (LookupError, TypeError):
            return False
        return True

    def _parse_first(self, count: int) -> Json:
        for ending in _ENDINGS:
            with suppress(tomli.TOMLDecodeError):
                return tomli.loads("\n".join([*self._lines[:count], ending]))
        return None
