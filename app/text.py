"""Checks what people type: names, chat lines, notes and links."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from urllib.parse import urlsplit

import regex

from app.refusal import Refusal

LONGEST_NAME = 32
LONGEST_TITLE = 60
LONGEST_CHAT_LINE = 500
LONGEST_NOTES = 4000

# Joiners, variation selectors and tags stay allowed: real names and emoji need them.
_CONTROL_IN_NAME = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")
_CONTROL_IN_CHAT = regex.compile(r"(?![\t\r\n])[\p{Cc}\p{Cs}]")
_BLANK = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}\u2800]")
_CHARACTER = regex.compile(r"\X")
_MOST_CODE_POINTS_IN_A_CHARACTER = 12
_TOO_MANY_MARKS = regex.compile(r"\p{M}{6}")


def has_control_characters(line: str) -> bool:
    return _CONTROL_IN_NAME.search(line) is not None


def _visible_line(typed: str) -> str:
    if has_control_characters(typed):
        raise Refusal("invalid", "A name cannot contain line breaks or control characters.", "name_control")
    if not comparison_key(line := typed.strip()):
        raise Refusal("invalid", "A name needs at least one visible character.", "name_empty")
    return line


def _too_many_marks() -> Refusal:
    return Refusal("invalid", "That name piles too many marks on one letter.", "name_marks")


def checked_name(name: str) -> str:
    name = _visible_line(name)
    characters = _CHARACTER.findall(name)
    if len(characters) > LONGEST_NAME:
        message = f"A name can be up to {LONGEST_NAME} characters long."
        raise Refusal("invalid", message, "name_too_long", most=LONGEST_NAME)
    if _TOO_MANY_MARKS.search(name) or max(map(len, characters)) > _MOST_CODE_POINTS_IN_A_CHARACTER:
        raise _too_many_marks()
    return name


def checked_title(title: str) -> str:
    """The name of a table, a club, a night or a season."""
    title = _visible_line(title.strip())
    if _TOO_MANY_MARKS.search(title):
        raise _too_many_marks()
    if len(title) > LONGEST_TITLE:
        message = f"That name can be up to {LONGEST_TITLE} characters long."
        raise Refusal("invalid", message, "name_too_long", most=LONGEST_TITLE)
    return title


def checked_url(typed: str) -> str | None:
    """Only a web address, so that the link can run no script. People often leave out its https://."""
    typed = typed.strip()
    url = typed if "://" in typed else f"https://{typed}"
    try:
        parts = urlsplit(url)
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if typed and not (is_web and url.isprintable() and " " not in url):
        raise Refusal("invalid", "The call's link should look like https://example.org/our-room.", "call_url")
    return url if typed else None


def comparison_key(name: str) -> str:
    """A key that is equal for names that differ only in case, width, spaces or invisible characters."""
    return _BLANK.sub("", unicodedata.normalize("NFKC", name).casefold())


def disambiguated(names: Iterable[str]) -> list[str]:
    """Numbers the names that look like an earlier one."""
    seen: Counter[str] = Counter()
    shown = []
    for name in names:
        seen[key := comparison_key(name)] += 1
        shown.append(name if seen[key] == 1 else f"{name} ({seen[key]})")
    return shown


def name_taken(name: str) -> Refusal:
    return Refusal("name_taken", f"Someone at the table is already called {name}.", name=name)


def checked_chat_line(text: str) -> str:
    if _CONTROL_IN_CHAT.search(text):
        raise Refusal("invalid", "A message cannot contain control characters.", "chat_control")
    text = text.strip()
    if not text:
        raise Refusal("invalid", "The message is empty.", "chat_empty")
    if len(text) > LONGEST_CHAT_LINE:
        message = f"A message can be up to {LONGEST_CHAT_LINE} characters long."
        raise Refusal("too_large", message, "chat_too_long", most=LONGEST_CHAT_LINE)
    return text


def check_notes(text: str) -> None:
    if _CONTROL_IN_CHAT.search(text):
        raise Refusal("invalid", "Notes cannot contain control characters.", "chat_control")
    if len(text) > LONGEST_NOTES:
        message = f"Notes can be up to {LONGEST_NOTES} characters long."
        raise Refusal("too_large", message, "notes_too_long", most=LONGEST_NOTES)


def shortened(text: str, most_bytes: int) -> str:
    """The text, cut between two characters if its UTF-8 would be longer."""
    if len(text.encode()) <= most_bytes:
        return text
    characters = _CHARACTER.findall(text)
    sizes = accumulate(len(each.encode()) for each in characters)
    return "".join(characters[: sum(size <= most_bytes - 3 for size in sizes)]) + "…"
