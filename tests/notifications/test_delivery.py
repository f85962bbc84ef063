"""From a move to a message that a browser can read."""

import asyncio

import pytest
from app.notifications.encryption import Encryption, new_key
from app.notifications.sender import AT_ONCE, Sender
from app.notifications.subscriptions import Subscription

from app.cluster.peers import Peers
from app.notifications.failures import PushFailures
from app.notifications.wording import Message
from tests.rig.client import Client, in_turn, refusal, started_table, take_turn
from tests.rig.server import eventually, soon
from tests.rig.services.push_service import PushService


@pytest.fixture
def service():
    with PushService() as running:
        yield running


def until_present(connection, players):
    while len(connection.next("presence")["players"]) != players:
        pass


def test_a_guest_hears_once_of_what_they_have_not_seen_through_any_node(serve, service, databases):
    settings = {
        "push_hosts": service.host,
        "push_delay": 600,
        "public_url": "https://games.example.org:8443/x",
    }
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
    server.let_pass(code, seconds=600)
    company = [seat["name"] for seat in livia.state(code)["table"]["seats"] if seat["player"] != second.id]
    assert phones[second].receive() == {
        "title": f"Cäsars Imperium · {', '.join(company)}",
        "body": "Du bist am Zug.",
        "language": "de",
        "table": code,
        "topic": "game",
    }
    assert phones[second].claims["sub"] == "https://games.example.org"

    # The first message to the other two is this one: one had moved, and one was looking.
    phones[first].answers, phones[third].answers = [410], [None]
    second.do(code, "propose", question="abandon")
    assert [(table["my_turn"], table["my_vote"]) for table in first.listed("waiting")] == [(False, True)]
    second.ok("DELETE", "/me/push")
    server.let_pass(code, seconds=600)
    assert {phones[player].hear() for player in (first, third)} == {"Die anderen warten auf deine Stimme."}
    left = [(phones[third].subscription["endpoint"],)]
    eventually(lambda: server.sql("SELECT endpoint FROM push_subscriptions") == left)
    assert phones[second].posts.empty()

    take_turn(code, second)  # The stuck service holds up neither a move nor the shutdown.
    server.process.terminate()
    server.process.wait(timeout=20)  # Waiting for the service would take 51 s.


async def test_a_socks_proxy_in_the_environment_stops_nothing(service, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", f"socks5://{service.host}")
    sender = Sender(Encryption(new_key()), [service.host], PushFailures(Peers(None)))
    device = service.device(sender.encryption.public_key)
    endpoint, keys = device.subscription.values()
    subscription = Subscription(endpoint, **keys, language="en", site="localhost")
    sender.send(Message("Quo Vadis?", "Ave", "en", "K7QM2XHD", "game"), subscription)
    assert await asyncio.to_thread(device.hear) == "Ave"
    await sender.close()


async def test_a_failure_is_tried_again_but_no_redirect_followed_and_no_service_waits_for_another(service):
    def send(device):
        endpoint, keys = device.subscription.values()
        subscription = Subscription(endpoint, **keys, language="en", site="localhost")
        sender.send(Message("Quo Vadis?", "Ave", "en", "K7QM2XHD", "game"), subscription)
        return device

    with PushService() as stuck, PushService() as untrusted:
        failures = PushFailures(Peers(None))
        sender = Sender(Encryption(new_key()), [service.host, stuck.host], failures)
        key = sender.encryption.public_key
        waiting = [send(stuck.device(key, [None])) for _ in range(AT_ONCE + 3)]
        elsewhere, stranger = service.device(key), send(untrusted.device(key))
        moved, unknown, busy = (send(service.device(key, [status])) for status in (307, 404, 503))
        for device in (*waiting[:AT_ONCE], moved, unknown, busy, busy):
            assert await asyncio.to_thread(device.hear) == "Ave"
        assert all(device.posts.empty() for device in (*waiting, elsewhere, stranger, moved, unknown))
        assert sender.expired == {unknown.subscription["endpoint"]}
        assert busy.headers["Topic"] != moved.headers["Topic"], "the service cannot tell who plays together"

        await soon(lambda: not failures.everywhere())
        refusing = send(service.device(key, [403]))
        [failure] = await soon(failures.everywhere)
        assert (failure.service, failure.attempts, "403" in failure.cause) == (service.host, 1, True)
        send(refusing)
        await soon(lambda: not failures.everywhere())
        await sender.close()
