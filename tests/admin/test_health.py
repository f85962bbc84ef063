import pytest
from fastapi import Request

from app.admin.reachability import findings
from app.settings import Settings

SITE = "https://games.test"


def test_health_names_who_is_online_and_the_size_of_the_database(server):
    admin, livia = server.admin(), server.player("Livia")
    with livia.watch(livia.create()):
        health = admin.ok("GET", "/admin/health")
    assert {"id": livia.id, "name": "Livia"} in health["online"]
    assert admin.id not in [person["id"] for person in health["online"]]
    assert health["database_size"] > 100_000
    assert health["version"] == admin.ok("GET", "/server")["version"]


@pytest.mark.parametrize(
    ("page", "seen_as", "client", "forwarded", "settings", "faults"),
    [
        (SITE, SITE, "192.0.2.1", "192.0.2.1", {"public_url": SITE}, []),
        (
            f"{SITE}/games",
            SITE,
            "2001:db8::1",
            "[2001:db8::1]:4711",
            {"public_url": f"{SITE}:443/games/"},
            [],
        ),
        (SITE, "http://games.test", "172.18.0.1", "192.0.2.1", {"public_url": SITE}, ["untrusted_proxy"]),
        (SITE, "http://games.test", "10.0.0.2", None, {}, ["proxy_hides_addresses", "public_url_missing"]),
        (SITE, SITE, "192.0.2.1", "192.0.2.1", {"public_url": "https://old.test"}, ["public_url_differs"]),
        ("http://localhost:8000", "http://localhost:8000", "127.0.0.1", None, {}, ["only_this_machine"]),
        (
            "http://10.0.0.5",
            "http://10.0.0.5",
            "10.0.0.9",
            None,
            {"FORWARDED_ALLOW_IPS": "*"},
            ["anyone_trusted", "no_https"],
        ),
    ],
)
def test_the_proxy_and_the_public_address_are_judged(page, seen_as, client, forwarded, settings, faults):
    scheme, _, host = seen_as.partition("://")
    headers = [(b"host", host.encode()), *([(b"x-forwarded-for", forwarded.encode())] if forwarded else [])]
    scope = {"type": "http", "scheme": scheme, "path": "/", "query_string": b"", "headers": headers}
    request = Request(scope | {"client": (client, 0)})
    assert [finding.fault for finding in findings(request, f"{page}/", Settings(**settings))] == faults
