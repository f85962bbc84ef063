"""A club on a running server, and short ways to results in it."""

from datetime import UTC, datetime, timedelta

from tests.rig.client import CAESAR, started_table

NAMES = [
    "Livia",
    "Titus",
    "Julia",
    "Gaius",
    "Flavia",
    "Otho",
    "Cornelia",
    "Marcus",
    "Aelia",
    "Decimus",
    "Octavia",
    "Quintus",
    "Sabina",
]


class Club:
    """Its first member has founded it."""

    def __init__(self, server, size=3, name="Amici"):
        self.members = [server.player(each) for each in NAMES[:size]]
        self.organiser = self.members[0]
        founded = self.organiser.ok("POST", "/clubs", {"name": name})
        self.id, self.invite, self.path = founded["id"], founded["invite"], f"/clubs/{founded['id']}"
        for member in self.members[1:]:
            self.admit(member)

    def admit(self, player):
        player.ok("POST", "/clubs/join", {"invite": self.invite})
        return player

    def ok(self, method, path="", body=None, *, by=None):
        return (by or self.organiser).ok(method, self.path + path, body)

    def call(self, method, path="", body=None, *, by=None):
        return (by or self.organiser).call(method, self.path + path, body)

    def page(self, by=None):
        return self.ok("GET", by=by)

    def ratings(self, game=CAESAR):
        return {each["name"]: each["rating"] for each in self.ok("GET", f"/ratings?game={game}")["ratings"]}

    def result(self, *ranked, host=None, **fields):
        """The code of a game that ends in this order, because all but the first resign."""
        code = started_table(*sorted(ranked, key=lambda each: each is not host), club=self.id, **fields)
        concede(code, *ranked)
        self.ok("GET", f"/results/{code}")
        return code

    def night(self, **fields):
        """The id of one that begins in a few minutes."""
        return self.ok("POST", "/nights", in_minutes(5) | fields)["id"]

    def season(self, players=None, **fields):
        """Its path below the club's."""
        created = self.ok("POST", "/seasons", {"name": "Ver", "games": [{"game": CAESAR}]} | fields)
        path = f"/seasons/{created['id']}"
        for player in self.members if players is None else players:
            self.ok("PUT", f"{path}/players/{player.id}", by=player)
        return path

    def seated_at(self, code):
        by_id = {member.id: member for member in self.members}
        return [
            by_id[seat["player"]] for seat in self.organiser.state(code)["table"]["seats"] if seat["player"]
        ]


def in_minutes(minutes):
    return {"local_time": f"{datetime.now(UTC) + timedelta(minutes=minutes):%Y-%m-%dT%H:%M}", "zone": "UTC"}


def concede(code, *ranked):
    for player in reversed(ranked[1:]):
        player.do(code, "resign")
