"""What a game can find wrong with a set of components, in words for the person who entered them."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple, TypeAlias

KeyPath: TypeAlias = tuple[str | int, ...]
"""The keys and indices that lead to a part of the components."""

_CHOICES_LISTED = 15


class Mistake(NamedTuple):
    path: KeyPath
    message: str


def printable(text: str, longest: int = 40) -> str:
    """Shortens untrusted text and escapes its control characters, so that a terminal or log can show it."""
    shown = "".join(each if each.isprintable() else f"\\u{ord(each):04x}" for each in text[:longest])
    return shown + "..." * (len(text) > longest)


def quoted(text: str) -> str:
    return f'"{printable(text)}"'


def closest(word: str, known: Sequence[str]) -> str | None:
    return next(iter(get_close_matches(word[:100].lower(), known, n=1)), None)


def unknown(kind: str, word: str, known: Iterable[str]) -> str:
    """The message for a word that names nothing."""
    choices = list(known)
    message = f"There is no {kind} {quoted(word)}."
    if close := closest(word, choices):
        return f"{message} Did you mean {quoted(close)}?"
    return f"{message} Choose from: {', '.join(choices)}." if len(choices) <= _CHOICES_LISTED else message


def repeats(things: Iterable[tuple[KeyPath, Hashable]], message: str) -> Iterator[Mistake]:
    """A mistake wherever a thing comes again. The message may hold a `{}` for it."""
    seen = set()
    for path, thing in things:
        if thing in seen:
            yield Mistake(path, message.format(thing))
        seen.add(thing)


def reachable(starts: Iterable[str], steps: Sequence[tuple[str, ...]]) -> set[str]:
    """The places on a map that one-way steps lead to, with the starts."""
    found = set(starts)
    while further := {end for start, end in steps if start in found} - found:
        found |= further
    return found
