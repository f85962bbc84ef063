"""Lists a turn's legal actions, and checks and applies the chosen one."""

from itertools import pairwise

from msgspec.structs import replace

from app.engine import Context, IllegalAction, NotYourTurn, Seat, clockwise
from app.games.caesars_empire.model.actions import Action, Build, ChooseWay, TraceWay
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.events import Claimed, RoadsRanOut, Skipped
from app.games.caesars_empire.model.state import Building, Chain, ChoosingWay, Claim, Over, State, Way
from app.games.caesars_empire.rules.networks import network_of
from app.games.caesars_empire.rules.routes import MOST_WAYS, Network, Route, distinct


def mover(state: State) -> Seat | None:
    return None if isinstance(state.phase, Over) else state.phase.seat


def listed_actions(board: Board, state: State, seat: Seat) -> list[Action]:
    if seat != mover(state):
        return []
    if isinstance(state.phase, ChoosingWay):
        return [ChooseWay(index) for index in range(min(len(state.phase.ways), MOST_WAYS))]
    return [route.build for route in network_of(board, state).routes(state.roads_left[seat])]


def play(board: Board, state: State, seat: Seat, action: Action, ctx: Context) -> None:
    ways = judge(board, state, seat, action)
    if isinstance(action, Build):
        state.roads_left[seat] -= board.roads_along(action.chain)
        state.claims.append(Claim(seat, action.chain, way=None))
    if len(ways) > 1:
        state.phase = ChoosingWay(seat, ways)
    else:
        score_way_home(board, state, ways[0], ctx)
        pass_turn(board, state, ctx)


def judge(board: Board, state: State, seat: Seat, action: Action) -> list[Way]:
    """Refuses an illegal action, or returns the ways home that it leaves open. Changes nothing."""
    if seat != mover(state):
        raise NotYourTurn
    match state.phase, action:
        case Building(), Build(chain):
            network, roads_left = network_of(board, state), state.roads_left[seat]
            if not (route := network.known_route(chain, roads_left)):
                check_chain(board, network, chain, roads_left)
                route = network.route(seat, chain)
            return ways_home(board, state, seat, route)
        case ChoosingWay(ways=ways), ChooseWay(index):
            if index not in range(len(ways)):
                raise IllegalAction("no_such_way", f"Choose one of the {len(ways)} ways.", ways=len(ways))
            return [ways[index]]
        case ChoosingWay(), TraceWay(cities):
            return [_traced(board, state, cities)]
        case ChoosingWay(), _:
            raise IllegalAction("choose_way_first", "Choose the way to Rome first.")
        case _:
            raise IllegalAction("no_way_to_choose", "There is no way to choose now. Build a road.")


def check_chain(board: Board, network: Network, chain: Chain, roads_left: int) -> None:
    if len(chain) < 2:
        raise IllegalAction("chain_too_short", "A chain needs a place to start and a city to reach.")
    for index, place in enumerate(chain):
        if place not in board.links:
            raise IllegalAction("unknown_city", f"There is no city {place!r} on this map.", city=place)
        if place in chain[:index]:
            raise IllegalAction("city_twice", f"The chain visits {place} twice.", city=place)

    start, *passed, goal = chain
    if start not in network:
        raise IllegalAction("start_unclaimed", "Start in Rome or in a claimed city.", city=start)
    if goal in network:
        raise IllegalAction("goal_claimed", "The chain must end in an unclaimed city.", city=goal)
    for place in passed:
        if place == board.rome:
            raise IllegalAction("through_rome", "A chain may start in Rome, but not pass through it.")
        if place not in network:
            raise IllegalAction("through_unclaimed", f"The chain must stop at {place}.", city=place)
    for here, there in pairwise(chain):
        if there not in board.links[here]:
            raise IllegalAction("no_link", f"No link joins {here} and {there}.", city=here, other=there)
        if there in network.owners[here]:
            raise IllegalAction(
                "link_taken", f"Roads already join {here} and {there}.", city=here, other=there
            )

    if (needed := board.roads_along(chain)) > roads_left:
        message = f"That takes {needed} roads, and you have {roads_left}."
        raise IllegalAction("too_few_roads", message, needed=needed, left=roads_left)


def ways_home(board: Board, state: State, seat: Seat, route: Route) -> list[Way]:
    """The shortest ways pay each road's owner, and more if the new city has gold."""
    if len(route.ways) == MOST_WAYS:
        # Some may have been left out, and which depends on the seat.
        route = network_of(board, state).route(seat, route.build.chain)
    per_road, ways = board.per_road[state.treasures[route.city]], []
    for way in route.ways:
        *points, new = way.points
        points[seat] += new
        ways.append(Way(way.cities, tuple(points if per_road == 1 else map(per_road.__mul__, points))))
    return ways if len(ways) == 1 else distinct(ways)


def _traced(board: Board, state: State, cities: Chain) -> Way:
    network, city = network_of(board, state), state.claims[-1].city
    steps, points = network.steps_home(city), [0 for _ in state.seats]
    has_ends = cities[:1] == (city,) and cities[-1] == board.rome
    if not has_ends or any(there not in steps[here] for here, there in pairwise(cities)):
        raise IllegalAction("not_a_shortest_way", f"That is not a shortest way from {city} to {board.rome}.")
    for here, there in pairwise(cities):
        points[network.owners[here][there]] += (
            board.links[here][there] * board.per_road[state.treasures[city]]
        )
    return Way(cities, tuple(points))


def score_way_home(board: Board, state: State, way: Way, ctx: Context) -> None:
    claim = state.claims[-1] = replace(state.claims[-1], way=way)
    roads = board.roads_along(claim.chain)
    ctx.log(Claimed(claim.seat, claim.city, state.treasures[claim.city], roads, way.points))


def pass_turn(board: Board, state: State, ctx: Context) -> None:
    state.phase = next_phase(board, state)
    if isinstance(state.phase, Building):
        order = turn_order(state)
        for seat in order[: order.index(state.phase.seat)]:
            ctx.log(Skipped(seat))
    elif unclaimed := len(board.cities) - len(state.claims):
        ctx.log(RoadsRanOut(unclaimed))


def next_phase(board: Board, state: State) -> Building | Over:
    """The turn goes to the next player who can pay for a link. If nobody can, the game is over."""
    network = network_of(board, state)
    for seat in turn_order(state):
        if network.can_grow(state.roads_left[seat]):
            return Building(seat)
    return Over()


def turn_order(state: State) -> tuple[Seat, ...]:
    """Every seat, from the one after the last mover."""
    first = state.claims[-1].seat + 1 if state.claims else state.start
    return clockwise(first, len(state.seats))
