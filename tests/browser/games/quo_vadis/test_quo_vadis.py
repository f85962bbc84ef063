"""The table of Quo Vadis? by mouse and finger, and by keyboard. Positions are set up through the API."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from app.games.quo_vadis import GAME
from tests.games.quo_vadis.deals.served import ServedTable, pay
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import await_answer
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.positions import seeded_table
from tests.rig.browser.socket_tap import Wire
from tests.rig.component_files import corrected
from tests.rig.server import Server

RED, BLACK, WHITE = range(3)
COMMITTEES = {committee.id: committee for committee in GAME.components.committees}
PATHS = {path.id: path for path in GAME.components.paths}
NOT_TO_THE_SENATE = {"type": "caesar_on", "space": "n-senate", "will": False}
NOTE_WHEN_REPLACED = """(offer) => {
  window.replaced = new Promise((noted) =>
    new MutationObserver(() => {
      if (!document.querySelector(`[data-offer="${offer}"]`)) noted(Date.now() / 1000);
    }).observe(document.body, { childList: true, subtree: true }),
  );
}"""


def starting(words):
    return re.compile(f"^{words}")


class Page:
    """One player's browser."""

    def __init__(self, page):
        self.page = page
        self.cards = page.get_by_role("region", name=re.compile("Choices and offers|Auswahl und Angebote"))
        self.offers = self.cards.locator(".qv-offer")
        self.dialog = page.get_by_role("dialog")
        self.prompt = page.locator(".top-line-prompt")
        self.text = page.get_by_role("region", name="Board as text")

    def press(self, words, within=None):
        (within or self.cards).get_by_role("button", name=starting(words)).click()
        await_answer(self.page)

    def committee(self, named):
        return self.page.locator(f"[data-committee={named}]")

    def confirm(self, words):
        self.press(words, self.page.locator(".top-line"))

    def side(self, own):
        return self.dialog.locator(".qv-side").nth(0 if own else 1)

    def send(self):
        self.press("Send offer", self.dialog)
        expect(self.dialog).to_have_count(0)


class Unsighted(Page):
    """A player who has only roles, names and keys."""

    def __init__(self, page):
        super().__init__(page)
        self.keys = Keyboard(page)
        self.hear = self.keys.hear

    def press(self, words, within=None):
        self.keys.activate("button", starting(words), within=within)

    def is_led_to(self, role, words):
        expect(self.page.get_by_role(role, name=starting(words)).first).to_be_focused()

    def confirm(self, words):
        self.is_led_to("button", words)
        self.keys.press("Enter")


@pytest.fixture
def sit(site, open_page):
    def open_(table, position, kind=Page, **options):
        return kind(open_page(f"{site.url}/t/{table.code}", player=table.players[position], **options))

    return open_


def sample_position(site, dealt=lambda laurel: not laurel["caesar"]):
    """Red is to move, holds a I, and sits with Black in a committee of three. White holds one laurel."""
    table = ServedTable(site, dealt=lambda spaces: dealt(spaces["d-g"]) and not spaces["d-h"]["caesar"])
    table.enter("d", "d", "d", "a", "c")
    table.act(WHITE, "name_motion", path="d-h")
    table.act(WHITE, "accept", offer=(deal := table.offer(RED, WHITE, give=[table.votes()])))
    table.act(WHITE, "advance", path="d-h", deals=[deal])
    return table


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
    black.press("Laurels: one more", black.side(own=True))
    black.press("Laurels: one more", black.side(own=True))
    expect(black.dialog).to_contain_text("You cannot pay 2 laurels.")
    expect(black.dialog.get_by_role("button", name="Send offer")).to_be_disabled()
    for _ in range(2):
        black.press("Laurels: one fewer", black.side(own=True))

    asked = black.side(own=False)
    asked.get_by_role("combobox", name="Caesar").select_option(label="onto Aediles → Pontifices")
    asked.get_by_label("A later vote").check()
    asked.get_by_label("No support for").select_option(label=table.names[WHITE])
    asked.get_by_label("A promise in your own words").fill(words)
    black.press("Laurels: one more", asked)
    assert_fits_a_phone(black.page, "dialog :is(button, select, label, input.field)")
    black.send()

    table.act(RED, "accept", offer=(deal := table.game["talks"]["offers"][0]["id"]))
    table.act(RED, "advance", path="d-g", deals=[deal])
    expect(black.page.locator("[data-caesar]")).to_have_attribute("data-caesar", "i-m")
    promises = black.cards.get_by_role("region", name="Promises").get_by_role("listitem")
    expect(promises).to_contain_text([words, f"No support for {table.names[WHITE]}", "A later vote"])
    assert table.laurels()[BLACK] == 2


