import re
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.rig.client import in_turn, started_table
from tests.rig.postgres import Postgres
from tests.rig.server import eventually
from tests.rig.wire import Wire

AN_HOUR = 3600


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
    """A table's code, the player to move, and the other one."""
    players = site.player("Livia"), site.player("Marcus")
    code = started_table(*players)
    return code, *in_turn(code, *players)


@pytest.fixture
def sit_down(site, open_page):
    def sit_down_(code, player):
        page = open_page(f"{site.url}/healthz", player=player)
        wire = Wire(page)
        page.goto(f"{site.url}/t/{code}")
        expect(page.get_by_role("log")).to_contain_text("The game begins.")
        return page, wire

    return sit_down_


def tap_a_move(page):
    page.locator("[data-reachable]").first.click()
    page.locator("[data-confirm]").click()
    expect(page.get_by_text("Sending your move…")).to_be_visible()


def test_the_heartbeat_makes_up_for_the_lost_patch_that_hands_over_the_turn(game, sit_down):
    code, mover, waiter = game
    page, wire = sit_down(code, waiter)
    expect(page).not_to_have_title(re.compile("Your turn"))

    wire.lose_incoming = {"patch"}
    mover.do(code, "act", **mover.first_move(code))
    expect(page).to_have_title(re.compile("Your turn"))
    expect(page.get_by_role("log")).to_contain_text("While you were away")


def test_a_move_whose_answer_was_lost_is_sent_again_and_made_once(game, sit_down):
    code, mover, _ = game
    before = mover.look(code)["version"]
    page, wire = sit_down(code, mover)

    wire.lose_incoming = {"patch", "ack", "pong"}
    tap_a_move(page)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    wire.lose_incoming = ()
    expect(page.get_by_text("Sending your move…")).to_be_hidden()

    assert len(wire.acts) > 1
    assert all(act == wire.acts[0] for act in wire.acts)
    assert mover.look(code)["version"] == before + 1


def test_a_phone_that_slept_catches_up_and_applies_no_old_tap(game, sit_down):
    code, mover, other = game
    page, wire = sit_down(code, mover)
    wire.lose_outgoing, wire.lose_incoming = {"act"}, {"patch", "pong", "snapshot"}
    tap_a_move(page)

    for number in range(1, 11):
        version = other.do(code, "chat", text=f"Wake up {number}")
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.clock.set_system_time(time.time() + AN_HOUR)
    wire.lose_outgoing = wire.lose_incoming = ()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(page.get_by_text("That did not get through in time.")).to_be_visible()
    expect(page.get_by_role("log").get_by_text("Wake up")).to_have_count(10)
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    assert mover.look(code)["version"] == version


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
    page.get_by_role("button", name="Send").click()
    server.start()
    expect(page.get_by_role("log")).to_contain_text("Livia: Still there?")
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()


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
