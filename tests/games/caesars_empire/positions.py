"""Positions written as a rulebook would draw them."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

from msgspec.structs import replace

from app.engine import Context, FastChance
from app.games.caesars_empire import GAME
from app.games.caesars_empire.components import GOODS, Treasure
from app.games.caesars_empire.model.actions import Build, ChooseWay
from app.games.caesars_empire.model.state import Building, Claim, Over, State, Way
from app.games.caesars_empire.options import Options

YELLOW, PURPLE, GREEN = range(3)
RULES = GAME.rules(GAME.components)


@dataclass
class Position:
    state: State
    events: list

    def act(self, seat, action):
        ctx = Context(FastChance(Random(0)))
        RULES.apply(self.state, seat, action, ctx)
        self.events = [event for event, _ in ctx.events]
        return self

    def build(self, seat, *chain):
        return self.act(seat, Build(chain))

    def choose(self, seat, *, via):
        index = next(index for index, way in enumerate(self.state.phase.ways) if via in way.cities)
        return self.act(seat, ChooseWay(index))

    def ended(self):
        self.state.phase = Over()
        return self

    @property
    def way(self):
        return self.state.claims[-1].way

    @property
    def points(self):
        """What the last turn paid, to those who got anything."""
        return {seat: points for seat, points in enumerate(self.way.points) if points}

    @property
    def turn(self):
        return RULES.turn(self.state)

    @property
    def result(self):
        return RULES.result(self.state)


def deal(seats, seed=0, **options):
    return RULES.setup(seats, Options(**options), Context(FastChance(Random(seed))))


def position(*turns, mover, seats=2, gold_on=None, roads_left=None):
    """The board after turns such as `(YELLOW, "roma-tharros")`, with nothing scored and no other gold."""
    state = deal(seats)
    goods = zip(state.treasures, cycle(GOODS))
    state.treasures = {city: Treasure.GOLD if city == gold_on else good for city, good in goods}
    for seat, places in turns:
        chain = tuple(places.split("-"))
        state.claims.append(Claim(seat, chain, Way((), (0,) * seats)))
        state.roads_left[seat] -= RULES.boards[state.map].roads_along(chain)
    state.roads_left = roads_left or state.roads_left
    state.phase = Building(mover)
    return Position(state, [])


def holdings(*players, roads_left=None, ways=None, **options):
    """A finished game, in which each player holds `{city: treasure}` and has scored `ways` on the track."""
    state = deal(len(players), **options)
    for seat, held in enumerate(players):
        for city, treasure in held.items():
            state.treasures[city] = Treasure(treasure)
            state.claims.append(Claim(seat, ("roma", city), Way((), (0,) * len(players))))
    if ways:
        state.claims[-1] = replace(state.claims[-1], way=Way((), ways))
    state.roads_left = roads_left or state.roads_left
    return Position(state, []).ended()


def random_states(seats, seed):
    """Each position of a random game in which someone is to build."""
    rng, table = Random(seed), Position(deal(seats, seed), [])
    while table.turn:
        (seat,) = table.turn
        if isinstance(table.state.phase, Building):
            yield table.state, seat
        table.act(seat, rng.choice(RULES.actions(table.state, seat)))
