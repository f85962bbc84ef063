"""A request that names its player is carried out for nobody else."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.rig.client import command, refusal


def as_page(cookie_of, showing):
    return {"Cookie": f"ludi_token={cookie_of.token}", "Ludi-Player": showing}


def test_no_route_answers_as_another_player(server):
    livia, marcus = server.player("Livia"), server.player("Marcus")
    code = marcus.create()
    for method, path, body in [
        ("POST", "/players", {"name": "Julia"}),
        ("POST", "/session", {"token": livia.ok("POST", "/me/link")["token"]}),
        ("DELETE", "/me", None),
        ("PATCH", "/me", {"name": "Julia"}),
        ("POST", "/me/link", None),
        ("DELETE", "/session", None),
        ("GET", f"/tables/{code}", None),
        ("POST", f"/tables/{code}/commands", command("leave")),
    ]:
        for shown in livia.id, "none":
            reply = server.guest().call(method, path, body, headers=as_page(marcus, shown))
            assert refusal(reply) == (401, "other_player"), (method, path)
    assert server.guest().ok("GET", "/me", headers=as_page(marcus, marcus.id))["name"] == "Marcus"
    assert marcus.state(code)["you"]["seat"] == 0


def test_a_page_whose_player_was_signed_out_may_still_watch(server):
    livia = server.player("Livia")
    code = livia.create()
    livia.ok("DELETE", "/session")
    seen = server.guest().ok("GET", f"/tables/{code}", headers=as_page(livia, livia.id))
    assert seen["state"]["you"]["seat"] is None


def test_a_socket_names_its_player_in_its_address(server):
    livia, marcus = server.player("Livia"), server.player("Marcus")
    path = f"/tables/{marcus.create()}/ws?player="
    with marcus.connect(path + marcus.id) as own:
        assert own.receive()["state"]["you"]["seat"] == 0
    with marcus.connect(path + livia.id) as other:
        assert other.receive()["reason"] == "other_player"
        with pytest.raises(ConnectionClosed, match="4401"):
            other.receive()
    livia.ok("DELETE", "/session")
    with server.guest().connect(path + livia.id) as signed_out:
        assert signed_out.receive()["reason"] == "signed_out"
    with server.guest().connect(path + "none") as guest:
        assert guest.receive()["type"] == "snapshot"
