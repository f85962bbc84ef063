"""Every route against every role. A new route fails here until it has its row."""

from functools import cached_property

import pytest

from tests.rig.client import command, started_table
from tests.rig.clubs import in_minutes
from tests.rig.databases import sqlite_only
from tests.rig.server import eventually

ROLES = ("guest", "banned", "other", "player", "admin")
"""`player` hosts the table and is to move, and the admin's routes are about them. Nobody else sits there.

`player` is also the organiser of the club, and `other` is its only other member.
"""

# A 400 or 404 is past the check of the caller: the request names something that does not exist.
STATUSES = """
                                                      guest banned other player admin
POST   /players                                        201   201   201   201   201
POST   /ticket                                         201   201   201   201   201
POST   /link                                           200   200   200   200   200
POST   /session                                        201   201   201   201   201
POST   /session/options                                200   200   200   200   200
POST   /session/email                                  403   403   403   403   403
POST   /unsubscribe/{token}                            404   404   404   404   404
GET    /server                                         200   200   200   200   200
GET    /games                                          200   200   200   200   200
GET    /push                                           200   200   200   200   200
GET    /find                                           200   200   200   200   200
GET    /session                                        200   403   200   200   200
DELETE /session                                        401   403   204   204   204
GET    /me                                             401   403   200   200   200
PATCH  /me                                             401   403   200   200   200
DELETE /me                                             401   204   204   204   204
GET    /me/account                                     401   403   200   200   200
GET    /me/history                                     401   403   200   200   200
PUT    /me/blocks/{player}                             401   403   204   400   204
DELETE /me/blocks/{player}                             401   403   204   204   204
POST   /me/link                                        401   403   201   201   201
DELETE /me/link                                        401   403   204   204   204
PUT    /me/password                                    401   403   204   204   204
DELETE /me/password                                    401   403   204   204   204
POST   /me/passkeys/options                            401   403   200   200   200
POST   /me/passkeys                                    401   403   400   400   400
DELETE /me/passkeys/{passkey}                          401   403   404   404   404
DELETE /me/changes                                     401   403   204   204   204
GET    /me/devices                                     401   403   200   200   200
DELETE /me/devices                                     401   403   204   204   204
DELETE /me/devices/{device}                            401   403   204   204   204
POST   /me/push                                        401   403   400   400   400
DELETE /me/push                                        401   403   204   204   204
GET    /me/notifications                               401   403   200   200   200
PUT    /me/notifications                               401   403   204   204   204
PUT    /me/email                                       401   403   403   403   403
POST   /me/email/code                                  401   403   403   403   403
PATCH  /me/email                                       401   403   204   204   204
DELETE /me/email                                       401   403   204   204   204
GET    /me/webhook                                     401   403   200   200   200
PUT    /me/webhook                                     401   403   400   400   400
POST   /me/webhook/test                                401   403   404   404   404
DELETE /me/webhook                                     401   403   204   204   204
GET    /me/rests                                       401   403   200   200   200
PUT    /me/sleep                                       401   403   200   200   200
PUT    /me/holiday                                     401   403   200   200   200
GET    /me/waiting                                     401   403   200   200   200
POST   /tables                                         401   403   201   201   201
GET    /tables                                         200   403   200   200   200
POST   /tables/import                                  401   403   400   400   400
GET    /tables/{code}                                  200   403   200   200   200
GET    /tables/{code}/replay                           200   403   200   200   200
GET    /tables/{code}/waiting                          200   403   200   200   200
GET    /tables/{code}/events                           200   403   200   200   200
POST   /tables/{code}/commands                         401   403   403   200   403
POST   /tables/{code}/preview                          401   403   403   200   403
GET    /tables/{code}/plan                             401   403   403   200   403
GET    /tables/{code}/notes                            401   403   403   200   403
PUT    /tables/{code}/notes                            401   403   403   204   403
POST   /tables/{code}/hint                             401   403   403   403   403
POST   /tables/{code}/rematch                          401   403   403   403   403
GET    /tables/{code}/call                             401   403   403   200   403
PUT    /tables/{code}/call                             401   403   403   204   403
GET    /tables/{code}/export                           403   403   403   403   403
POST   /tables/{code}/review                           403   403   403   403   403
GET    /tables/{code}/review                           403   403   403   403   403
GET    /tables/{code}/retries/{version}                404   404   404   404   404
POST   /tables/{code}/retries/{version}/preview        404   404   404   404   404
POST   /tables/{code}/retries/{version}/verdict        404   404   404   404   404
POST   /tables/{code}/practice                         401   403   403   403   403
GET    /puzzles/{game}                                 400   400   400   400   400
POST   /puzzles/{game}/{day}/preview                   400   400   400   400   400
POST   /puzzles/{game}/{day}/verdict                   400   400   400   400   400
GET    /me/levels                                      401   403   200   200   200
PUT    /me/colour                                      401   403   204   204   204
GET    /me/invitations                                 401   403   200   200   200
DELETE /me/invitations/{code}                          401   403   204   204   204
GET    /tables/{code}/invitations                      401   403   403   200   403
POST   /tables/{code}/invitations                      401   403   403   403   403
POST   /clubs                                          401   403   201   201   201
GET    /clubs                                          401   403   200   200   200
POST   /clubs/invitation                               404   404   404   404   404
POST   /clubs/join                                     401   403   404   404   404
GET    /clubs/{id}                                     401   403   200   200   404
PATCH  /clubs/{id}                                     401   403   403   204   404
POST   /clubs/{id}/invite                              401   403   403   201   404
GET    /clubs/{id}/webhook                             401   403   403   200   404
PUT    /clubs/{id}/webhook                             401   403   403   400   404
POST   /clubs/{id}/webhook/test                        401   403   403   404   404
DELETE /clubs/{id}/webhook                             401   403   403   204   404
GET    /clubs/{id}/tables                              401   403   200   200   404
GET    /clubs/{id}/chat                                401   403   200   200   404
POST   /clubs/{id}/chat                                401   403   204   204   404
DELETE /clubs/{id}/chat/{line}                         401   403   403   204   404
PUT    /clubs/{id}/wish                                401   403   200   200   404
DELETE /clubs/{id}/wish                                401   403   204   204   404
POST   /clubs/{id}/nights                              401   403   403   201   404
PUT    /clubs/{id}/nights/{night}                      401   403   403   204   404
PUT    /clubs/{id}/nights/{night}/answer               401   403   204   204   404
GET    /clubs/{id}/nights/{night}/calendar.ics         401   403   200   200   404
POST   /clubs/{id}/nights/{night}/tables               401   403   403   400   404
DELETE /clubs/{id}/nights/{night}                      401   403   403   204   404
GET    /clubs/{id}/ratings                             401   403   200   200   404
POST   /clubs/{id}/ratings                             401   403   403   204   404
GET    /clubs/{id}/results                             401   403   200   200   404
GET    /clubs/{id}/results.csv                         401   403   200   200   404
GET    /clubs/{id}/results/{code}                      401   403   404   404   404
PATCH  /clubs/{id}/results/{code}                      401   403   403   404   404
POST   /clubs/{id}/seasons                             401   403   403   201   404
GET    /clubs/{id}/seasons/{season}                    401   403   200   200   404
PUT    /clubs/{id}/seasons/{season}/players/{player}   401   403   403   204   404
POST   /clubs/{id}/seasons/{season}/rounds             401   403   403   400   404
DELETE /clubs/{id}/seasons/{season}/players/{player}   401   403   403   204   404
POST   /clubs/{id}/seasons/{season}/end                401   403   403   204   404
GET    /clubs/{id}/members/{player}                    401   403   200   200   404
PATCH  /clubs/{id}/members/{player}                    401   403   403   204   404
DELETE /clubs/{id}/members/{player}                    401   403   403   204   404
POST   /admin/claim                                    401   403   403   403   403
GET    /admin/health                                   401   403   403   403   200
PUT    /admin/backups/schedule                         401   403   403   403   200
POST   /admin/backups                                  401   403   403   403   200
PUT    /admin/notice                                   401   403   403   403   204
DELETE /admin/notice                                   401   403   403   403   204
GET    /admin/log                                      401   403   403   403   200
GET    /admin/players                                  401   403   403   403   200
GET    /admin/players/{player}                         401   403   403   403   200
PATCH  /admin/players/{player}                         401   403   403   403   204
DELETE /admin/players/{player}                         401   403   403   403   204
POST   /admin/players/{player}/recovery                401   403   403   403   201
PUT    /admin/players/{player}/ban                     401   403   403   403   204
DELETE /admin/players/{player}/ban                     401   403   403   403   204
PUT    /admin/players/{player}/admin                   401   403   403   403   204
DELETE /admin/players/{player}/admin                   401   403   403   403   204
GET    /admin/players/{player}/chat                    401   403   403   403   200
DELETE /admin/players/{player}/chat                    401   403   403   403   204
GET    /admin/tables                                   401   403   403   403   200
POST   /admin/tables/{code}/close                      401   403   403   403   204
GET    /admin/tables/{code}/chat                       401   403   403   403   200
DELETE /admin/tables/{code}/chat/{line}                401   403   403   403   204
"""
ROWS = {
    (method, path): list(map(int, statuses))
    for method, path, *statuses in map(str.split, STATUSES.splitlines()[2:])
}
SEASON = {"name": "Ver", "games": [{"game": "quo-vadis"}]}


