"""Short ways to cause notifications, and to let the time pass for which they wait."""

from tests.rig.client import in_turn, started_table, take_turn
from tests.rig.server import eventually

HELD = {"push_delay": 3600}
"""With these settings, nothing leaves the outbox until `release`."""


def release(server):
    eventually(lambda: not server.sql("UPDATE outbox SET created_at = 0 RETURNING 1"))


def send_all(server):
    """Sends what waits in the outbox or for another attempt, and returns when nothing is left."""
    release(server)

    def is_done():
        server.sql("UPDATE deliveries SET due_at = 0 WHERE attempts = 0")
        return not server.sql("SELECT 1 FROM deliveries")

    eventually(is_done)


def game_waiting_for(player, rival, **fields):
    """The code of a game in which the rival has just moved."""
    code = started_table(rival, player, **fields)
    if in_turn(code, rival, player)[0] is player:
        take_turn(code, player)
    take_turn(code, rival)
    return code
