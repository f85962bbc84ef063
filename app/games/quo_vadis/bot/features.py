"""The features by which the hard bot rates a position: laurels, mobility, and the race for the Senate."""

from typing import NamedTuple

from app.engine import Reading, Seat
from app.games.quo_vadis.components import CommitteeId
from app.games.quo_vadis.game import QuoVadis
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Recalling, State
from app.games.quo_vadis.model.terms import Support
from app.games.quo_vadis.rules.moves import laurel_on, votes_needed
from app.games.quo_vadis.rules.progress import steps_to_senate
from app.games.quo_vadis.rules.scoring import banked

BLOCKED, NEEDS_VOTES = 1.2, 0.6
"""How many steps an obstacle on the way to the Senate counts as."""
PRICE_OF_VOTES = 2


class Features(NamedTuple):
    score: float
    outside: float
    at_stake: float
    at_risk: float
    at_great_risk: float
    senators: float
    one_step: float
    two_steps: float
    three_steps: float
    further: float
    before_a_space: float
    crowded: float
    free_laurel: float
    free_laurels: float
    free_steps: float
    bought_laurel: float
    bought_laurels: float
    laurel_now: float
    votes_to_sell: float
    allies: float
    wait: float
    favours: float
    dependants: float
    way_in: float
    with_caesar: float


class Team:
    """One seat's senators."""

    def __init__(self, board: Board, state: State, seat: Seat) -> None:
        self.places = {
            name: seated.count(seat) for name, seated in state.committees.items() if seat in seated
        }
        self.distances = [steps_to_senate(board, name) for name, n in self.places.items() for _ in range(n)]
        self.outside = board.senate not in self.places
        self.free: dict[CommitteeId, int] = {}
        """The best laurel that it can win from each committee now, with its own votes."""
        self.bought: dict[CommitteeId, int] = {}
        self.way_in = _longest_way(board) + 1.0
        """The steps that its best senator has to go, obstacles included."""
        for path in board.paths.values():
            if path.start in self.places:
                needed, laurel, obstacle = (
                    votes_needed(board, state, path),
                    laurel_on(state, path.id),
                    BLOCKED,
                )
                if None in state.committees[path.end] and len(state.seated(path.start)) > needed:
                    alone = self.places[path.start] > needed
                    kind, obstacle = (self.free, 0) if alone else (self.bought, NEEDS_VOTES)
                    kind[path.start] = max(kind.get(path.start, 0), laurel.value if laurel else 0)
                self.way_in = min(self.way_in, 1 + steps_to_senate(board, path.end) + obstacle)


def _longest_way(board: Board) -> int:
    return 1 + max(steps_to_senate(board, entry) for entry in board.entries)


def read(rules: QuoVadis, state: State) -> Reading:
    board = rules.board
    teams = [Team(board, state, seat) for seat in state.seats]
    size, longest = len(state.committees[board.senate]), _longest_way(board)
    distances = [distance for team in teams for distance in team.distances] + [longest] * size
    left = sum(sorted(distances)[:size]) / size / longest
    features = [_of_seat(board, state, seat, teams, left) for seat in state.seats]
    return Reading(features, left, games_to_come=state.variant.games - len(state.reckonings) - 1)


def _of_seat(board: Board, state: State, seat: Seat, teams: list[Team], left: float) -> Features:
    own = teams[seat]
    purse = 0 if isinstance(state.phase, Recalling) else sum(state.purses[seat])
    ahead = sum(team.outside and team.way_in < own.way_in for team in teams)
    room = state.committees[board.senate].count(None)
    risk = own.outside * min(1, (own.way_in + 0.5 * ahead) / (0.5 + 1.2 * room + 8 * left))
    voting = [
        (count, len(state.seated(name)), needed)
        for name, count in own.places.items()
        if (needed := board.committees[name].votes)
    ]
    free, bought = own.free.values(), own.bought.values()
    wait = (seat - (state.mover or 0)) % len(teams)
    liars = {promise.by for promise in state.promises if promise.standing == "broken"}
    favours = {(p.by, p.to) for p in state.promises if p.standing == "open" and isinstance(p.pledge, Support)}
    return Features(
        score=banked(state)[seat] + purse,
        outside=own.outside,
        at_stake=own.outside * purse / 10,
        at_risk=risk * (purse / 10 + 1),
        at_great_risk=risk**2 * (purse / 10 + 1),
        senators=own.distances.count(0),
        one_step=own.distances.count(1),
        two_steps=own.distances.count(2),
        three_steps=own.distances.count(3),
        further=sum(distance > 3 for distance in own.distances),
        before_a_space=sum(count for count, _, _ in voting),
        crowded=sum(count for count, seated, needed in voting if seated > needed),
        free_laurel=max(free, default=0),
        free_laurels=sum(free),
        free_steps=min(2, len(free)),
        bought_laurel=max(bought, default=0),
        bought_laurels=sum(bought),
        laurel_now=0 if wait else max([0, *free, *(laurel - PRICE_OF_VOTES for laurel in bought)]),
        votes_to_sell=sum(min(count, needed) for count, seated, needed in voting if seated > count),
        allies=sum(min(count - 1, needed) / needed for count, _, needed in voting),
        wait=wait / len(teams),
        favours=sum((to == seat and by not in liars) - (by == seat) for by, to in favours),
        dependants=sum(
            len(teams[other].bought.keys() & own.places.keys()) for other in state.seats if other != seat
        ),
        way_in=own.outside * own.way_in,
        with_caesar=board.paths[state.caesar].start in own.places,
    )
