"""The line on which each key and entry of a TOML text stands. `tomllib` keeps no positions."""

import re
import tomllib
from collections import Counter, deque

from app.engine import KeyPath

_TOKEN = re.compile(
    r"""
    \#.*
    | "{3} (?: \\[\s\S] | [^\\] )*? "{3,5} | '{3} [\s\S]*? '{3,5}
    | " (?: \\. | [^"\\] )* " | ' [^']* '
    | [][{}=,.\n]
    | [^][{}=,.\s\#"']+
    """,
    re.VERBOSE,
)


class Connections:
    """Of a text that `tomllib` has accepted."""

    def __init__(self, text: str) -> None:
        self._tokens = deque[str](token for token in _TOKEN.findall(text + "\n") if token[0] != "#")
        self._line = 1
        self._lines: dict[KeyPath, int] = {}
        self._entries: Counter[KeyPath] = Counter()
        section: KeyPath = ()
        while self._tokens:
            if self._tokens[0] == "\n":
                self._take()
            elif self._tokens[0] == "[":
                section = self._heading()
            else:
                self._value(self._key(section))

    def of(self, path: KeyPath) -> int | None:
        """For something that is missing, the line of what should hold it."""
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path)

    def _take(self) -> str:
        token = self._tokens.popleft()
        self._line += token.count("\n")
        return token

    def _heading(self) -> KeyPath:
        self._take()
        if self._tokens[0] != "[":
            return self._key(())
        self._take()
        path = self._key(())
        self._take()
        entry = (*path, self._entries[path])
        self._entries[path] += 1
        self._lines[entry] = self._line
        return entry

    def _key(self, path: KeyPath) -> KeyPath:
        """Reads a dotted key, and the sign that ends it."""
        while True:
            (name,) = tomllib.loads(f"{self._take()} = 0")
            path += (name,)
            self._lines.setdefault(path, self._line)
            if self._take() != ".":
                return path
            if path in self._entries:
                path += (self._entries[path] - 1,)

    def _value(self, path: KeyPath) -> None:
        self._lines.setdefault(path, self._line)
        opening, entries = self._take(), 0
        if opening not in ("[", "{"):
            while self._tokens[0] not in (",", "]", "}", "\n"):
                self._take()
            return
        while self._tokens[0] not in ("]", "}"):
            if self._tokens[0] in (",", "\n"):
                self._take()
            else:
                self._value(self._key(path) if opening == "{" else (*path, entries))
                entries += 1
        self._take()
