"""Each game's puzzle of the day. It is made when it is first asked for, and the first to be stored counts."""

import asyncio
import logging
import secrets
import zlib
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import partial

from msgspec import convert
from msgspec.json import decode, encode
from msgspec.structs import replace
from sqlalchemy import delete, select

from app.bots.pool import Pool, PoolUnavailable
from app.db.database import Database
from app.engine import Game
from app.practice import composing
from app.practice.composing import Puzzle
from app.practice.exercises import Exercise
from app.practice.models import PuzzleRow
from app.refusal import Refusal
from app.tables.rules import play
from app.tables.rules.setup import lobby
from app.tasks import Tasks

log = logging.getLogger(__name__)

SECONDS_TO_WAIT = 4
"""For a puzzle that is being made. After that, the client asks again."""
SECONDS_FOR_A_CHECK = 3
GAPS = (0.1,) * 5 + (0.07,) * 15 + (0.05,) * 80
"""For one game after another, by how much the best move's chance of winning must exceed the next one's."""


class Puzzles:
    def __init__(self, database: Database, pool: Pool, tasks: Tasks) -> None:
        self._database = database
        self._pool = pool
        self._tasks = tasks
        self._making: dict[str, asyncio.Event] = {}

    async def of_today(self, game: Game) -> tuple[date, Exercise | None]:
        """None while it is being made."""
        today = datetime.now(UTC).date()
        if (puzzle := await self._stored(game, today)) is None:
            if game.id not in self._making:
                self._making[game.id] = asyncio.Event()
                self._tasks.start(self._make(game, today))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._making[game.id].wait(), SECONDS_TO_WAIT)
            puzzle = await self._stored(game, today)
        return today, _exercise(game, puzzle) if puzzle else None

    async def of(self, game: Game, day: date) -> Exercise:
        """Yesterday's is kept for whoever began it before midnight."""
        if (puzzle := await self._stored(game, day)) is None:
            raise Refusal("not_found", "There is no puzzle of that day. Fetch today's.", "no_such_puzzle")
        return _exercise(game, puzzle)

    async def _stored(self, game: Game, day: date) -> Puzzle | None:
        rows = await self._database.fetch(select(PuzzleRow.puzzle).filter_by(**_key(game, day)))
        return decode(rows[0].puzzle, type=Puzzle) if rows else None

    async def _make(self, game: Game, day: date) -> None:
        try:
            if puzzle := await self._compose(game):
                add = self._database.insert(PuzzleRow).values(
                    **_key(game, day), puzzle=encode(puzzle).decode()
                )
                async with self._database.write() as connection:
                    await connection.execute(delete(PuzzleRow).where(PuzzleRow.day < str(day - timedelta(1))))
                    await connection.execute(add.on_conflict_do_nothing())
        finally:
            self._making.pop(game.id).set()

    async def _compose(self, game: Game) -> Puzzle | None:
        """In short jobs, which let bots and hints go first."""
        run = partial(self._pool.run, seconds=SECONDS_FOR_A_CHECK, can_wait=True)
        with suppress(PoolUnavailable):
            for gap in GAPS:
                found = await run(partial(composing.find, game.id, secrets.token_hex(), gap))
                if found and (checked := await run(partial(composing.check, game.id, found, gap))):
                    return checked
            log.warning("No puzzle of %s was found in %d games", game.id, len(GAPS))
        return None


def _key(game: Game, day: date) -> dict[str, str]:
    edition = zlib.crc32(encode((game.schema_version, game.rules_version, game.components)))
    return {"game": game.id, "day": str(day), "edition": f"{edition:x}"}


def _exercise(game: Game, puzzle: Puzzle) -> Exercise:
    table = lobby.create(lobby.TableSettings(game.id, {}), code="", seed=b"", host="").table
    table = replace(table, seats=(), host=None)
    for _ in range(puzzle.seats):
        table = lobby.add_bot(table, "hard", {}).table
    started = play.start(table, convert(puzzle.state, game.types.state)).table
    return Exercise.of(replace(started, version=1), {}, puzzle.seat, puzzle.solution)
