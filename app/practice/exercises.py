"""An exercise is a position in which a player tries moves and has them judged. Nothing of that is stored."""

from functools import partial
from typing import Any, NamedTuple, Self

from msgspec import convert
from msgspec.json import encode
from msgspec.structs import replace

from app.accounts.people import Names
from app.accounts.players import Players
from app.bots.pool import Pool, PoolUnavailable
from app.engine import Json, Seat, view_of
from app.practice.judging import Rated, Solution, Verdict, judge
from app.refusal import Refusal
from app.reviews.storage import StoredReviews
from app.tables.journal.past import Past
from app.tables.model.games import game_of, resume, with_turn
from app.tables.model.pace import NoClock
from app.tables.model.table import Table
from app.tables.rules import play
from app.tables.views.state import Views

SECONDS_FOR_A_VERDICT = 1.5


class Exercise(NamedTuple):
    table: Table
    names: Names
    seat: Seat
    solution: Solution

    @classmethod
    def of(cls, then: Table, names: Names, seat: Seat, solution: Solution) -> Self:
        """Without the clocks, votes and absences of its day."""
        seats = tuple(replace(each, link=None, attendance="present", rest=None) for each in then.seats)
        table = replace(
            then, status="playing", pace=NoClock(), paused_at=None, votes=(), resigned=(), seats=seats
        )
        return cls(with_turn(table.with_seat(seat, bot=None)), names, seat, solution)

    @property
    def state(self) -> Json:
        return Views(self.table, self.names).state_at(self.seat)

    def preview(self, action: Json) -> object:
        return play.preview(self.table, self.seat, action)


class Exercises:
    def __init__(self, past: Past, players: Players, reviews: StoredReviews, pool: Pool) -> None:
        self._past = past
        self._players = players
        self._reviews = reviews
        self._pool = pool

    async def position(self, table: Table, version: int) -> Table:
        """A version of a finished game, from which it can be played on."""
        if table.status != "finished":
            raise Refusal("forbidden", "Only a finished game can be played on from.", "not_finished")
        if table.imported and table.match.rules_version != game_of(table.game).rules_version:
            raise Refusal(
                "forbidden", "This record was made under other rules, and is unchecked.", "other_rules"
            )
        [(then, *_)] = await self._past.moments(table.code, *[min(version, table.version)] * 2)
        if not then.is_under_way:
            raise Refusal("invalid", "The game was not under way at that version.", "not_under_way")
        return then

    async def retry(self, table: Table, version: int) -> Exercise:
        """A costly decision of the table's review."""
        review = (await self._reviews.find(table.code)).report.review
        decision = (
            next((each for each in review.decisions if each.version == version), None) if review else None
        )
        if decision is None:
            raise Refusal("not_found", "The game's review lists no decision there.", "no_such_decision")
        then, rated = (
            await self.position(table, version),
            [Rated(decision.better, 0), Rated(decision.played, decision.loss)],
        )
        solution = Solution(min(1, decision.chance + decision.loss), rated)
        return Exercise.of(then, await self._players.names(then.people), decision.seat, solution)

    async def verdict(self, exercise: Exercise, action: Json) -> Verdict:
        """Without an action, that on the best one. Raises `Refusal` for an illegal one."""
        table, _, seat, solution = exercise
        action = solution.rated[0].action if action is None else action
        exercise.preview(action)

        def typed(each: Json) -> Any:
            return convert(each, game_of(table.game).types.action)

        solution = replace(
            solution, rated=[replace(each, action=typed(each.action)) for each in solution.rated]
        )
        position = table.game, encode(table.components), len(table.seats), view_of(*resume(table), seat)
        try:
            return await self._pool.run(
                partial(judge, *position, solution, typed(action)), SECONDS_FOR_A_VERDICT
            )
        except PoolUnavailable:
            raise Refusal(
                "unavailable", "The server cannot judge that just now. Try again.", "hints_busy"
            ) from None
