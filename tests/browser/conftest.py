import pytest
from playwright.sync_api import expect, sync_playwright

from tests.rig.browser.pages import UNHURRIED
from tests.rig.server import Server
from tests.rig.services.programs import bare_chromium, chromium

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}

expect.set_options(timeout=20_000)


def launch_options(*, bare=True):
    # `ludi.test` is this machine too, but not a secure context as localhost is. No other name resolves.
    hosts = "MAP ludi.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    # Without a graphics card, Chromium would emulate one, which costs more than the pages do.
    arguments = [f"--host-resolver-rules={hosts}", "--no-proxy-server", "--disable-gpu"]
    return {"executable_path": bare_chromium() if bare else chromium(), "args": arguments}


@pytest.fixture(scope="module")
def launching(request):
    return launch_options(bare=not getattr(request.module, "NEEDS_NOTIFICATIONS", False))


@pytest.fixture(scope="module")
def browser(launching):
    """For one module at a time, because Playwright's event loop would get in the way of async tests."""
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(**launching)
        yield launched
        launched.close()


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
def open_page(browser):
    """Opens an address in a new browser profile, as a `Client` if given one. Script errors fail the test.

    With `real_time`, the page ignores a tap on a control that has just changed, as it does for people.
    """
    contexts, errors = [], []

    def open_(url, *, player=None, phone=False, real_time=False, **options):
        # Playwright cannot route past a service worker.
        usual = {"locale": "en-GB", "service_workers": "block", "reduced_motion": "reduce"}
        context = browser.new_context(**(PHONE if phone else LAPTOP) | usual | options)
        contexts.append(context)
        context.on("weberror", lambda error: errors.append(error.error))
        if not real_time:
            context.add_init_script(UNHURRIED)
        if player:
            root = "/".join(url.split("/")[:3])
            context.add_cookies(
                [{"name": "ludi_token", "value": player.token, "url": root, "httpOnly": True}]
            )
        page = context.new_page()
        page.goto(url)
        return page

    yield open_
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def start_phone(browser, launching, tmp_path):
    """Starts a phone's browser as a process of its own, which keeps its profile on disk between runs."""
    contexts = []

    def start(url):
        options = launching | PHONE | {"locale": "en-GB", "reduced_motion": "reduce"}
        contexts.append(browser.browser_type.launch_persistent_context(tmp_path / "phone", **options))
        contexts[-1].add_init_script(UNHURRIED)
        page = contexts[-1].pages[0]
        page.goto(url)
        return page

    yield start
    for context in contexts:
        context.close()


@pytest.fixture
def whole_games(pytestconfig):
    """Whether games are played at their full length. Otherwise they are cut to what shows each decision."""
    return pytestconfig.getoption("whole_games")
