"""The features by which the hard bot rates a position: above all, what each seat's roads will earn."""

from typing import NamedTuple

from app.engine import Reading
from app.games.caesars_empire.bot.road_income import Traffic
from app.games.caesars_empire.bot.valuation import Unclaimed, Valuation
from app.games.caesars_empire.game import CaesarsEmpire
from app.games.caesars_empire.model.state import State
from app.games.caesars_empire.rules.networks import network_of
from app.games.caesars_empire.rules.scoring import holdings_of, points_from_ways
from app.games.caesars_empire.rules.turns import turn_order

ROADS_PER_TURN = 1.4


class Features(NamedTuple):
    score: float
    hoped_cities: float
    hoped_rows: float
    hoped_sets: float
    hoped_gold: float
    near_traffic: float
    own_traffic: float
    far_traffic: float
    remote_traffic: float
    near_gains: float
    best_move_now: float
    second_move_now: float
    best_move_later: float
    extra_turns: float
    wait: float
    roads: float
    most_roads: float
    short_of_roads: float


def read(rules: CaesarsEmpire, state: State) -> Reading:
    board, seats = rules.boards[state.map], len(state.seats)
    traffic = Traffic(board, state, network_of(board, state))
    unclaimed, holdings = Unclaimed(board, state), holdings_of(board, state)
    features = []
    for seat, wait in sorted((seat, wait) for wait, seat in enumerate(turn_order(state))):
        turns = (unclaimed.count - wait + seats - 1) // seats
        extra_turns = turns - unclaimed.count / seats
        cities = state.cities_of(seat)
        valuation = Valuation(board, state, cities)
        growth = valuation.growth(unclaimed, turns)
        gains = {city: valuation.gain(city) for city in traffic.edges}
        moves = sorted([0, 0, *(edges[seat] + gains[city] for city, edges in traffic.edges.items())])
        roads = state.roads_left[seat]
        lead = roads - max(state.roads_left[:seat] + state.roads_left[seat + 1 :]) - extra_turns
        features.append(
            Features(
                score=points_from_ways(state.claims, seat) + sum(holdings[seat].worth),
                hoped_cities=growth.cities,
                hoped_rows=growth.different_goods,
                hoped_sets=growth.same_goods,
                hoped_gold=growth.gold,
                near_traffic=traffic.near[seat],
                own_traffic=traffic.own[seat],
                far_traffic=traffic.far[seat],
                remote_traffic=traffic.remote[seat],
                near_gains=sum(gains.values()) / seats * (turns > 0),
                best_move_now=moves[-1] * (wait == 0),
                second_move_now=moves[-2] * (wait == 0 and turns > 1),
                best_move_later=moves[-1] * (turns > 0) / wait if wait else 0,
                extra_turns=extra_turns,
                wait=wait / seats,
                roads=roads,
                most_roads=max(-1, min(1, (lead + 0.5) / (1 + turns / 3))),
                short_of_roads=max(0, turns * ROADS_PER_TURN - roads),
            )
        )
    return Reading(features, left=unclaimed.count / len(board.cities))
