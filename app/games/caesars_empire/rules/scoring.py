"""Scores cities and treasures, and ranks the players."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct, structs

from app.engine import Result, Seat, rank, settled_by
from app.games.caesars_empire.components import CityId, RegionId, Treasure
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import Claim, State

TieBreak: TypeAlias = Literal["regions", "gold", "roads_left"]
TIE_BREAKS: tuple[TieBreak, ...] = ("regions", "gold", "roads_left")
GOLD = Treasure.GOLD
_GOODS = frozenset(Treasure) - {GOLD}


class Worth(Struct, frozen=True):
    """What one player's cities and treasures would score if the game ended now."""

    cities: int
    different_goods: int
    same_goods: int
    gold: int

    @property
    def treasures(self) -> int:
        return self.different_goods + self.same_goods + self.gold

    @property
    def total(self) -> int:
        return self.cities + self.treasures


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


def worth_of(board: Board, state: State, cities: Sequence[CityId]) -> Worth:
    return _worth(board, tuple(cities), tuple(map(state.treasures.__getitem__, cities)), state.whole_regions)


@lru_cache(maxsize=4096)
def _worth(
    board: Board, cities: tuple[CityId, ...], treasures: tuple[Treasure, ...], whole_regions: bool
) -> Worth:
    """Cached, because a turn changes the worth of one seat only."""
    return Worth(
        _city_points(board, cities, whole_regions),
        *_points_for_piles(board, _piles(treasures), treasures.count(GOLD)),
    )


def gains(
    board: Board, state: State, cities: Sequence[CityId], goals: Iterable[CityId]
) -> dict[CityId, tuple[int, int]]:
    """What each goal would add to the worth of whoever has these cities: as a city, and with its treasure."""
    held = [state.treasures[city] for city in cities]
    piles, gold, best = _piles(held), held.count(GOLD), _best_values(board, cities)
    found = {}
    for goal in goals:
        city, treasure = board.cities[goal], state.treasures[goal]
        as_city = max(0, city.value - best.get(city.region, 0))
        if state.whole_regions and all(each == goal or each in cities for each in board.regions[city.region]):
            as_city = _region_value(board, city.region) - best.get(city.region, 0)
        onto = None if treasure is GOLD else held.count(treasure)
        found[goal] = as_city, _gain_for_piles(board, piles, gold, onto)
    return found


def _best_values(board: Board, cities: Iterable[CityId]) -> dict[RegionId, int]:
    best: dict[RegionId, int] = {}
    for city in map(board.cities.__getitem__, cities):
        if city.value > best.get(city.region, -1):
            best[city.region] = city.value
    return best


def _region_value(board: Board, region: RegionId) -> int:
    return sum(board.cities[city].value for city in board.regions[region])


def _city_points(board: Board, cities: Sequence[CityId], whole_regions: bool) -> int:
    if whole_regions:
        return sum(board.cities[city].value for city in counting_cities(board, cities, whole_regions))
    return sum(_best_values(board, cities).values())


def _piles(treasures: Sequence[Treasure]) -> tuple[int, ...]:
    return tuple(sorted(map(treasures.count, _GOODS.intersection(treasures))))


@lru_cache(maxsize=4096)
def _gain_for_piles(board: Board, piles: tuple[int, ...], gold: int, onto: int | None) -> int:
    """The gain from one more good on a pile of size `onto`, or from one more gold if that is None."""
    grown = [0, *piles]
    if onto is not None:
        grown[grown.index(onto)] += 1
    after = _points_for_piles(board, tuple(sorted(filter(None, grown))), gold + (onto is None))
    return sum(after) - sum(_points_for_piles(board, piles, gold))


@lru_cache(maxsize=4096)
def _points_for_piles(board: Board, piles: tuple[int, ...], gold: int) -> tuple[int, int, int]:
    """Scores goods by the sizes of their piles alone, so that the cache needs few entries."""
    goods = [good for good, pile in zip(_GOODS, piles, strict=False) for _ in range(pile)]
    different, same, golden = collections(board, goods + [GOLD] * gold)
    return sum(row.points for row in different), sum(column.points for column in same), golden.points


def points_from_ways(claims: Iterable[Claim], seat: Seat) -> int:
    return sum(claim.way.points[seat] for claim in claims if claim.way)


def breakdown(board: Board, state: State, seat: Seat) -> dict[str, int]:
    most_roads = state.roads_left[seat] == max(state.roads_left)
    return {
        "ways": points_from_ways(state.claims, seat),
        **structs.asdict(worth_of(board, state, state.cities_of(seat))),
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
    ways = [0 for _ in state.seats]
    holdings = [0 for _ in state.seats]
    cities: list[list[CityId]] = [[] for _ in state.seats]
    stages = [[0 for _ in state.seats]]
    for claim in state.claims:
        cities[claim.seat].append(claim.city)
        holdings[claim.seat] = worth_of(board, state, cities[claim.seat]).total
        if claim.way:
            ways = [before + paid for before, paid in zip(ways, claim.way.points, strict=True)]
        stages.append([ways[seat] + holdings[seat] for seat in state.seats])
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
