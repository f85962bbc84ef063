"""What a state caches from move to move never shows: it answers as one that has just been loaded."""

from random import Random

import msgspec
import pytest

from app.engine import Context, FastChance, view_of
from app.games import GAMES
from app.games.caesars_empire.rules import networks
from tests.games import extremes

SETS = [pytest.param(game, game.components, id=game.id) for game in GAMES.values()]
MANY_WAYS = pytest.param(GAMES["caesars-empire"], extremes.layers_of_cities(12, 3), id="many-ways")


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("game", "components"), [*SETS, MANY_WAYS])
def test_a_state_that_was_played_on_gives_the_views_of_a_loaded_one(game, components, seed):
    rules, rng, seats = game.rules(components), Random(seed), range(4)
    ctx = Context(FastChance(rng))
    state = rules.setup(len(seats), game.types.options(), ctx)
    for _ in range(200):
        views = [view_of(rules, state, seat) for seat in seats]
        networks._built.cache_clear()
        loaded = msgspec.json.decode(msgspec.json.encode(state), type=game.types.state)
        assert views == [view_of(rules, loaded, seat) for seat in seats]
        if not (turn := rules.turn(state)):
            break
        seat = rng.choice(turn)
        rules.apply(state, seat, rng.choice(views[seat].actions), ctx)
