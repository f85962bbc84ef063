"""Turns a change into a journal entry, and a series of entries back into a table.

Loading applies stored patches and never runs the rules, so that a rule fix cannot break a saved game.
"""

from collections.abc import Sequence
from itertools import compress, count
from operator import is_not
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import astuple, replace

from app.accounts.people import PlayerId
from app.components.sharing import shared_components, standard_components
from app.engine import Draw, Game, Json, Tagged, plain
from app.games import GAMES
from app.refusal import Refusal
from app.tables.journal.errors import DamagedJournal
from app.tables.journal.upgrades import Schema, current_schema, upgrade_document
from app.tables.model.change import Change
from app.tables.model.commands import Chat, TakeSeat
from app.tables.model.diff import diff, diff_texts, patched, replacement
from app.tables.model.events import Recorded
from app.tables.model.table import NO_PLAY, Table

SNAPSHOT_EVERY = 64


class Entry(Struct, frozen=True):
    version: int
    schema: Schema
    sender: PlayerId | None
    command_id: str | None
    command: Json
    events: Sequence[Recorded]
    draws: Sequence[Draw]
    revealed: bool
    patch: str | None
    """From the version before, as JSON text. The first entry under a schema has none."""
    snapshot: Json


class Saved:
    """A version of a table in the form, and under the schema, in which it was stored."""

    def __init__(self, schema: Schema, stored: Json | Table) -> None:
        """A table of the present schema stands for its document, which few versions ever need."""
        self.schema = schema
        self._stored = stored

    @classmethod
    def replay(cls, entries: Sequence[Entry], start: Self | None = None) -> Self:
        """Apply entries that begin with a snapshot, or that follow on `start`."""
        saved = start
        for entry in entries:
            if entry.snapshot is not None:
                saved = cls(entry.schema, entry.snapshot)
            elif (
                saved
                and entry.patch is not None
                and (before := saved.document)["version"] + 1 == entry.version
            ):
                saved = cls(entry.schema, patched(before, msgspec.json.decode(entry.patch)))
            else:
                raise DamagedJournal(f"the journal has a gap before version {entry.version}")
        if saved is None:
            raise DamagedJournal("the journal has no snapshot")
        return saved

    @property
    def document(self) -> Json:
        return _document(self._stored) if isinstance(self._stored, Table) else self._stored

    def table(self, *, trusting: Table | None = None) -> Table:
        """Components that it shares with a table that was read before are not checked again."""
        if isinstance(self._stored, Table):
            return self._stored
        document = upgrade_document(self._stored, self.schema)
        table = msgspec.convert(document | {"play": NO_PLAY}, Table)
        _check_complete(document | {"play": None, "components": None}, _frame(table), "Table")
        table = table.with_play(document["play"])
        game = GAMES[table.game]
        table = replace(table, components=shared_components(game, table.components))
        _check_game_parts(table, game, trusting)
        if self.schema == current_schema(table.game):
            self._stored = table
        return table


def record(
    before: Saved | None, change: Change, sender: PlayerId | None, command: Tagged
) -> tuple[Entry, Saved]:
    table = change.table
    after = Saved(current_schema(table.game), table)
    patch = None
    if before and before.schema == after.schema:
        patch = (b"[%b]" % b",".join(_patch(before.table(), table, b""))).decode()
    told = msgspec.to_builtins(command)
    if isinstance(command, Chat):
        del told["text"]
    if isinstance(command, TakeSeat):
        del told["token"]
    entry = Entry(
        version=table.version,
        schema=after.schema,
        sender=sender,
        command_id=told.pop("id", None),
        command=told,
        events=change.events,
        draws=list(change.draws),
        revealed=change.revealed,
        patch=patch,
        snapshot=after.document if patch is None or table.version % SNAPSHOT_EVERY == 0 else None,
    )
    return entry, after


def damaged() -> Refusal:
    return Refusal("unreadable", "This table's saved data is damaged. The server's log says how.", "damaged")


def _document(table: Table) -> Json:
    return _frame(table) | {"components": table.components, "play": table.play}


def _frame(table: Table) -> Json:
    """Its document without the two large parts."""
    return plain(replace(table, components=None, play_text=NO_PLAY))


def _patch(old: Struct, new: Struct, path: bytes) -> list[bytes]:
    """The diff of two documents, without making them: what a command leaves alone is the same object."""
    ops: list[bytes] = []
    olds, news, names = astuple(old), astuple(new), new.__struct_encode_fields__
    for index in compress(count(), map(is_not, olds, news)):
        name, was, value = names[index], olds[index], news[index]
        if name == "seats" and len(was) == len(value):
            for seat in compress(count(), map(is_not, was, value)):
                ops += _patch(was[seat], value[seat], b"/seats/%d" % seat)
        elif name == "play":
            ops += diff_texts(bytes(was), bytes(value), b"/play")
        elif was != value:
            ops.append(replacement(b"%b/%b" % (path, name.encode()), value))
    return ops


def _check_game_parts(table: Table, game: Game, trusted: Table | None) -> None:
    types = game.types
    _check_complete(table.options, msgspec.convert(table.options, types.options), "Options")
    if table.components is not (trusted.components if trusted else standard_components(game)):
        _check_complete(table.components, msgspec.convert(table.components, types.components), "Components")
    if table.has_started:
        _check_complete(table.play_text, msgspec.json.decode(table.play_text, type=types.state), "State")


def _check_complete(stored: Json, understood: Json, what: str) -> None:
    """A field that is missing or unknown is damage, even where its type has a default."""
    if differences := diff(stored, understood):
        raise DamagedJournal(f"{what} differs from its type at {differences[0]['path']}")
