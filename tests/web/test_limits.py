import pytest

from app.tables.refusal import Refusal
from app.web.limits import MOST_SOCKETS, Limits, Rate
from tests.rig.client import refusal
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
