import os
from contextlib import ExitStack

import pytest
from hypothesis import settings

from app.games import GAMES
from tests.rig.micatio import MICATIO
from tests.rig.parts import idle_parts
from tests.rig.server import Server
from tests.rig.services.postgres import DATABASES, Postgres, empty_database

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    explanation = "how many random games check the invariants of each game, seat count and set of options"
    parser.addoption("--random-games", type=int, default=1, help=explanation)
    parser.addoption("--fuzz", type=int, default=1, help="how many times the usual number of fuzzed requests")
    parser.addoption("--whole-games", action="store_true", help="make every move of a game in the browser")
    parser.addoption("--faults", type=int, help="how many faults the chaos test inflicts and reports on")
    parser.addoption("--fault-seed", type=int, default=0, help="which faults those are")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=DATABASES)
def database_url(request, tmp_path):
    """An empty database of each kind."""
    return empty_database(request.param, request, tmp_path)


@pytest.fixture
async def parts(database_url):
    async with idle_parts(database_url) as opened:
        yield opened


@pytest.fixture
def micatio(monkeypatch):
    """Offers the test game in this process."""
    monkeypatch.setitem(GAMES, MICATIO.id, MICATIO)


@pytest.fixture(scope="session", params=DATABASES)
def server(request, tmp_path_factory):
    """A server on each kind of database, shared by the tests that leave it running as it is."""
    with Server(empty_database(request.param, request, tmp_path_factory.mktemp("server"))) as running:
        yield running


@pytest.fixture
def serve(tmp_path):
    """Starts servers of the test's own, on a new SQLite file unless given a database."""
    with ExitStack() as servers:

        def start(database_url=f"sqlite:///{tmp_path / 'served.sqlite3'}", **settings):
            return servers.enter_context(Server(database_url, **settings))

        yield start
