"""Motions, offers and deals by mouse and finger."""

import re

from playwright.sync_api import expect

from app.games.quo_vadis import GAME
from tests.browser.games.quo_vadis.page import (
    BLACK,
    NOT_TO_THE_SENATE,
    RED,
    WHITE,
    Page,
    assert_fits_a_phone,
    sample_position,
)
from tests.games.quo_vadis.deals.served import ServedTable, pay
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.socket_tap import SocketTap


def test_a_usual_deal_takes_two_taps_on_a_phone(site, sit):
    table = sample_position(site, lambda laurel: laurel["value"] == 3)
    red, black = sit(table, RED), sit(table, BLACK, phone=True)
    red.committee("d").locator("[data-own]").click()
    red.page.locator("[data-space=d-g]").click()
    red.confirm("Ask for votes")
    expect(black.prompt).to_contain_text("asks for your vote")
    expect(black.cards).to_contain_text("on top of a I from the supply")
    expect(black.committee("g").locator(".qv-ghost")).to_have_count(1)
    for price, terms in [("Free", "nothing"), ("2 laurels", "2 laurels"), ("Half", "1 laurel")]:
        black.press(price)
        expect(black.cards.locator(".qv-send p")).to_have_text(f"You give 1 vote for {terms}.")
    black.press("Send offer")
    red.press("Accept")
    red.confirm("Advance")
    expect(red.committee("g").locator("[data-own]")).to_have_count(1)
    assert table.laurels()[:2] == [3, 2]


def test_a_vote_for_a_package_with_caesar_in_which_typed_words_stay_text(site, sit):
    table, words = sample_position(site, lambda laurel: laurel["caesar"]), "<b>wine</b> & <img src=x>"
    table.act(RED, "name_motion", path="d-g")
    black = sit(table, BLACK, phone=True)
    black.press("Other terms")
    black.press("Laurels: one away from you")
    black.press("Laurels: one away from you")
    expect(black.composer).to_contain_text("You cannot pay 2 laurels.")
    expect(black.composer.get_by_role("button", name="Send offer")).to_be_disabled()
    for _ in range(2):
        black.press("Laurels: one towards you")

    asked = black.side(own=False)
    asked.get_by_role("combobox", name="Caesar").select_option(label="onto Aediles → Pontifices")
    asked.get_by_label("A later vote").check()
    asked.get_by_label("No support for").select_option(label=table.names[WHITE])
    asked.get_by_label("A promise in your own words").fill(words)
    black.press("Laurels: one towards you")
    assert_fits_a_phone(black.page, ".qv-table form :is(button, select, label, input.field)")
    black.send()

    table.act(RED, "accept", offer=(deal := table.game["talks"]["offers"][0]["id"]))
    table.act(RED, "advance", path="d-g", deals=[deal])
    expect(black.page.locator("[data-caesar]")).to_have_attribute("data-caesar", "i-m")
    black.press("Promises, deals", black.page)
    promises = black.cards.get_by_role("region", name="Promises").get_by_role("listitem")
    expect(promises).to_contain_text([words, f"No support for {table.names[WHITE]}", "A later vote"])
    assert table.laurels()[BLACK] == 2


def test_an_offer_being_written_outlives_a_reload_its_composer_and_its_turn(site, sit):
    table = sample_position(site)
    white = sit(table, WHITE)
    table.players[RED].do(table.code, "pause")
    expect(white.page.get_by_role("button", name="Make an offer")).to_be_disabled()
    table.players[RED].do(table.code, "resume")
    white.press("Make an offer", white.page)
    white.press("Laurels: one away from you")
    white.side(own=False).get_by_label("A promise in your own words").fill("wine")
    white.side(own=False).get_by_role("combobox", name="Caesar").select_option(index=1)
    white.page.reload()
    expect(white.side(own=False).get_by_label("A promise in your own words")).to_have_value("wine")
    white.press("Close", white.composer)

    table.enter("b")
    lapsed = "Meant for a turn or motion that is over: Caesar onto"
    expect(white.cards.get_by_role("article", name="Not sent yet")).to_contain_text(lapsed)
    white.press("Continue")
    expect(white.composer.locator("[aria-live]").filter(has_text=lapsed)).to_be_visible()
    expect(white.composer.get_by_role("button", name="Send offer")).to_be_disabled()
    assert_accessible(white.page)
    white.press("Leave out", white.composer)
    white.send()
    (offer,) = table.game["talks"]["offers"]
    assert (offer["give"], offer["take"]) == ([pay(1)], [{"type": "word", "text": "wine"}])
    expect(white.cards).not_to_contain_text("Not sent yet")


def test_a_chosen_move_and_a_chosen_price_outlive_a_reload_and_the_talk_of_others(site, sit):
    table = sample_position(site)
    table.act(RED, "name_motion", path="d-g")
    red, black = sit(table, RED), sit(table, BLACK)
    red.committee("b").click()
    black.press("2 laurels")
    table.offer(WHITE, BLACK, give=[{"type": "support"}])
    for player in (red, black):
        player.page.reload()
    expect(red.prompt).to_have_text("A new senator in Vigintiviri")
    expect(black.cards.locator(".qv-send p")).to_have_text("You give 1 vote for 2 laurels.")


