"""From a finished table to places, points and ratings."""

from random import Random

import pytest
from msgspec.structs import replace

from app.clubs.results.places import places_at, points_for
from app.clubs.results.skill import Skill, after_game
from app.clubs.results.spreadsheet import as_text
from app.engine import ranks_without_winner
from tests.rig.client import CAESAR
from tests.rig.offline_table import PLAYERS, OfflineTable


@pytest.fixture(scope="module")
def finished():
    offline, rng = OfflineTable(CAESAR, 4), Random(0)
    while not offline.table.result:
        offline.act_at_random(rng)
    return offline.table


def ending(table, scores, ranks, **seats):
    changed = tuple(replace(seat, **seats.get(f"seat{n}", {})) for n, seat in enumerate(table.seats))
    return replace(table, seats=changed).with_match(result=replace(table.result, scores=scores, ranks=ranks))


@pytest.mark.parametrize("people", range(2, 7))
def test_a_table_of_any_size_gives_60_points_a_head_however_people_tie(people):
    assert (points_for(1, 1, people), points_for(people, 1, people)) == (120, 0)
    for tied in range(1, people + 1):
        rest = sum(points_for(place, 1, people) for place in range(tied + 1, people + 1))
        assert tied * points_for(1, tied, people) + rest == 60 * people


def test_tied_people_share_the_points_of_their_places(finished):
    places = places_at(ending(finished, [30, 40, 30, 10], [2, 1, 2, 4]))
    assert [(each.place, each.points, each.share) for each in places] == [
        (2, 60, 0.75),
        (1, 120, 1),
        (2, 60, 0.75),
        (4, 0, 0.25),
    ]


def test_a_game_that_nobody_won_is_a_draw_without_a_first_place(finished):
    nobody_won = [0, 0, 0, 0], ranks_without_winner(4)
    places = places_at(ending(finished, *nobody_won))
    assert [(each.place, each.points, each.share) for each in places] == [(4, 60, 0)] * 4
    after = after_game({}, {each.player_id: each.place for each in places})
    assert {skill.rating for skill in after.values()} == {Skill().rating}

    places = places_at(ending(finished, *nobody_won, seat0={"bot": "hard"}))
    assert [(each.place, each.points) for each in places] == [(4, 0), (3, 80), (3, 80), (3, 80)]


def test_whoever_left_their_seat_to_a_bot_ranks_last_though_the_bot_won(finished):
    places = places_at(ending(finished, [50, 40, 30, 10], [1, 2, 3, 4], seat0={"bot": "hard"}))
    assert [(each.place, each.has_left) for each in places] == [(4, True), (1, False), (2, False), (3, False)]


def test_the_first_to_resign_ranks_behind_the_second():
    offline = OfflineTable(CAESAR, 3)
    offline.do(0, "resign")
    offline.do(2, "resign")
    assert [(each.place, each.score) for each in places_at(offline.table)] == [
        (3, None),
        (1, None),
        (2, None),
    ]


def test_whoever_resigns_later_gains_rating_from_whoever_resigned_before():
    offline = OfflineTable(CAESAR, 3)
    offline.do(0, "resign")
    offline.do(2, "resign")
    after = after_game({}, {each.player_id: each.place for each in places_at(offline.table)})
    first_to_resign, winner, second_to_resign = (after[player].rating for player in PLAYERS[:3])
    assert winner > second_to_resign > 1500 > first_to_resign


def test_bots_take_no_place():
    offline = OfflineTable(CAESAR, 2, start=False)
    offline.do(0, "add_bot", level="easy")
    offline.do(0, "start")
    offline.do(0, "resign")
    offline.do(1, "resign")
    assert {each.player_id for each in places_at(offline.table)} == set(PLAYERS[:2])


def test_a_rating_follows_the_place_and_a_tie_between_equals_moves_nothing():
    after = after_game({}, {"a": 3, "b": 1, "c": 2})
    assert after["b"].rating > after["c"].rating > 1500 > after["a"].rating
    assert {skill.rating for skill in after_game({}, {"a": 1, "b": 1}).values()} == {1500}


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("=1+1", "'=1+1"),
        ("+49", "'+49"),
        ("-x", "'-x"),
        ("@a", "'@a"),
        ("a;=1", "a;'=1"),
        ("Anne-Marie", "Anne-Marie"),
    ],
)
def test_no_name_becomes_a_formula(typed, written):
    assert as_text(typed) == written
