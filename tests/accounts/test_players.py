import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.rig.client import Client, refusal, started_table
from tests.rig.databases import sqlite_only


def cookie(player):
    return {"Cookie": f"ludi_token={player.token}"}


def use_link(server, link):
    return server.guest().call("POST", "/session", {"token": link["token"]})


def test_a_name_makes_a_player_known_by_token_and_by_cookie(server):
    reply = server.guest().call("POST", "/players", {"name": " Zoë \U0001f3db "})
    player = reply.json()
    me = {"id": player["id"], "name": "Zoë \U0001f3db"}
    assert reply.status_code == 201
    assert {f"ludi_token={player['token']}", "HttpOnly", "SameSite=lax"} <= set(
        reply.headers["set-cookie"].split("; ")
    )
    assert "Secure" not in reply.headers["set-cookie"]
    assert Client(server, player["token"]).ok("GET", "/me") == me
    assert server.guest().ok("GET", "/me", headers={"Cookie": f"ludi_token={player['token']}"}) == me


@sqlite_only
def test_the_cookie_is_secure_behind_tls(server):
    page = {"Origin": server.url.replace("http:", "https:")}
    reply = server.guest().call("POST", "/players", {"name": "Livia"}, headers=page)
    assert "Secure" in reply.headers["set-cookie"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b'{"name": "a\\u0000b"}', (400, "name_control")),
        (b'{"name": "\\ud800"}', (400, "invalid")),
        (b'{"name": "\xff"}', (400, "invalid")),
        (b'{"name": 7}', (400, "invalid")),
        (b'{"name": "Livia", "admin": true}', (400, "invalid")),
        (b"name=Livia", (400, "invalid")),
        (b"", (400, "invalid")),
        (b"[" * 30_000, (400, "invalid")),
        (b" " * 100_000, (413, "too_large")),
    ],
    ids=lambda value: str(value)[:30],
)
@sqlite_only
def test_a_bad_body_is_refused(server, body, expected):
    assert refusal(server.guest().call("POST", "/players", content=body)) == expected


def test_nobody_is_known_without_a_token_in_force(server):
    assert refusal(server.guest().call("GET", "/me")) == (401, "unauthenticated")
    assert refusal(Client(server, "forged").call("GET", "/tables")) == (401, "signed_out")


@sqlite_only
def test_two_servers_on_one_host_leave_each_others_sign_in_alone(server, serve):
    with httpx.Client(trust_env=False) as browser:
        first, second = f"{server.url}/api/v1", f"{serve().url}/api/v1"
        browser.post(f"{first}/players", json={"name": "Replaced"})
        browser.post(f"{first}/players", json={"name": "Livia"})
        assert refusal(browser.get(f"{second}/me")) == (401, "signed_out")
        assert browser.get(f"{second}/tables").is_success
        browser.post(f"{second}/players", json={"name": "Titus"})
        assert [browser.get(f"{api}/me").json()["name"] for api in (first, second)] == ["Livia", "Titus"]
        browser.delete(f"{first}/session")
        assert [browser.get(f"{api}/me").status_code for api in (first, second)] == [401, 200]
        browser.delete(f"{second}/session")
        assert not browser.cookies


@sqlite_only
def test_a_proxys_own_password_does_not_hide_the_cookie(server):
    livia = server.player("Livia")
    headers = cookie(livia) | {"Authorization": "Basic bGl2aWE6YXZl"}
    assert server.guest().ok("GET", "/me", headers=headers)["id"] == livia.id


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
@sqlite_only
def test_another_sites_page_can_neither_use_the_cookie_nor_set_it(server, origin):
    livia, page = server.player("Livia"), server.guest()
    code = livia.create()
    headers = cookie(livia) | {"Origin": origin}
    assert refusal(page.call("PATCH", "/me", {"name": "X"}, headers=headers)) == (403, "foreign_origin")
    assert refusal(page.call("POST", "/players", {"name": "X"}, headers={"Origin": origin})) == (
        403,
        "foreign_origin",
    )
    with page.connect(f"/tables/{code}/ws", headers=headers) as connection:
        assert connection.receive()["reason"] == "foreign_origin"
    assert livia.ok("GET", "/me", headers={"Origin": origin})["name"] == "Livia"


def test_the_servers_own_pages_may_use_the_cookie_at_either_address(serve):
    server = serve(public_url="https://ludi.test:8443/games/")
    livia = server.player("Livia")
    for origin in (server.url, "https://ludi.test:8443"):
        assert server.guest().ok("GET", "/me", headers=cookie(livia) | {"Origin": origin})["id"] == livia.id
    assert livia.ok("POST", "/me/link")["url"].startswith("https://ludi.test:8443/games/link#")