def test_side_deals_out_of_turn_by_keyboard(site, sit):
    table = sample_position(site)
    red, black, white = table.names
    me = sit(table, WHITE, Unsighted)
    me.press("Make an offer")
    me.keys.activate("button", "Laurels: one more", within=me.dialog.get_by_role("group", name="You give"))
    me.keys.reach("combobox", "Caesar")
    me.keys.press("ArrowDown")
    expect(me.dialog).to_contain_text("You give 1 laurel for Caesar onto Vigintiviri → Aediles.")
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
    me = sit(table, RED, Unsighted)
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
    me.press(f"Vote no on {black}")
    me.hear(f"{red} breaks faith with {black}: the promise of a later vote.")
    expect(me.text).to_contain_text(f"{red} to {black}: A later vote (broken)")


def test_a_motion_is_dropped_and_caesar_left_where_he_is_by_keyboard(site, sit):
    table = ServedTable(site, dealt=lambda spaces: spaces["d-g"]["caesar"])
    table.enter("d", "d", "a", "d", "b", "b")
    table.act(RED, "name_motion", path="d-g")
    me = sit(table, RED, Unsighted)
    me.press("Drop the motion for the path from Tresviri to Quaestores")
    me.hear("drops the motion.")
    table.act(RED, "advance", path="d-g")
    me.hear("You may move Caesar too")
    me.is_led_to("button", "Put Caesar here")
    me.press("Leave Caesar")
    expect(me.prompt).to_have_text("You can make an offer at any time.")
    assert (table.mover, table.game["caesar"]) == (BLACK, GAME.components.caesar_starts)


def test_an_offer_being_written_outlives_a_reload_its_composer_and_its_turn(site, sit):
    table = sample_position(site)
    white = sit(table, WHITE)
    table.players[RED].do(table.code, "pause")
    expect(white.page.get_by_role("button", name="Make an offer")).to_be_disabled()
    table.players[RED].do(table.code, "resume")
    white.press("Make an offer", white.page)
    white.press("Laurels: one more", white.side(own=True))
    white.side(own=False).get_by_label("A promise in your own words").fill("wine")
    white.side(own=False).get_by_role("combobox", name="Caesar").select_option(index=1)
    white.page.reload()
    expect(white.side(own=False).get_by_label("A promise in your own words")).to_have_value("wine")
    white.press("Close", white.dialog)

    table.enter("b")
    lapsed = "Meant for a turn or motion that is over: Caesar onto"
    expect(white.cards.get_by_role("article", name="Not sent yet")).to_contain_text(lapsed)
    white.press("Continue")
    expect(white.dialog.get_by_role("status").filter(has_text=lapsed)).to_be_visible()
    expect(white.dialog.get_by_role("button", name="Send offer")).to_be_disabled()
    assert_accessible(white.page)
    white.press("Leave out", white.dialog)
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


