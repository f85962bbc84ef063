"""Quo Vadis? by keyboard and screen reader."""

import re

import pytest
from playwright.sync_api import expect

from app.games.quo_vadis import GAME
from tests.browser.games.quo_vadis.page import (
    BLACK,
    NOT_TO_THE_SENATE,
    RED,
    WHITE,
    KeyboardPage,
    sample_position,
    starting,
)
from tests.games.quo_vadis.deals.served import ServedTable, pay
from tests.rig.browser.accessibility import assert_accessible


def test_side_deals_out_of_turn_by_keyboard(site, sit):
    table = sample_position(site)
    red, black, white = table.names
    me = sit(table, WHITE, KeyboardPage)
    me.press("Make an offer")
    me.is_led_to("form", "Make an offer")
    me.keys.reach("slider", "Laurels")
    me.keys.press("ArrowRight")
    me.press("More terms")
    me.keys.reach("combobox", "Caesar")
    me.keys.press("ArrowDown")
    expect(me.composer).to_contain_text("You give 1 laurel for Caesar onto Vigintiviri → Aediles.")
    assert_accessible(me.page)
    me.press("Send offer")
    me.hear(f"{white} offers {red} 1 laurel for Caesar onto the path from Vigintiviri to Aediles.")
    me.press(f"Withdraw your offer to {red}")
    me.hear(f"{white} withdraws an offer.")

    table.offer(BLACK, WHITE, give=[{"type": "support"}])
    me.hear(f"{black} offers {white} the promise of a later vote for nothing.")
    me.is_led_to("article", f"Offer from {black}")
    me.press(f"Decline the offer from {black}")
    me.hear(f"{white} declines the offer from {black}.")

    chat = me.keys.reach("textbox", re.compile("."), within=me.page.get_by_role("complementary"))
    table.offer(RED, WHITE, give=[NOT_TO_THE_SENATE], take=[pay(1)])
    me.hear(f"{red} offers {white} Caesar not onto the path from Censores to Senatus for 1 laurel.")
    expect(me.text).to_contain_text(f"Offer from {red}: {red} gives {white} Caesar not onto")
    assert_accessible(me.page)
    expect(chat).to_be_focused()
    me.press(f"Accept .*You give 1 laurel for .*no change, it costs you {table.laurels()[WHITE]} laurels")
    me.hear(f"Between you two: {white} hands over a laurel worth")
    expect(me.text).to_contain_text("Deal for this turn")


def test_counters_two_voters_and_a_broken_promise_by_keyboard(site, sit):
    table = ServedTable(site, dealt=lambda spaces: spaces["b-i"]["value"] == 4)
    table.enter("b", "b", "b")
    red, black, white = table.names
    me = sit(table, RED, KeyboardPage)
    me.press(f"Vigintiviri: 1 of yours, {black}, {white}, 2 free seats. Enter a senator. Ask for votes")
    me.is_led_to("button", "Enter a senator here")
    assert_accessible(me.page)
    me.press(f"Advance to Aediles Needs 2 votes: ask {black} and {white} It wins a laurel worth 4")
    me.confirm("Ask for votes to go from Vigintiviri to Aediles")
    me.is_led_to("region", "Motion")

    table.offer(BLACK, RED, give=[table.votes()], take=[pay(3)])
    me.is_led_to("article", f"Offer from {black}")
    me.press("Counter")
    me.is_led_to("button", "Free")
    me.press("I owe you", me.offers)
    me.is_led_to("button", f"Send offer to {black}.*You give the promise of a later vote for 1 vote")
    assert_accessible(me.page)
    me.keys.press("Enter")
    me.hear(f"{red} counters, and offers {black} the promise of a later vote for 1 vote.")
    table.act(BLACK, "accept", offer=table.game["talks"]["offers"][0]["id"])
    table.offer(WHITE, RED, give=[table.votes()], take=[pay(4)])
    me.press(f"Accept the offer from {white}")
    me.confirm(f"Advance from .*With the support of {black} and {white}.*worth 4. You pay 4 laurels.")
    me.hear(f"and wins a laurel worth 4. {black} votes for it and earns a laurel worth 1.")
    assert table.laurels() == [0, 1, 5]

    table.enter("a", "c", "b")
    table.act(BLACK, "name_motion", path="b-f")
    me.hear(f"{black} asks for votes to go from Vigintiviri to Legatus.")
    me.hear(f"{black} asks for your vote.")
    me.is_led_to("region", "Motion")
    expect(me.cards).to_contain_text(f"You promised {black} a vote.")
    me.press(f"Break your word and vote no on {black}")
    me.hear(f"{red} breaks faith with {black}: the promise of a later vote.")
    expect(me.text).to_contain_text(f"{red} to {black}: A later vote (broken)")


def test_a_motion_is_dropped_and_caesar_left_where_he_is_by_keyboard(site, sit):
    table = ServedTable(site, dealt=lambda spaces: spaces["d-g"]["caesar"])
    table.enter("d", "d", "a", "d", "b", "b")
    table.act(RED, "name_motion", path="d-g")
    me = sit(table, RED, KeyboardPage)
    me.press("Drop the motion for the path from Tresviri to Quaestores")
    me.hear("drops the motion.")
    table.act(RED, "advance", path="d-g")
    me.hear("You may move Caesar too")
    me.is_led_to("button", "Put Caesar here")
    me.press("Leave Caesar")
    expect(me.prompt).to_have_text("Tap a rival's senator to make an offer.")
    assert (table.mover, table.game["caesar"]) == (BLACK, GAME.components.caesar_starts)


@pytest.mark.long
def test_an_election_by_keyboard_with_caesar_moved_and_a_senator_taken_back(site, sit):
    table = ServedTable(site, options={"election": True})
    table.enter("b", "a", "c")
    me = sit(table, RED, KeyboardPage)
    me.keys.reach("button", starting("Vigintiviri"))
    me.keys.press("Tab")
    me.is_led_to("button", "Tresviri")
    me.keys.reach("button", starting("Censores: 3 free seats.$"))
    me.press("Pick up Caesar")
    me.is_led_to("button", "Put Caesar here")
    me.keys.press("Escape")
    me.confirm("Pick up Caesar")
    me.press("Put Caesar here. From Aediles to Pontifices")
    assert_accessible(me.page)
    me.confirm("Move Caesar onto the path from Aediles to Pontifices")
    expect(me.page.locator("[data-last-move]")).to_have_attribute("data-last-move", "caesar_moved")
    table.enter("d", "d", "b", "d", "b", "b")
    for turn in range(15):
        table.act(table.mover, "move_caesar", space=["g-j", "g-l"][turn % 2])
        if turn == 8:
            expect(me.cards).to_contain_text("the game is scored in 2 laps")
    me.hear(f"the game is scored as it stands. {table.names[table.seats.index(0)]} has 0 laurels.")
    while (phase := table.game["phase"])["type"] == "recalling":
        if (position := table.seats.index(phase["seat"])) == RED:
            me.hear("Take back one of your senators.")
            me.press("Vigintiviri: 3 of yours.*Take a senator back")
            assert_accessible(me.page)
            me.confirm("Take back a senator from Vigintiviri")
            me.hear("takes back a senator from Vigintiviri.")
        else:
            table.act(position, "recall", committee="d")
    expect(me.text).to_contain_text("Game 2 of 3")
