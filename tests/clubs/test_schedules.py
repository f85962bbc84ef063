"""Schedules for every number of people from 2 to 60, in each game."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

from app.clubs.seating.making import GameChoice
from app.clubs.seating.schedules import all_at_once, one_round, pairs_at, table_sizes
from app.engine import SeatLimits
from tests.rig.games import FULL_GAMES

COUNTS = range(2, 61)
LIMITS = {game: GameChoice(game).seat_limits() for game in FULL_GAMES}
each_game = pytest.mark.parametrize("limits", LIMITS.values(), ids=list(LIMITS))
some_or_all = pytest.mark.parametrize(
    "counts", [COUNTS[:12], pytest.param(COUNTS[12:], marks=pytest.mark.long)], ids=["few", "many"]
)


def people(count):
    return [f"p{number}" for number in range(count)]


def meetings(tables):
    return Counter(chain.from_iterable(map(pairs_at, tables)))


@pytest.mark.parametrize(
    ("count", "limits", "wanted", "sizes"),
    [
        (13, (2, 5), None, [5, 4, 4]),
        (13, (2, 5), 4, [4, 3, 3, 3]),
        (6, (3, 5), None, [3, 3]),
        (5, (3, 5), 4, [5]),
        (7, (2, 5), 2, [3, 2, 2]),
        (2, (3, 5), None, [2]),
        (3, (2, 2), None, [2, 1]),
    ],
)
def test_sizes(count, limits, wanted, sizes):
    assert table_sizes(count, SeatLimits(*limits), wanted) == sizes


@each_game
def test_tables_are_legal_and_differ_by_one_at_most(limits):
    for count in COUNTS:
        for wanted in range(2, 7):
            sizes = table_sizes(count, limits, wanted)
            assert sum(sizes) == count
            assert min(count, limits.fewest) <= min(sizes) <= max(sizes) <= min(limits.most, min(sizes) + 1)


@each_game
def test_a_second_round_repeats_no_more_pairs_than_it_must(limits):
    for count in COUNTS:
        rng, sizes = Random(count), table_sizes(count, limits)
        first = one_round(people(count), sizes, [], rng)
        second = one_round(people(count), sizes, first, rng)
        assert sorted(chain(*second)) == sorted(people(count))
        assert list(map(len, second)) == sizes
        # At best, a new table draws evenly on the old ones.
        unavoidable = sum(seat // len(sizes) for size in sizes for seat in range(size))
        assert len(meetings(first) & meetings(second)) == unavoidable, count


@each_game
@some_or_all
def test_over_live_rounds_nobody_keeps_a_seat(limits, counts):
    for count in counts:
        rng, earlier = Random(count), []
        for _ in range(4):
            earlier += one_round(people(count), table_sizes(count, limits, 4), earlier, rng)
        sat = Counter((player, seat) for table in earlier for seat, player in enumerate(table))
        assert max(sat.values()) <= 2, count


@some_or_all
@pytest.mark.parametrize("size", range(2, max(limits.most for limits in LIMITS.values()) + 1))
def test_in_a_slow_season_everyone_has_each_seat_once_a_round_and_pairs_meet_evenly(size, counts):
    for count in counts:
        seats = min(size, count)
        rounds = all_at_once(people(count), [seats, seats], Random(count))
        for tables in rounds:
            assert all(len(set(table)) == seats for table in tables)
            assert all(
                sorted(table[seat] for table in tables) == sorted(people(count)) for seat in range(seats)
            )
        met = meetings(chain(*rounds))
        times = [met[pair] for pair in pairs_at(people(count))]
        assert max(times) - min(times) <= 2, count


@pytest.mark.parametrize(("count", "size"), [(7, 3), (13, 4), (21, 5), (31, 6)])
def test_where_the_numbers_allow_it_every_pair_meets_exactly_once(count, size):
    [tables] = all_at_once(people(count), [size], Random(1))
    assert meetings(tables) == Counter(pairs_at(people(count)))


def test_people_who_have_blocked_each_other_sit_apart_even_if_pairs_must_repeat():
    earlier = [["p0", "p2"], ["p0", "p3"], ["p1", "p2"], ["p1", "p3"]]
    apart = {frozenset(["p0", "p1"])}
    assert not apart & set(meetings(one_round(people(4), [2, 2], earlier, Random(0), apart)))
