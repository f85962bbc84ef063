"""The table of Quo Vadis?. Positions are set up through the API, and then played by hand."""

import re

import pytest
from playwright.sync_api import expect

from app.games.quo_vadis import GAME
from tests.games.quo_vadis.served import ServedTable, pay

RED, BLACK, WHITE = range(3)
HEIGHTS = {committee.id: committee.y for committee in GAME.components.committees}
PATHS = {path.id: path for path in GAME.components.paths}


class Page:
    """One player's browser."""

    def __init__(self, page):
        self.page = page
        self.desk = page.locator(".qv-desk")
        self.offers = self.desk.locator(".qv-offer")
        self.dialog = page.get_by_role("dialog")
        self.prompt = page.locator(".top-line-prompt")

    def press(self, label, within=None):
        (within or self.desk).get_by_role("button", name=label, exact=True).click()

    def committee(self, named):
        return self.page.locator(f"[data-committee={named}]")

    def confirm(self, label):
        self.press(label, self.page.locator(".top-line"))

    def choose_path(self, path):
        self.committee(PATHS[path].start).locator("[data-own]").first.click()
        if PATHS[path].space:
            self.page.locator(f"[data-space={path}]").click()

    def ask(self, path):
        self.choose_path(path)
        self.confirm("Ask for votes")

    def name_price(self, price, within=None):
        self.press(price, within)
        self.press("Send offer", within)

    def side(self, own):
        return self.dialog.locator(".qv-side").nth(0 if own else 1)

    def send(self):
        self.press("Send offer", self.dialog)
        expect(self.dialog).to_have_count(0)


@pytest.fixture
def sit(site, open_page):
    def open_(table, position, **options):
        return Page(open_page(f"{site.url}/t/{table.code}", player=table.players[position], **options))

    return open_


def sample_position(site, dealt=lambda laurel: not laurel["caesar"]):
    """Red is to move, holds a I, and sits with Black in a committee of three. White holds one laurel."""
    table = ServedTable(site, dealt=lambda spaces: dealt(spaces["d-g"]) and not spaces["d-h"]["caesar"])
    table.enter("d", "d", "d", "a", "c")
    table.act(WHITE, "name_motion", path="d-h")
    table.act(WHITE, "accept", offer=(deal := table.offer(RED, WHITE, give=[table.votes()])))
    table.act(WHITE, "advance", path="d-h", deals=[deal])
    return table


def sell_vote(table, sit, name_price):
    """Black names a price on a phone, and Red takes it and moves. Gives Red's page."""
    red, black = sit(table, RED), sit(table, BLACK, phone=True)
    red.ask("d-g")
    expect(black.prompt).to_contain_text("asks for your vote")
    expect(black.desk).to_contain_text("on top of a I from the supply")
    expect(black.committee("g").locator(".qv-ghost")).to_have_count(1)
    name_price(black)
    red.press("Accept")
    red.confirm("Advance")
    expect(red.committee("g").locator("[data-own]")).to_have_count(1)
    return red


@pytest.mark.parametrize(("price", "laurels"), [("Free", [4, 1]), ("1 laurel", [3, 2]), ("Half", [3, 2])])
def test_the_usual_deals_take_two_taps_on_a_phone(site, sit, price, laurels):
    table = sample_position(site, lambda laurel: laurel["value"] == 3)
    sell_vote(table, sit, lambda black: black.name_price(price))
    assert table.laurels()[:2] == laurels


def test_a_vote_for_a_promise_which_is_then_broken_for_all_to_see(site, sit):
    table = sample_position(site)
    red = sell_vote(table, sit, lambda black: black.name_price("You owe me"))
    promises = red.desk.get_by_role("region", name="Promises")
    expect(promises).to_contain_text(re.compile("A later vote.*open"))
    table.act(BLACK, "advance", path="c-g")
    table.enter("b", "b")
    table.act(BLACK, "name_motion", path="g-j")
    red.press("Vote no")
    expect(promises).to_contain_text("broken")


def test_a_vote_for_caesar_where_the_voter_wants_him(site, sit):
    def name_price(black):
        black.press("Other terms")
        black.side(own=False).get_by_label("Caesar").select_option(label="onto Aediles → Pontifices")
        black.send()

    red = sell_vote(sample_position(site, lambda laurel: laurel["caesar"]), sit, name_price)
    expect(red.page.locator("[data-caesar]")).to_have_attribute("data-caesar", "i-m")


