from tests.rig.client import refusal
from tests.rig.databases import sqlite_only
from tests.rig.server import eventually

FIREFOX = {"User-Agent": "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0"}


def devices(player):
    return player.ok("GET", "/me/devices")["devices"]


def test_devices_are_listed_and_one_is_signed_out_by_its_owner_only(server):
    livia = server.player("Livia")
    phone = livia.other_device(headers=FIREFOX)
    with phone.connect("/lists/ws") as connection:
        connection.next("lists_changed")
        own, other = devices(livia)
        assert (own["is_this"], own["is_online"], other["is_this"], other["is_online"]) == (
            True,
            False,
            False,
            True,
        )
        assert other["label"] == {"browser": "Firefox Mobile", "system": "Android"}

        server.player("Titus").ok("DELETE", f"/me/devices/{other['id']}")
        assert phone.ok("GET", "/me")["id"] == livia.id
        livia.ok("DELETE", f"/me/devices/{other['id']}")
        assert connection.next("error")["reason"] == "signed_out"
    assert refusal(phone.call("GET", "/me")) == (401, "signed_out")
    assert [device["id"] for device in devices(livia)] == [own["id"]]


def test_a_devices_last_use_outlasts_a_restart(serve, database_url):
    server = serve(database_url)
    livia = server.player("Livia")
    used, _ = livia.other_device(), livia.other_device()
    server.sql("UPDATE tokens SET created_at = 1000")
    used.ok("GET", "/me")
    server.process.terminate()
    eventually(lambda: server.process.poll() is not None)
    server.start()
    assert [device["last_used_at"] > 1000 for device in devices(livia)] == [True, True, False]


@sqlite_only
def test_either_of_two_cookies_of_one_name_signs_in(server):
    livia = server.player("Livia")
    for tokens in ((livia.token, "elsewhere"), ("elsewhere", livia.token)):
        cookies = {"Cookie": "; ".join(f"ludi_token={token}" for token in tokens)}
        assert server.guest().ok("GET", "/me", headers=cookies)["id"] == livia.id


def test_a_device_from_before_they_had_names_gets_one_at_its_next_visit(server):
    livia = server.player("Livia")
    server.sql("UPDATE tokens SET user_agent = '' WHERE player_id = :id", id=livia.id)
    livia.ok("GET", "/me/account", headers=FIREFOX)
    assert devices(livia)[0]["label"]["system"] == "Android"
