"""Builds a notification's text from the catalogues in `texts/`, since there may be no open page to do it."""

from functools import cache
from importlib.resources import files
from typing import Literal

from fluent.runtime import FluentBundle, FluentResource
from msgspec import Struct

from app.accounts.people import Names
from app.notifications.notices import Notice, Topic
from app.tables.model.games import game_of
from app.tables.model.table import Table

_TEXTS = files("app.notifications") / "texts"
LANGUAGES = sorted(file.name.removesuffix(".ftl") for file in _TEXTS.iterdir())


class Message(Struct, frozen=True):
    title: str
    body: str
    language: str
    table: str
    """The code of the table that a tap opens, or for the topic `club` the club's id."""
    topic: Topic | Literal["club"]
    """A message replaces an earlier one of the same table and topic."""


def compose(notice: Notice, topic: Topic, table: Table, names: Names, language: str) -> Message:
    title = table.title or _game_title(table.game, language)
    others = ", ".join(each.name(names) for seat, each in enumerate(table.seats) if seat != notice.seat)
    body = _text(language, notice.kind, holder=table.seats[notice.seat].name(names))
    return Message(f"{title} · {others}" if others else title, body, language, table.code, topic)


def invitation(code: str, game: str, by: str | None, language: str) -> Message:
    """Without `by`, the player has been seated there."""
    body = _text(language, "invited", by=by) if by else _text(language, "seated")
    return Message(_game_title(game, language), body, language, code, "game")


def reminder(club: str, club_name: str, minutes: int, language: str) -> Message:
    return Message(club_name, _text(language, "night", minutes=minutes), language, club, "club")


def _game_title(game: str, language: str) -> str:
    return _text(language, f"title-{game}") or game_of(game).title


def _text(language: str, message_id: str, **arguments: str | int) -> str:
    """Formats a message. Empty if the catalogue does not have it."""
    catalogue = _catalogue(language if language in LANGUAGES else "en")
    pattern = catalogue.get_message(message_id).value if catalogue.has_message(message_id) else None
    return str(catalogue.format_pattern(pattern, arguments)[0]) if pattern else ""


@cache
def _catalogue(language: str) -> FluentBundle:
    catalogue = FluentBundle([language], use_isolating=False)
    catalogue.add_resource(FluentResource((_TEXTS / f"{language}.ftl").read_text(encoding="utf-8")))
    return catalogue
