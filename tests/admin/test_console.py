import json
import secrets

from app.accounts.tokens import hash_of
from tests.rig.cli import done
from tests.rig.client import gathered_table, refusal, started_table
from tests.rig.databases import sqlite_only


def acts(admin):
    entries = admin.ok("GET", "/admin/log")["entries"]
    own = (entry for entry in reversed(entries) if entry["admin"]["id"] == admin.id)
    return [(entry["act"], entry["player"] and entry["player"]["name"], entry["table"]) for entry in own]


def test_the_link_makes_one_admin_once_and_signs_nobody_in(serve, database_url):
    server = serve(database_url)
    livia, titus = server.player("Livia"), server.player("Titus")
    assert refusal(livia.call("GET", "/admin/health")) == (403, "not_admin")
    expired, link = (
        {"token": done(database_url, "admin", "link").split()[0].partition("/admin#")[2]} for _ in "12"
    )
    server.sql(
        "UPDATE single_use_tokens SET expires_at = 0 WHERE hash = :hash", hash=hash_of(expired["token"])
    )
    assert refusal(server.guest().call("POST", "/session", link)) == (401, "link_revoked")
    assert refusal(livia.call("POST", "/admin/claim", expired)) == (403, "admin_link_void")

    livia.ok("POST", "/admin/claim", link)
    assert refusal(titus.call("POST", "/admin/claim", link)) == (403, "admin_link_void")
    assert [player.ok("GET", "/me/account")["is_admin"] for player in (livia, titus)] == [True, False]
    assert [entry["act"] for entry in livia.ok("GET", "/admin/log")["entries"]] == ["became_admin"]


def test_players_and_tables_are_found_as_people_type_and_show_no_secrets(server):
    admin, mark = server.admin(), secrets.token_hex(4)
    player = server.player(f"Ärger_{mark}")
    code = started_table(player, server.player("Titus"), game="provincia-romana")
    for text in (f" äRGER_{mark}", player.id):
        [found] = admin.ok("GET", "/admin/players", params={"text": text})["players"]
        assert (found["id"], found["tables"]) == (player.id, 1)
    assert admin.ok("GET", "/admin/players", params={"text": f"%{mark}"}) == {"players": [], "total": 0}
    for text in (mark, code.lower(), f"{server.url}/t/{code}"):
        assert [
            table["code"] for table in admin.ok("GET", "/admin/tables", params={"text": text})["tables"]
        ] == [code]
    assert admin.ok("GET", f"/admin/tables?text={mark}&status=lobby")["tables"] == []
    assert admin.state(code) == server.guest().state(code)


def test_a_recovery_link_gives_the_whole_identity_once_and_its_devices_are_told(server):
    admin, livia = server.admin(), server.player("Livia")
    replaced, link = (admin.ok("POST", f"/admin/players/{livia.id}/recovery") for _ in "12")
    assert link["url"] == f"{server.url}/link#{link['token']}"
    assert server.guest().ok("POST", "/link", {"token": link["token"]})["name"] == "Livia"
    assert server.guest().start_session({"token": link["token"]}).id == livia.id
    for used in (replaced, link):
        assert refusal(server.guest().call("POST", "/session", {"token": used["token"]})) == (
            401,
            "link_revoked",
        )
    assert [change["kind"] for change in livia.ok("GET", "/me/account")["changes"]] == ["recovery_issued"]


def test_a_ban_closes_sockets_frees_seats_and_bars_every_way_in_until_it_is_lifted(server):
    admin, livia, brutus = server.admin(), server.player("Livia"), server.player("Brutus")
    lobby, game = gathered_table(brutus, livia), started_table(brutus, livia)
    link = {"token": brutus.ok("POST", "/me/link")["token"]}
    with brutus.watch(game) as connection:
        admin.ok("PUT", f"/admin/players/{brutus.id}/ban")
        assert connection.next("error")["reason"] == "banned"
    assert [seat["name"] for seat in livia.state(lobby)["table"]["seats"]] == ["Livia"]
    table = livia.state(game)["table"]
    assert (table["seats"][0]["bot"], table["host"]) == ("normal", livia.id)
    assert refusal(server.guest().call("POST", "/session", link)) == (403, "banned")
    anew = server.guest().call(
        "POST", "/players", {"name": "New"}, headers={"Cookie": f"ludi_token={brutus.token}"}
    )
    assert refusal(anew) == (403, "banned")

    admin.ok("DELETE", f"/admin/players/{brutus.id}/ban")
    brutus.do(game, "reclaim_seat")
    livia.do(game, "propose", question="abandon")
    assert livia.state(game)["table"]["votes"][0]["undecided"] == [0]


