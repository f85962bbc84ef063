import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.rig import cli
from tests.rig.browser.accessibility import GAMES_OWN, assert_accessible
from tests.rig.browser.pages import button, game_card
from tests.rig.browser.positions import game_of_two
from tests.rig.browser.socket_tap import SocketTap
from tests.rig.client import in_turn, started_table
from tests.rig.server import eventually
from tests.rig.services.postgres import Postgres

AN_HOUR = 3600
IDLE_PING_MS, GIVE_UP_MS = 8000, 4000


@contextmanager
def frozen(page):
    """Stops the page's scripts. Chromium's own freezing passes over a page that counts as visible."""
    debugger, pauses = page.context.new_cdp_session(page), []
    debugger.on("Debugger.paused", lambda pause: pauses.append(pause))
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    eventually(lambda: debugger.send("Runtime.getIsolateId") and pauses)
    yield
    debugger.send("Debugger.resume")


@pytest.fixture
def game(site):
    return game_of_two(site)


@pytest.fixture
def sit_down(site, open_page):
    def sit_down_(code, player):
        page = open_page(f"{site.url}/healthz", player=player)
        socket = SocketTap(page)
        page.clock.install()
        page.goto(f"{site.url}/t/{code}")
        expect(page.get_by_role("log")).to_contain_text("The game begins.")
        return page, socket

    return sit_down_


def tap_a_move(page):
    page.locator("[data-reachable]").first.click()
    page.locator("[data-confirm]").click()
    expect(page.get_by_text("Sending your move…")).to_be_visible()


def interruption(page, name):
    return page.get_by_role("region", name="Interruptions").get_by_role("article", name=name)


def test_the_heartbeat_makes_up_for_the_lost_patch_that_hands_over_the_turn(game, sit_down):
    code, mover, waiter = game
    page, socket = sit_down(code, waiter)
    expect(page).not_to_have_title(re.compile("Your turn"))

    socket.lose_incoming = {"patch"}
    mover.do(code, "act", **mover.first_move(code))
    page.clock.fast_forward(IDLE_PING_MS)
    expect(page).to_have_title(re.compile("Your turn"))
    expect(page.get_by_role("log")).to_contain_text("While you were away")


@pytest.mark.parametrize("event", ["pointerup", "focus"])
def test_a_tap_or_waking_shows_a_silent_break_within_two_seconds(game, sit_down, event):
    code, _, waiter = game
    page, socket = sit_down(code, waiter)
    # A page that nobody looks at has no change to report, and so no other reason to ping.
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    socket.lose_incoming = {"pong", "presence"}
    page.evaluate("type => dispatchEvent(new Event(type))", event)
    page.clock.run_for(1450)  # The notice's style holds it back for the rest.
    expect(page.get_by_text("Reconnecting…")).to_be_visible()


def test_waking_while_the_texts_are_on_their_way_raises_no_error(site, open_page):
    page, held = open_page("about:blank"), []
    page.route("**/messages-*.json", lambda route: held.append(route))
    page.goto(site.url)
    eventually(lambda: page.evaluate("true") and held)
    page.evaluate("dispatchEvent(new Event('focus'))")
    page.unroute_all()
    expect(game_card(page)).to_be_visible()


