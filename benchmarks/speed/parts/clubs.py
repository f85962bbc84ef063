"""How long a club's page and its standings take to open, at ten times the members and results."""

import secrets
import time
from itertools import cycle
from random import Random
from statistics import median

from msgspec import Struct

from app.clubs.results.places import points_for
from app.games import GAMES
from benchmarks.speed.copying import settle
from benchmarks.speed.ours import Ours, Player, ours
from benchmarks.speed.postgres import Postgres

SIZES = ((50, 2_000), (500, 20_000))
"""Members and results."""

_SEATS = 4
_SEASON_PLAYERS, _SEASON_RESULTS = 48, 144
_WARM_UP, _ROUNDS = 10, 100


class Opening(Struct, frozen=True):
    """Median milliseconds of each request."""

    page: float
    ratings: float
    season: float
    member: float


async def clubs(postgres: Postgres) -> list[Opening]:
    async with ours(postgres) as host:
        reader = await host.sign_in("Flavia")
        paths = [await _club(host, postgres, reader, *size) for size in SIZES]
        await settle(postgres)
        times: dict[str, list[float]] = {path: [] for club in paths for path in club}
        for _ in range(_WARM_UP + _ROUNDS):
            for path, taken in times.items():
                began = time.perf_counter()
                await host.call("GET", path, caller=reader)
                taken.append(1000 * (time.perf_counter() - began))
    return [Opening(*(round(median(times[path][_WARM_UP:]), 1) for path in club)) for club in paths]


async def _club(host: Ours, postgres: Postgres, reader: Player, size: int, count: int) -> list[str]:
    """Writes random results straight into the database, and has the server rate them.

    Gives the paths to time.
    """
    club = (await host.call("POST", "/clubs", {"name": "Amici"}, reader))["id"]
    wanted = {"name": "Ver", "games": [{"game": game} for game in GAMES], "rounds": 13}
    season = (await host.call("POST", f"/clubs/{club}/seasons", wanted, reader))["id"]
    members, rng = [secrets.token_hex(12) for _ in range(size - 1)], Random(size)
    results, places = [], []
    for number, game in zip(range(1, count + 1), cycle(GAMES)):
        is_of_season = number > count - _SEASON_RESULTS
        results.append((club, number, secrets.token_hex(8), game, season if is_of_season else None, number))
        seated = rng.sample(members[:_SEASON_PLAYERS] if is_of_season else members, _SEATS)
        places += [
            (club, number, each, place, points_for(place, 1, _SEATS)) for place, each in enumerate(seated, 1)
        ]
    async with postgres.connect() as connection:
        for statement, rows in {
            "players (id, name, created_at) VALUES ($1, $2, 0)": [
                (each, f"Gaius {n}") for n, each in enumerate(members)
            ],
            "club_members (club_id, player_id, is_organiser, joined_at) VALUES ($1, $2, false, 0)": [
                (club, each) for each in members
            ],
            "entrants (season_id, player_id, has_left, is_champion) VALUES ($1, $2, false, false)": [
                (season, each) for each in members[:_SEASON_PLAYERS]
            ],
            "club_results (club_id, number, table_code, game, season_id, finished_at, is_rated, is_void)"
            " VALUES ($1, $2, $3, $4, $5, $6, true, false)": results,
            "club_places (club_id, number, player_id, place, points, score, share, has_left)"
            " VALUES ($1, $2, $3, $4, $5, 50, 0.8, false)": places,
        }.items():
            await connection.executemany(f"INSERT INTO {statement}", rows)
        await connection.execute("UPDATE clubs SET results = $2 WHERE id = $1", club, count)
        await connection.execute("UPDATE seasons SET rounds_begun = 12 WHERE id = $1", season)
    began = time.perf_counter()
    await host.call("POST", f"/clubs/{club}/ratings", caller=reader)
    print(f"  Rating {count:,} results afresh took {time.perf_counter() - began:.1f} s.", flush=True)
    parts = ("", f"/ratings?game={next(iter(GAMES))}", f"/seasons/{season}", f"/members/{members[0]}")
    return [f"/clubs/{club}{part}" for part in parts]
