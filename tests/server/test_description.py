"""What the server says about itself: its games, its OpenAPI schema and its pages."""

import re
from pathlib import Path

import pytest

from tests.rig.client import CAESAR, refusal
from tests.rig.databases import sqlite_only

API_PAGE = Path(__file__).parents[2] / "docs" / "api.md"


@sqlite_only
def test_games_come_with_options_that_all_have_defaults(server):
    games = {game["id"]: game for game in server.guest().ok("GET", "/games")}
    assert (games[CAESAR]["min_seats"], games[CAESAR]["max_seats"]) == (2, 5)
    for game in games.values():
        defaults = {name: option["default"] for name, option in game["options"]["properties"].items()}
        livia = server.player("Livia")
        assert livia.state(livia.create(game["id"]))["table"]["options"] == defaults


@sqlite_only
def test_openapi_describes_the_routes_of_the_manual_and_every_body(server):
    reply = server.http.get("/openapi.json")
    schema = reply.json()
    described = {
        f"{method.upper()} {path.removeprefix('/api/v1')}"
        for path, item in schema["paths"].items()
        for method in item
    }
    assert described == set(re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /[\w/{}.]+)", API_PAGE.read_text()))
    assert set(re.findall(r'"#/components/schemas/(\w+)"', reply.text)) <= set(
        schema["components"]["schemas"]
    )
    command = schema["paths"]["/api/v1/tables/{code}/commands"]["post"]["requestBody"]
    assert "act" in command["content"]["application/json"]["schema"]["discriminator"]["mapping"]


@sqlite_only
def test_a_wrong_route_or_method_is_refused_in_the_usual_shape(server):
    assert refusal(server.guest().call("GET", "/nothing")) == (404, "not_found")
    assert refusal(server.guest().call("PUT", "/games")) == (405, "invalid")
    assert refusal(server.guest().call("GET", "/lists/ws")) == (426, "invalid")
    assert server.http.head("/readyz").status_code == 200
    assert refusal(server.http.get("/assets/nothing.js")) == (404, "not_found")


@pytest.mark.parametrize(
    ("path", "status", "base"), [("/", 200, "./"), ("/t/K7QM2XHD", 200, "../"), ("/a/b/c", 404, "../../")]
)
@sqlite_only
def test_each_page_finds_the_root_from_where_it_is(server, path, status, base):
    reply = server.http.get(path, headers={"Accept": "text/html"})
    assert reply.status_code == status
    assert f'<base href="{base}"' in reply.text
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'self'")