class People:
    def __init__(self, server):
        self.guest, self.admin = server.guest(), server.admin()
        self.banned, self.other, self.player = (server.player(name) for name in ("Brutus", "Titus", "Livia"))
        self.admin.ok("PUT", f"/admin/players/{self.banned.id}/ban")
        self.code = started_table(self.player, bots=["easy"], hints=False)
        self.move = eventually(lambda: self.player.first_move(self.code))
        self.line = self.player.do(self.code, "chat", text="Salve")
        self.link = server.player("Julia").ok("POST", "/me/link")["token"]

    @cached_property
    def in_club(self):
        founded = self.player.ok("POST", "/clubs", {"name": "Amici"})
        self.other.ok("POST", "/clubs/join", {"invite": founded["invite"]})
        club = f"/clubs/{founded['id']}"
        self.player.ok("POST", f"{club}/chat", {"text": "Salve"})
        return {
            "id": founded["id"],
            "line": self.player.ok("GET", f"{club}/chat")["lines"][0]["id"],
            "night": self.player.ok("POST", f"{club}/nights", in_minutes(5))["id"],
            "season": self.player.ok("POST", f"{club}/seasons", SEASON)["id"],
        }

    def call(self, role, method, path):
        caller = getattr(self, role)
        bodies = {
            "/players": {"name": "Gaius"},
            "/ticket": {"passphrase": "any"},
            "/link": {"token": self.link},
            "/session": {"token": self.link},
            "/me": {"name": role},
            "/me/password": {"login": caller.id or "nobody", "password": "veni vidi vici"},
            "/tables": {"game": "quo-vadis"},
            "/tables/{code}/commands": command("delete_chat", line=0),
            "/tables/{code}/preview": {"action": self.move["action"]},
            "/tables/{code}/practice": {"at": 3, "seat": 0},
            "/tables/{code}/call": {"url": ""},
            "/tables/{code}/notes": {"text": "Titus lies"},
            "/session/email": {"address": "livia@example.org"},
            "/me/notifications": {"muted": []},
            "/me/email": {"address": "livia@example.org"} if method == "PUT" else {"is_subscribed": True},
            "/me/email/code": {"code": "1"},
            "/me/sleep": {"hours": None},
            "/me/holiday": {"days": 0},
            "/me/colour": {"colour": None},
            "/tables/{code}/invitations": {"player": self.other.id},
            "/clubs": {"name": "Alii"},
            "/clubs/invitation": {"invite": "none"},
            "/clubs/join": {"invite": "none"},
            "/clubs/{id}": {"name": "Alii"},
            "/clubs/{id}/chat": {"text": "Vale"},
            "/clubs/{id}/wish": {"games": ["quo-vadis"]},
            "/clubs/{id}/nights": in_minutes(5),
            "/clubs/{id}/nights/{night}": in_minutes(5),
            "/clubs/{id}/nights/{night}/answer": {"answer": "yes"},
            "/clubs/{id}/nights/{night}/tables": {"game": "quo-vadis"},
            "/clubs/{id}/results/{code}": {"is_void": True},
            "/clubs/{id}/seasons": SEASON,
            "/clubs/{id}/seasons/{season}/rounds": {"round": 1},
            "/clubs/{id}/members/{player}": {"is_organiser": True},
            "/admin/claim": {"token": self.link},
            "/admin/backups/schedule": {"every_hours": None, "keep": 1},
            "/admin/notice": {"text": "Ave"},
            "/admin/players/{player}": {"name": "Drusilla"},
        }
        names = {
            "code": self.code,
            "player": self.player.id,
            "line": self.line,
            "passkey": "a",
            "token": "a",
            "version": 3,
            "game": "none",
            "day": "2027-03-15",
            "device": "0" * 16,
        }
        filled = path.format(**names | (self.in_club if "{id}" in path else {}))
        body = None if method in ("GET", "DELETE") else bodies.get(path, {})
        return caller.call(method, filled, body, params={"text": self.code, "game": "quo-vadis"}).status_code


@sqlite_only
def test_every_route_has_its_row(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = {(method.upper(), path) for path, methods in paths.items() for method in methods}
    assert routes - {("GET", "/healthz"), ("GET", "/readyz")} == {(m, f"/api/v1{path}") for m, path in ROWS}


def test_every_route_answers_each_role_as_its_row_says(serve):
    server, answers = serve(), {}
    people = People(server)
    for method, path in ROWS:
        answers[method, path] = [people.call(role, method, path) for role in ROLES]
        if method != "GET" and (
            path in ("/session", "/me") or path.startswith(("/admin/players", "/admin/tables"))
        ):
            people = People(server)
    assert answers == ROWS


@sqlite_only
@pytest.mark.parametrize("path", ["/lists/ws", "/tables/{code}/ws"])
def test_only_a_banned_player_is_refused_a_socket(server, path):
    people, first = People(server), {}
    for role in ROLES:
        with getattr(people, role).connect(path.format(code=people.code)) as connection:
            first[role] = connection.receive().get("reason")
    assert first == dict.fromkeys(ROLES) | {"banned": "banned"}
