"""The route search, held against networkx."""

from itertools import islice, pairwise

import msgspec
import networkx as nx
import pytest

from app.engine import IllegalAction
from app.games.caesars_empire import GAME
from app.games.caesars_empire.model.actions import Build
from app.games.caesars_empire.rules import networks
from app.games.caesars_empire.rules.routes import SHORTCUTS_PER_CITY
from tests.games.caesars_empire.positions import RULES, random_states

GAMES = pytest.mark.parametrize(("seats", "seed"), [(2, 1), (3, 2), (4, 3), (5, 4)])


def graph_of(state):
    """The whole map, with an `owner` on each link that is built."""
    graph = nx.Graph(
        [(*link.between, {"roads": link.roads}) for link in GAME.components.map(state.map).links]
    )
    for claim in state.claims:
        nx.add_path(graph, claim.chain, owner=claim.seat)
    return graph


def legal_chains(state, seat, most_links):
    graph = graph_of(state)
    claimed = {claim.city for claim in state.claims}
    free = nx.Graph([(a, b, link) for a, b, link in graph.edges(data=True) if "owner" not in link])
    for start in (claimed | {"roma"}) & set(free):
        for chain in nx.all_simple_paths(free, start, set(free) - claimed - {"roma"}, cutoff=most_links):
            if set(chain[1:-1]) <= claimed and nx.path_weight(free, chain, "roads") <= state.roads_left[seat]:
                yield tuple(chain)


def payouts(state, seat, chain):
    """Every shortest way home after the chain is built, with what it pays."""
    graph = graph_of(state)
    nx.add_path(graph, chain, owner=seat)
    built = nx.Graph([(a, b, link) for a, b, link in graph.edges(data=True) if "owner" in link])
    per_road = 2 if state.treasures[chain[-1]] == "gold" else 1
    paid = {}
    for way in nx.all_shortest_paths(built, chain[-1], "roma", weight="roads"):
        links = [built.edges[ends] for ends in pairwise(way)]
        paid[tuple(way)] = tuple(
            sum(link["roads"] * per_road for link in links if link["owner"] == owner) for owner in state.seats
        )
    return paid


@GAMES
def test_the_ways_home_are_the_shortest_and_pay_every_possible_way_once(seats, seed):
    ties = 0
    for state, seat in random_states(seats, seed):
        for chain in legal_chains(state, seat, most_links=3):
            expected = payouts(state, seat, chain)
            ways = RULES.preview(state, seat, Build(chain)).ways
            assert sorted(way.points for way in ways) == sorted(set(expected.values()))
            assert all(expected[way.cities] == way.points for way in ways)
            ties += len(ways) > 1
    assert ties


@GAMES
def test_a_walk_over_the_map_is_accepted_only_if_it_is_a_legal_chain(seats, seed):
    for state, seat in islice(random_states(seats, seed), 0, None, 7):
        graph, accepted = graph_of(state), set()
        for start in graph:
            for chain in nx.all_simple_paths(graph, start, set(graph) - {start}, cutoff=3):
                try:
                    RULES.preview(state, seat, Build(tuple(chain)))
                except IllegalAction:
                    continue
                accepted.add(tuple(chain))
        assert accepted == set(legal_chains(state, seat, most_links=3))


@GAMES
def test_the_list_holds_every_single_link_and_only_longer_chains_that_score_in_full(seats, seed):
    longer = 0
    for state, seat in random_states(seats, seed):
        listed = [action.chain for action in RULES.actions(state, seat)]
        single = set(legal_chains(state, seat, most_links=1))
        assert {chain for chain in listed if len(chain) == 2} == single
        assert len(set(listed)) == len(listed) <= len(single) * (1 + SHORTCUTS_PER_CITY)
        for chain in set(listed) - single:
            longer += 1
            assert any(way[: len(chain)] == chain[::-1] for way in payouts(state, seat, chain))
    assert longer


@pytest.mark.parametrize("size", ["small", "large"])
def test_every_city_can_be_reached_from_rome(size):
    assert nx.is_connected(nx.Graph(link.between for link in GAME.components.map(size).links))


@GAMES
def test_a_network_that_grew_turn_by_turn_answers_as_one_built_afresh(seats, seed):
    def answers(state):
        return [(RULES.actions(state, seat), RULES.private(state, seat)) for seat in state.seats]

    for state, _ in random_states(seats, seed):
        grown = answers(state)
        networks._built.cache_clear()
        assert answers(msgspec.json.decode(msgspec.json.encode(state), type=type(state))) == grown
