"""Inviting by name, and rematches on the home page."""

from datetime import UTC, datetime, timedelta

from tests.notifications.outbox import send_all
from tests.rig.cli import done
from tests.rig.client import refusal, started_table
from tests.rig.clubs import Club, concede
from tests.rig.databases import sqlite_only
from tests.rig.server import eventually
from tests.rig.services.push_service import PushService


def invitations(player):
    return [
        (each["kind"], each["by"]["name"], each["table"]["code"])
        for each in player.ok("GET", "/me/invitations")
    ]


def invite(host, code, player):
    return host.call("POST", f"/tables/{code}/invitations", {"player": player.id})


def test_club_mates_and_earlier_opponents_can_be_invited_and_nobody_else(server):
    club, julia, stranger = Club(server, 2), server.player("Júlia"), server.player("Gaius")
    livia, titus = club.members
    started_table(livia, julia)
    code = livia.create()
    assert [each["name"] for each in livia.ok("GET", f"/tables/{code}/invitations")] == ["Júlia", "Titus"]
    assert [each["name"] for each in livia.ok("GET", f"/tables/{code}/invitations?text=TIT")] == ["Titus"]
    assert refusal(invite(livia, code, stranger)) == (403, "not_acquainted")
    with titus.connect("/lists/ws") as home:
        home.receive()
        assert invite(livia, code, titus).is_success
        home.next("invitations_changed")
    assert invitations(titus) == [("invited", "Livia", code)]
    titus.do(code, "join")
    assert invitations(titus) == []
    titus.do(code, "leave")
    eventually(lambda: livia.ok("GET", f"/tables/{code}/invitations?text=tit")[0]["has_declined"])
    assert invitations(titus) == []

    invite(livia, code, julia)
    julia.ok("PUT", f"/me/blocks/{livia.id}")
    assert invitations(julia) == []
    assert refusal(invite(livia, code, julia)) == (403, "not_acquainted")


def test_an_invitation_notifies_once_and_stays_dismissed(serve):
    with PushService() as service:
        club = Club(serve(push_hosts=service.host), 2)
        livia, titus = club.members
        phone, codes = service.subscribe(titus), [livia.create(), livia.create()]
        invite(livia, codes[0], titus)
        titus.ok("DELETE", f"/me/invitations/{codes[0]}")
        for code in codes:
            invite(livia, code, titus)
        assert invitations(titus) == [("invited", "Livia", codes[1])]
        heard = {(each["table"], each["body"]) for each in (phone.receive(), phone.receive())}
        assert heard == {(code, "Livia invites you to a game.") for code in codes}


def test_an_invitation_waits_for_a_sleeper_unless_it_is_live_and_is_dropped_once_the_game_has_begun(serve):
    with PushService() as service:
        club = Club(server := serve(push_hosts=service.host), 3)
        livia, titus, julia = club.members
        phone = service.subscribe(titus)
        start, end = (f"{datetime.now(UTC) + timedelta(hours=hours):%H:%M}" for hours in (-1, 2))
        rests = titus.ok("PUT", "/me/sleep", {"hours": {"start": start, "end": end, "zone": "UTC"}})
        slow, begun = (livia.create(pace={"type": "daily", "days": 1}) for _ in range(2))
        for code in (slow, begun, live := livia.create(pace={"type": "live", "minutes": 2})):
            invite(livia, code, titus)
        assert phone.receive()["table"] == live
        assert server.sql("SELECT due_at FROM deliveries WHERE attempts = 0") == [(rests["night"][1],)] * 2
        julia.do(begun, "join")
        livia.do(begun, "start")
        send_all(server)
        assert phone.receive()["table"] == slow
        assert phone.posts.empty()


def test_a_rematch_does_not_invite_whoever_has_blocked_its_host(server):
    livia, titus, julia = players = [server.player(name) for name in ("Livia", "Titus", "Julia")]
    concede(played := started_table(*players), *players)
    livia.ok("PUT", f"/me/blocks/{titus.id}")
    titus.ok("POST", f"/tables/{played}/rematch")
    eventually(lambda: invitations(julia))
    assert invitations(livia) == []


@sqlite_only
def test_a_rematch_at_another_game_shows_at_home_and_starts_once_all_have_joined(server):
    livia, titus, julia = players = [server.player(name) for name in ("Livia", "Titus", "Julia")]
    concede(played := started_table(*players), *players)
    code = titus.ok("POST", f"/tables/{played}/rematch", {"game": "quo-vadis"})["state"]["table"]["code"]
    assert eventually(lambda: invitations(livia)) == [("rematch", "Titus", code)]
    livia.do(code, "join")
    julia.ok("POST", f"/tables/{played}/rematch", {})
    assert {"game": "quo-vadis", "status": "playing"}.items() <= livia.state(code)["table"].items()


@sqlite_only
def test_a_dismissed_rematch_waits_no_longer_and_a_closed_one_is_replaced(server):
    livia, titus = players = [server.player(name) for name in ("Livia", "Titus")]
    concede(played := started_table(*players), *players)
    code = titus.ok("POST", f"/tables/{played}/rematch")["state"]["table"]["code"]
    eventually(lambda: invitations(livia))
    livia.ok("DELETE", f"/me/invitations/{code}")
    assert titus.state(code)["table"]["expected"] == []
    done(server.database_url, "tables", "close", code)
    assert titus.ok("POST", f"/tables/{played}/rematch")["state"]["table"]["status"] == "lobby"
