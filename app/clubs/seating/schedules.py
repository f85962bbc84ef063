"""Seats people so that pairs meet, and seats fall, as evenly as the numbers allow. It is pure."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, combinations, pairwise, permutations
from math import ceil, comb
from random import Random
from typing import TypeAlias

from app.accounts.people import PlayerId
from app.engine import SeatLimits

Seats: TypeAlias = list[PlayerId]
Pair: TypeAlias = frozenset[PlayerId]

_APART = 10**6
"""The cost of a pair that must not meet."""
_MOST_SWAPS_TRIED = 40_000
_MOST_PATTERNS_TRIED = 30_000


def table_sizes(people: int, limits: SeatLimits, wanted: int | None = None) -> list[int]:
    """As few tables as hold them, and as equal as can be: 13 at tables of up to 5 become 5, 4 and 4.

    A table is larger than `wanted` only where another would have too few people for the game.
    """
    tables = max(
        ceil(people / limits.most), min(ceil(people / (wanted or limits.most)), people // limits.fewest)
    )
    return [people // tables + (number < people % tables) for number in range(tables)]


def pairs_at(table: Iterable[PlayerId]) -> Iterator[Pair]:
    return map(frozenset, combinations(table, 2))


def one_round(
    people: Sequence[PlayerId],
    sizes: Sequence[int],
    earlier: Sequence[Seats],
    rng: Random,
    apart: Collection[Pair] = (),
) -> list[Seats]:
    """Everyone at one table. A table that is in `earlier` twice counts double."""
    met = Counter(pair for table in earlier for pair in pairs_at(table))
    costs = [[_APART * (frozenset((a, b)) in apart) + met[frozenset((a, b))] for b in people] for a in people]
    tries = max(1, min(30, _MOST_SWAPS_TRIED // len(people) ** 2))
    best = min(
        (_improved(_dealt(sizes, rng), costs) for _ in range(tries)), key=lambda each: _cost(each, costs)
    )
    sat = Counter((player, seat) for table in earlier for seat, player in enumerate(table))
    return [_in_seat_order([people[number] for number in table], sat) for table in best]


def all_at_once(people: Sequence[PlayerId], sizes: Sequence[int], rng: Random) -> list[list[Seats]]:
    """A round for each size. It has as many tables as people, and everyone has each seat in it once.

    Table `i` seats the people at `i` plus some offsets, so two people meet as often as their distance occurs
    between offsets. For 13 people at tables of four, the offsets 0, 1, 3 and 9 let every pair meet once.
    """
    count, rounds = len(people), []
    circle = rng.sample(people, count)
    distances: Counter[int] = Counter()
    for size in sizes:
        offsets = _best_offsets(count, size, distances, rng)
        distances.update(_distances(offsets, count))
        rounds.append([[circle[(table + offset) % count] for offset in offsets] for table in range(count)])
    return rounds


def _dealt(sizes: Sequence[int], rng: Random) -> list[list[int]]:
    order = rng.sample(range(sum(sizes)), sum(sizes))
    return [order[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]


def _cost(tables: list[list[int]], costs: list[list[int]]) -> int:
    return sum(costs[a][b] for table in tables for a, b in combinations(table, 2))


def _improved(tables: list[list[int]], costs: list[list[int]]) -> list[list[int]]:
    """Swaps two people for as long as that lowers the cost."""
    has_improved = True
    while has_improved:
        has_improved = False
        for one, other in combinations(tables, 2):
            for i in range(len(one)):
                for j in range(len(other)):
                    a, b = costs[one[i]], costs[other[j]]
                    gain = sum(a[x] - b[x] for x in one if x != one[i]) + sum(
                        b[x] - a[x] for x in other if x != other[j]
                    )
                    if gain > 0:
                        one[i], other[j], has_improved = other[j], one[i], True
    return tables


def _in_seat_order(table: Seats, sat: Counter[tuple[PlayerId, int]]) -> Seats:
    return list(min(permutations(table), key=lambda order: sum(sat[p, seat] for seat, p in enumerate(order))))


def _distances(offsets: Sequence[int], count: int) -> Iterator[int]:
    return ((a - b) % count for a, b in permutations(offsets, 2))


def _best_offsets(count: int, size: int, earlier: Counter[int], rng: Random) -> tuple[int, ...]:
    """Those that spread the distances most evenly, which is the least sum of their counts' squares."""
    total = earlier.total() + size * (size - 1)
    low, extra = divmod(total, count - 1)
    perfect = extra * (low + 1) ** 2 + (count - 1 - extra) * low**2
    patterns: Iterable[Sequence[int]] = combinations(range(1, count), size - 1)
    if comb(count - 1, size - 1) > _MOST_PATTERNS_TRIED:
        patterns = (rng.sample(range(1, count), size - 1) for _ in range(_MOST_PATTERNS_TRIED))
    before = sum(times**2 for times in earlier.values())
    best: tuple[int, ...] = ()
    least = None
    for pattern in patterns:
        added = Counter(_distances((0, *pattern), count))
        squares = before + sum(times * (times + 2 * earlier[distance]) for distance, times in added.items())
        if least is None or squares < least:
            best, least = (0, *pattern), squares
        if least == perfect:
            break
    return best
