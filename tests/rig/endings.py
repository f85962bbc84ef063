"""The quickest way to a finished game."""

from tests.rig.server import eventually


def finished_by_bots(code, *players):
    """Lends the players' seats to bots, and gives the result."""
    for player in players:
        player.do(code, "lend_seat", level="easy")
    return eventually(lambda: players[0].state(code)["result"])
