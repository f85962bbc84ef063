"""Scores cities and treasures, and ranks the players."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import add
from typing import Literal, TypeAlias

from msgspec import Struct

from app.engine import Result, Seat, rank, settled_by
from app.games.caesars_empire.components import CityId, Treasure
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import Claim, State

TieBreak: TypeAlias = Literal["regions", "gold", "roads_left"]
TIE_BREAKS: tuple[TieBreak, ...] = ("regions", "gold", "roads_left")
GOLD = Treasure.GOLD

Worth: TypeAlias = tuple[int, int, int, int]
"""What one player's cities, different goods, same goods and gold would score if the game ended now."""


class Collection(Struct, frozen=True):
    treasures: list[Treasure]
    points: int


class Sheet(Struct, frozen=True):
    """One player's final score, piece by piece."""

    cities: list[CityId]
    """The cities that score."""
    different_goods: list[Collection]
    same_goods: list[Collection]
    gold: Collection
    tie_breaks: dict[TieBreak, int]
    tie: TieBreak | Literal["shared"] | None
    """What settled this player's place against the nearest rival with the same score."""


def counting_cities(board: Board, cities: Iterable[CityId], whole_regions: bool) -> list[CityId]:
    """The best city of each region or, in the variant, all of a region that nobody else has a share in."""
    owned = set(cities)
    counting: list[CityId] = []
    for region in board.regions.values():
        held = [city for city in region if city in owned]
        if whole_regions and len(held) == len(region):
            counting += held
        elif held:
            counting.append(max(held, key=lambda city: board.cities[city].value))
    return counting


def collection(treasures: list[Treasure], scale: Sequence[int]) -> Collection:
    return Collection(treasures, scale[len(treasures) - 1] if treasures else 0)


def collections(
    board: Board, treasures: Iterable[Treasure]
) -> tuple[list[Collection], list[Collection], Collection]:
    """The sets of different goods, the sets of the same good, and the gold. A good counts in both kinds."""
    goods = Counter(treasures)
    gold = goods.pop(GOLD, 0)
    rows = [[good for good in goods if goods[good] > row] for row in range(max(goods.values(), default=0))]
    return (
        [collection(row, board.points.different_goods) for row in rows],
        [collection([good] * count, board.points.same_goods) for good, count in goods.items()],
        collection([GOLD] * gold, board.points.gold),
    )


class Holdings:
    """One player's cities and treasures, counted as they are claimed."""

    def __init__(self, board: Board, state: State) -> None:
        self._board, self._treasures, self._whole_regions = board, state.treasures, state.whole_regions
        self._cities: list[CityId] = []
        self._scored = dict.fromkeys(board.regions, 0)
        self._held: dict[Treasure, int] = {}
        self._rows = [0] * len(board.points.same_goods)
        """The size of each set of different goods. A good's second token goes into the second."""
        self.worth: Worth = 0, 0, 0, 0

    def gain(self, named: CityId) -> Worth:
        """What a city would add to the worth."""
        board, treasure = self._board, self._treasures[named]
        city, held = board.cities[named], self._held.get(treasure, 0)
        value, scored = city.value, self._scored[city.region]
        if self._whole_regions and {named, *self._cities}.issuperset(board.regions[city.region]):
            value = board.region_values[city.region]
        better = value - scored if value > scored else 0
        if treasure is GOLD:
            return better, 0, 0, board.next_gold[held]
        return better, board.next_different_good[self._rows[held]], board.next_same_good[held], 0

    def add(self, named: CityId) -> None:
        (cities, different, same, gold), gain = self.worth, self.gain(named)
        self.worth = cities + gain[0], different + gain[1], same + gain[2], gold + gain[3]
        treasure = self._treasures[named]
        held = self._held.get(treasure, 0)
        self._cities.append(named)
        self._scored[self._board.cities[named].region] += gain[0]
        self._held[treasure] = held + 1
        if treasure is not GOLD:
            self._rows[held] += 1


def holdings_of(board: Board, state: State) -> list[Holdings]:
    """Each seat's holdings. The state keeps them, so only the claims since the last call are counted."""
    counted, holdings = vars(state).get("holdings") or (0, [Holdings(board, state) for _ in state.seats])
    for claim in state.claims[counted:]:
        holdings[claim.seat].add(claim.chain[-1])
    vars(state)["holdings"] = len(state.claims), holdings
    return holdings


def points_from_ways(claims: Iterable[Claim], seat: Seat) -> int:
    return sum([claim.way.points[seat] for claim in claims if claim.way])


def running_scores(board: Board, state: State) -> list[int]:
    """The points from ways home so far, and what each player's holdings are worth."""
    paid = [claim.way.points for claim in state.claims if claim.way]
    worth = [sum(holdings.worth) for holdings in holdings_of(board, state)]
    return [sum(points) for points in zip(worth, *paid, strict=True)]


def breakdown(board: Board, state: State, seat: Seat) -> dict[str, int]:
    worth = holdings_of(board, state)[seat].worth
    most_roads = state.roads_left[seat] == max(state.roads_left)
    return {
        "ways": points_from_ways(state.claims, seat),
        **dict(zip(("cities", "different_goods", "same_goods", "gold"), worth, strict=True)),
        "roads_left": board.points.most_roads_left if most_roads else 0,
    }


def tie_breaks(board: Board, state: State, seat: Seat) -> dict[TieBreak, int]:
    cities = state.cities_of(seat)
    return {
        "regions": len({board.cities[city].region for city in cities}),
        "gold": sum(state.treasures[city] is GOLD for city in cities),
        "roads_left": state.roads_left[seat],
    }


def standing(board: Board, state: State, seat: Seat) -> tuple[int, ...]:
    """A player's score, followed by their tie-breaks."""
    counts = tie_breaks(board, state, seat)
    return (sum(breakdown(board, state, seat).values()), *(counts[name] for name in TIE_BREAKS))


def final_result(board: Board, state: State) -> Result:
    standings = [standing(board, state, seat) for seat in state.seats]
    scores = [score for score, *_ in standings]
    return Result(
        scores=scores,
        ranks=rank(standings),
        breakdown=[breakdown(board, state, seat) for seat in state.seats],
        course=[*course(board, state), scores],
    )


def course(board: Board, state: State) -> list[list[int]]:
    """Each player's points and holdings together, at the start and after every turn."""
    holdings = [Holdings(board, state) for _ in state.seats]
    stages = [[0 for _ in state.seats]]
    for claim in state.claims:
        own, stage = holdings[claim.seat], stages[-1].copy()
        stage[claim.seat] -= sum(own.worth)
        own.add(claim.city)
        stage[claim.seat] += sum(own.worth)
        stages.append(list(map(add, stage, claim.way.points)) if claim.way else stage)
    return stages


def sheets(board: Board, state: State) -> list[Sheet]:
    standings = [standing(board, state, seat) for seat in state.seats]
    return [_sheet(board, state, seat, standings) for seat in state.seats]


def _sheet(board: Board, state: State, seat: Seat, standings: list[tuple[int, ...]]) -> Sheet:
    cities = state.cities_of(seat)
    different, same, gold = collections(board, (state.treasures[city] for city in cities))
    return Sheet(
        cities=counting_cities(board, cities, state.whole_regions),
        different_goods=different,
        same_goods=same,
        gold=gold,
        tie_breaks=tie_breaks(board, state, seat),
        tie=settled_by(standings, seat, TIE_BREAKS),
    )
