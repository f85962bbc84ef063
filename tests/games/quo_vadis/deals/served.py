"""A table of three on a real server. Players are named by their position in the turn order."""

from tests.rig.client import started_table

NAMES = ["Livia", "Cato", "Julia"]


def pay(laurels):
    return {"type": "pay", "laurels": laurels}


class ServedTable:
    def __init__(self, server, *, dealt=lambda spaces: True, **fields):
        """Starts tables until the laurels on the board suit `dealt`."""
        players = [server.player(name) for name in NAMES]
        while True:
            self.code = started_table(*players, game="quo-vadis", **fields)
            opening = players[0].state(self.code)
            if dealt(opening["game"]["spaces"]):
                break
        self.seats = [(opening["turn"][0] + step) % 3 for step in range(3)]
        self.players = [players[seat] for seat in self.seats]
        self.names = [NAMES[seat] for seat in self.seats]

    def state(self, position=0):
        return self.players[position].state(self.code)

    @property
    def game(self):
        return self.state()["game"]

    def laurels(self):
        return [sum(self.state(position)["you"]["private"]["purse"]) for position in range(3)]

    def _attempt(self, position, action):
        player = self.players[position]
        return player.attempt(self.code, "act", action=action, seen=player.look(self.code)["version"])

    def act(self, position, kind, **fields):
        reply = self._attempt(position, {"type": kind, **fields})
        assert reply.is_success, reply.text

    def refusal(self, position, kind, **fields):
        error = self._attempt(position, {"type": kind, **fields}).json()["error"]
        return error["code"], error["reason"]

    @property
    def mover(self):
        return self.seats.index(self.game["phase"]["seat"])

    def enter(self, *committees):
        for committee in committees:
            self.act(self.mover, "enter", committee=committee)

    def votes(self):
        return {"type": "votes", "motion": self.game["talks"]["motion"]["id"], "count": 1}

    def offer(self, position, to, **terms):
        """The new offer's id."""
        game = self.game
        self.act(position, "make_offer", turn=game["talks"]["turn"], to=self.seats[to], **terms)
        return len(game["fates"])
