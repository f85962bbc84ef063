"""Many tables, made quickly by copying the rows of a few that were really played.

The columns are read from the database, so this holds for any schema that keeps a table's rows under its code.
"""

from collections.abc import Sequence
from itertools import cycle

from app.tables.model.codes import new_code
from benchmarks.speed.ours import OurTable, Player
from benchmarks.speed.postgres import Postgres

_SQL_TABLES = """
    SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public'
      AND (column_name = 'table_code' OR (table_name, column_name) = ('tables', 'code'))
"""
_COLUMNS = """
    SELECT quote_ident(column_name), data_type FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name = $1 AND is_generated = 'NEVER' AND is_identity = 'NO'
"""


async def copy_tables(
    postgres: Postgres, originals: Sequence[OurTable], count: int
) -> list[tuple[str, Sequence[Player]]]:
    """Each copy's code, and its players, who are those of its original."""
    copies = list(zip(sorted({new_code() for _ in range(count)}), cycle(originals)))
    old, new = [original.code for _, original in copies], [code for code, _ in copies]
    async with postgres.connect() as connection:
        # The originals have passed the foreign keys' checks, which would take most of the time.
        await connection.execute("SET session_replication_role = replica")
        for name, key in await connection.fetch(_SQL_TABLES):
            columns = await connection.fetch(_COLUMNS, name)
            # Vacuuming the copies would be charged to whatever is measured next.
            await connection.execute(f"ALTER TABLE {name} SET (autovacuum_enabled = false)")
            await connection.execute(
                f"INSERT INTO {name} ({', '.join(column for column, _ in columns)})"
                f" SELECT {', '.join(_recoded(f'original.{column}', kind) for column, kind in columns)}"
                f" FROM unnest($1::text[], $2::text[]) AS codes(old, new)"
                f" JOIN {name} AS original ON original.{key} = codes.old",
                old,
                new,
            )
    return [(code, original.players) for code, original in copies]


async def settle(postgres: Postgres) -> None:
    """Does at once what a database that had grown slowly would have done along the way."""
    async with postgres.connect() as connection:
        await connection.execute("ANALYZE")
        await connection.execute("CHECKPOINT")


def _recoded(column: str, kind: str) -> str:
    """A table's code also stands inside its snapshots."""
    if kind in ("text", "character varying", "json", "jsonb"):
        return f"replace({column}::text, codes.old, codes.new)::{kind}"
    if kind == "bytea":
        old, new = (f"encode(codes.{which}::bytea, 'hex')" for which in ("old", "new"))
        return f"decode(replace(encode({column}, 'hex'), {old}, {new}), 'hex')"
    return column
