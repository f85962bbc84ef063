"""The size of the patches that players are sent. It needs no server, and is the same on every run."""

from collections.abc import Iterator
from itertools import chain
from random import Random
from statistics import median

from msgspec import Struct
from msgspec.json import encode

from app.engine import Game
from app.games import GAMES
from app.tables.model import commands
from app.tables.model.events import tell
from app.tables.rules.judge import Facts, judge
from app.tables.rules.setup import lobby
from app.tables.runtime.messages import patch_frame
from app.tables.views.state import Views

_GAMES = 5


class Medians(Struct, frozen=True):
    """In bytes."""

    overall: int
    by_seats: dict[int, int]


def median_patches() -> dict[str, Medians]:
    return {game.id: _medians(game) for game in GAMES.values()}


def _medians(game: Game) -> Medians:
    sizes = {
        seats: [len(each.encode()) for n in range(_GAMES) for each in patch_frames(game, seats, Random(n))]
        for seats in _seat_counts(game)
    }
    by_seats = {seats: round(median(each)) for seats, each in sizes.items()}
    return Medians(round(median(chain(*sizes.values()))), by_seats)


def _seat_counts(game: Game) -> range:
    fewest, most = game.standard_seat_limits
    return range(fewest, most + 1)


def patch_frames(game: Game, seats: int, rng: Random) -> Iterator[str]:
    """Every frame that the seats are sent in one random game."""
    names = {f"{seat:024x}": f"Player {seat}" for seat in range(seats)}
    host, *guests = players = list(names)
    table = lobby.create(
        lobby.TableSettings(game.id, {}), code="K7QM2XHD", seed=rng.randbytes(32), host=host
    ).table
    opening: list[tuple[str, commands.AnyCommand]] = [(guest, commands.Join("join")) for guest in guests]
    for sender, command in [*opening, (host, commands.Start("start"))]:
        change = judge(table, sender, command, Facts(names, now=0))
        assert change
        table = change.table

    before = Views(table, names, seats=range(seats))
    while table.turn:
        mover = rng.choice(table.turn)
        act = commands.Act("act", rng.choice(before.you(mover)["actions"]), table.version)
        change = judge(table, players[mover], act, Facts(names, now=0))
        assert change
        table, after = change.table, Views(change.table, names, seats=range(seats))
        for seat in range(seats):
            ops = after.shared_changes(before) + after.your_changes(before, seat, seat)
            told = tell(change.events, seat, version=table.version, names=names, chat=None)
            yield patch_frame(table.version, ops, encode(told))
        before = after
