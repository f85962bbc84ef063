"""What a seat may not know. tests/games/test_secrets.py changes each of these behind its back."""

from app.games.provincia_romana.model.state import Searching, awaited
from tests.games.provincia_romana.positions import RULES
from tests.games.secret import Secret, redeal


def rivals(state, viewer):
    return [city for seat, city in enumerate(state.cities) if seat != viewer]


def change_hands(state, viewer, rng):
    cities = rivals(state, viewer)
    senate = [[card for card in city.hand if card in RULES.box.senate] for city in cities]
    buildings = [
        [card for card in city.hand if card not in (*RULES.box.senate, "horreum")] for city in cities
    ]
    redeal(senate, rng)
    redeal([*buildings, state.left_out], rng)
    for city, *dealt in zip(cities, senate, buildings, strict=True):
        city.hand = sorted([*dealt[0], *dealt[1], *(card for card in city.hand if card == "horreum")])


def change_piles(state, viewer, rng):
    if not (isinstance(state.phase, Searching) and viewer in awaited(state.phase)):
        for pile in state.piles.values():
            redeal([pile.top, pile.cards, pile.aside, pile.discards], rng)


def shows_piles(before, after, viewer):
    def stacks(state):
        return [(pile.top, pile.cards) for pile in state.piles.values()]

    took_a_card = viewer is not None and len(after.cities[viewer].hand) > len(before.cities[viewer].hand)
    turned_over = before.piles["opes"].aside != after.piles["opes"].aside
    return stacks(before) != stacks(after) or took_a_card or turned_over


def change_tokens(state, viewer, rng):
    """Who holds which, and who committed which. Not even the fight shows that."""
    redeal([city.tokens for city in rivals(state, viewer)], rng)
    cities = [city for city in rivals(state, viewer) if city.committed]
    for city, token in zip(cities, rng.sample([city.committed for city in cities], len(cities)), strict=True):
        city.committed = token


def never(before, after, viewer):
    return False


SECRETS = [
    Secret("hands", change_hands, never),
    Secret("piles", change_piles, shows_piles),
    Secret("tokens", change_tokens, never),
]
