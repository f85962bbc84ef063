"""Many tables, made quickly by copying the rows of a few that were really played.

The columns are read from the database, so this holds for any schema that keeps a table's rows under its code.
"""

import secrets
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from app.accounts.tokens import hash_of
from app.tables.model.codes import new_code
from benchmarks.speed.ours import OurTable, Player
from benchmarks.speed.postgres import Postgres
from benchmarks.speed.table import SEATS

_SQL_TABLES = """
    SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public'
      AND (column_name = 'table_code' OR (table_name, column_name) = ('tables', 'code'))
"""
_COLUMNS = """
    SELECT quote_ident(column_name), data_type FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name = $1 AND is_generated = 'NEVER' AND is_identity = 'NO'
"""
_SEATS = "SELECT table_code, seat, id, name FROM seats JOIN players ON id = player_id"
_NEW_PLAYER = """
    WITH player AS (INSERT INTO players (id, name, created_at) VALUES ($1, $2, 0))
    INSERT INTO tokens (hash, player_id, kind, created_at) VALUES ($3, $1, 'device', 0)
"""


class Copied(NamedTuple):
    """A player who was made for a copy."""

    id: str
    token: str


async def copy_tables(
    postgres: Postgres, originals: Sequence[OurTable], count: int
) -> list[tuple[str, Sequence[Player]]]:
    """Each copy's code, and its players, who are those of its original."""
    copies = _codes_for(originals, count)
    await _copy_rows(postgres, [[(original.code, code)] for code, original in copies])
    return [(code, original.players) for code, original in copies]


async def copy_with_players(
    postgres: Postgres, originals: Sequence[OurTable], count: int
) -> list[tuple[str, list[Copied]]]:
    """Like `copy_tables`, with new players at each copy."""
    copies, replacements, players = [], [], []
    async with postgres.connect() as connection:
        seats = await connection.fetch(_SEATS)
        seated = {(code, seat): (player, name) for code, seat, player, name in seats}
        for code, original in _codes_for(originals, count):
            new = [Copied(secrets.token_hex(12), secrets.token_urlsafe(32)) for _ in SEATS]
            old_ids, names = zip(*(seated[original.code, seat] for seat in SEATS), strict=True)
            copies.append((code, new))
            replacements.append([(original.code, code), *((old_ids[seat], new[seat].id) for seat in SEATS)])
            players += [(new[seat].id, names[seat], hash_of(new[seat].token)) for seat in SEATS]
        await connection.executemany(_NEW_PLAYER, players)
    await _copy_rows(postgres, replacements)
    return copies


async def settle(postgres: Postgres) -> None:
    """Does at once what a database that had grown slowly would have done along the way."""
    async with postgres.connect() as connection:
        await connection.execute("ANALYZE")
        await connection.execute("CHECKPOINT")


def _codes_for(originals: Sequence[OurTable], count: int) -> list[tuple[str, OurTable]]:
    return list(zip(sorted({new_code() for _ in range(count)}), cycle(originals)))


async def _copy_rows(postgres: Postgres, replacements: Sequence[Sequence[tuple[str, str]]]) -> None:
    """For each copy, the old and new texts: first the codes, and then any players' ids."""
    if not replacements:
        return
    texts = len(replacements[0])
    async with postgres.connect() as connection:
        # The originals have passed the foreign keys' checks, which would take most of the time.
        await connection.execute("SET session_replication_role = replica")
        for name, key in await connection.fetch(_SQL_TABLES):
            columns = await connection.fetch(_COLUMNS, name)
            values = (_replaced(f"original.{column}", kind, texts) for column, kind in columns)
            # Vacuuming the copies would be charged to whatever is measured next.
            await connection.execute(f"ALTER TABLE {name} SET (autovacuum_enabled = false)")
            await connection.execute(
                f"INSERT INTO {name} ({', '.join(column for column, _ in columns)})"
                f" SELECT {', '.join(values)}"
                f" FROM unnest($1::text[], $2::text[]) AS texts(old, new)"
                f" JOIN {name} AS original ON original.{key} = split_part(texts.old, ' ', 1)",
                [" ".join(old for old, _ in pairs) for pairs in replacements],
                [" ".join(new for _, new in pairs) for pairs in replacements],
            )


def _replaced(column: str, kind: str, texts: int) -> str:
    """Codes and ids also stand inside the journal's JSON."""
    if kind not in ("text", "character varying", "json", "jsonb", "bytea"):
        return column
    text = f"encode({column}, 'escape')" if kind == "bytea" else f"{column}::text"
    for n in range(1, texts + 1):
        text = f"replace({text}, split_part(texts.old, ' ', {n}), split_part(texts.new, ' ', {n}))"
    return f"decode({text}, 'escape')" if kind == "bytea" else f"{text}::{kind}"
