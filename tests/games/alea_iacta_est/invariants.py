"""What holds after every move. The contract suite calls `check`."""

from itertools import pairwise

from app.games.alea_iacta_est.model.state import ChoosingCard, Placing


def check(components, state):
    check_pieces(components, state)
    check_buildings(state)
    for seat, player in enumerate(state.players):
        placed = sum(len(g.dice) for groups in state.buildings.values() for g in groups if g.seat == seat)
        assert player.dice + player.in_latrine + placed == components.dice_per_player
        assert min(player.dice, player.in_latrine, player.holdings.chips) >= 0
        in_temple = sum(len(g.dice) for g in state.buildings.get("temple", []) if g.seat == seat)
        assert len(player.drawn) <= in_temple
        assert len(player.holdings.cards) <= state.round <= state.layout.rounds
        assert len(player.holdings.fortuna) <= 2 * state.round
    if isinstance(state.phase, Placing):
        assert len(state.phase.roll) == state.players[state.phase.seat].dice > 0
        assert all(state.provinces + state.patricians)
    assert bool(state.cards) == isinstance(state.phase, ChoosingCard)


def check_pieces(components, state):
    stacks, discards = state.stacks, state.discards

    def held(kind):
        return [piece for player in state.players for piece in getattr(player.holdings, kind)]

    provinces = [*stacks.provinces, *filter(None, state.provinces), *discards.provinces, *held("provinces")]
    assert sorted(provinces) == components.provinces()
    patricians = [*stacks.patricians, *filter(None, state.patricians), *discards.patricians]
    assert sorted(patricians + held("patricians")) == components.patricians()
    cards = stacks.cards + stacks.under_cards + state.cards + held("cards")
    assert sorted(cards) == components.deck(state.layout)
    drawn = [tile for player in state.players for tile in player.drawn]
    tiles = stacks.fortuna + discards.fortuna + drawn + held("fortuna")
    assert sorted(tiles) == components.fortuna_tiles(state.layout)


def check_buildings(state):
    temple = state.buildings.get("temple", [])
    senate, castrum, forum = (state.buildings[name] for name in ("senate", "castrum", "forum"))

    assert len({group.seat for group in temple}) == len(temple)
    assert all(len(a.dice) > len(b.dice) and sum(a.dice) > sum(b.dice) for a, b in pairwise(temple))

    assert len({group.seat for group in senate}) == len(senate)
    assert all(high == low + 1 for group in senate for low, high in pairwise(group.dice))
    assert all(len(set(group.dice)) == 1 for group in castrum)
    assert len({(group.seat, group.dice[0]) for group in castrum}) == len(castrum)
    for groups in (senate, castrum):
        assert all((len(a.dice), max(a.dice)) > (len(b.dice), max(b.dice)) for a, b in pairwise(groups))

    assert len(forum) <= len(state.players) + 2
    assert all(len(group.dice) == 1 for group in forum)
    assert all(a.dice <= b.dice for a, b in pairwise(forum))
