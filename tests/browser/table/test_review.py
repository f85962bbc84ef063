import re

import pytest
from playwright.sync_api import expect

from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.pages import button
from tests.rig.browser.positions import short_table
from tests.rig.server import eventually


@pytest.mark.long
def test_a_player_takes_a_hint_finishes_against_a_hard_bot_and_learns_from_the_review(site, open_page):
    livia = site.player("Livia")
    code = short_table(livia, bots=["hard"])
    page = open_page(f"{site.url}/t/{code}", player=livia, fresh=True)
    # A mark along a level or upright road has no area, which Playwright takes for hidden.
    marks = page.locator(".board [data-suggested]").filter(visible=True)

    button(page, "Hint").click()
    expect(marks.first).to_be_visible()
    button(page, "Play it").click()
    expect(marks).to_have_count(0)

    def play_carelessly():
        if move := livia.first_move(code):
            livia.do(code, "act", **move)
        return livia.state(code)["result"]

    eventually(play_carelessly)
    expect(page.locator(".dice-findings")).to_be_visible()
    page.context.set_offline(True)
    button(page, "Review the game").click()
    expect(page.get_by_text("This could not be loaded")).to_be_visible()
    page.context.set_offline(False)

    held = []
    page.route("**/review", lambda route: held.append(route), times=1)
    with page.expect_request("**/review"):
        button(page, "Try again").click()
    expect(page.get_by_role("progressbar", name="Weighing every decision")).to_be_visible()
    with page.expect_response("**/review"):
        held.pop().continue_()
    review = eventually(lambda: livia.ok("GET", f"/tables/{code}/review")["review"])
    expect(page.get_by_role("region", name="The costliest decisions")).to_contain_text("a bot's estimates")
    own = [decision for decision in review["decisions"] if decision["seat"] == 0]
    cards = page.locator(".review-player").first.locator(".review-decision")
    expect(cards).to_have_count(len(own))
    expect(cards.first).to_contain_text(re.compile(r"Played(Build|Score).*\d%Better(Build|Score).*\d%"))
    words = cards.first.locator(".comparison").text_content()
    assert_accessible(page, without=GAMES_OWN)

    chart = page.get_by_role("slider", name="estimated chance of winning")
    chart.press("Home")
    chart.press("ArrowRight")
    chart.press("Enter")
    expect(page.locator(".replay")).to_have_attribute("data-version", str(review["course"][1]["version"]))
    button(page, "Back to the review").click()
    cards.first.click()
    expect(page.get_by_role("note")).to_contain_text(words)
    assert_accessible(page, without=GAMES_OWN)
    expect(marks.first).to_be_visible()
    expect(page).to_have_url(link := f"{site.url}/t/{code}?at={own[0]['version']}&seat=0&review")
    page.keyboard.press("End")
    expect(page.get_by_role("note")).to_be_hidden()
    expect(marks).to_have_count(0)

    friend = open_page(link, phone=True, locale="de")
    expect(friend.get_by_role("note")).to_contain_text(re.compile("Gespielt.*Besser"))
    expect(friend.locator(".board [data-suggested]").filter(visible=True).first).to_be_visible()
    button(friend, "Zurück zur Analyse").tap()
    last = friend.locator(".review-decision").last
    expect(last).to_be_attached()
    expect(friend.locator(".review-decision", has_text="…")).to_have_count(0)
    last.tap()
    button(friend, "Zurück zur Analyse").tap()
    expect(last).to_be_in_viewport()
    chart = friend.get_by_role("slider", name="Siegchancen")
    chart.tap(position={"x": 1, "y": 5})
    expect(friend.locator(".replay-count")).to_have_text("Der Anfang")

    button(friend, "Zurück zur Analyse").tap()
    expect(last).to_be_attached()
    with friend.expect_response("**/review"):
        livia.ok("DELETE", "/me")
    expect(friend.locator(".frame")).not_to_contain_text("Livia")
    expect(friend.locator(".review-decision", has_text="…")).to_have_count(0)
    expect(last).to_be_attached()
