"""On the smallest phone, with five players and in German, every decision can be made without scrolling."""

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.rig.browser.decisions import ArrangedTable, decisions
from tests.rig.browser.pages import top_line

SMALL = {"width": 360, "height": 560}

# What is lit for the decision at hand. In Quo Vadis?, a card that waits for an answer comes first.
CONTROLS = {
    "caesars-empire": "[data-reachable] .ce-tile, .ce-card button",
    "alea-iacta-est": ".alea-roll button, .alea-reroll, .alea-facade[aria-pressed], .alea-choice:enabled",
    # A card that answers a threat is offered beside the buildings too.
    "provincia-romana": "[data-lit]:not([inert] *, .pr-board:has([data-piece^=protect]) .pr-hand *)",
    "quo-vadis": """.qv-cards > [data-active]:first-child button,
        .qv-table:not(:has([data-active])) [data-lit] :is(.qv-walls, .qv-socket)""",
}

OUT_OF_REACH = """(controls) => controls.flatMap((control) => {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  // On a drawn board, pieces may overlap each other.
  const whole = control.closest('.ce-map, .qv-map') ?? control;
  const [across, down] = [(left + right) / 2, (top + bottom) / 2];
  const [dx, dy] = [(right - left) * 0.3, (bottom - top) * 0.4];
  const offsets = [[0, 0], [-dx, 0], [dx, 0], [0, -dy], [0, dy]];
  const hits = offsets.map(([x, y]) => document.elementFromPoint(across + x, down + y));
  return hits.every((hit) => whole.contains(hit)) ? [] : control.outerHTML.slice(0, 200);
})"""
# A lesson scrolls the board to what it is about, and back to the top when it is closed.
FROM_THE_TOP = f"(controls) => (document.querySelector('.board').scrollTop = 0, ({OUT_OF_REACH})(controls))"


@pytest.mark.parametrize(
    "guide", ["", pytest.param("?learn", marks=pytest.mark.long)], ids=["alone", "with the guide"]
)
@pytest.mark.parametrize("game", GAMES)
def test_the_controls_of_every_kind_of_decision_are_in_view_and_not_covered(site, open_page, game, guide):
    table = ArrangedTable(site, game, hints=True)
    page = open_page(f"{site.url}/healthz", phone=True, locale="de-DE", viewport=SMALL)
    faults = {}
    for kind, decision in decisions(game).items():
        player = table.put(decision)
        page.context.add_cookies([{"name": "ludi_token", "value": player.token, "url": site.url}])
        page.evaluate("localStorage.clear()")
        page.goto(table.url + guide)
        expect(top_line(page)).to_have_class("top-line my-turn")
        if guide and kind != "keep":  # That one covers what the first lesson points at.
            expect(page.locator(".guide")).to_be_visible()
        controls = page.locator(f"{CONTROLS[game]}, .top-line-controls button, .occupant-name").filter(
            visible=True
        )
        expect(page.locator(".occupant-name").filter(visible=True)).to_have_count(5)
        expect(controls.nth(5)).to_be_visible()
        assert page.locator(".ce-map, .qv-map, .alea-board, .pr-board").bounding_box()["width"] > 250
        faults[kind] = controls.evaluate_all(FROM_THE_TOP if guide else OUT_OF_REACH)
        assert page.evaluate("document.documentElement.scrollWidth") == SMALL["width"]
    assert {kind: found for kind, found in faults.items() if found} == {}


def test_the_narrowest_phone_does_not_scroll_sideways(site, open_page):
    table = ArrangedTable(site, "caesars-empire")
    page = open_page(
        table.url, player=table.players[0], phone=True, locale="de-DE", viewport={"width": 320, "height": 500}
    )
    for address, part in [(table.url, ".ce-map"), (site.url, ".table-row")]:
        page.goto(address)
        expect(page.locator(part)).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_at_400_percent_zoom_the_page_scrolls_to_a_board_of_a_useful_height(site, open_page):
    table = ArrangedTable(site, "caesars-empire")
    page = open_page(table.url, player=table.players[0], viewport={"width": 1366 // 4, "height": 680 // 4})
    expect(page.locator(".ce-map")).to_be_visible()
    assert page.locator(".board").bounding_box()["height"] > 160
    page.mouse.move(100, 10)
    page.mouse.wheel(0, 2000)
    expect(page.get_by_role("button", name="Menu")).to_be_in_viewport()
