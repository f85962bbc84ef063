"""Seasons, from signing up to the champion."""

import asyncio
from collections import Counter, defaultdict
from contextlib import closing, contextmanager
from fractions import Fraction
from itertools import combinations
from random import Random
from statistics import mean

import asyncpg
import pytest

from tests.rig.client import CAESAR, refusal
from tests.rig.clubs import Club, concede
from tests.rig.databases import sqlite_only
from tests.rig.server import eventually


def table_of(club, season):
    return [(each["name"], each["rank"], each["points"]) for each in club.ok("GET", season)["standings"]]


def champions(club):
    return [each["name"] for each in club.page()["seasons"][0]["champions"]]


def play_round(club, season, number, *ranked):
    [code] = club.ok("POST", f"{season}/rounds", {"round": number, "players": [each.id for each in ranked]})[
        "tables"
    ]
    concede(code, *ranked)
    club.ok("GET", f"/results/{code}")
    return code


def test_a_live_season_takes_a_latecomer_and_its_champion_follows_a_voided_game(server):
    club = Club(server)
    livia, titus, julia = club.members
    games = [{"game": CAESAR, "options": {"whole_regions": True}}, {"game": "alea-iacta-est"}]
    season = club.season([livia, titus], games=games, rounds=3)
    first = play_round(club, season, 1, titus, livia)
    assert livia.state(first)["table"]["options"]["whole_regions"]
    assert refusal(club.call("POST", f"{season}/rounds", {"round": 1})) == (409, "round_not_next")
    club.ok("PUT", f"{season}/players/{julia.id}", by=julia)
    assert livia.state(play_round(club, season, 2, julia, titus, livia))["table"]["game"] == "alea-iacta-est"
    assert champions(club) == []
    play_round(club, season, 3, livia, julia)
    assert table_of(club, season)[0] == ("Titus", 1, 180)
    assert champions(club) == ["Titus"]
    club.ok("PATCH", f"/results/{first}", {"is_void": True})
    assert table_of(club, season) == [("Julia", 1, 120), ("Livia", 1, 120), ("Titus", 3, 60)]
    assert sorted(champions(club)) == ["Julia", "Livia"]


@sqlite_only
def test_an_organiser_calls_off_a_running_game_and_ends_the_season_early(server):
    club = Club(server, 2)
    season = club.season(rounds=5)
    play_round(club, season, 1, *club.members)
    [code] = club.ok("POST", f"{season}/rounds", {"round": 2})["tables"]
    club.ok("POST", f"{season}/end")
    assert champions(club) == []
    club.ok("PATCH", f"/results/{code}", {"is_void": True})
    assert [each["status"] for each in club.ok("GET", season)["games"]] == ["finished", "void"]
    assert champions(club) == ["Livia"]
    assert club.organiser.events(code)[-2]["by"] == "organiser"


@sqlite_only
def test_nobody_becomes_champion_without_a_point(server):
    club = Club(server, 2)
    season = club.season(rounds=2)
    code = play_round(club, season, 1, *club.members)
    assert club.organiser.state(code)["table"]["title"] == "Ver · 1/2"
    club.ok("DELETE", f"{season}/players/{club.organiser.id}")
    club.ok("POST", f"{season}/end")
    assert club.page()["seasons"][0]["finished_at"]
    assert champions(club) == []


@sqlite_only
def test_a_seasons_table_keeps_its_name_when_its_first_seat_is_deleted(server):
    club = Club(server)
    [code] = club.ok("POST", f"{club.season(club.members[1:], rounds=2)}/rounds", {"round": 1})["tables"]
    first, second = club.seated_at(code)
    first.ok("DELETE", "/me")
    table = second.state(code)["table"]
    assert (table["seats"][0]["name"], table["title"]) == ("Anonymous", "Ver · 1/2")
    assert second.ok("GET", f"/tables/{code}?at=0")["state"]["table"]["title"] == "Ver · 1/2"


@sqlite_only
def test_a_slow_season_is_closed_once_it_has_begun_and_its_limits_are_named(server):
    club = Club(server)
    too_long = {"name": "Longa", "games": [{"game": CAESAR}], "mode": "slow", "rounds": 5}
    assert refusal(club.call("POST", "/seasons", too_long)) == (413, "too_many_slow_rounds")
    season = club.season(club.members[:2], mode="slow")
    codes = club.ok("POST", f"{season}/rounds", {"round": 1})["tables"]
    assert [club.seated_at(code) for code in codes] in (
        [club.members[:2], club.members[1::-1]],
        [club.members[1::-1], club.members[:2]],
    )
    assert refusal(club.call("PUT", f"{season}/players/{club.members[2].id}")) == (403, "season_closed")


