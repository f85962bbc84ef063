"""Taking a move back."""

from playwright.sync_api import expect

from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.pages import button, notice, top_line
from tests.rig.browser.positions import game_of_two
from tests.rig.client import started_table


def move(code, player):
    player.do(code, "act", **player.first_move(code))


def name_of(player):
    return player.ok("GET", "/me")["name"]


def test_a_move_is_taken_back_freely_and_then_only_by_consent(site, open_page):
    code, first, second = game_of_two(site)
    page = open_page(f"{site.url}/t/{code}", player=first)
    other = open_page(f"{site.url}/t/{code}", player=second, phone=True)
    undone = page.get_by_role("log").locator("del")

    move(code, first)
    other.locator("[data-reachable]").first.tap()
    expect(other.locator("[data-confirm]")).to_be_visible()
    button(page, "Take back").click()
    expect(top_line(page)).to_contain_text("Your turn")
    expect(other.locator("[data-confirm], [data-last-move]")).to_have_count(0)
    expect(undone).to_have_count(1)

    move(code, first)
    second.do(code, "chat", text="Hm.")
    move(code, second)
    asked = notice(other, "asks to take a move back")
    button(page, "Take back").click()
    expect(asked).to_contain_text("silence counts as no")
    expect(asked.get_by_role("listitem")).to_contain_text([name_of(first), name_of(second)])
    other.set_viewport_size({"width": 360, "height": 400})
    expect(button(asked, "Decline")).to_be_in_viewport(ratio=0.99)
    button(asked, "Decline").click()
    expect(asked).to_be_hidden()
    expect(button(page, "Take back")).to_be_disabled()
    second.do(code, "take_back")
    move(code, second)
    move(code, first)
    move(code, second)

    button(page, "Take back").click()
    button(asked, "Agree").tap()
    expect(undone).to_have_count(4)
    assert_accessible(page, without=GAMES_OWN)
    expect(undone.filter(has_text="Hm.")).to_have_count(0)
    assert len(first.state(code)["game"]["claims"]) == 2


def test_a_tap_on_the_barred_button_says_why(site, open_page):
    code, mover, _ = game_of_two(site, game="alea-iacta-est")
    page = open_page(f"{site.url}/t/{code}", player=mover, phone=True)
    take_back = button(page, "Take back")

    take_back.tap(force=True)
    expect(page.locator(".toast")).to_have_text("You have no move to take back.")
    move(code, mover)
    expect(top_line(page)).to_contain_text("to play")
    expect(take_back).to_be_disabled()
    take_back.click(force=True)  # A tap so soon could be the second half of a double one, which is ignored.
    expect(page.locator(".toast")).to_contain_text("something was rolled, drawn or revealed")


def test_the_mark_of_a_move_goes_with_it(site, open_page):
    players = [site.player(name) for name in ("Livia", "Marcus", "Julia")]
    code = started_table(*players, game="quo-vadis")
    seat = players[0].state(code)["game"]["phase"]["seat"]
    page = open_page(f"{site.url}/t/{code}", player=players[seat], phone=True)
    expect(top_line(page)).to_contain_text("Your turn")

    move(code, players[seat])
    expect(page.locator("[data-last-move]")).to_have_count(1)
    button(page, "Take back").tap()
    expect(top_line(page)).to_contain_text("Your turn")
    expect(page.locator("[data-last-move]")).to_have_count(0)