def test_a_vote_for_a_package_in_which_typed_words_stay_text(site, sit):
    table, words = sample_position(site), "<b>wine</b> & <img src=x>"

    def name_price(black):
        black.press("Other terms")
        asked = black.side(own=False)
        asked.get_by_label("A later vote").check()
        asked.get_by_label("No support for").select_option(label=table.names[WHITE])
        asked.get_by_label("A promise in your own words").fill(words)
        black.press("Laurels: one more", asked)
        assert_fits_a_phone(black.page, "dialog :is(button, select, label, input.field)")
        black.send()

    red = sell_vote(table, sit, name_price)
    promises = red.desk.get_by_role("region", name="Promises").get_by_role("listitem")
    expect(promises).to_contain_text([words, f"No support for {table.names[WHITE]}", "A later vote"])
    assert table.laurels()[BLACK] == 2


def test_a_laurel_for_not_putting_caesar_on_a_space(site, sit):
    table = sample_position(site)
    red, white = sit(table, RED), sit(table, WHITE)
    red.press("Make an offer", red.page)
    red.press(table.names[WHITE], red.dialog)
    red.side(own=True).get_by_label("Caesar").select_option(label="not onto Censores → Senatus")
    red.press("Laurels: one more", red.side(own=False))
    expect(red.dialog).to_contain_text("You give Caesar not onto Censores → Senatus for 1 laurel.")
    red.send()
    expect(white.offers).to_contain_text(f"no change, it costs you {table.laurels()[WHITE]} laurels.")
    white.press("Accept")
    expect(red.desk).to_contain_text("Deal for this turn")
    red.page.locator("[data-space=n-senate]").click()
    expect(red.page.locator(".toast")).to_have_text("A deal of this turn rules that out.")
    assert table.laurels()[RED] > 1


def test_the_composer_says_why_an_offer_cannot_be_made(site, sit):
    black = sit(sample_position(site), BLACK, locale="de-DE")
    black.press("Ein Angebot machen", black.page)
    black.press("Lorbeeren: mehr", black.side(own=True))
    expect(black.dialog).to_contain_text("1 Lorbeer kannst du nicht zahlen.")
    expect(black.dialog.get_by_role("button", name="Anbieten")).to_be_disabled()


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
    for part in (".qv-mosaic", ".qv-tray", ".qv-offer"):
        expect(laptop.page.locator(part)).to_be_in_viewport(ratio=1)
        expect(phone.page.locator(f".qv-table {part}")).to_be_in_viewport(ratio=1)
    assert_fits_a_phone(phone.page, ".qv-table :is(button, .qv-reach)")
    assert sorted(laptop.page.locator(".player-score").all_inner_texts()) == ["1", "?", "?"]

    phone.page.get_by_role("button", name="Chat").click()
    phone.press("Annehmen", phone.page.locator(".talk-cards"))
    expect(laptop.desk).to_contain_text("Has the votes")


@pytest.mark.parametrize(("locale", "aim"), [("en-GB", "most laurels win"), ("de-DE", "meisten Lorbeeren")])
def test_the_first_turn_shows_the_aim_and_the_actions_without_scrolling(site, sit, locale, aim):
    primer = sit(ServedTable(site), RED, phone=True, locale=locale).desk.locator(".qv-primer")
    expect(primer).to_contain_text(aim)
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
    expect(cheap).to_contain_text("If you get no change, it costs you 3 laurels.")
    expect(dear).not_to_contain_text("no change")
    for offer in (dear, cheap):
        expect(offer.locator(".qv-terms")).to_be_in_viewport(ratio=1)
    red.press("Counter", cheap)
    expect(cheap.locator(".qv-prices")).to_be_in_viewport(ratio=1)
    red.press("Accept", cheap)
    expect(red.desk.locator(".qv-card").first).to_contain_text("Has the votes")
    expect(red.desk.locator(".qv-motion")).to_be_in_viewport(ratio=1)


def test_the_movers_composer_opens_on_someone_who_can_vote(site, sit):
    table = ServedTable(site)
    table.enter("d", "a", "d")
    table.act(RED, "name_motion", path="d-g")
    red = sit(table, RED)
    expect(red.desk).to_contain_text("Needs 1 more vote")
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