def test_a_bound_mover_sees_why_what_is_left_to_do_and_the_most_that_it_costs(site, sit):
    table = ServedTable(site, dealt=lambda spaces: spaces["d-g"]["value"] == 5)
    table.enter("d", "d", "d")
    table.act(RED, "name_motion", path="d-g")
    table.offer(BLACK, RED, give=[table.votes()], take=[pay(1)])
    red = sit(table, RED, phone=True)
    expect(red.offers).to_contain_text("it costs you 4 laurels. Once you have the votes, you must move.")
    red.press("Accept")
    expect(red.prompt).to_have_text(re.compile(r"^Agreed: To Quaestores.*You pay 1 to 4\.$"))
    expect(red.cards).to_contain_text("You pay 1 laurel, or up to 4 if you get no change.")
    expect(red.cards.get_by_role("button", name="Drop")).to_have_count(0)
    red.committee("b").click()
    expect(red.page.locator(".toast")).to_contain_text("so you must make that move")
    red.confirm("Advance")
    assert table.laurels() == [1, 5, 0]


def test_a_spent_motion_names_its_limit_and_missed_moves_leave_no_stale_mark(site, sit):
    table = sample_position(site)
    for _ in range(GAME.components.limits.same_motion):
        table.act(RED, "name_motion", path="d-g")
        table.act(RED, "drop_motion", motion=table.game["talks"]["motion"]["id"])
    page = sit(table, RED).page
    socket, last = SocketTap.reloading(page), page.locator("[data-last-move]")
    expect(Page(page).text).to_contain_text("You can name the same motion only 2 times a turn.")
    table.enter("b")
    expect(last).to_have_count(1)
    socket.lose_incoming = {"patch"}
    table.enter("b")
    expect(last).to_have_count(0)


def test_a_barred_move_says_why_and_the_movers_composer_opens_on_a_voter(site, sit):
    table = ServedTable(site)
    table.enter("d", "a", "d")
    table.act(RED, "name_motion", path="d-g")
    table.act(RED, "accept", offer=table.offer(BLACK, RED, take=[NOT_TO_THE_SENATE]))
    red = sit(table, RED)
    red.page.locator("[data-space=n-senate]").click()
    expect(red.page.locator(".toast")).to_have_text("A deal of this turn rules that out.")
    expect(red.cards).to_contain_text("Needs 1 more vote")
    red.press("Make an offer", red.page)
    expect(red.composer.get_by_role("group", name="To").get_by_role("button", pressed=True)).to_have_text(
        table.names[WHITE]
    )


def test_a_player_who_has_resigned_can_begin_no_offer(site, sit):
    table = sample_position(site)
    white = sit(table, WHITE)
    white.press("Make an offer", white.page)
    white.press("Laurels: one away from you")
    white.press("Close", white.composer)
    unsent = white.cards.get_by_role("article", name="Not sent yet")
    expect(unsent).to_be_visible()
    table.players[WHITE].do(table.code, "resign")
    expect(white.page.get_by_role("button", name="Make an offer")).to_have_count(0)
    expect(unsent).to_have_count(0)


def test_haggling_on_the_board_from_a_tap_on_a_rival_to_raised_hands(site, sit):
    table = sample_position(site, lambda laurel: laurel["value"] == 3)
    red = sit(table, RED)
    rival, hands = red.committee("d").locator("[data-rival]"), red.page.locator(".qv-map .qv-arm")
    rival.click()
    red.confirm("Ask for votes")
    expect(red.page.locator(".qv-speech")).to_have_attribute("data-stance", "asked")
    expect(hands).to_have_count(1)

    rival.click()
    red.composer.get_by_role("slider", name="Laurels").fill("1")
    expect(red.composer).to_contain_text("You give 1 laurel for 1 vote.")
    expect(red.committee("d")).to_be_in_viewport(ratio=1)
    red.send()
    expect(red.page.locator(".qv-speech")).to_have_text("1")
    table.act(BLACK, "accept", offer=table.game["talks"]["offers"][0]["id"])
    expect(hands).to_have_count(2)


def test_a_promise_in_words_is_settled_by_whom_it_was_made_to_and_its_breach_is_a_scene(site, sit):
    table = sample_position(site)
    table.act(WHITE, "accept", offer=table.offer(BLACK, WHITE, give=[{"type": "word", "text": "wine"}]))
    black, white = sit(table, BLACK), sit(table, WHITE)
    expect(black.cards).to_contain_text("wine")
    expect(black.cards.get_by_role("button", name="It was")).to_have_count(0)
    white.press("It was broken")
    scene = f"{table.names[BLACK]} breaks a promise to {table.names[WHITE]}!"
    expect(black.page.locator(".qv-breach")).to_have_text(scene)
    assert [each["standing"] for each in table.game["promises"]] == ["broken"]