def test_a_move_whose_answer_was_lost_is_sent_again_and_made_once(game, sit_down):
    code, mover, _ = game
    before = mover.look(code)["version"]
    page, socket = sit_down(code, mover)

    socket.lose_incoming = {"patch", "ack", "pong"}
    tap_a_move(page)
    eventually(lambda: page.title() and mover.look(code)["version"] > before)
    page.clock.fast_forward(GIVE_UP_MS // 2)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    socket.lose_incoming = ()
    page.clock.fast_forward(GIVE_UP_MS // 2)
    expect(page.get_by_text("Sending your move…")).to_be_hidden()

    assert len(socket.acts) > 1
    assert all(act == socket.acts[0] for act in socket.acts)
    assert mover.look(code)["version"] == before + 1


def test_a_phone_that_slept_catches_up_and_applies_no_old_tap(game, sit_down):
    code, mover, other = game
    page, socket = sit_down(code, mover)
    socket.lose_outgoing, socket.lose_incoming = {"act"}, {"patch", "pong", "snapshot"}
    tap_a_move(page)

    for number in range(1, 11):
        version = other.do(code, "chat", text=f"Wake up {number}")
    page.clock.fast_forward(GIVE_UP_MS // 2)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.clock.set_system_time(time.time() + AN_HOUR)
    socket.lose_outgoing = socket.lose_incoming = ()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.fast_forward(GIVE_UP_MS // 2)

    lost = interruption(page, re.compile("Your move did not go through: Build from Roma to"))
    expect(lost).to_be_visible()
    expect(page.get_by_role("log").get_by_text("Wake up")).to_have_count(10)
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    page.reload()
    expect(lost).to_be_visible()
    assert_accessible(page, without=GAMES_OWN)
    assert mover.look(code)["version"] == version

    page.locator("[data-reachable]").first.click()
    page.locator("[data-confirm]").click()
    expect(lost).to_be_hidden()


def test_a_pending_move_outlives_a_reload_and_is_made_once(game, sit_down):
    code, mover, _ = game
    before = mover.look(code)["version"]
    page, socket = sit_down(code, mover)
    socket.lose_outgoing = {"act"}
    tap_a_move(page)

    socket.lose_outgoing, socket.lose_incoming = (), {"ack"}
    page.reload()
    expect(page.locator("[data-last-move]")).to_have_count(1)
    socket.lose_incoming = ()
    page.reload()
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.endsWith('.moves'))")
    assert socket.acts == [socket.acts[0]] * 3
    assert mover.look(code)["version"] == before + 1


@pytest.mark.parametrize("played_on", [0, 6])
@pytest.mark.long
def test_a_restore_takes_the_undone_from_an_open_page_which_says_so(serve, open_page, tmp_path, played_on):
    server = serve()
    players = server.player("Livia"), server.player("Marcus")
    code = started_table(*players)
    mover, other = in_turn(code, *players)
    other.do(code, "chat", text="Before")
    cli.done(server.database_url, "backup", tmp_path / "games.gz")
    mover.do(code, "act", **mover.first_move(code))
    other.do(code, "chat", text="Undone")
    page = open_page(f"{server.url}/t/{code}", player=in_turn(code, *players)[0])
    socket = SocketTap.reloading(page)
    log = page.get_by_role("log")
    expect(log).to_contain_text(re.compile("reaches.*Undone"))
    socket.lose_outgoing, socket.lose_incoming = {"act"}, {"snapshot", "patch", "pong"}
    tap_a_move(page)

    server.kill()
    cli.done(server.database_url, "restore", tmp_path / "games.gz", "--force")
    server.start()
    for number in range(played_on):
        other.do(code, "chat", text=f"After {number}")
    version = other.look(code)["version"]
    socket.acts.clear()
    socket.lose_outgoing = socket.lose_incoming = ()
    socket.cut()

    expect(interruption(page, "Your move did not go through")).to_be_visible()
    expect(log.locator(".chat")).to_have_count(1 + played_on)
    expect(log).not_to_contain_text(re.compile("reaches|Undone"))
    assert not any(act["action"] for act in socket.acts)
    assert other.look(code)["version"] == version
    page.reload()
    button(interruption(page, "The game went back"), "Close").click()
    page.reload()
    expect(log).to_contain_text("Before")
    expect(interruption(page, "The game went back")).to_have_count(0)


def test_a_frozen_page_is_current_again_after_ten_moves(game, sit_down):
    code, *players = game
    page, _ = sit_down(code, None)
    with frozen(page):
        for _ in range(10):
            mover, _ = in_turn(code, *players)
            mover.do(code, "act", **mover.first_move(code))

    fresh, _ = sit_down(code, None)
    scores = fresh.get_by_role("img", name=re.compile(r"^\d+ points?$")).all_inner_texts()
    assert any(map(int, scores))
    expect(page.get_by_role("img", name=re.compile(r"^\d+ points?$"))).to_have_text(scores)


def test_a_message_typed_while_the_server_is_down_arrives_after_it(serve, open_page):
    server = serve()
    livia = server.player("Livia")
    page = open_page(f"{server.url}/t/{livia.create()}", player=livia)
    page.get_by_role("textbox", name="Message").fill("Still there?")

    server.kill()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.get_by_role("button", name="Send", exact=True).click()
    server.start()
    expect(page.get_by_role("log")).to_contain_text("Livia: Still there?")
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()


@pytest.mark.long
def test_a_move_made_while_the_database_is_away_waits_for_it_and_says_so(serve, open_page):
    with Postgres() as postgres:
        server = serve(postgres.new_database())
        players = server.player("Livia"), server.player("Marcus")
        code = started_table(*players)
        page = open_page(f"{server.url}/t/{code}", player=in_turn(code, *players)[0], phone=True)
        expect(page).to_have_title(re.compile("Your turn"))
        notice = page.get_by_text("The server cannot reach its database.")

        postgres.crash()
        tap_a_move(page)
        expect(notice).to_be_visible()
        postgres.start()
        expect(notice).to_be_hidden()
        expect(page.locator("[data-last-move]")).to_have_count(1)
