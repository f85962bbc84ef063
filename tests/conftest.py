"""The options, the order of the tests, and the fixtures that all folders share. See docs/testing.md."""

import gc
import os
import sys
from contextlib import ExitStack
from functools import cache

import pytest
from hypothesis import settings

from app.games import GAMES
from tests.rig.databases import DATABASES, Databases
from tests.rig.micatio import MICATIO
from tests.rig.parts import idle_parts
from tests.rig.server import Server
from tests.rig.services.postgres import Postgres

# These run only when they are named, as by `make test-screen-reader`.
collect_ignore = ["screen_reader"]

# Without bytecode, each of a hundred processes would compile the whole app.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# By default the collector would walk through all the libraries again and again.
gc.set_threshold(50_000, 4, 100)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    explanation = "how many random games check the invariants of each game, seat count and set of options"
    parser.addoption("--random-games", type=int, default=1, help=explanation)
    parser.addoption("--fuzz", type=int, default=1, help="how many times the usual number of fuzzed requests")
    parser.addoption("--whole-games", action="store_true", help="play the browser's games at full length")
    parser.addoption("--faults", type=int, help="how many faults the chaos test inflicts and reports on")
    parser.addoption("--fault-seed", type=int, default=0, help="which faults those are")


def is_in_browser(test):
    return test.nodeid.startswith("tests/browser/")


def is_slow(test):
    """Whether it needs a browser, a server or a database. Every fixture that gives one rests on these."""
    return is_in_browser(test) or not {"databases", "postgres"}.isdisjoint(test.fixturenames)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the slow tests. Their files come first, the browser's before all, so that no worker ends late."""
    for test in filter(is_slow, items):
        test.add_marker("slow")
    slow = {test.path for test in items if test.get_closest_marker("slow")}
    items.sort(key=lambda test: (not is_in_browser(test), test.path not in slow))


def pytest_collection_finish():
    gc.freeze()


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


@pytest.fixture(scope="session")
def databases(request, tmp_path_factory):
    return Databases(lambda: tmp_path_factory.mktemp("database"), lambda: request.getfixturevalue("postgres"))


@pytest.fixture(params=DATABASES)
def database_kind(request):
    return request.param


@pytest.fixture
def database_url(databases, database_kind):
    """A migrated database of each kind, with nothing in it."""
    return databases.migrated(database_kind)


@pytest.fixture
async def parts(database_url):
    async with idle_parts(database_url) as opened:
        yield opened


@pytest.fixture
def micatio(monkeypatch):
    """Offers the test game in this process."""
    monkeypatch.setitem(GAMES, MICATIO.id, MICATIO)


@pytest.fixture(scope="session")
def shared_server(databases):
    """Gives the one server on a kind of database, which starts when it is first asked for."""
    with ExitStack() as servers:
        yield cache(lambda kind: servers.enter_context(Server(databases.migrated(kind))))


@pytest.fixture
def server(shared_server, database_kind):
    """A server on each kind of database, shared by the tests that leave it running as it is."""
    running = shared_server(database_kind)
    yield running
    assert "Traceback" not in (log := running.take_log()), log


@pytest.fixture
def serve(databases, tmp_path):
    """Starts servers of the test's own. Unless given a database, they share one new SQLite file."""
    own_file = cache(lambda: databases.migrated("sqlite", tmp_path / "served.sqlite3"))
    with ExitStack() as servers:

        def start(database_url=None, **settings):
            url = own_file() if database_url is None else database_url
            return servers.enter_context(Server(url, **settings))

        yield start
