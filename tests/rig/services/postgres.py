"""A throw-away PostgreSQL on loopback."""

import itertools
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.rig.services.certificates import new_certificate
from tests.rig.services.programs import IS_ROOT, postgres_folder

CUT_THE_BUS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND query LIKE 'SELECT pg_notify%'
"""


def free_port():
    """Below the range that the system hands out by itself, so that it is still free after a restart."""
    while True:
        port = 15_000 + secrets.randbelow(15_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def is_listening(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


def _memory_if_roomy():
    """Each new database is hundreds of files, which a disk is slow to make and slower to delete."""
    memory = Path("/dev/shm")
    return memory if os.access(memory, os.W_OK) and shutil.disk_usage(memory).free > 4 * 1024**3 else None


class Postgres:
    def __init__(self):
        self._programs = postgres_folder()
        self._folder = Path(tempfile.mkdtemp(prefix="ludi-postgres-", dir=_memory_if_roomy()))
        self._user = "nobody" if IS_ROOT else None  # PostgreSQL refuses to run as root.
        self._numbers = itertools.count()
        self.port = free_port()
        if self._user:
            shutil.chown(self._folder, self._user)

    def __enter__(self):
        self._run(
            "initdb", "-D", "data", "-U", "ludi", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync=off"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def new_database(self, encoding="UTF8", template="template0"):
        name = f"test_{next(self._numbers)}"
        place = ["-h", "127.0.0.1", "-p", str(self.port), "-U", "ludi"]
        self._run("createdb", *place, "-T", template, "-E", encoding, name)
        return f"postgresql://ludi@127.0.0.1:{self.port}/{name}"

    def admit_by_password(self, user):
        """Everyone else is trusted."""
        rules = self._folder / "data" / "pg_hba.conf"
        rules.write_text(f"host all {user} 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
        self._run("pg_ctl", "reload", "-D", "data")

    def offer_tls(self):
        """Gives its certificate."""
        certificate = new_certificate(self._folder, self._user)
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\nssl_cert_file = '../certificate.pem'\nssl_key_file = '../key.pem'\n")
        self.crash()
        self.start()
        return certificate

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
