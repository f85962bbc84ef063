"""What holds after every move. The contract suite calls `check`."""

from collections import Counter
from itertools import pairwise


def check(components, state):
    side = components.map(state.map)
    cost = {frozenset(link.between): link.roads for link in side.links}
    built = [(claim.seat, frozenset(ends)) for claim in state.claims for ends in pairwise(claim.chain)]

    for seat, left in enumerate(state.roads_left):
        assert left >= 0
        assert left + sum(cost[link] for owner, link in built if owner == seat) == components.roads_per_player
    assert len({link for _, link in built}) == len(built)
    assert len({claim.city for claim in state.claims}) == len(state.claims)

    assert state.treasures.keys() == {city.id for city in side.cities}
    assert Counter(state.treasures.values()) <= Counter(components.treasures.large.tokens())
    assert all(claim.way for claim in state.claims[:-1])
