"""Turns a change into a journal entry, and a series of entries back into a table.

Loading applies stored patches and never runs the rules, so that a rule fix cannot break a saved game.
"""

import zlib
from collections.abc import Sequence
from itertools import compress
from operator import is_not
from typing import NamedTuple, Self

import msgspec
from msgspec import Raw, Struct
from msgspec.json import Encoder, decode
from msgspec.structs import astuple, replace

from app.accounts.people import PlayerId
from app.components.sharing import shared_components, standard_components
from app.components.translations import with_translations
from app.engine import Draw, Game, Json, Tagged, plain
from app.games import GAMES
from app.tables.journal.errors import DamagedJournal
from app.tables.journal.upgrades import Schema, current_schema, upgrade_document
from app.tables.model.change import Change
from app.tables.model.commands import Chat, TakeSeat
from app.tables.model.diff import diff, diff_texts, patched, replacement
from app.tables.model.events import Recorded
from app.tables.model.games import borrow
from app.tables.model.match import Match, Position
from app.tables.model.table import Table
from app.tables.rules.erasing import TITLE

SNAPSHOT_EVERY = 64

_encode = Encoder(enc_hook=lambda position: Raw(position.text)).encode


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


class Saved(NamedTuple):
    """A version of a table as JSON, under the schema in which it was stored."""

    schema: Schema
    document: Json

    @classmethod
    def replay(cls, entries: Sequence[Entry], start: Self | None = None) -> Self:
        """Apply entries that begin with a snapshot, or that follow on `start`."""
        saved = start
        for entry in entries:
            if entry.snapshot is not None:
                saved = cls(entry.schema, entry.snapshot)
            elif saved and entry.patch is not None and saved.document["version"] + 1 == entry.version:
                saved = cls(entry.schema, patched(saved.document, decode(entry.patch)))
            else:
                raise DamagedJournal(f"the journal has a gap before version {entry.version}")
        if saved is None:
            raise DamagedJournal("the journal has no snapshot")
        return saved

    def table(self, *, trusting: Table | None = None) -> Table:
        """Components that it shares with a table that was read before are not checked again."""
        document = upgrade_document(self.document, self.schema)
        table = msgspec.convert(document, Table, dec_hook=lambda _, state: Position.of(state))
        small_parts = document | {"components": None, "match": document["match"] | {"position": None}}
        _check_complete(small_parts, replace(table, components=None).with_match(position=None), "Table")
        game = GAMES[table.game]
        table = replace(table, components=shared_components(game, table.components))
        _check_game_parts(table, game, trusting)
        return table


def record(before: Table | None, change: Change, sender: PlayerId | None, command: Tagged) -> Entry:
    """`before` is None for a new table, and for one whose last entry has an older schema."""
    table = change.table
    patch = (b"[%b]" % b",".join(_patch(before, table, b""))).decode() if before else None
    told = msgspec.to_builtins(command)
    if isinstance(command, Chat):
        del told["text"]
    if told.pop(TITLE, None) is not None:
        told[TITLE] = table.title or ""  # As the table has it, which is what erasing looks for.
    if isinstance(command, TakeSeat):
        del told["token"]
    return Entry(
        version=table.version,
        schema=current_schema(table.game),
        sender=sender,
        command_id=told.pop("id", None),
        command=told,
        events=change.events,
        draws=list(change.draws),
        revealed=change.revealed,
        patch=patch,
        snapshot=document_of(table) if patch is None or table.version % SNAPSHOT_EVERY == 0 else None,
    )


def document_of(table: Table) -> Json:
    return decode(_encode(replace(table, components=None))) | {"components": table.components}


def checksum(table: Table, events: Sequence[Recorded]) -> int:
    """Tells whether two nodes have come to the same version. Components do not change during a game."""
    return zlib.crc32(_encode((current_schema(table.game), replace(table, components=None), events)))


def _patch(old: Struct, new: Struct, path: bytes) -> list[bytes]:
    """The diff of two documents, without making them: what a command leaves alone is the same object."""
    ops: list[bytes] = []
    olds, news = astuple(old), astuple(new)
    for name, was, value in compress(
        zip(new.__struct_fields__, olds, news, strict=True), map(is_not, olds, news)
    ):
        place = b"%b/%b" % (path, name.encode())
        if isinstance(value, Match):
            ops += _patch(was, value, place)
        elif isinstance(was, Position):
            ops += diff_texts(was.text, value.text, place)
        elif was != value:
            ops.append(replacement(place, _encode(value)))
    return ops


def _check_game_parts(table: Table, game: Game, trusted: Table | None) -> None:
    types = game.types
    _check_complete(table.options, msgspec.convert(table.options, types.options), "Options")
    if table.components is not (trusted.components if trusted else standard_components(game)):
        understood = plain(msgspec.convert(table.components, types.components))
        _check_complete(table.components, with_translations(understood, table.components), "Components")
    if table.has_started:
        _check_complete(Raw(table.match.state_text), borrow(table).state, "State")


def _check_complete(stored: Json, understood: Json, what: str) -> None:
    """A field that is missing or unknown is damage, even where its type has a default."""
    if differences := diff(stored, understood):
        raise DamagedJournal(f"{what} differs from its type at {differences[0]['path']}")
