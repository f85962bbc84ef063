"""Builds a notification's text from the catalogues in `texts/`, since there may be no open page to do it."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Literal

import regex
from fluent.runtime import FluentBundle, FluentResource
from msgspec import Struct
from msgspec.structs import force_setattr

from app.accounts.people import Names
from app.engine import Seat
from app.notifications.choosing import Topic
from app.tables.model.games import game_of
from app.tables.model.table import Table
from app.tables.rules.notices import Notice
from app.text import shortened

_TEXTS = files("app.notifications") / "texts"
LANGUAGES = sorted(file.name.removesuffix(".ftl") for file in _TEXTS.iterdir())

_LONGEST_TITLE, _LONGEST_BODY = 250, 1200
"""In bytes. Even with every character escaped, a message stays within the 4,096 that push services take."""
_LONGEST_NAME = 160
_COULD_BE_READ = regex.compile(r"[@#/.:](?=[\w/])|=(?=\?)")


class Message(Struct, frozen=True):
    title: str
    body: str
    language: str
    table: str
    """The code of the table that a tap opens, or for the topic `club` the club's id."""
    topic: Topic | Literal["club"]
    """A message replaces an earlier one of the same table and topic."""
    waiting: int = 0
    """In a push, how many tables wait for the player."""

    def __post_init__(self) -> None:
        force_setattr(self, "title", shortened(self.title, _LONGEST_TITLE))
        force_setattr(self, "body", shortened(self.body, _LONGEST_BODY))

    @property
    def path(self) -> str:
        """Of the page that it leads to."""
        return self.table and f"{'clubs' if self.topic == 'club' else 't'}/{self.table}"


def compose(notice: Notice, topic: Topic, table: Table, names: Names, language: str) -> Message:
    title = table.title or _game_title(table.game, language)
    others = _names_at(table, (seat for seat in range(len(table.seats)) if seat != notice.seat), names)
    body = text(language, notice.kind, holder=_names_at(table, [notice.seat], names))
    return Message(f"{title} · {others}" if others else title, body, language, table.code, topic)


def for_a_club(table: Table, names: Names, language: str) -> Message:
    seats = table.result.winners if table.result else table.turn
    who = _names_at(table, seats, names)
    body = text(language, "club-result" if table.result else "club-turn", who=who, n=len(seats))
    everyone = _names_at(table, range(len(table.seats)), names)
    title = f"{table.title or _game_title(table.game, language)} · {everyone}"
    return Message(title, body, language, table.code, "game")


def webhook_test(language: str) -> Message:
    return Message("Ludi Romani", text(language, "test"), language, "", "game")


def inert(words: str) -> str:
    """Adds invisible joiners, so that no chat or mail program finds a mention, link or encoded word in it."""
    return _COULD_BE_READ.sub("\\g<0>\N{WORD JOINER}", words)


def _names_at(table: Table, seats: Iterable[Seat], names: Names) -> str:
    return ", ".join(shortened(table.seats[seat].name(names), _LONGEST_NAME) for seat in seats)


def invitation(code: str, game: str, by: str | None, language: str) -> Message:
    """Without `by`, the player has been seated there."""
    body = text(language, "invited", by=by) if by else text(language, "seated")
    return Message(_game_title(game, language), body, language, code, "game")


def reminder(club: str, club_name: str, minutes: int, language: str) -> Message:
    return Message(club_name, text(language, "night", minutes=minutes), language, club, "club")


def _game_title(game: str, language: str) -> str:
    return text(language, f"title-{game}") or game_of(game).title


def text(language: str, message_id: str, **arguments: str | int) -> str:
    """Formats a message. Empty if the catalogue does not have it."""
    catalogue = _catalogue(language if language in LANGUAGES else "en")
    pattern = catalogue.get_message(message_id).value if catalogue.has_message(message_id) else None
    return str(catalogue.format_pattern(pattern, arguments)[0]) if pattern else ""


@cache
def _catalogue(language: str) -> FluentBundle:
    catalogue = FluentBundle([language], use_isolating=False)
    catalogue.add_resource(FluentResource((_TEXTS / f"{language}.ftl").read_text(encoding="utf-8")))
    return catalogue
