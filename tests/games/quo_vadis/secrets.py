"""What a seat may not know. tests/games/test_secrets.py changes each of these behind its back."""

from app.games.quo_vadis.components import Laurel
from app.games.quo_vadis.rules.change import without
from tests.games.secret import Secret


def free_tokens(state, seat):
    backing = [token for aside in state.aside.values() if aside.payer == seat for token in aside.held]
    return without(state.purses[seat], backing)


def change_purses(state, viewer, rng):
    """One rival gets all the tokens that the others have not set aside."""
    heir, *others = rng.sample([seat for seat in state.seats if seat != viewer], len(state.seats) - 1)
    for seat in others:
        tokens = free_tokens(state, seat)
        state.purses[seat] = without(state.purses[seat], tokens)
        state.purses[heir] = sorted(state.purses[heir] + tokens)


def shows_purses(before, after, viewer):
    traded = viewer is not None and before.purses[viewer] != after.purses[viewer]
    return traded or before.reckonings != after.reckonings


def change_pile(state, viewer, rng):
    """A rival's token changes places with one that lies face down."""
    seat = rng.choice([seat for seat in state.seats if seat != viewer])
    if state.pile and (tokens := [token for token in free_tokens(state, seat) if token > 2]):
        drawn = state.pile.pop(rng.randrange(len(state.pile)))
        state.pile = sorted([*state.pile, Laurel(tokens[0], caesar=False)])
        state.purses[seat] = sorted([*without(state.purses[seat], tokens[:1]), drawn.value])


def shows_pile(before, after, viewer):
    return len(before.pile) != len(after.pile) or shows_purses(before, after, viewer)


SECRETS = [Secret("purses", change_purses, shows_purses), Secret("pile", change_pile, shows_pile)]
