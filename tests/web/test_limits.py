import pytest
from fastapi.requests import HTTPConnection

from app.tables.reading import read_json
from app.tables.refusal import Refusal
from app.web.identity import address
from app.web.limits import MOST_SOCKETS, Limits, Rate
from tests.rig.client import command, refusal
from tests.rig.sitting import refused


def test_a_rate_allows_a_burst_and_then_its_pace_to_each_client():
    now = 100.0
    rate = Rate("tables", burst=3, per_second=0.5, clock=lambda: now)
    for _ in range(3):
        rate.spend("livia")
    with pytest.raises(Refusal, match=r"Too many tables\. Try again in 2 s"):
        rate.spend("livia")
    rate.spend("titus")
    now += 2
    rate.spend("livia")
    with refused("rate_limited"):
        rate.spend("livia")


def test_sockets_are_counted_by_address_while_they_are_open():
    limits = Limits(enabled=True)
    held = [limits.socket("home") for _ in range(MOST_SOCKETS)]
    for socket in held:
        socket.__enter__()
    with refused("rate_limited"), limits.socket("home"):
        pass
    held.pop().__exit__(None, None, None)
    with limits.socket("home"), limits.socket("away"):
        pass


def test_a_flood_of_chat_is_refused_and_keeps_nobody_from_playing(serve):
    livia = serve(rate_limits="on").player("Livia")
    code = livia.create()
    first = livia.do(code, "chat", id="first", text="Ave")
    replies = [livia.attempt(code, "chat", text="Ave") for _ in range(60)]
    assert all(reply.is_success for reply in replies[:19])
    slowed = next(reply for reply in replies if not reply.is_success)
    assert refusal(slowed) == (429, "rate_limited")
    assert int(slowed.headers["Retry-After"]) >= 1
    assert livia.do(code, "chat", id="first", text="Ave") == first
    livia.do(code, "add_bot", level="easy")


@pytest.mark.parametrize(
    ("host", "counted"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:0:1:2:3:4:5", "2001:db8:0:1::/64"),
    ],
)
def test_an_ipv6_network_counts_as_one_address(host, counted):
    assert address(HTTPConnection({"type": "http", "client": (host, 1)})) == counted


@pytest.mark.parametrize("as_given", [str, str.encode])
def test_nesting_is_limited_but_brackets_in_text_are_not(as_given):
    assert read_json(as_given('[{"a":' * 16 + '"[[[[]]]]"' + "}]" * 16), "frame")
    for depth in (33, 30_000):
        with pytest.raises(Refusal, match="nested more than 32 levels"):
            read_json(as_given("[" * depth + "]" * depth), "frame")


def test_one_address_is_limited_in_bots_frames_and_guesses(serve):
    server = serve(rate_limits="on", forwarded_allow_ips="127.0.0.1")
    livia = server.player("Livia")
    code = livia.create()

    def first_refused(player, frames, host):
        with player.connect(f"/tables/{code}/ws", headers={"X-Forwarded-For": host}) as connection:
            connection.receive()
            for frame in frames:
                connection.send(frame)
                if (reply := connection.next("ack", "error", "snapshot")).get("code") == "rate_limited":
                    return reply["message"]
        return "Never"

    assert "requests" in first_refused(livia, [{"type": "sync"}] * 20_000, "192.0.2.1")
    asks = [command("add_bot", level="easy") for _ in range(150)]
    first, second = (first_refused(server.player("Otho"), asks, "192.0.2.3") for _ in range(2))
    assert (first, second.partition(".")[0]) == ("Never", "Too many bots")
    away = {"X-Forwarded-For": "192.0.2.2"}
    guesses = (livia.call("GET", "/tables/22222222", headers=away).status_code for _ in range(5000))
    assert next(status for status in guesses if status != 404) == 429
    assert livia.look(code)
