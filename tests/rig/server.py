"""Starts `ludi serve` as a real process, and waits for what it does."""

import asyncio
import os
import ssl
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path

import httpx
from sqlalchemy import text

from app.db.database import Database
from app.db.url import read_url
from tests.rig.client import Client
from tests.rig.forking import Forked
from tests.rig.parts import run_apart
from tests.rig.services.postgres import free_port

LUDI = str(Path(sys.executable).with_name("ludi"))
TIMEOUT = 60
_TRUSTS_NOBODY = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
"""No test server speaks TLS, and loading the usual certificates for each client is slow."""
_LEFT_OUT = ("LUDI_", "DATABASE_URL")


def eventually(look):
    """The first true value that `look` gives."""
    deadline = time.monotonic() + TIMEOUT
    while not (seen := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.03)
    return seen


async def soon(look):
    """Like `eventually`, while this test's event loop goes on."""
    return await asyncio.to_thread(eventually, look)


def environment(**settings):
    """This process's environment, with the given settings in place of any that it has."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name == "LUDI_STATIC_DIR" or not name.startswith(_LEFT_OUT)
    }
    return kept | {f"LUDI_{name.upper()}": str(value) for name, value in settings.items()}


def with_few_files(limit, *command):
    """The command, under a limit of 64 open files: `-Sn` for the soft one, `-n` for the hard one too."""
    return ("sh", "-c", f'ulimit {limit} 64 && exec "$@"', "sh", *command)


def http_client(url):
    # The server closes an idle connection after 5 s. Giving it up sooner avoids a race with that.
    limits = httpx.Limits(keepalive_expiry=2)
    return httpx.Client(base_url=url, trust_env=False, timeout=TIMEOUT, limits=limits, verify=_TRUSTS_NOBODY)


def sql(database_url, statement, **values):
    """Runs one statement, and gives its rows."""

    async def run():
        database = Database(read_url(database_url))
        try:
            async with database.write() as connection:
                result = await connection.execute(text(statement), values)
                return result.all() if result.returns_rows else None
        finally:
            await database.close()

    return run_apart(run())


class Server:
    """Settings are named without their prefix, as in `Server(url, bot_delay=60)`.

    Without a `command`, it is `ludi serve`, forked to save the time of loading it.
    """

    def __init__(self, database_url, *, command=None, **settings):
        self.database_url = database_url
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        # Notifications are off, so that no test can reach a real push service.
        usual = {
            "rate_limits": "off",
            "bot_delay": 0,
            "bot_think": 0.02,
            "push_hosts": "off",
            "webhook_hosts": "off",
        }
        self.settings = {"database_url": database_url} | usual | settings
        self._command = command

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="ludi-server-")
        self._log = Path(self._folder.name) / "log"
        self.http = http_client(self.url)
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        log = self.log
        self._folder.cleanup()
        assert "Traceback" not in log, log

    @property
    def log(self):
        return self._log.read_text()

    def take_log(self):
        """For a test that expects a traceback."""
        log = self.log
        self._log.write_text("")
        return log

    def start(self, **settings):
        self.settings |= settings
        folder, port, env = self._folder.name, ["--port", str(self.port)], environment(**self.settings)
        with self._log.open("a") as log:
            if self._command:
                self.process = subprocess.Popen(
                    [*self._command, *port], cwd=folder, env=env, stdout=log, stderr=log
                )
            else:
                self.process = Forked(["serve", *port], folder=folder, environment=env, log=self._log)
        eventually(self._answers)

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def restart(self, **settings):
        self.kill()
        self.start(**settings)

    def sql(self, statement, **values):
        return sql(self.database_url, statement, **values)

    def let_pass(self, code, **time):
        """Puts the server's clock forward, as in `let_pass(code, days=2)`. All its tables feel it."""
        span = round(timedelta(**time).total_seconds() * 1000)
        [(reading,)] = self.sql("UPDATE clock SET reading = reading + :span RETURNING reading", span=span)
        eventually(lambda: self.guest().ok("GET", f"/tables/{code}/waiting")["now"] >= reading)

    def guest(self):
        return Client(self)

    def player(self, name):
        return Client(self).sign_in(name)

    def admin(self, name="Augusta"):
        """A player who has been made an admin, without the link that takes."""
        player = self.player(name)
        self.sql("UPDATE players SET is_admin = true WHERE id = :id", id=player.id)
        return player

    def _answers(self):
        assert self.process.poll() is None, self.log
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False


def finished_by_bots(code, *players):
    """The quickest way to a finished game: lends the players' seats to bots, and gives the result."""
    for player in players:
        player.do(code, "lend_seat", level="easy")
    return eventually(lambda: players[0].state(code)["result"])
