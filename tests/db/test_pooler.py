"""Real PgBouncer between the program and its database."""

from tests.rig.cli import done, refused
from tests.rig.client import started_table
from tests.rig.server import eventually, sql
from tests.rig.services.pgbouncer import pooled

IN_USE = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL
"""


def test_transaction_mode_is_refused_at_once(postgres, databases, tmp_path):
    with pooled(postgres, databases.migrated("postgresql"), "transaction") as url:
        for command in (["serve", "--port", 0], ["backup", tmp_path / "games.gz"]):
            assert "behind a pooler in transaction mode" in refused(url, *command)


def test_in_session_mode_a_restore_waits_for_servers_and_not_for_the_pools_idle_sessions(
    postgres, databases, serve, tmp_path
):
    direct, file = databases.migrated("postgresql"), tmp_path / "games.gz"
    with pooled(postgres, direct, "session") as url:
        server = serve(url)
        code = started_table(server.player("Livia"), server.player("Titus"))
        done(url, "backup", file)
        assert "is connected to it" in refused(url, "restore", file, "--force")
        server.process.terminate()
        server.process.wait()

        eventually(lambda: sql(direct, f"{IN_USE} AND query <> 'DISCARD ALL'") == [(0,)])
        assert sql(direct, IN_USE)[0][0] > 1
        done(url, "restore", file, "--force")
        assert code in done(url, "tables", "list")