def test_each_act_shows_at_the_table_and_is_logged_without_a_deleted_name(server):
    admin, livia, brutus = server.admin(), server.player("Livia"), server.player("Brutus")
    codes = code, _ = started_table(livia, brutus), livia.create()
    line, *_ = (brutus.do(each, "chat", text=f"Rude {n}") for each in codes for n in range(2))
    livia.do(code, "chat", text="Stop it")
    about = f"/admin/players/{brutus.id}"

    admin.ok("DELETE", f"/admin/tables/{code}/chat/{line}")
    assert [each["text"] for each in admin.ok("GET", f"/admin/tables/{code}/chat")] == ["Stop it", "Rude 1"]
    assert len(admin.ok("GET", f"{about}/chat")) == 3
    admin.ok("DELETE", f"{about}/chat")
    assert "Rude" not in json.dumps([livia.events(each) for each in codes])
    admin.ok("PATCH", about, {"name": "Marcus"})
    assert livia.state(code)["table"]["seats"][1]["name"] == "Marcus"
    assert refusal(admin.call("PATCH", about, {"name": " "})) == (400, "name_empty")
    with livia.watch(code) as connection:
        admin.ok("POST", f"/admin/tables/{code}/close")
        assert [event["type"] for event in connection.next("patch")["events"]] == [
            "table_closed",
            "abandoned",
        ]
        assert connection.state["table"]["closed"]
    admin.ok("DELETE", about)
    assert acts(admin) == [
        ("chat_deleted", "Anonymous", code),
        ("chat_deleted", "Anonymous", None),
        ("renamed", "Anonymous", None),
        ("table_closed", None, code),
        ("deleted", "Anonymous", None),
    ]


@sqlite_only
def test_an_admin_cannot_lock_themselves_out_and_another_can_take_the_role(server):
    admin, livia = server.admin(), server.player("Livia")
    about = f"/admin/players/{admin.id}"
    assert refusal(admin.call("PUT", f"{about}/ban")) == (403, "is_admin")
    assert {refusal(admin.call("DELETE", path)) for path in (about, f"{about}/admin")} == {
        (403, "not_yourself")
    }
    admin.ok("PUT", f"/admin/players/{livia.id}/admin")
    livia.ok("DELETE", f"{about}/admin")
    assert refusal(admin.call("GET", "/admin/log")) == (403, "not_admin")


def test_a_notice_reaches_open_pages_and_outlasts_a_restart(serve, database_url):
    server = serve(database_url)
    admin = server.admin()
    with server.guest().watch(admin.create()) as connection:
        admin.ok("PUT", "/admin/notice", {"text": " Back at <b>nine</b> "})
        notice = connection.next("notice_changed")["notice"]
    assert notice["text"] == "Back at <b>nine</b>"
    server.restart()
    with server.guest().watch(admin.create()) as connection:
        assert connection.next("notice_changed")["notice"] == notice
    assert server.guest().ok("GET", "/server")["notice"] == notice
    admin.ok("DELETE", "/admin/notice")
    assert server.guest().ok("GET", "/server")["notice"] is None


async def test_the_log_pages_back_to_its_first_entry(parts):
    for number in range(60):
        async with parts.admin_log.recording("0" * 24, "table_closed", table=str(number)):
            pass
    first = await parts.admin_log.page(None)
    second = await parts.admin_log.page(first.next)
    assert [int(entry.table) for entry in first.entries + second.entries] == list(range(59, -1, -1))
    assert second.next is None


def test_a_player_with_only_a_personal_link_has_no_device_that_was_seen(server):
    admin, livia = server.admin(), server.player("Livia")
    livia.ok("POST", "/me/link")
    assert admin.ok("GET", f"/admin/players/{livia.id}")["seen_at"]
    livia.ok("DELETE", "/session")
    assert admin.ok("GET", f"/admin/players/{livia.id}")["seen_at"] is None