def test_accept_ignores_a_tap_that_comes_just_after_the_terms_were_replaced(site, sit):
    table = sample_position(site)
    table.act(RED, "name_motion", path="d-g")
    first = table.offer(BLACK, RED, give=[table.votes()], take=[pay(1)])
    red = sit(table, RED, real_time=True)
    spot = red.offers.get_by_role("button", name="Accept").bounding_box()
    red.page.evaluate(NOTE_WHEN_REPLACED, first)
    table.offer(BLACK, RED, give=[table.votes()], take=[pay(2)], replaces=first)
    replaced = red.page.evaluate("window.replaced")

    def tap_after(seconds):
        """Dated, so that it does not depend on how fast the test runs."""
        tap = {"x": spot["x"] + 9, "y": spot["y"] + 9, "button": "left", "clickCount": 1}
        session = red.page.context.new_cdp_session(red.page)
        for kind in ("mousePressed", "mouseReleased"):
            session.send("Input.dispatchMouseEvent", tap | {"type": kind, "timestamp": replaced + seconds})

    tap_after(0.12)
    expect(red.page.locator(".toast")).to_be_visible()
    assert table.game["fates"][-1] == "open"
    spot = red.offers.get_by_role("button", name="Accept").bounding_box()
    tap_after(60)
    expect(red.cards).to_contain_text("Your deal binds you to this move")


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
    wire, last = Wire.tapping(page), page.locator("[data-last-move]")
    expect(Page(page).text).to_contain_text("You can name the same motion only 2 times a turn.")
    table.enter("b")
    expect(last).to_have_count(1)
    wire.lose_incoming = {"patch"}
    table.enter("b")
    expect(last).to_have_count(0)


def assert_fits_a_phone(page, targets):
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    sizes = page.locator(targets).evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())")
    assert sizes
    for size in sizes:
        assert min(size["width"], size["height"]) >= 43.9
        assert 0 <= size["left"] < size["right"] <= 390


def test_the_table_fits_a_laptop_and_a_phone_and_keeps_rivals_laurels_secret(site, sit):
    table = sample_position(site)
    table.act(RED, "name_motion", path="d-g")
    table.offer(RED, BLACK, give=[pay(1)], take=[table.votes()])
    laptop, phone = sit(table, RED), sit(table, BLACK, phone=True, locale="de-DE")
    for part in (".qv-map", ".qv-holdings", ".qv-offer"):
        expect(laptop.page.locator(part)).to_be_in_viewport(ratio=1)
        expect(phone.page.locator(f".qv-table {part}")).to_be_in_viewport(ratio=1)
    assert_fits_a_phone(phone.page, ".qv-table :is(button, .qv-target)")
    assert sorted(laptop.page.locator(".player-score").all_inner_texts()) == ["1", "?", "?"]

    phone.page.get_by_role("button", name="Chat").click()
    phone.press("Annehmen", phone.page.locator(".talk-cards"))
    expect(laptop.cards).to_contain_text("Has the votes")


def test_the_first_turn_shows_the_aim_and_the_actions_without_scrolling(site, sit):
    primer = sit(ServedTable(site), RED, phone=True, locale="de-DE").cards.locator(".qv-primer")
    expect(primer).to_contain_text("meisten Lorbeeren")
    expect(primer).to_be_in_viewport(ratio=1)


def test_a_phone_shows_two_offers_at_once_and_then_what_each_tap_opens(site, sit):
    table = ServedTable(site, dealt=lambda spaces: spaces["d-g"]["value"] == 3)
    table.enter("d", "d", "d")
    table.act(RED, "name_motion", path="d-g")
    table.offer(BLACK, RED, give=[table.votes()], take=[pay(3)])
    table.offer(WHITE, RED, give=[table.votes()], take=[pay(2)])
    red = sit(table, RED, phone=True)
    dear, cheap = red.offers.first, red.offers.last
    expect(red.prompt).to_have_text("2 offers wait for your answer.")
    expect(red.cards).not_to_contain_text("no change")
    for offer in (dear, cheap):
        expect(offer.locator(".qv-terms")).to_be_in_viewport(ratio=1)
    red.press("Counter", cheap)
    expect(cheap.locator(".qv-prices")).to_be_in_viewport(ratio=1)
    red.press("Accept", cheap)
    expect(red.cards.locator(".qv-card").first).to_contain_text("Has the votes")
    expect(red.cards.locator(".qv-motion")).to_be_in_viewport(ratio=1)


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
    expect(red.dialog.get_by_role("button", pressed=True)).to_have_text(table.names[WHITE])


def shift_caesar(table):
    table.act(table.mover, "move_caesar", space="g-l" if table.game["caesar"] == "g-j" else "g-j")


