import secrets

import pytest

from tests.rig.client import refusal
from tests.rig.databases import sqlite_only
from tests.rig.limited_server import RemoteClient, limited_server

PASSWORD = "véni vidi vici"


def with_password(player, login=None, **more):
    credentials = {"login": login or f"Livia {secrets.token_hex(4)}", "password": PASSWORD}
    player.ok("PUT", "/me/password", credentials | more)
    return credentials


def test_a_password_signs_in_however_its_login_is_typed_and_is_stored_as_argon2(server):
    livia = server.player("Livia")
    login = with_password(livia, f"Jürgen Strauß {livia.id}")["login"]
    typed = {"login": f"  ju\u0308rgen  STRAUSS {livia.id} ", "password": "ve\u0301ni vidi vici"}
    reply = server.guest().call("POST", "/session", typed)
    assert (reply.status_code, reply.json()["id"], reply.json()["name"]) == (201, livia.id, "Livia")
    assert reply.cookies["ludi_token"] == reply.json()["token"]
    assert livia.ok("GET", "/me/account")["login"] == login
    [(stored,)] = server.sql("SELECT hash FROM passwords WHERE player_id = :id", id=livia.id)
    assert stored.startswith("$argon2id$")

    taken = server.player("Titus").call("PUT", "/me/password", typed)
    assert refusal(taken) == (409, "login_taken")
    livia.ok("DELETE", "/me/password")
    assert refusal(server.guest().call("POST", "/session", typed)) == (401, "wrong_password")


def test_a_refusal_does_not_tell_whether_the_login_exists(server):
    login = with_password(server.player("Livia"))["login"]
    tries = [{"login": each, "password": PASSWORD.upper()} for each in (login, "nobody", "no\0body")]
    replies = [server.guest().call("POST", "/session", each) for each in tries]
    assert refusal(replies[0]) == (401, "wrong_password")
    assert len({reply.text for reply in replies}) == 1


@sqlite_only
@pytest.mark.parametrize(
    ("login", "password", "reason"),
    [
        (" \u200b", PASSWORD, "login_empty"),
        ("a\nb", PASSWORD, "login_empty"),
        ("x" * 101, PASSWORD, "login_too_long"),
        ("livia", "short", "password_length"),
        ("livia", "x" * 257, "password_length"),
        ("Drusilla", "drusilla", "password_obvious"),
    ],
)
def test_an_unusable_login_or_password_is_refused_with_the_cause(server, login, password, reason):
    reply = server.player("Livia").call("PUT", "/me/password", {"login": login, "password": password})
    assert refusal(reply) == (400, reason)


def test_other_devices_are_told_of_a_change_or_signed_out_and_told_why(server):
    livia = server.player("Livia")
    phone = livia.other_device()
    with phone.connect("/lists/ws") as connection:
        connection.next("lists_changed")
        with_password(livia)
        connection.next("account_changed")
        assert [change["kind"] for change in phone.ok("GET", "/me/account")["changes"]] == ["password_set"]
        assert livia.ok("GET", "/me/account")["changes"] == []
        phone.ok("DELETE", "/me/changes")
        assert phone.ok("GET", "/me/account")["changes"] == []

        with_password(livia, sign_out_others=True)
        assert connection.next("error")["reason"] == "signed_out"
    assert phone.call("GET", "/me").json()["error"]["params"]["change"] == "password_set"
    assert livia.ok("GET", "/me/account")["link"] is False


@sqlite_only
def test_guesses_are_limited_by_login_and_address_and_the_owner_still_gets_in(database_url, monkeypatch):
    monkeypatch.setattr(
        "app.accounts.credentials.passwords._matches", lambda _, password: password == PASSWORD
    )
    with limited_server(database_url, monkeypatch) as server:
        right = with_password(server.player("Livia"))

        def guesses(number, logins):
            stranger = RemoteClient(server, number)
            replies = [stranger.call("POST", "/session", {"login": each, "password": "x"}) for each in logins]
            return [reply.status_code for reply in replies].count(401)

        for login in (right["login"], "nobody"):
            assert guesses(1, [login, login.upper()] * 7) == 10
            assert guesses(2, [login] * 7) == 3
        assert refusal(RemoteClient(server, 1).call("POST", "/session", right)) == (429, "rate_limited")
        assert RemoteClient(server, 3).call("POST", "/session", right).status_code == 201
        assert guesses(4, map(str, range(35))) == 30
