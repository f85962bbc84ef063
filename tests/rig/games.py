"""Which games the suites try."""

from importlib import import_module

from app.games import GAMES
from tests.rig.micatio import MICATIO

WITH_EXAMPLE = GAMES | {MICATIO.id: MICATIO}


def own_tests(game_id, module):
    return import_module(f"tests.games.{game_id.replace('-', '_')}.{module}")
