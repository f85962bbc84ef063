"""Finds a position for every kind of decision in a game, by letting bots play it."""

from functools import cache
from random import Random
from typing import Any, NamedTuple

import msgspec

from app.bots.simulation import play_out, set_up
from app.engine import any_listed, plain, view_of
from app.games import GAMES
from tests.rig.browser.positions import arrange
from tests.rig.client import started_table

NAMES = "Livia", "Alessandro", "Julia", "Gaius", "Maximilian"
_GAMES_PLAYED = 6


class Decision(NamedTuple):
    """`seat` is to decide in `state`, and a bot there has chosen `action`."""

    state: Any
    seat: int
    action: dict


def positions(game_id, seed):
    """Every decision of one game of five. Some moves are random, so that the rare ones come up too."""
    game, rng = GAMES[game_id], Random(seed)
    rules = game.rules(game.components)
    options = msgspec.convert(
        {"election": True} if game_id == "quo-vadis" and seed % 2 else {}, game.types.options
    )
    state = set_up(rules, len(NAMES), options, rng)

    def policy(rules, view, rng):
        return (any_listed if rng.random() < 0.2 else game.policies["normal"])(rules, view, rng)

    for seat, action in play_out(game, rules, state, [policy] * len(NAMES), rng):
        assert view_of(rules, state, seat).actions
        yield Decision(plain(state), seat, plain(action))


@cache
def decisions(game_id):
    """By the kind of action, one from three quarters into the first game that has that kind."""
    found = {}
    for seed in range(_GAMES_PLAYED):
        of_kind = {}
        for each in positions(game_id, seed):
            kind = "-".join(
                each.action[key] for key in ("type", "building") if isinstance(each.action.get(key), str)
            )
            of_kind.setdefault(kind, []).append(each)
        found = {kind: some[3 * len(some) // 4] for kind, some in of_kind.items()} | found
    return found


class ArrangedTable:
    """A table of five people, which can be put into one position after another."""

    def __init__(self, site, game_id, **fields):
        self.site, self.game = site, GAMES[game_id]
        self.players = [site.player(name) for name in NAMES]
        self.code = started_table(*self.players, game=game_id, **fields)
        self.url = f"{site.url}/t/{self.code}"

    def put(self, decision):
        """Gives the player who is to decide."""
        arrange(self.site.database_url, self.code, msgspec.convert(decision.state, self.game.types.state))
        return self.players[decision.seat]

    def make(self, decision):
        player = self.players[decision.seat]
        return player.do(self.code, "act", action=decision.action, seen=player.look(self.code)["version"])
