from playwright.sync_api import expect

from tests.rig.browser.positions import game_of_two
from tests.rig.client import gathered_table, take_turn

MARGIN = 8


def test_a_tip_lies_above_its_anchor_unless_that_would_put_it_off_the_screen(site, open_page):
    livia = site.player("Livia")
    page = open_page(f"{site.url}/t/{gathered_table(livia)}", player=livia)
    anchor, tip = page.locator(".occupant-token"), page.get_by_role("tooltip")

    def boxes_at(place):
        anchor.evaluate(
            "(token, place) => token.style.cssText = `position: fixed; z-index: 9; ${place}`", place
        )
        anchor.hover()
        expect(tip).to_be_visible()
        boxes = [each.evaluate("one => one.getBoundingClientRect().toJSON()") for each in (anchor, tip)]
        page.keyboard.press("Escape")
        expect(tip).to_be_hidden()
        return boxes

    token, bubble = boxes_at("top: 300px; left: 600px")
    assert round(token["top"] - bubble["bottom"]) == MARGIN
    assert round(bubble["left"] + bubble["right"]) == round(token["left"] + token["right"])
    token, bubble = boxes_at("top: 0; left: 0")
    assert [round(bubble["top"] - token["bottom"]), round(bubble["left"])] == [MARGIN, MARGIN]


def test_a_tip_goes_when_what_it_says_is_no_longer_true(site, open_page):
    code, mover, waiting = game_of_two(site)
    page = open_page(f"{site.url}/t/{code}", player=waiting)
    page.locator("[data-city=athenae]").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("It is not your turn")
    take_turn(code, mover)
    expect(page.get_by_role("tooltip").filter(has_text="It is not your turn")).to_have_count(0)
