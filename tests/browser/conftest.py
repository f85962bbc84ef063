from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.rig.browser.profiles import Profiles
from tests.rig.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def playwright():
    """Not for the whole session, because its event loop would get in the way of async tests."""
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def profiles(playwright):
    with closing(Profiles(playwright)) as launched:
        yield launched


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A server for the tests to share. Use `serve` for one to stop or set up differently."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('site') / 'ludi.sqlite3'}", bot_think=0.01) as running:
        yield running


@pytest.fixture(scope="session")
def slow_site(tmp_path_factory):
    """A shared server whose bots take so long that a seat which they hold is still to play."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('site') / 'ludi.sqlite3'}", bot_delay=60) as running:
        yield running


@pytest.fixture
def open_page(profiles, site, slow_site):
    """Opens an address in an empty browser profile, as a `Client` if given one. Script errors fail the test.

    With `real_time`, the page ignores a tap on a control that has just changed, as it does for people.
    A test asks for a `fresh` profile if it needs an empty cache, or changes a setting of the profile.
    """
    errors = []

    def note(error):
        errors.append(error.error)

    def open_(url, *, player=None, phone=False, real_time=False, locale="en-GB", fresh=False, **options):
        origin = "/".join(url.split("/")[:3])
        device = {"phone": phone, "real_time": real_time, "locale": locale}
        is_usual = origin in (site.url, slow_site.url) and not fresh and not options
        profile = profiles.emptied(origin, **device) if is_usual else profiles.new(**device, **options)
        context = opened.enter_context(profile)
        context.on("weberror", note)
        opened.callback(context.remove_listener, "weberror", note)
        if player:
            context.add_cookies(
                [{"name": "ludi_token", "value": player.token, "url": origin, "httpOnly": True}]
            )
        page = context.new_page()
        page.goto(url)
        return page

    with ExitStack() as opened:
        yield open_
    assert not errors


@pytest.fixture
def start_phone(profiles, tmp_path):
    """Starts a phone's browser as a process of its own, which keeps its profile on disk between runs."""

    def start(url):
        page = started.enter_context(profiles.on_disk(tmp_path / "phone")).pages[0]
        page.goto(url)
        return page

    with ExitStack() as started:
        yield start


@pytest.fixture
def whole_games(pytestconfig):
    """Whether games are played at their full length. Otherwise they are cut to what shows each decision."""
    return pytestconfig.getoption("whole_games")
