"""Finds the parts of an Alea Iacta Est table, and arranges a position for it."""

from tests.rig.browser.positions import arrange
from tests.rig.client import started_table

GAME = "alea-iacta-est"
BESIDE_THE_MOVE = [".talk", ".players", ".toolbar", "#board-text"]


def building(page, name):
    return page.locator(f"[data-building={name}]")


def board_text(page):
    return page.locator("#board-text")


def arranged(site, position, **fields):
    """The code of a table in this position, and its players by seat."""
    players = [site.player(name) for name in ["Livia", "Cato", "Julia", "Nero"][: len(position.players)]]
    code = started_table(*players, game=GAME, **fields)
    arrange(site.database_url, code, position.state)
    return code, players


def act(player, code, **action):
    player.do(code, "act", action=action, seen=player.look(code)["version"])
