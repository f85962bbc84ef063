from tests.rig.authenticator import Authenticator
from tests.rig.client import refusal
from tests.rig.databases import sqlite_only


def with_passkey(player):
    device = Authenticator(player.server.url)
    player.ok("POST", "/me/passkeys", {"passkey": device.create(player.ok("POST", "/me/passkeys/options"))})
    return device


def answer_of(device, server):
    return {"passkey": device.get(server.guest().ok("POST", "/session/options"))}


def test_a_passkey_signs_in_once_for_each_challenge_until_it_is_removed(server):
    livia, guest = server.player("Livia"), server.guest()
    device = with_passkey(livia)
    answer = answer_of(device, server)
    assert guest.ok("POST", "/session", answer)["id"] == livia.id
    assert refusal(guest.call("POST", "/session", answer)) == (400, "passkey_not_verified")

    [passkey] = livia.ok("GET", "/me/account")["passkeys"]
    assert passkey["last_used_at"] >= passkey["created_at"]
    assert server.player("Titus").call("DELETE", f"/me/passkeys/{passkey['id']}").status_code == 404
    livia.ok("DELETE", f"/me/passkeys/{passkey['id']}")
    assert refusal(guest.call("POST", "/session", answer_of(device, server))) == (401, "passkey_unknown")


@sqlite_only
def test_an_answer_is_refused_if_it_is_for_another_page_challenge_or_key(server):
    livia, titus, guest = server.player("Livia"), server.player("Titus"), server.guest()
    device, not_verified = with_passkey(livia), (400, "passkey_not_verified")
    forged = answer_of(device, server)
    forged["passkey"]["response"]["signature"] = answer_of(device, server)["passkey"]["response"]["signature"]
    invented = {"passkey": device.get({"challenge": "AAAA", "rpId": "127.0.0.1"})}
    device.origin = "https://elsewhere.test"
    for answer in (forged, invented, answer_of(device, server), {"passkey": {"id": 1}}):
        assert refusal(guest.call("POST", "/session", answer)) == not_verified

    for_livia = {"passkey": Authenticator(server.url).create(livia.ok("POST", "/me/passkeys/options"))}
    assert refusal(titus.call("POST", "/me/passkeys", for_livia)) == not_verified


def test_deleting_an_identity_leaves_none_of_its_credentials_or_blocks(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    livia.other_device()
    with_passkey(livia)
    livia.ok("PUT", "/me/password", {"login": livia.id, "password": "veni vidi vici"})
    livia.ok("PUT", f"/me/blocks/{titus.id}")
    titus.ok("PUT", f"/me/blocks/{livia.id}")
    server.admin().ok("POST", f"/admin/players/{livia.id}/recovery")

    def tables_with_her():
        names = ("tokens", "single_use_tokens", "passwords", "passkeys", "credential_changes", "blocks")
        return [name for name in names if livia.id in str(server.sql(f"SELECT * FROM {name}"))]

    assert len(tables_with_her()) == 6
    livia.ok("DELETE", "/me")
    assert tables_with_her() == []
