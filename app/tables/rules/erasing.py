"""Takes a deleted player's own words out of a table: its name, or the promises of Quo Vadis?.

Every copy is replaced alike, in actions, states and events, so the game's record still verifies.
"""

from collections.abc import Collection, Iterable, Iterator

from msgspec.json import decode, encode
from msgspec.structs import replace

from app.accounts.people import PlayerId
from app.engine import Json
from app.tables.model.change import Change
from app.tables.model.games import game_of
from app.tables.model.match import Position
from app.tables.model.table import Table
from app.tables.rules import take_back

ERASED = "…"
TITLE = "title"
"""The field that holds a table's name, in commands and in the table."""


def typed_by(player: PlayerId, field: str, commands: Iterable[tuple[PlayerId | None, Json]]) -> set[str]:
    """The player's words in a table's commands, given oldest first. Words belong to their first sender."""
    authors: dict[str, PlayerId | None] = {}
    for sender, command in commands:
        for text in _texts_in(command, field):
            authors.setdefault(text, sender)
    return {text for text, author in authors.items() if author == player and text not in ("", ERASED)}


def replacements(field: str, text: str) -> list[tuple[str, str]]:
    """What to replace in stored JSON text, and by what: the field itself, and a patch that sets it."""
    old, new = encode(text).decode(), encode(ERASED).decode()
    return [(lead + old, lead + new) for lead in (f'"{field}":', f'/{field}","value":')]


def erase(table: Table, texts: Collection[str], titles: Collection[str] = ()) -> Change | None:
    """Replaces the texts in the game's state, and bars take-backs, which could bring them back."""
    field = game_of(table.game).typed_field
    if is_titled := table.title in titles:
        table = replace(table, title=None)
    if field is None or not texts:
        return Change.to(table) if is_titled else None
    state = table.match.state_text.decode()
    for text in texts:
        for old, new in replacements(field, text):
            state = state.replace(old, new)
    table = take_back.bar(table, range(len(table.seats)), "revealed")
    return Change.to(table.with_match(position=Position(state.encode())))


def without_words(table: Table) -> Table:
    """For a copy of a position, which would not hear of it when an author is deleted."""
    field = game_of(table.game).typed_field
    change = field and erase(table, set(_texts_in(decode(table.match.state_text), field)))
    return change.table if change else table


def _texts_in(value: Json, field: str) -> Iterator[str]:
    if isinstance(value, dict) and isinstance(text := value.get(field), str):
        yield text
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(inner, field)