def test_an_election_by_keyboard_with_a_senator_taken_back(site, sit):
    table = ServedTable(site, options={"election": True})
    red = sit(table, RED)

    def choose(target):
        target.press("Enter")
        red.page.locator("[data-confirm]").press("Enter")

    choose(red.committee("b"))
    expect(red.committee("b").locator("[data-own]")).to_have_count(1)
    table.enter("a", "c")
    choose(red.page.locator("[data-space=i-m]"))
    expect(red.page.locator("[data-last-move]")).to_have_attribute("data-last-move", "caesar_moved")
    table.enter("d", "d", "b", "d", "b", "b")
    for turn in range(15):
        table.act(table.mover, "move_caesar", space=["g-j", "g-l"][turn % 2])
        if turn == 8:
            expect(red.desk).to_contain_text("the game is scored in 2 laps")
    expect(red.desk).to_contain_text("the game is scored as it stands")
    while (phase := table.game["phase"])["type"] == "recalling":
        if (position := table.seats.index(phase["seat"])) == RED:
            expect(red.prompt).to_have_text("Take back one of your senators.")
            choose(red.committee("b"))
            expect(red.committee("b").locator("[data-own]")).to_have_count(2)
        else:
            table.act(position, "recall", committee="d")
    expect(red.page.locator(".qv-tray")).to_contain_text("Game 2 of 3")


def test_three_browsers_close_a_paid_deal_with_two_voters_and_play_to_the_final_score(site, sit):
    table = sample_position(site)
    table.enter("b", "b", "b")
    pages = red, black, white = sit(table, RED), sit(table, BLACK, phone=True), sit(table, WHITE)
    before, laurel = table.laurels(), table.game["spaces"]["b-i"]["value"]

    red.ask("b-i")
    black.name_price("2 laurels")
    red.press("Counter", red.offers)
    red.name_price("1 laurel", red.offers)
    black.press("Accept")
    white.name_price("2 laurels")
    expect(red.offers).to_contain_text("2 laurels")
    red.press("Accept")
    expect(red.desk.locator(".qv-deal")).to_have_count(2)
    assert table.laurels() == before
    red.confirm("Advance")
    expect(white.committee("i").locator(".qv-piece")).to_have_count(1)
    gains = [now - then for now, then in zip(table.laurels(), before, strict=True)]
    assert (sum(gains), gains[BLACK]) == (laurel + 2, 2)
    assert gains[WHITE] >= 3

    with table.players[RED].watch(table.code) as watcher:
        while not watcher.state["result"]:
            position = table.seats.index(watcher.state["turn"][-1])
            hurry_to_the_senate(pages[position], table.state(position))
            watcher.next("patch")
    result = watcher.state["result"]
    assert None not in watcher.state["game"]["committees"]["senate"]
    totals = [str(score) for _, score in sorted(zip(result["ranks"], result["scores"], strict=True))]
    for page in pages:
        expect(page.page.locator(".score-total td")).to_have_text(totals)
        expect(page.page.get_by_role("region", name="The score explained")).to_contain_text(
            "The Senate is full."
        )


def hurry_to_the_senate(page, state):
    """One action, by hand: votes are free, and the highest senator who can move does."""
    actions, talks = state["you"]["actions"], state["game"]["talks"]
    first = {action["type"]: action for action in reversed(actions)}
    climbs = [action for action in actions if action["type"] in ("advance", "name_motion")]
    if "decline_motion" in first:
        page.name_price("Free")
    elif "leave_caesar" in first:
        page.confirm("Leave Caesar")
    elif any(action.get("deals") for action in actions):
        page.confirm("Advance")
    elif "accept" in first:
        expect(page.offers).to_have_count(len(talks["offers"]))
        page.press("Accept", page.offers.first)
    elif climbs:
        climb = min(climbs, key=lambda action: HEIGHTS[PATHS[action["path"]].end])
        expect(page.prompt).to_have_text("Tap a lit committee, or Caesar.")
        page.choose_path(climb["path"])
        page.confirm("Advance" if climb["type"] == "advance" else "Ask for votes")
    else:
        expect(page.prompt).to_have_text("Tap a lit committee, or Caesar.")
        if "enter" in first:
            page.committee(first["enter"]["committee"]).locator(".qv-name").click()
            page.confirm("Enter")
        else:
            page.page.locator(f"[data-space={first['move_caesar']['space']}]").click()
            page.confirm("Move Caesar")
