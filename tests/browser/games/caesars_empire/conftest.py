import pytest

from tests.browser.games.caesars_empire.page import Duel


@pytest.fixture
def duel(site, open_page):
    return Duel(site, open_page)
