"""The games that the tests of all games are run on."""

from importlib import import_module

import pytest

from app.games import GAMES
from tests.rig.micatio import MICATIO

WITH_EXAMPLE = GAMES | {MICATIO.id: MICATIO}
FULL_GAMES = {
    name: GAMES[name] for name in ("caesars-empire", "alea-iacta-est", "provincia-romana", "quo-vadis")
}
"""For tests that need more than the contract promises: three seats, a long game, skill, or lessons."""


def each_game(*short, among=FULL_GAMES):
    """Runs a test of the platform on every game. Only the `short` ones are in `make test`."""
    cases = [pytest.param(game, marks=() if game in short else pytest.mark.long) for game in among]
    return pytest.mark.parametrize("game", cases)


def own_tests(game_id, module):
    return import_module(f"tests.games.{game_id.replace('-', '_')}.{module}")