def reach_the_senate_without_laurels(table, position):
    """The player before puts Caesar on each path that has a laurel."""
    for path in (None, "a-e", "e-i", "i-m", "m-senate"):
        while table.mover != position:
            if path and PATHS[path].space and (table.mover + 1) % 3 == position:
                table.act(table.mover, "move_caesar", space=path)
            else:
                shift_caesar(table)
        if path:
            table.act(position, "advance", path=path)
        else:
            table.enter("a")


@pytest.mark.parametrize("arrivals", [[BLACK], [BLACK, RED]])
def test_only_equal_scores_within_the_senate_are_called_a_tie_break(site, sit, arrivals):
    table = ServedTable(site)
    for position in arrivals:
        reach_the_senate_without_laurels(table, position)
    while not table.state()["result"]:
        shift_caesar(table)
    page = sit(table, RED).page
    verdict, tied = page.get_by_role("region", name="The score explained"), len(arrivals) > 1
    expect(page.locator(".score-total td")).to_have_text(["0", "0", "0"])
    expect(verdict).to_contain_text(re.compile(f"last place for.*{table.names[WHITE]}"))
    expect(page.get_by_text("settled by a tie-break")).to_be_visible(visible=tied)
    explanation = f"{table.names[BLACK]} ranks higher, for reaching the Senate first."
    expect(verdict.get_by_text(explanation)).to_have_count(int(tied))


def test_the_verdict_says_that_with_an_empty_senate_nobody_has_won(site, sit):
    table = ServedTable(site)
    while not table.state()["result"]:
        shift_caesar(table)
    verdict = sit(table, RED).page.get_by_role("region", name="The score explained")
    expect(verdict).to_contain_text("Nobody got there, so nobody has won.")
    expect(verdict).not_to_contain_text("are level")


def test_an_election_by_keyboard_with_caesar_moved_and_a_senator_taken_back(site, sit):
    table = ServedTable(site, options={"election": True})
    table.enter("b", "a", "c")
    me = sit(table, RED, Unsighted)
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


def test_a_whole_game_against_bots_by_role_name_and_keyboard(site, open_page):
    livia = site.player("Livia")
    code = seeded_table(livia, bots=["normal", "normal"], game="quo-vadis", options={"showing": True})
    me = Unsighted(open_page(f"{site.url}/t/{code}", player=livia))
    expect(me.text.get_by_role("rowheader")).to_have_count(len(COMMITTEES))
    assert_accessible(me.page)
    me.press("Rules")
    expect(me.dialog.get_by_role("figure")).to_have_count(5)
    assert_accessible(me.page)
    me.keys.press("Escape")

    heard = []
    with livia.watch(code) as watcher:
        while not (state := watcher.state)["result"]:
            # A bot that moves stays in `turn` while it waits for Livia's answer.
            if 0 in state["turn"] and set(state["turn"]) <= {0, state["game"]["phase"]["seat"]}:
                heard += me.hear(hurry_to_the_senate(me, state))
            watcher.next("patch")
    heard += me.hear("The Senate is full.")
    assert any(line.startswith("Your turn. ") for line in heard)
    assert any(re.fullmatch(r"Everyone shows their laurels\.( \w+ has \d+.*\.){3}", line) for line in heard)
    assert not [line for line in heard if "→" in line]
    result = state["result"]
    totals = [str(score) for _, score in sorted(zip(result["ranks"], result["scores"], strict=True))]
    expect(me.page.locator(".score-total td")).to_have_text(totals)
    expect(me.text).to_contain_text("Senate seats taken: 5 of 5")
    me.keys.check_focus()
    assert_accessible(me.page)