def test_a_new_name_reaches_tables_and_their_logs(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    code = started_table(livia, titus)
    newer = livia.create()
    with titus.watch(code) as connection:
        livia.ok("PATCH", "/me", {"name": "Augusta"})
        assert connection.next("patch")["events"][0]["type"] == "renamed"
        assert connection.state["table"]["seats"][0]["name"] == "Augusta"
    assert titus.events(code)[0]["name"] == "Augusta"
    assert [table["code"] for table in livia.listed("mine")] == [newer, code]


def test_a_neighbours_name_cannot_be_taken(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    started_table(livia, titus)
    assert refusal(livia.call("PATCH", "/me", {"name": "t i t u s"})) == (409, "name_taken")
    assert livia.ok("PATCH", "/me", {"name": "LIVIA"})["name"] == "LIVIA"


def test_a_personal_link_signs_the_same_player_in_until_it_is_revoked(server):
    livia = server.player("Livia")
    replaced, link = livia.ok("POST", "/me/link"), livia.ok("POST", "/me/link")
    assert link["url"] == f"{server.url}/link#{link['token']}"
    assert refusal(use_link(server, replaced)) == (401, "link_revoked")
    assert server.guest().ok("POST", "/link", {"token": link["token"]})["name"] == "Livia"

    phone = Client(server, use_link(server, link).json()["token"])
    devices = livia.ok("GET", "/me/devices")
    assert (devices["link"], devices["others"]) == (True, 1)
    livia.ok("DELETE", "/me/link")
    assert refusal(use_link(server, link)) == (401, "link_revoked")
    assert phone.ok("GET", "/me")["id"] == livia.id


def test_a_links_token_and_a_devices_do_not_stand_in_for_each_other(server):
    livia = server.player("Livia")
    assert Client(server, livia.ok("POST", "/me/link")["token"]).call("GET", "/me").status_code == 401
    assert use_link(server, {"token": livia.token}).status_code == 401


def test_signing_out_other_devices_closes_their_sockets(server):
    livia = server.player("Livia")
    phone = Client(server, use_link(server, livia.ok("POST", "/me/link")).json()["token"])
    with phone.connect("/lists/ws") as home, phone.watch(livia.create()) as table:
        home.receive()
        livia.ok("DELETE", "/me/devices")
        for connection in (home, table):
            assert connection.next("error")["reason"] == "signed_out"
            with pytest.raises(ConnectionClosed, match="4401"):
                connection.receive()
    assert phone.call("GET", "/me").status_code == 401

    livia.ok("DELETE", "/session")
    assert livia.call("GET", "/me").status_code == 401


def test_signing_out_other_devices_revokes_a_link_that_one_of_them_made(server):
    livia = server.player("Livia")
    lost = Client(server, use_link(server, livia.ok("POST", "/me/link")).json()["token"])
    link = lost.ok("POST", "/me/link")
    livia.ok("DELETE", "/me/devices")
    assert refusal(use_link(server, link)) == (401, "link_revoked")


def test_a_new_name_ends_the_sign_in_that_it_replaces_in_a_browser(server):
    titus = server.player("Titus")
    server.guest().ok("POST", "/players", {"name": "Otho"}, headers=cookie(titus))
    assert refusal(titus.call("GET", "/me")) == (401, "signed_out")


def test_a_link_ends_the_sign_in_that_it_replaces_in_a_browser(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    link = livia.ok("POST", "/me/link")
    server.guest().ok("POST", "/session", {"token": link["token"]}, headers=cookie(titus))
    assert [player.call("GET", "/me").status_code for player in (livia, titus)] == [200, 401]


@sqlite_only
def test_the_session_says_who_is_calling_or_why_nobody_is_without_refusing_a_guest(server):
    livia, guest = server.player("Livia"), server.guest()
    reply = guest.call("GET", "/session", headers=cookie(livia))
    assert reply.json() == {"player": {"id": livia.id, "name": "Livia"}, "problem": None}
    assert livia.token in reply.headers["set-cookie"]
    livia.ok("DELETE", "/session")
    for headers, reason in ({}, "unauthenticated"), (cookie(livia), "signed_out"):
        session = guest.ok("GET", "/session", headers=headers)
        assert (session["player"], session["problem"]["reason"]) == (None, reason)
