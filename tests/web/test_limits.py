import pytest
from fastapi.requests import HTTPConnection

from app.tables.reading import read_json
from app.tables.refusal import Refusal
from app.web.addresses import address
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


def test_one_address_is_limited_in_bots_frames_and_guesses(serve, monkeypatch):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "127.0.0.1")
    server = serve(rate_limits="on")
    livia = server.player("Livia")
    code = livia.create()

    def first_refusal(connection, frames):
        for frame in frames:
            connection.send(frame)
        replies = (connection.next("error", "snapshot") for _ in frames)
        return next((reply["message"] for reply in replies if reply.get("code") == "rate_limited"), None)

    def exhaust(path, headers):
        assert 429 in (livia.call("GET", path, headers=headers).status_code for _ in range(2000))

    watching, guessing, seating = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in range(3))
    with livia.connect(f"/tables/{code}/ws", headers=watching) as connection:
        exhaust(f"/tables/{code}/replay", watching)
        assert "Too many requests" in first_refusal(connection, [{"type": "sync"}] * 200)
    exhaust("/find?text=2", guessing)

    refusals = []
    for _ in range(2):
        with server.player("Otho").connect(f"/tables/{code}/ws", headers=seating) as connection:
            connection.receive()
            refusals.append(first_refusal(connection, [command("add_bot", level="easy") for _ in range(120)]))
    assert refusals[0] is None
    assert "Too many bots" in refusals[1]
    assert livia.look(code)
