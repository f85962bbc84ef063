"""The routes for puzzles, retried decisions, practice games and the suggested level of bots."""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Request, Response

from app.accounts.identity import Player
from app.accounts.passphrase import PassphraseCheck
from app.http.bodies import answer, body_of
from app.http.limits.budgets import Caller, Limit
from app.http.limits.charging import charged_as
from app.http.openapi import takes
from app.http.routing import Provided
from app.practice.bodies import Attempt, ExerciseState, NewPractice, SuggestedLevels
from app.practice.exercises import Exercise, Exercises
from app.practice.judging import Verdict
from app.practice.levels import Levels
from app.practice.puzzles import Puzzles
from app.refusal import Refusal
from app.tables import costs
from app.tables.access import Code, TableAccess, state_answer
from app.tables.bodies import Preview, PreviewRequest, VersionedState
from app.tables.model.games import game_of
from app.tables.routes import NEW_TABLES, Creating
from app.tables.runtime.creation import TableCreation

router = APIRouter(tags=["Practice"])

_VERDICTS = Limit("moves to judge", 40, 1 / 5)
"""By address, since they are work for the bots' pool."""

Practising = Annotated[Caller, charged_as("watching", costs.PAST)]


@router.get(
    "/me/levels", dependencies=[charged_as("browsing", costs.HISTORY)], **takes(gives=SuggestedLevels)
)
async def suggest_levels(player: Player, levels: Provided[Levels]) -> Response:
    """For each game, the level of bot that is nearest to your results against bots."""
    return answer(SuggestedLevels(await levels.suited_to(player.id)))


@router.post("/tables/{code}/practice", **takes(NewPractice, gives=VersionedState, status=201))
async def play_from_here(
    request: Request,
    caller: Creating,
    player: Player,
    code: Code,
    tables: Provided[TableAccess],
    exercises: Provided[Exercises],
    creation: Provided[TableCreation],
    passphrase: Provided[PassphraseCheck],
) -> Response:
    """A new table that goes on from a version of a finished game, against bots and with fresh chance."""
    body, table = await body_of(request, NewPractice), await tables.table(code, caller)
    if player.id not in table.members:
        passphrase.require(request)
    then = await exercises.position(table, body.at)
    if body.seat >= len(then.seats):
        raise Refusal("invalid", f"The table's seats are 0 to {len(then.seats) - 1}.", "no_such_seat")
    caller.limits.spend(NEW_TABLES, caller.address)
    views = await tables.views(await creation.practise(player.id, then, body.seat, body.level), caller)
    caller.charge(costs.of_creating(views.table))
    return state_answer(views, player.id, 201)


@router.get("/puzzles/{game}", **takes(gives=ExerciseState, signed_in=False))
async def show_puzzle(_caller: Practising, game: str, puzzles: Provided[Puzzles]) -> Response:
    """Today's, which is the same for everyone. A day ends at midnight UTC."""
    day, exercise = await puzzles.of_today(game_of(game))
    return answer(ExerciseState(exercise and exercise.state, str(day)))


async def _puzzle(_caller: Practising, game: str, day: date, puzzles: Provided[Puzzles]) -> Exercise:
    return await puzzles.of(game_of(game), day)


async def _retry(
    caller: Practising,
    code: Code,
    version: Annotated[int, Path(ge=0, le=999_999_999)],
    tables: Provided[TableAccess],
    exercises: Provided[Exercises],
) -> Exercise:
    return await exercises.retry(await tables.table(code, caller), version)


@router.get("/tables/{code}/retries/{version}", **takes(gives=ExerciseState, signed_in=False))
async def show_retry(exercise: Annotated[Exercise, Depends(_retry)]) -> Response:
    """The position before a costly decision of the game's review, with that seat's actions."""
    return answer(ExerciseState(exercise.state))


def _add_attempts(path: str, name: str, find: Callable[..., Awaitable[Exercise]]) -> None:
    finding = Depends(find)

    @router.post(
        f"{path}/preview", name=f"preview_in_{name}", **takes(PreviewRequest, gives=Preview, signed_in=False)
    )
    async def preview(request: Request, exercise: Annotated[Exercise, finding]) -> Response:
        action = (await body_of(request, PreviewRequest)).action
        return answer(Preview(exercise.table.version, exercise.preview(action)))

    @router.post(f"{path}/verdict", name=f"judge_in_{name}", **takes(Attempt, gives=Verdict, signed_in=False))
    async def judge(
        request: Request,
        caller: Practising,
        exercise: Annotated[Exercise, finding],
        exercises: Provided[Exercises],
    ) -> Response:
        """Nothing is stored, and you can try as often as you like."""
        action = (await body_of(request, Attempt)).action
        caller.limits.spend(_VERDICTS, caller.address)
        return answer(await exercises.verdict(exercise, action))


_add_attempts("/puzzles/{game}/{day}", "puzzle", _puzzle)
_add_attempts("/tables/{code}/retries/{version}", "retry", _retry)
