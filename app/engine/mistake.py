"""What a game can find wrong with a set of components, in words for the person who entered them."""

from collections.abc import Hashable, Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple, TypeAlias

KeyPath: TypeAlias = tuple[str | int, ...]
"""The keys and indices that lead to a part of the components."""

_CHOICES_LISTED = 15


class Mistake(NamedTuple):
    path: KeyPath
    message: str


def quoted(text: str) -> str:
    """Safe for a terminal and a log."""
    shown = "".join(each if each.isprintable() else f"\\u{ord(each):04x}" for each in text[:40])
    return f'"{shown}{"..." * (len(text) > 40)}"'


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """The message for a word that names nothing."""
    choices = list(known)
    message = f"There is no {kind} {quoted(word)}."
    if close := get_close_matches(word.lower(), choices, n=1):
        return f"{message} Did you mean {quoted(close[0])}?"
    return f"{message} Choose from: {', '.join(choices)}." if len(choices) <= _CHOICES_LISTED else message


def repeats(things: Iterable[tuple[KeyPath, Hashable]], message: str) -> Iterator[Mistake]:
    """A mistake wherever a thing comes again. The message may hold a `{}` for it."""
    seen = set()
    for path, thing in things:
        if thing in seen:
            yield Mistake(path, message.format(thing))
        seen.add(thing)
