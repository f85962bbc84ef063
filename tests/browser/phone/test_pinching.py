import pytest
from playwright.sync_api import expect

from tests.rig.browser.phone import pinch
from tests.rig.browser.positions import seeded_table
from tests.rig.client import in_turn
from tests.rig.server import eventually

pytestmark = pytest.mark.long


def at_own_turn(site, open_page, game):
    players = [site.player(name) for name in ("Livia", "Titus", "Julia")]
    code = seeded_table(*players, game=game)
    return open_page(f"{site.url}/t/{code}", player=in_turn(code, *players)[0], phone=True, fresh=True)


def middle(piece):
    box = piece.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_pinch_that_begins_on_a_city_chooses_none_and_can_be_undone(site, open_page):
    page = at_own_turn(site, open_page, "caesars-empire")
    city = page.locator("[data-reachable] .ce-target").first
    (x, y), width = middle(city), city.bounding_box()["width"]
    pinch(page, x + 30, y, 60, 90, 120)
    assert city.bounding_box()["width"] == pytest.approx(2 * width, rel=0.05)
    pinch(page, x + 30, y, 120, 80, 40)
    assert city.bounding_box()["width"] == pytest.approx(width, rel=0.05)
    expect(page.locator(".ce-card")).to_have_count(0)
    city.tap()
    expect(page.locator(".ce-card")).to_be_visible()


@pytest.mark.parametrize("game", ["quo-vadis", "alea-iacta-est", "provincia-romana"])
def test_a_board_without_a_zoom_of_its_own_leaves_the_pinch_to_the_browser(site, open_page, game):
    page = at_own_turn(site, open_page, game)
    page.locator(".board > *").first.wait_for()
    page.evaluate("addEventListener('click', () => (window.clicked = true), true)")
    pinch(page, *middle(page.locator(".board")), *range(60, 260, 20))
    eventually(lambda: page.evaluate("visualViewport.scale") > 1.5)
    assert not page.evaluate("window.clicked")
