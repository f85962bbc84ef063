from types import SimpleNamespace

from app.http.connection import Connections


def test_hundreds_of_sockets_within_seconds_are_a_rush_until_they_stop_coming(monkeypatch):
    connections, clock = Connections(), SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("app.http.connection.time", clock)
    for _ in range(300):
        assert not connections.is_rush
        with connections.open(None):
            pass
    assert connections.is_rush
    clock.monotonic = lambda: 10
    assert not connections.is_rush
