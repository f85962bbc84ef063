import re
import shutil

import pytest
from playwright.sync_api import expect

from app.settings import Settings
from tests.rig.browser.board import as_shown, overflow
from tests.rig.browser.pages import button, from_menu, top_line
from tests.rig.client import in_turn, started_table
from tests.rig.games import each_game
from tests.rig.server import finished_by_bots

OWN_PIECES = {"provincia-romana": "your hand", "quo-vadis": "your laurels"}


def shows(page, version):
    expect(page.locator(".frame.replay")).to_have_attribute("data-version", str(version))


def slider(page):
    return page.get_by_role("slider", name="Position in the game")


def scores(page):
    return page.locator(".player-score").all_inner_texts()


@each_game("provincia-romana")
def test_a_finished_game_is_scrubbed_without_requests_and_seen_from_any_seat(site, open_page, game):
    livia = site.player("Livia")
    code = started_table(livia, bots=["easy", "easy"], game=game)
    result = finished_by_bots(code, livia)
    seen = livia.look(code)
    first, last = seen["state"]["table"]["started_at"], seen["version"]
    middle = (first + last) // 2

    page = open_page(f"{site.url}/t/{code}?at={middle}&seat=1")
    shows(page, middle)
    expect(page.locator(".replay-count")).to_have_text(re.compile(r"Move \d+ of \d+"))
    assert overflow(page) == [0, 0]
    board, panels = page.locator(".board").inner_text(), scores(page)

    requests = []
    page.on("request", lambda request: "/api/" in request.url and requests.append(request.url))
    page.keyboard.press("End")
    shows(page, last)
    assert scores(page) == as_shown(result["scores"])
    page.keyboard.press("Home")
    expect(page.locator(".replay-count")).to_have_text("The start")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".replay-count")).to_contain_text("Move 1 of")
    slider(page).fill(str(middle))
    shows(page, middle)
    assert scores(page) == panels
    assert not requests

    page.get_by_role("combobox", name="Watch as").select_option("Spectator")
    expect(page).to_have_url(f"{site.url}/t/{code}?at={middle}&seat=spectator")
    if own := OWN_PIECES.get(game):
        assert own in board.lower()
        expect(page.locator(".board")).not_to_contain_text(own, ignore_case=True)
    button(page, "Back to the result").click()
    expect(page.locator(".ending")).to_be_visible()


@pytest.mark.long
def test_a_running_game_is_looked_back_on_while_it_goes_on(site, open_page):
    players = site.player("Livia"), site.player("Titus")
    code = started_table(*players)
    viewer, other = in_turn(code, *players)
    start = viewer.look(code)["version"]
    undone = viewer.do(code, "act", **viewer.first_move(code))
    other.do(code, "chat", text="Really?")
    taken_back = viewer.do(code, "take_back")
    moved = viewer.do(code, "act", **viewer.first_move(code))

    page = open_page(
        f"{site.url}/t/{code}", player=viewer, phone=True, permissions=["clipboard-read", "clipboard-write"]
    )
    button(page, "Chat").tap()
    entries = page.evaluate("history.length")
    page.get_by_role("log").get_by_text("reaches").first.tap()
    shows(page, undone)
    expect(page.get_by_role("combobox")).to_have_count(0)
    button(page, "Next move").tap()
    shows(page, taken_back)
    expect(page.locator(".log del")).to_have_count(1)
    button(page, "Previous move").tap()
    shows(page, undone)
    button(page, "Previous move").tap()
    shows(page, start)
    expect(page.locator(".frame")).not_to_contain_text(re.compile("Your turn|reaches"))

    button(page, "Play").tap()
    button(page, "Speed: 1×").tap()
    shows(page, moved)
    button(page, "Copy a link to this move").tap()
    expect(page.get_by_text("has been copied")).to_be_visible()
    link = f"{site.url}/t/{code}?at={moved}"
    assert page.evaluate("navigator.clipboard.readText()") == link
    expect(page).to_have_url(link)
    assert page.evaluate("history.length") == entries + 1

    while move := other.first_move(code):
        latest = other.do(code, "act", **move)
    expect(slider(page)).to_have_attribute("max", str(latest))
    button(page, "Your turn! Back to the game").tap()
    expect(page.locator(".top-line.my-turn")).to_be_visible()
    expect(page).to_have_url(f"{site.url}/t/{code}")

    page.goto(f"{site.url}/t/{code}?at=9999")
    expect(page.get_by_role("note")).to_contain_text("a move that this game does not have")
    shows(page, latest)


def rebuild(static):
    """Gives every script another name, as a new release does."""
    for script in list(static.glob("assets/*.js")):
        script.rename(script.with_suffix(".new.js"))
    for file in [static / "index.html", *static.glob("assets/*.js")]:
        file.write_text(re.sub(r"(-[\w-]{8})\.js\b", r"\1.new.js", file.read_text()))


@pytest.mark.long
def test_the_game_stays_while_its_replay_cannot_be_had_and_the_replay_shows_the_clock(site, open_page):
    players = site.player("Livia"), site.player("Titus")
    code = started_table(*players, pace={"type": "live", "minutes": 5})
    page = open_page(f"{site.url}/t/{code}", player=in_turn(code, *players)[0], fresh=True)
    failure = page.get_by_role("article", name="The replay could not be opened")

    def fail_to_open():
        from_menu(page, "Replay")
        expect(failure).to_be_visible()
        expect(page.locator("[data-reachable]").first).to_be_visible()

    expect(page.get_by_role("log")).to_contain_text("The game begins.")
    page.context.set_offline(True)
    fail_to_open()
    page.context.set_offline(False)
    button(failure, "Try again").click()
    expect(page.locator(".transport")).to_have_css("display", "flex")
    expect(top_line(page).get_by_role("timer")).to_contain_text(re.compile(r"\d:\d\d"))
    button(page, "Your turn! Back to the game").click()

    page.route("**/replay?*", lambda route: route.abort())
    fail_to_open()
    page.unroute("**/replay?*")
    button(failure, "Try again").click()
    expect(page.locator(".transport")).to_be_visible()


def test_the_replay_opens_after_the_server_was_updated(serve, open_page, tmp_path):
    static = shutil.copytree(Settings().static_dir, tmp_path / "static")
    server = serve(static_dir=static)
    livia = server.player("Livia")
    code = started_table(livia, server.player("Titus"))
    page = open_page(f"{server.url}/t/{code}", player=livia)
    expect(page.get_by_role("log")).to_contain_text("The game begins.")
    rebuild(static)
    from_menu(page, "Replay")
    shows(page, livia.look(code)["version"])
