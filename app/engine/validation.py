"""A mistake in a set of components, and functions with which games find and describe mistakes."""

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
    """The message for an unknown word, with the closest known one or a list of the choices."""
    choices = list(known)
    message = f"There is no {kind} {quoted(word)}."
    if close := closest(word, choices):
        return f"{message} Did you mean {quoted(close)}?"
    return f"{message} Choose from: {', '.join(choices)}." if len(choices) <= _CHOICES_LISTED else message


def repeats(things: Iterable[tuple[KeyPath, Hashable]], message: str) -> Iterator[Mistake]:
    """Yields a mistake for each duplicate. The message may hold a `{}` for the duplicated value."""
    seen = set()
    for path, thing in things:
        if thing in seen:
            yield Mistake(path, message.format(thing))
        seen.add(thing)


def reachable(starts: Iterable[str], steps: Sequence[tuple[str, ...]]) -> set[str]:
    """The places on a map that can be reached from the starts by one-way steps, the starts included."""
    found = set(starts)
    while further := {end for start, end in steps if start in found} - found:
        found |= further
    return found