def hurry_to_the_senate(me, state):
    """One action: votes are free, and the highest senator who can move does. Gives what is then announced."""
    actions = state["you"]["actions"]
    first = {action["type"]: action for action in reversed(actions)}
    climbs = [action for action in actions if action["type"] in ("advance", "name_motion")]
    if "decline_motion" in first and any(deal["kind"] == "free" for deal in state["you"]["private"]["ready"]):
        me.press("Free")
        me.confirm("Send offer")
        return "for nothing."
    if "leave_caesar" in first:
        me.is_led_to("button", "Put Caesar here")
        me.keys.press("Enter")
        me.confirm("Move Caesar")
        return "Livia moves Caesar"
    if any(action.get("deals") for action in actions):
        me.confirm("Advance from")
        return "Livia advances"
    for kind, button, sentence in [
        ("accept", "Accept", "Livia strikes the deal"),
        ("decline", "Decline", "Livia declines"),
        ("decline_motion", "Vote no", "Livia gives no vote"),
    ]:
        if kind in first:
            me.press(button)
            return sentence
    if climbs:
        climb = min(climbs, key=lambda action: COMMITTEES[PATHS[action["path"]].end].y)
        start, end = PATHS[climb["path"]].start, COMMITTEES[PATHS[climb["path"]].end].name
        alone = climb["type"] == "advance"
        me.press(f"{COMMITTEES[start].name}: .*{'Advance' if alone else 'Ask for votes to go'} to {end}")
        if len([each for each in actions if leaves_or_enters(each) == start]) > 1:
            me.press(f"Advance to {end} {'(?!Ask|Needs [0-9])' if alone else '(Ask|Needs [0-9])'}")
        me.confirm("Advance from" if alone else "Ask for votes")
        return "Livia advances" if alone else "Livia asks for votes"
    if "enter" in first:
        me.press(f"{COMMITTEES[first['enter']['committee']].name}: .*Enter a senator")
        me.confirm("Enter a senator in")
        return "Livia enters"
    me.press("Pick up Caesar")
    me.confirm("Put Caesar here")
    me.confirm("Move Caesar")
    return "Livia moves Caesar"


def leaves_or_enters(action):
    return PATHS[action["path"]].start if "path" in action else action.get("committee")


def test_the_board_is_drawn_from_a_hosts_own_file(tmp_path, open_page):
    name = "<b>Comitia</b> centuriata Romae"
    changes = {
        'name = "Vigintiviri", seats = 5, votes = 2': f'name = "{name}", seats = 9, votes = 4',
        "x = 11, y = 90": "x = 0, y = 100",
        'start = "a", end = "e", space = false': 'start = "a", end = "e", space = true',
        'start = "c", end = "g", space = false': 'start = "c", end = "l", space = true',
        "value = 5, caesar = false": "value = 12, caesar = true",
        "[rewards]\nvalue = 1": "[rewards]\nvalue = 2",
    }
    (tmp_path / "box.toml").write_text(corrected("quo-vadis", changes), encoding="utf-8")
    with Server(f"sqlite:///{tmp_path / 'ludi.sqlite3'}", components_dir=tmp_path) as server:
        table = ServedTable(server, component_set="My box")
        red = Page(open_page(f"{server.url}/t/{table.code}", player=table.players[RED]))
        expect(red.committee("b").locator(".qv-seat")).to_have_count(9)
        board, *pieces = red.page.locator(".qv-map, .qv-walls, .qv-socket").evaluate_all(
            "all => all.map(one => one.getBoundingClientRect().toJSON())"
        )
        assert len(pieces) == 15 + 12
        assert all(board["left"] < each["left"] and each["bottom"] < board["bottom"] for each in pieces)
        assert not [pair for pair in combinations(pieces, 2) if overlap(*pair)]

        red.committee("b").click()
        red.confirm("Enter")
        expect(red.page.get_by_role("complementary")).to_contain_text(f"enters a senator in {name}.")
        expect(red.text).to_contain_text("18 laurels worth 2 left to reward votes.")
        red.press("Rules", red.page)
        expect(red.dialog).to_contain_text(f"4 votes to leave {name}.")
        expect(red.dialog).to_have_accessible_name("Rules: Quo Vadis?")
        expect(red.dialog.get_by_role("img", name="laurel worth 12 with Caesar")).to_have_text(["XII"] * 2)


def overlap(a, b):
    return (
        a["left"] < b["right"]
        and b["left"] < a["right"]
        and a["top"] < b["bottom"]
        and b["top"] < a["bottom"]
    )
