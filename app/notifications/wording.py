"""Builds a notification's text from the catalogues in `texts/`, since there may be no open page to do it."""

from functools import cache
from importlib.resources import files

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
    """The code of the table that a tap opens."""
    topic: Topic
    """A message replaces an earlier one of the same table and topic."""


def compose(notice: Notice, topic: Topic, table: Table, names: Names, language: str) -> Message:
    game = game_of(table.game)
    title = _text(language, f"title-{game.id}") or game.title
    others = ", ".join(each.name(names) for seat, each in enumerate(table.seats) if seat != notice.seat)
    body = _text(language, notice.kind, holder=table.seats[notice.seat].name(names))
    return Message(f"{title} · {others}" if others else title, body, language, table.code, topic)


def _text(language: str, message_id: str, **arguments: str) -> str:
    """Formats a message. Empty if the catalogue does not have it."""
    catalogue = _catalogue(language if language in LANGUAGES else "en")
    pattern = catalogue.get_message(message_id).value if catalogue.has_message(message_id) else None
    return str(catalogue.format_pattern(pattern, arguments)[0]) if pattern else ""


@cache
def _catalogue(language: str) -> FluentBundle:
    catalogue = FluentBundle([language], use_isolating=False)
    catalogue.add_resource(FluentResource((_TEXTS / f"{language}.ftl").read_text(encoding="utf-8")))
    return catalogue
