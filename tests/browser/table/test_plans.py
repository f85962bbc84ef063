"""Planning on the board, and the other parts of a game that is played over days."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.games.alea_iacta_est.page import arranged
from tests.browser.games.caesars_empire.page import Duel, city
from tests.games.alea_iacta_est.positions import CASTRUM, A, B, Position
from tests.notifications.outbox import HELD, send_all
from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.board import confirm
from tests.rig.browser.keyboard import Keyboard
from tests.rig.browser.pages import button, from_menu, notice, top_line
from tests.rig.browser.positions import game_of_two, seeded_table
from tests.rig.client import in_order, started_table, take_turn
from tests.rig.server import eventually
from tests.rig.services.recording import RecordingService


def entries(page):
    return page.get_by_role("complementary", name="Your plan").get_by_role("listitem")


def planned(player, code):
    return [
        order for each in player.ok("GET", f"/tables/{code}/plan")["decisions"] for order in each["planned"]
    ]


def test_cities_are_ranked_on_the_map_and_a_plan_that_lapses_says_why(site, open_page):
    duel = Duel(site, open_page)
    page = duel.open(duel.second, phone=True)
    button(page, "Plan").click()
    for name in ("tharros", "syracusae"):
        city(page, name).click()
        confirm(page)
    button(page, "Your plan").click()  # Two cities cover a game of two, so the plan has closed.
    expect(entries(page)).to_have_text(["Build from Roma to Tharros", "Build from Roma to Syracusae"])
    assert_accessible(page, without=[".ce-map", "#board-text"])
    button(page, "Remove the last entry").click()
    expect(entries(page)).to_have_count(1)

    duel.build("roma-tharros")
    expect(notice(page, "Your plan has lapsed")).to_contain_text("What you chose is no longer possible.")
    expect(top_line(page)).to_contain_text("Your turn")


def test_a_province_is_ranked_by_keyboard(site, open_page):
    position = Position(3).place(A, CASTRUM, 666).place(B, CASTRUM, 55).end_round()
    code, players = arranged(site, position)
    page = open_page(f"{site.url}/t/{code}", player=players[B])
    keys = Keyboard(page)
    keys.activate("button", "Plan")
    for count in (1, 2):
        expect(page.locator(".alea-choice:focus")).to_have_count(1)
        for key in ("ArrowRight", "Enter")[2 - count :]:
            keys.press(key)
        expect(page.locator("[data-confirm]")).to_be_focused()
        keys.press("Enter")
        eventually(lambda count=count: len(planned(players[B], code)) == count)
    expect(button(page, "Your plan")).to_be_focused()


def test_a_standing_price_is_set_for_each_rival(site, open_page):
    players = [site.player(name) for name in ("Livia", "Titus", "Julia")]
    code = started_table(*players, game="quo-vadis")
    _, planner, rival = in_order(code, *players)
    page = open_page(f"{site.url}/t/{code}", player=planner, phone=True)
    button(page, "Plan").click()
    name = rival.ok("GET", "/me")["name"]
    page.get_by_role("combobox", name=name).select_option(label="2 laurels a vote")
    [order] = eventually(lambda: planned(planner, code))
    assert order == {"type": "sell_votes", "to": players.index(rival), "price": 2, "senate": False}
    assert_accessible(page)


def test_notes_are_kept_and_next_game_leads_to_the_table_that_waits(site, open_page):
    code, mover, waiter = game_of_two(site)
    other = started_table(mover, waiter)
    take_turn(other, mover)
    page = open_page(f"{site.url}/t/{code}", player=waiter, phone=True)
    from_menu(page, "My notes")
    page.get_by_role("textbox", name="My notes").fill("Narbo <b>next</b>")
    button(page, "Save").click()
    assert eventually(lambda: waiter.ok("GET", f"/tables/{code}/notes")["text"]) == "Narbo <b>next</b>"
    page.reload()
    page.get_by_role("link", name="Next game").click()
    expect(page).to_have_url(f"{site.url}/t/{other}")
    expect(top_line(page)).to_contain_text("Your turn")


@pytest.mark.long
def test_notes_that_are_typed_while_they_are_saved_are_kept(site, open_page):
    code, _, waiter = game_of_two(site)
    page = open_page(f"{site.url}/t/{code}", player=waiter)
    from_menu(page, "My notes")
    field = page.get_by_role("textbox", name="My notes")

    def type_on(route):
        if route.request.method == "PUT":
            field.fill("Narbo, then Roma")
        route.continue_()

    field.fill("Narbo")
    page.route("**/notes", type_on)
    with page.expect_response(lambda response: response.request.method == "PUT"):
        button(page, "Save").click()
    page.unroute("**/notes")
    button(page, "Save").and_(page.locator("[aria-busy=false]")).click()
    expect(field).to_be_hidden()
    assert waiter.ok("GET", f"/tables/{code}/notes")["text"] == "Narbo, then Roma"


def decide(page, choice):
    """Ends the turn, or else takes one of the piles or cards that are lit."""
    lit, end = page.locator("[data-lit]"), top_line(page).get_by_role("button", name="End turn")
    expect(lit.or_(end).first).to_be_visible()
    if end.count():
        end.click()
    else:
        lit.nth(choice).click()
    if page.locator("[data-confirm]").count():
        confirm(page)


def visit(page, player, code):
    """Moves while it is the player's turn, and then plans all that the page offers."""

    def progress():
        return player.look(code)["version"], len(planned(player, code))

    def open_decision():
        decisions = player.ok("GET", f"/tables/{code}/plan")["decisions"]
        return next((each for each in decisions if not each["is_complete"]), None)

    while player.state(code)["game"]["round"] == 1 and (decision := open_decision()):
        before = progress()
        if not (decision["is_due"] or decision["planned"]):
            page.reload()
            page.locator(".plan-button").click()
        expect(top_line(page)).to_contain_text("Your turn" if decision["is_due"] else "Planning")
        decide(page, len(decision["planned"]))
        eventually(lambda before=before: progress() != before)
        send_all(player.server)  # It also waits for the others' plans.
        if decision["is_due"]:
            page.reload()


@pytest.mark.long
def test_a_round_of_provincia_is_played_by_people_who_visit_only_when_they_are_told_to(serve, open_page):
    with RecordingService() as service:
        server = serve(webhook_hosts=service.host, **HELD)
        players = [server.player(name) for name in ("Livia", "Titus", "Julia", "Gaius")]
        inboxes = {player: service.webhook(player) for player in players}
        code = seeded_table(*players, game="provincia-romana", pace={"type": "daily", "days": 1})
        page, told = open_page(f"{server.url}/healthz", phone=True), Counter()
        while players[0].state(code)["game"]["round"] == 1:
            send_all(server)
            unread = [player for player in players if not inboxes[player].posts.empty()]
            assert unread, "the game waits for someone who has not been told"
            # Whoever is awaited comes last, so that the others have something to plan.
            player = min(unread, key=lambda each: each.first_move(code) is not None)
            while not inboxes[player].posts.empty():
                post = inboxes[player].next()
            told[post.body.decode()] += 1
            page.context.add_cookies([{"name": "ludi_token", "value": player.token, "url": server.url}])
            page.goto(post.query["click"])
            visit(page, player, code)
            page.goto(f"{server.url}/healthz")

    [(by_plan,)] = server.sql("SELECT count(*) FROM journal WHERE command_id LIKE 'planned-%'")
    assert told["You can plan your next move now, so that nobody has to wait."] >= 8
    assert by_plan > told["It is your turn."] > 0
