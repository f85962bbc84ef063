"""A throw-away PgBouncer on loopback."""

import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.rig.services.postgres import free_port
from tests.rig.services.programs import IS_ROOT, program
from tests.rig.services.running import running


@contextmanager
def pooled(postgres, url, mode):
    """The URL of the same database, through a pooler."""
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="ludi-pgbouncer-") as folder:
        Path(folder).chmod(0o755)
        Path(folder, "users").write_text('"ludi" ""')
        Path(folder, "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = users\npool_mode = {mode}\n"
        )
        user = "nobody" if IS_ROOT else None
        with running([program("pgbouncer"), "ini"], port, cwd=folder, user=user, stderr=subprocess.DEVNULL):
            yield url.replace(f":{postgres.port}/", f":{port}/")
