import re

from playwright.sync_api import expect

from tests.rig.browser.accessibility import assert_accessible
from tests.rig.browser.pages import button, game_card, give_name
from tests.rig.client import CAESAR, refusal
from tests.rig.server import eventually

SHUT_OUT = (403, "passphrase_needed")


def say(page, passphrase):
    page.get_by_label("Passphrase", exact=True).fill(passphrase)
    button(page, "Continue").click()


def test_a_passphrase_is_asked_for_once_until_it_changes_and_guests_need_none(serve, open_page):
    server = serve(passphrase="Über den Rubikon", rate_limits="on")
    page = open_page(server.url)
    button(game_card(page), "Create a table").click()
    say(page, "über den Rubikon")
    expect(page.get_by_role("alert")).to_contain_text("not the passphrase")
    assert_accessible(page)
    say(page, " U\N{COMBINING DIAERESIS}ber den  Rubikon ")
    give_name(page, "Livia")
    expect(page).to_have_url(re.compile("/t/"))
    code = page.url.rpartition("/")[2]

    guest = server.player("Marcus")
    assert refusal(guest.call("POST", "/tables", {"game": CAESAR})) == SHUT_OUT
    assert refusal(guest.call("POST", "/tables/import", {})) == SHUT_OUT
    assert refusal(guest.call("GET", "/tables", headers={"Ludi-Ticket": b"\xe9"})) == SHUT_OUT
    with guest.connect("/lists/ws") as lists:
        assert lists.receive()["lists"] == ["mine"]
    guest.do(code, "join")
    assert [table["code"] for table in guest.listed("mine")] == [code]

    with page.expect_response("**/tables?show=open*"):
        page.goto(server.url)
    expect(button(page, "Enter the passphrase")).to_have_count(0)
    server.restart(passphrase="Alea")
    button(page, "Enter the passphrase").click()
    say(page, "Alea")
    expect(button(page, "Enter the passphrase")).to_have_count(0)
    ticket = {"Ludi-Ticket": guest.ok("POST", "/ticket", {"passphrase": "Alea"})["ticket"]}
    created = guest.ok("POST", "/tables", {"game": CAESAR, "listed": True}, headers=ticket)
    expect(page.get_by_role("region", name="Open tables")).to_contain_text("Marcus")

    code = created["state"]["table"]["code"]
    guest.do(code, "add_bot", level="easy")
    guest.do(code, "start")
    guest.do(code, "lend_seat", level="easy")
    eventually(lambda: guest.state(code)["result"])
    assert guest.ok("POST", f"/tables/{code}/rematch")["state"]["table"]["status"] == "playing"

    # Nobody has said that a proxy is in front, so a client cannot choose its address.
    guesses = [
        guest.call("POST", "/ticket", {"passphrase": "Iacta"}, headers={"X-Forwarded-For": f"192.0.2.{n}"})
        for n in range(30)
    ]
    assert (refusal(guesses[0]), refusal(guesses[-1])) == ((403, "wrong_passphrase"), (429, "rate_limited"))
    assert guest.call("POST", "/ticket", {"passphrase": "Alea"}).status_code == 429
    assert server.log.count("127.0.0.1 says that it is a proxy") == 1
