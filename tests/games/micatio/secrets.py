"""What a seat may not know. tests/games/test_secrets.py changes each of these behind its back."""

from tests.games.secret import Secret


def change_hands(state, viewer, rng):
    for seat, hidden in enumerate(state.hidden):
        if seat != viewer and hidden is not None:
            state.hidden[seat] = 0 if hidden else 1


def shows_hands(before, after, viewer):
    return before.rounds_left != after.rounds_left


SECRETS = [Secret("hands", change_hands, shows_hands)]
