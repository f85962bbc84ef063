"""A server in a thread of this process, whose limits run on a clock that stands still until it is moved."""

import threading
from contextlib import contextmanager, nullcontext
from functools import partial

import uvicorn

from app.http.limits.budgets import Limits
from app.server import application, parts
from app.settings import Settings
from tests.rig.client import Client
from tests.rig.server import eventually, http_client, sql
from tests.rig.services.postgres import free_port


class RemoteClient(Client):
    """A client that the server counts under an address of its own. It connects from loopback like any."""

    def __init__(self, server, number):
        super().__init__(server)
        self._address = f"192.0.2.{number}"

    @property
    def headers(self):
        return super().headers | {"X-Forwarded-For": self._address}


class LimitedServer:
    def __init__(self, database_url):
        self.database_url, self.port, self.now = database_url, free_port(), 0.0
        self.http = http_client(f"http://127.0.0.1:{self.port}")
        self.app = None

    @property
    def limits(self):
        return self.app.state.parts[Limits]

    def guest(self):
        return Client(self)

    def player(self, name):
        return Client(self).sign_in(name)

    def stored(self):
        """Bytes of the database."""
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return sql(self.database_url, query)[0][0]


@contextmanager
def limited_server(database_url, monkeypatch, **settings):
    server = LimitedServer(database_url)
    monkeypatch.setattr(parts, "Limits", partial(Limits, clock=lambda: server.now))
    monkeypatch.setattr(application, "_tuned_interpreter", nullcontext)
    monkeypatch.setenv("LUDI_DATABASE_URL", server.database_url)
    server.app = application.create_app(Settings(push_hosts="off", rate_limits=True, **settings))
    config = uvicorn.Config(server.app, port=server.port, log_config=None)
    process = uvicorn.Server(config)
    thread = threading.Thread(target=process.run)
    thread.start()
    try:
        eventually(lambda: process.started)
        yield server
    finally:
        server.http.close()
        process.should_exit = True
        thread.join()
