import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from app.db.models import Row
from app.settings import SetupError
from tests.rig.parts import idle_parts


async def test_the_migrations_build_the_schema_that_the_models_describe(parts):
    async with parts.database.read() as connection:
        differences = await connection.run_sync(
            lambda c: compare_metadata(MigrationContext.configure(c), Row.metadata)
        )
    assert differences == []


async def test_starting_again_keeps_the_data(parts, database_url):
    player, _ = await parts.players.create("Livia")
    async with idle_parts(database_url) as again:
        assert await again.players.names([player]) == {player: "Livia"}


async def test_a_database_from_a_newer_release_is_refused(parts, database_url):
    async with parts.database.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SetupError, match="newer release"):
        async with idle_parts(database_url):
            pass


async def test_sqlite_waits_for_the_disk(tmp_path):
    async with (
        idle_parts(f"sqlite:///{tmp_path}/new/folder/ludi.db") as parts,
        parts.database.read() as connection,
    ):
        assert await connection.scalar(text("PRAGMA journal_mode")) == "wal"
        assert await connection.scalar(text("PRAGMA synchronous")) == 2
        assert await connection.scalar(text("PRAGMA fullfsync")) == 1


async def test_a_new_sqlite_file_is_for_its_owner_alone(tmp_path):
    async with idle_parts(f"sqlite:///{tmp_path}/ludi.db", serving=True) as parts:
        await parts.players.create("Livia")
        assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}