def test_tables_that_a_crash_left_unmade_are_made_at_the_next_start(serve):
    server = serve()
    club = Club(server, 4)
    codes = club.ok("POST", f"{club.season(table_size=2)}/rounds", {"round": 1})["tables"]
    seated = [club.seated_at(code) for code in codes]
    server.kill()
    server.sql("DELETE FROM tables WHERE code = :code", code=codes[1])
    server.sql("UPDATE seatings SET is_unmade = true, created_at = 0")
    server.start()
    eventually(lambda: not server.sql("SELECT code FROM seatings WHERE is_unmade"))
    assert [club.seated_at(code) for code in codes] == seated
    assert {club.organiser.state(code)["table"]["status"] for code in codes} == {"playing"}


def play(club, code, rng):
    """Its people move at random until it is over. Gives its last state."""
    seated = club.seated_at(code)
    while not (state := club.organiser.state(code))["result"]:
        mover = seated[state["turn"][0]]
        if state["table"]["seats"][state["turn"][0]]["bot"] is None:
            seen = mover.look(code)
            mover.do(code, "act", action=rng.choice(seen["state"]["you"]["actions"]), seen=seen["version"])
    return state


@contextmanager
def counting_held_up(database_url):
    """Locks every club, so that a game can end and its result cannot be counted."""
    with closing(asyncio.new_event_loop()) as loop:
        connection = loop.run_until_complete(asyncpg.connect(database_url.replace("+asyncpg", "")))
        loop.run_until_complete(connection.execute("BEGIN; SELECT 1 FROM clubs FOR NO KEY UPDATE"))
        yield
        loop.run_until_complete(connection.close())


def by_hand(states, leaver):
    """The standings by the manual's rules, from the tables' own last states."""
    points, shares = Counter(), defaultdict(list)
    for state in states:
        names, result = [seat["name"] for seat in state["table"]["seats"]], state["result"]
        order = {name: (name == leaver, rank) for name, rank in zip(names, result["ranks"], strict=True)}
        scores = dict(zip(names, result["scores"], strict=True))
        winner = min(order, key=order.get)
        for name in names:
            # Each opponent who is beaten is worth the same, and a tie with one half of that.
            duels = [
                (order[name] < order[other]) + (order[name] <= order[other])
                for other in names
                if other != name
            ]
            points[name] += Fraction(60 * sum(duels), len(duels))
            shares[name].append(min(1, scores[name] / scores[winner]))
    ranked = sorted(points, key=lambda name: (name == leaver, -points[name], -mean(shares[name]), name))
    return [(name, points[name], pytest.approx(mean(shares[name]), abs=1e-4)) for name in ranked]


@pytest.mark.parametrize(("mode", "games"), [("live", 6), pytest.param("slow", 13, marks=pytest.mark.long)])
def test_a_season_of_thirteen_with_a_leaver_and_a_crash_ends_in_the_right_standings(
    serve, databases, mode, games
):
    server, rng = serve(databases.migrated("postgresql")), Random(13)
    club = Club(server, 13)
    season = club.season(**{"mode": "slow"} if mode == "slow" else {"rounds": 2, "table_size": 5})
    first, *others = club.ok("POST", f"{season}/rounds", {"round": 1})["tables"]
    leaver = next(each for each in club.seated_at(others[0]) if each is not club.organiser)
    club.ok("DELETE", f"{season}/players/{leaver.id}", by=leaver)

    with counting_held_up(server.database_url):
        states = [play(club, first, rng)]
        server.kill()
    assert server.sql("SELECT table_code FROM endings") == [(first,)]
    assert server.sql("SELECT number FROM club_results") == []
    server.start()
    serve(server.database_url)  # It looks for results to count, too.
    states += [play(club, code, rng) for code in others]
    if mode == "live":
        states += [
            play(club, code, rng) for code in club.ok("POST", f"{season}/rounds", {"round": 2})["tables"]
        ]
    else:
        pairs = Counter(
            frozenset(pair) for code in (first, *others) for pair in combinations(club.seated_at(code), 2)
        )
        assert Counter(pairs.values()) == {1: 78}

    expected = by_hand(states, leaver.ok("GET", "/me")["name"])
    assert expected[0][0] in eventually(lambda: champions(club))
    assert [
        (each["name"], each["points"], each["share"]) for each in club.ok("GET", season)["standings"]
    ] == expected
    assert len(states) == club.page()["results"][0]["number"] == games
    ratings = club.ratings()
    club.ok("POST", "/ratings")
    assert club.ratings() == ratings
