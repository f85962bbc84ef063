from functools import partial

import pytest

from tests.browser.games.provincia_romana.page import Arranged


@pytest.fixture
def arranged(site, open_page):
    return partial(Arranged, site, open_page)
