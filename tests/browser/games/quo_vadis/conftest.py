import pytest

from tests.browser.games.quo_vadis.page import Page


@pytest.fixture
def sit(site, open_page):
    def open_(table, position, kind=Page, **options):
        return kind(open_page(f"{site.url}/t/{table.code}", player=table.players[position], **options))

    return open_
