import asyncio
import os

from app.admin.backups import BackupSchedule
from app.db.database import now
from app.tables.model.pace import HOUR
from tests.rig.cli import done
from tests.rig.databases import sqlite_only
from tests.rig.parts import idle_parts


def old_backups(folder, *names):
    for name in names:
        (folder / name).touch()
        os.utime(folder / name, (1000, 1000))


def test_a_scheduled_backup_keeps_the_newest_and_restores_the_whole_account(serve, database_url, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    old_backups(folder, "ludi-2020-01-01-000000.gz", "ludi-2020-01-02-000000.gz", "mine.gz")
    server = serve(database_url, backup_dir=folder)
    admin, password = server.admin(), {"login": "augusta", "password": "veni vidi vici"}
    admin.ok("PUT", "/me/password", password)
    admin.ok("PUT", "/admin/notice", {"text": "Ave"})

    status = admin.ok("PUT", "/admin/backups/schedule", {"every_hours": 744, "keep": 2})
    new, *older = (file["name"] for file in status["files"])
    assert set(older) == {"ludi-2020-01-02-000000.gz", "mine.gz"}
    assert round((status["due_at"] - status["last_at"]) / HOUR) == 744
    assert (folder / new).stat().st_mode & 0o077 == 0

    done(url := f"sqlite:///{tmp_path / 'restored.sqlite3'}", "restore", folder / new)
    restored = serve(url, backup_dir=tmp_path / "later").guest().start_session(password)
    assert restored.ok("GET", "/server")["notice"]["text"] == "Ave"
    assert restored.ok("GET", "/admin/log")["entries"][-1]["act"] == "notice_set"


async def test_of_two_nodes_one_makes_the_backup_that_is_due(database_url, tmp_path):
    async with (
        idle_parts(database_url, backup_dir=tmp_path / "one") as one,
        idle_parts(database_url, backup_dir=tmp_path / "two") as two,
    ):
        await one.backups.make_if_due()
        assert not list(tmp_path.iterdir())
        await one.backups.schedule(BackupSchedule(every_hours=1, keep=5))
        await asyncio.gather(one.backups.make_if_due(), two.backups.make_if_due())
        assert len(list(tmp_path.glob("*/*.gz"))) == 1
        assert (await one.backups.status()).last_at
        assert (await two.backups.status()).last_at


@sqlite_only
async def test_a_backup_that_fails_says_why_and_is_tried_again_within_the_hour(database_url, tmp_path):
    (tmp_path / "file").touch()
    async with idle_parts(database_url, backup_dir=tmp_path / "file" / "backups") as parts:
        await parts.backups.schedule(BackupSchedule(every_hours=168, keep=5))
        await parts.backups.make_if_due()
        status = await parts.backups.status()
    assert status.failure == f"Cannot write to {tmp_path}/file/backups: Not a directory."
    assert (status.last_at, status.due_at <= now() + HOUR) == (None, True)
