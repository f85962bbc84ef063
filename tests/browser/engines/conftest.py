import shutil

import pytest

from app.settings import Settings
from tests.rig.browser.engines import ENGINES
from tests.rig.browser.pages import SPACE_OUT_PRESSES
from tests.rig.server import Server

# WebKit's driver can neither run a script before the page's own nor report errors, so the pages do both.
NOTE_ERRORS = """
const note = (text) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${text}\\n`);
addEventListener('error', (event) => note(`${event.message} in ${event.filename}`));
addEventListener('unhandledrejection', ({ reason }) => note(`${reason} ${reason?.stack}`));
addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective));
"""


@pytest.fixture(scope="module")
def watched_site(tmp_path_factory):
    """A server that tests may restart, whose pages keep their script errors in `sessionStorage.errors`."""
    folder = tmp_path_factory.mktemp("watched")
    pages = shutil.copytree(Settings().static_dir, folder / "pages")
    (pages / "rig.js").write_text(NOTE_ERRORS + SPACE_OUT_PRESSES)
    index = pages / "index.html"
    index.write_text(index.read_text().replace("<script", '<script src="rig.js"></script><script', 1))
    with Server(f"sqlite:///{folder / 'ludi.sqlite3'}", static_dir=pages, bot_think=0.01) as running:
        yield running


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, tmp_path_factory):
    with ENGINES[request.param](tmp_path_factory.mktemp(request.param)) as tab:
        yield tab


@pytest.fixture
def tab(engine, watched_site):
    """A visitor's tab in each engine. Script errors fail the test."""
    yield engine
    engine.open(f"{watched_site.url}/rig.js")
    errors = engine.evaluate("() => sessionStorage.errors")
    engine.evaluate("() => [localStorage, sessionStorage].forEach((each) => each.clear())")
    engine.driver.delete_all_cookies()
    assert not errors
