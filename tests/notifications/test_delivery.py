"""From a move, through the outbox, to a service that takes it or fails to."""

from datetime import UTC, datetime, timedelta

from app.notifications.dispatcher import AT_ONCE
from tests.notifications.outbox import HELD, game_waiting_for, release, send_all
from tests.rig.client import Client, in_turn, refusal, started_table, take_turn
from tests.rig.server import eventually
from tests.rig.services.push_service import PushService
from tests.rig.services.recording import Answer, Inbox


def until_present(connection, players):
    while len(connection.next("presence")["players"]) != players:
        pass


def test_a_guest_hears_once_of_what_they_have_not_seen_through_any_node(serve, service, databases):
    settings = HELD | {"push_hosts": service.host, "public_url": "https://games.example.org:8443/x"}
    database = databases.migrated("postgresql")
    server, other_node = serve(database, **settings), serve(database, **settings)
    players = [server.player(name) for name in ("Livia", "Titus", "Julia")]
    livia = players[0]
    good = service.device(None).subscription
    for mistake, answer in [
        ({"endpoint": f"{server.url}/healthz"}, (403, "push_host")),
        ({"keys": good["keys"] | {"p256dh": "B" + "A" * 86}}, (400, "invalid")),
        ({"keys": good["keys"] | {"auth": "short"}}, (400, "invalid")),
        ({"language": "la"}, (400, "invalid")),
    ]:
        assert refusal(livia.call("POST", "/me/push", good | mistake)) == answer
    assert refusal(server.guest().call("POST", "/me/push", good)) == (401, "unauthenticated")

    code = started_table(*players)
    phones = {player: service.subscribe(player, language="de") for player in players}
    assert other_node.guest().ok("GET", "/push") == livia.ok("GET", "/push")
    first = in_turn(code, *players)[0]
    second, third = (players[(players.index(first) + step) % 3] for step in (1, 2))
    with server.guest().watch(code) as here:
        with Client(other_node, third.token).watch(code) as there:
            until_present(here, 1)
            take_turn(code, first)
            there.reach(first.look(code)["version"])
            there.send({"type": "ping", "looking": True})
            there.next("pong")
        until_present(here, 0)  # So the ping has been passed on too.
    send_all(server)
    company = [seat["name"] for seat in livia.state(code)["table"]["seats"] if seat["player"] != second.id]
    assert phones[second].receive() == {
        "title": f"Cäsars Imperium · {', '.join(company)}",
        "body": "Du bist am Zug.",
        "language": "de",
        "table": code,
        "topic": "game",
        "waiting": 1,
    }
    assert phones[second].claims["sub"] == "https://games.example.org"
    assert all(phone.posts.empty() for phone in phones.values()), "one had moved, and one was looking"

    phones[first].answers, phones[third].answers = [410], [None]
    second.do(code, "propose", question="abandon")
    assert [(table["my_turn"], table["my_vote"]) for table in first.listed("waiting")] == [(False, True)]
    second.ok("DELETE", "/me/push")
    release(server)
    assert {phones[player].hear() for player in (first, third)} == {"Die anderen warten auf deine Stimme."}
    assert phones[first].headers["Topic"] != phones[third].headers["Topic"], (
        "it would tell who plays together"
    )
    eventually(lambda: server.sql("SELECT endpoint FROM push_subscriptions") == [(phones[third].url,)])
    assert phones[second].posts.empty()


def test_a_restart_loses_nothing_that_waits_or_is_being_sent(serve, service, database_url):
    server = serve(database_url, push_hosts=service.host, **HELD)
    livia = server.player("Livia")
    phone = service.subscribe(livia, [None])
    game_waiting_for(livia, server.player("Titus"))
    server.restart(push_delay=0)
    assert phone.hear() == "It is your turn."
    server.process.terminate()
    server.process.wait()
    assert server.sql("SELECT attempts FROM deliveries") == [(1,)], "it has not waited for the service"
    server.start()
    assert phone.hear() == "It is your turn."
    eventually(lambda: not server.sql("SELECT 1 FROM deliveries"))


def test_a_failure_is_tried_again_but_no_redirect_followed_and_no_service_waits_for_another(
    serve, service, monkeypatch
):
    monkeypatch.setenv("ALL_PROXY", f"socks5://{service.host}")
    with PushService() as stuck:
        server = serve(push_hosts=f"{service.host},{stuck.host}", **HELD)
        admin, elsewhere = server.admin(), service.add(Inbox(service.new_url()))

        def awaited(at, answer):
            player = server.player("Livia")
            game_waiting_for(player, admin)
            return at.subscribe(player, [answer])

        waiting = [awaited(stuck, None) for _ in range(AT_ONCE + 1)]
        redirect, later = Answer(307, [("Location", elsewhere.url)]), Answer(429, [("Retry-After", "7200")])
        moved, busy, throttled = (awaited(service, answer) for answer in (redirect, 503, later))
        release(server)
        assert {device.hear() for device in (moved, busy, busy, throttled)} == {"It is your turn."}
        eventually(lambda: sum(device.posts.qsize() for device in waiting) == AT_ONCE)
        assert all(inbox.posts.empty() for inbox in (elsewhere, moved, throttled))
        query = "SELECT not_before - created_at FROM deliveries WHERE address = :url"
        eventually(lambda: server.sql(query, url=throttled.url)[0][0] >= 7_200_000)

        awaited(service, Answer(403, [("X-WNS-Error-Description", "Channel expired")]))
        release(server)
        eventually(lambda: "it answered 403 Channel expired" in str(admin.ok("GET", "/admin/health")))


def test_the_longest_names_fit_and_a_server_without_a_public_name_has_a_subject(serve, service):
    server = serve(push_hosts=service.host, **HELD)
    england = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
    players = [server.player(f"{number}{england * 20}") for number in range(5)]
    phone = service.subscribe(players[-1])
    started_table(*players)
    send_all(server)
    assert phone.receive()["title"].startswith(f"Caesar's Empire · 0{england}")
    assert phone.claims["sub"] == f"http://{service.host}"


def test_what_is_muted_is_not_sent_and_a_sleeper_hears_in_the_morning(serve, service):
    server = serve(push_hosts=service.host, **HELD)
    livia, titus, julia = (server.player(name) for name in ("Livia", "Titus", "Julia"))
    phones = [service.subscribe(player) for player in (livia, julia)]
    livia.ok("PUT", "/me/notifications", {"muted": ["turns", "turns"]})
    assert livia.ok("GET", "/me/notifications") == {"muted": ["turns"]}
    start, end = (f"{datetime.now(UTC) + timedelta(hours=hours):%H:%M}" for hours in (-1, 2))
    _, morning = julia.ok("PUT", "/me/sleep", {"hours": {"start": start, "end": end, "zone": "UTC"}})["night"]
    code = game_waiting_for(livia, titus)
    game_waiting_for(julia, titus)
    release(server)
    assert server.sql("SELECT player_id, due_at FROM deliveries") == [(julia.id, morning)]
    titus.do(code, "resign")
    send_all(server)
    assert [phone.hear() for phone in phones] == ["The game is over. See how it ended.", "It is your turn."]
