"""The final score, and the rematch."""

import re

from playwright.sync_api import expect

from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.pages import button, notice
from tests.rig.browser.positions import short_table
from tests.rig.client import play_out, started_table
from tests.rig.clubs import concede
from tests.rig.server import eventually


def seats(page):
    return page.get_by_role("region", name="Seats").get_by_role("listitem")


def test_the_end_shows_the_score_and_leads_to_a_rematch(site, open_page):
    players = site.player("Livia"), site.player("Marcus")
    code = short_table(*players)
    result = play_out(code, *players)
    first, second = (open_page(f"{site.url}/t/{code}", player=player) for player in players)

    totals = first.get_by_role("row", name=re.compile("^Total")).get_by_role("cell")
    expect(totals).to_have_text([str(score) for score in sorted(result["scores"], reverse=True)])
    first.get_by_text("The chart as a table").click()
    last_row = first.get_by_role("row", name=re.compile("^End")).get_by_role("cell")
    expect(last_row).to_have_text([str(score) for score in result["course"][-1]])
    assert_accessible(first, without=GAMES_OWN)
    button(first, "Final board").click()
    expect(totals).to_have_count(0)

    button(first, "Rematch").click()
    expect(first.get_by_text("The rematch is waiting for Marcus, and then starts by itself.")).to_be_visible()
    expect(seats(first).nth(1)).to_have_text("Waiting for Marcus")
    button(second.get_by_role("article", name="Livia asks for a rematch."), "Join the rematch").click()
    rematch = players[0].state(code)["table"]["rematch"]
    for page in (first, second):
        expect(page).to_have_url(f"{site.url}/t/{rematch}")
        expect(page.get_by_role("list", name="Players").locator("bdi")).to_have_text(["Livia", "Marcus"])
        expect(page.get_by_role("log")).to_contain_text("The game begins.")
    first.goto(f"{site.url}/t/{code}")
    first.get_by_role("article", name="There is a rematch.").get_by_role("link").click()
    expect(first).to_have_url(f"{site.url}/t/{rematch}")


def test_whoever_leaves_a_rematch_and_comes_back_gives_the_dice_the_same_number(site, open_page):
    livia, *_ = players = [site.player(name) for name in ("Livia", "Marcus", "Julia")]
    code = short_table(*players)
    play_out(code, *players)
    livia.ok("POST", f"/tables/{code}/rematch")
    page, given = open_page(site.url, player=players[1]), []
    for _ in range(2):
        page.goto(f"{site.url}/t/{code}")
        with page.expect_request("**/rematch") as joining:
            button(page, "Join the rematch").first.click()
        given.append(joining.value.post_data_json["entropy"])
        button(page, "Leave").click()
        expect(page).to_have_url(f"{site.url}/")
    assert given[0] == given[1]


def test_a_withdrawn_rematch_is_not_offered_and_a_declined_one_is_not_waited_for(site, open_page):
    livia, marcus = players = site.player("Livia"), site.player("Marcus")
    concede(code := started_table(*players), *players)
    page = open_page(f"{site.url}/t/{code}", player=marcus)
    offer = notice(page, "Livia asks for a rematch.")

    def ask():
        rematch = livia.ok("POST", f"/tables/{code}/rematch")["state"]["table"]["code"]
        expect(offer).to_be_visible()
        eventually(lambda: marcus.ok("GET", "/me/invitations"))
        return rematch

    livia.do(ask(), "leave")
    expect(button(page, "Rematch")).to_be_visible()
    expect(page.get_by_role("heading", name="Same people, another game")).to_be_visible()
    expect(offer).to_have_count(0)

    rematch = ask()
    button(offer, "Dismiss").click()
    expect(button(notice(page, "There is a rematch."), "Join the rematch")).to_be_visible()
    assert livia.state(rematch)["table"]["expected"] == []
