"""What a seat may not know. tests/games/test_secrets.py changes each of these behind its back."""

from msgspec.structs import replace

from app.games.alea_iacta_est.model.state import ChoosingCard, Over
from tests.games.secret import Secret, redeal


def change_cards(state, viewer, rng):
    if isinstance(state.phase, Over):
        return
    others = [player for seat, player in enumerate(state.players) if seat != viewer]
    hands = [list(player.holdings.cards) for player in others]
    offer = [] if state.mover == viewer else [state.cards]
    redeal([*hands, *offer, state.stacks.cards, state.stacks.under_cards], rng)
    for player, hand in zip(others, hands, strict=True):
        player.holdings = replace(player.holdings, cards=tuple(hand))


def shows_cards(before, after, viewer):
    took = (
        viewer is not None and before.players[viewer].holdings.cards != after.players[viewer].holdings.cards
    )
    handed_some = took and before.phase != ChoosingCard(viewer)
    return handed_some or after.phase in (ChoosingCard(viewer), Over())


def change_tiles(state, viewer, rng):
    """With only three values, a mere shuffle would seldom change what is drawn next."""
    others = [player.drawn for seat, player in enumerate(state.players) if seat != viewer]
    for pile in [*others, state.stacks.fortuna]:
        pile[:] = [rng.choice([1, 3])] * len(pile)


def shows_tiles(before, after, viewer):
    drew = viewer is not None and before.players[viewer].drawn != after.players[viewer].drawn
    pairs = zip(before.players, after.players, strict=True)
    return drew or any(old.holdings.fortuna != new.holdings.fortuna for old, new in pairs)


SECRETS = [Secret("cards", change_cards, shows_cards), Secret("tiles", change_tiles, shows_tiles)]
