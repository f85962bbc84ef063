"""The file that the greeting names holds the games, or the server says that it does not."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from app.db.sqlite import guard
from app.settings import SetupError
from tests.rig.offline_table import refused
from tests.rig.parts import idle_parts
from tests.rig.server import soon


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "ludi.db"


@pytest.fixture(autouse=True)
def quick_checkpoints(monkeypatch):
    monkeypatch.setattr(guard, "_SECONDS_BETWEEN_CHECKPOINTS", 0.02)


def serving(file):
    return idle_parts(f"sqlite:///{file}", serving=True)


def names_in(file):
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return {name for (name,) in connection.execute("SELECT name FROM players")}


async def other_database(folder):
    async with serving(folder / "other.db") as parts:
        await parts.players.create("Other")
    return folder / "other.db"


async def lose(file, accident):
    """Serves the file through an accident, just after a write, and gives the server's last words."""
    with pytest.raises(SetupError) as stopped:  # noqa: PT012
        async with serving(file) as parts:
            await parts.players.create("Livia")
            accident()
            for attempt in (parts.players.create("Titus"), parts.database.ping()):
                with refused("unavailable"):
                    await attempt
            assert parts.database.is_down
    return str(stopped.value)


@pytest.mark.parametrize(
    "accident",
    [
        lambda file: file.unlink(),
        lambda file: shutil.rmtree(file.parent),
        lambda file: file.rename(file.with_name("moved")),
    ],
    ids=["deleted", "folder deleted", "moved"],
)
async def test_the_games_of_a_lost_file_are_rescued(file, accident, caplog):
    last_words = await lose(file, lambda: accident(file))
    (copy,) = file.parent.glob("*.rescued-*")
    assert f"{file} was deleted or moved. Every game is rescued to {copy}." in last_words
    assert [message.split()[1] for message in caplog.messages] == ["was", "game"]
    assert copy.stat().st_mode & 0o777 == 0o600
    assert not file.exists()
    copy.rename(file)
    assert names_in(file) == {"Livia"}


async def test_a_file_that_is_put_in_its_place_is_left_as_it_is(file, tmp_path, caplog):
    other = await other_database(tmp_path)
    assert "was replaced" in await lose(file, lambda: other.replace(file))
    (copy,) = file.parent.glob("*.rescued-*")
    assert (names_in(file), names_in(copy)) == ({"Other"}, {"Livia"})
    async with serving(file):
        assert caplog.messages[-1].startswith(f"{copy} holds rescued games")


async def test_so_is_one_that_is_copied_over_it(file, tmp_path):
    other = await other_database(tmp_path)
    assert "was overwritten. What it held before is gone" in await lose(
        file, lambda: shutil.copy(other, file)
    )
    assert file.read_bytes() == other.read_bytes()
    assert names_in(file) == {"Other"}


async def test_an_earlier_copy_of_itself_is_noticed_too(file):
    with pytest.raises(SetupError, match="was overwritten"):  # noqa: PT012
        async with serving(file) as parts:
            earlier = file.read_bytes()
            await parts.players.create("Livia")
            await soon(lambda: b"Livia" in file.read_bytes())
            await parts.players.create("Titus")
            await soon(lambda: b"Titus" in file.read_bytes())
            file.write_bytes(earlier)
    assert names_in(file) == set()


@pytest.mark.parametrize("ending", ["wal", "shm", "lock"])
async def test_without_a_file_beside_it_the_server_leaves_all_in_the_main_one(file, ending):
    last_words = await lose(file, file.with_name(f"ludi.db-{ending}").unlink)
    assert last_words.endswith(f"-{ending} was deleted or moved. Every game is saved in {file}.")
    assert names_in(file) == {"Livia"}


async def test_a_write_that_the_loss_falls_into_is_not_acknowledged(file):
    with pytest.raises(SetupError):  # noqa: PT012
        async with serving(file) as parts:
            with refused("unavailable"):
                async with parts.database.write():
                    file.unlink()


async def test_a_rescue_that_fails_is_tried_again(file, caplog):
    with pytest.raises(SetupError, match="rescued to"):  # noqa: PT012
        async with serving(file) as parts:
            await parts.players.create("Livia")
            shutil.rmtree(file.parent)
            file.parent.touch()
            await soon(lambda: "Cannot rescue the games" in caplog.text)
            file.parent.unlink()
    assert [names_in(copy) for copy in list(file.parent.iterdir())] == [{"Livia"}]


async def test_what_other_programs_may_do_is_no_loss(file, caplog):
    async with serving(file) as parts:
        for statement in ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)", "PRAGMA user_version = 7"):
            await parts.players.create("Livia")
            async with parts.database.write_lock():
                with closing(sqlite3.connect(file)) as connection:
                    connection.execute(statement)
        file.touch()
        file.chmod(0o640)
        await parts.database.purge_deleted()
        await parts.database.ping()
    assert not caplog.messages
