"""Checks an action, applies it, and passes the turn."""

from collections.abc import Sequence

from app.engine import Context, IllegalAction, Seat
from app.games.quo_vadis.components import Laurel, Path, PathId
from app.games.quo_vadis.model.actions import (
    Action,
    Advance,
    Enter,
    LeaveCaesar,
    Move,
    MoveCaesar,
    Recall,
    Talk,
)
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.events import Advanced, CaesarMoved, Entered, IdleWarning, LaurelsShown
from app.games.quo_vadis.model.state import Acting, Aside, Forum, Over, PlacingCaesar, Recalling, State
from app.games.quo_vadis.model.terms import CaesarOn, Offer
from app.games.quo_vadis.rules import negotiation, payments, promises, scoring
from app.games.quo_vadis.rules.election import end_game, recall
from app.games.quo_vadis.rules.moves import check_move, duties, laurel_on
from app.games.quo_vadis.rules.setup import draw_laurel, new_talks
from app.games.quo_vadis.rules.votes import check_keeps_deals


def waiting_for(forum: Forum) -> list[Seat]:
    if isinstance(forum.phase, Over):
        return []
    return [forum.phase.seat, *(forum.talks.motion.asked if forum.talks.motion else [])]


def judge(board: Board, state: State, seat: Seat, action: Action) -> Aside | None:
    """Refuses an illegal action, or returns the tokens that it sets aside. Changes nothing."""
    if isinstance(action, Talk):
        return negotiation.check_talk(board, state, seat, action)
    if isinstance(state.phase, Recalling) and state.phase.seat == seat:
        if not isinstance(action, Recall):
            raise IllegalAction("recall_first", "Take back one of your senators.")
        if seat not in state.committees[board.committee(action.committee).id]:
            raise IllegalAction("no_senator_there", "You have no senator in that committee.")
        return None
    negotiation.require_mover(state, seat)
    if isinstance(action, Recall):
        raise IllegalAction("no_recall", "Senators go back only between the games of an election.")
    check_move(board, state, seat, action, deals_used(state, action))
    check_keeps_deals(board, state, action)
    return None


def deals_used(forum: Forum, move: Move) -> list[Offer]:
    return negotiation.deals_for(forum, move) if isinstance(move, Advance) else []


def play(board: Board, state: State, seat: Seat, action: Action, ctx: Context) -> None:
    aside = judge(board, state, seat, action)
    vars(state).clear()
    if isinstance(action, Talk):
        negotiation.say(board, state, seat, action, aside, ctx)
    elif isinstance(action, Recall):
        recall(board, state, seat, action.committee, ctx)
    else:
        make_move(board, state, seat, action, ctx)


def make_move(board: Board, state: State, seat: Seat, move: Move, ctx: Context) -> None:
    deals = deals_used(state, move)
    negotiation.close_for_move(state, move.path if isinstance(move, Advance) else None, deals, ctx)
    if isinstance(state.phase, Acting):
        state.idle_turns = state.idle_turns + 1 if isinstance(move, MoveCaesar) else 0
    match move:
        case Enter(committee):
            state.reserve[seat] -= 1
            state.reseat(committee, None, seat)
            ctx.log(Entered(seat, committee))
        case MoveCaesar(space):
            move_caesar(state, seat, space, ctx)
        case Advance(path):
            laurel = advance(board, state, seat, board.paths[path], deals, ctx)
            if laurel and laurel.caesar and None in state.committees[board.senate]:
                agreed = [duty for duty in duties(state) if isinstance(duty, CaesarOn) and duty.will]
                if not agreed:
                    state.phase = PlacingCaesar(seat)
                    return
                move_caesar(state, seat, agreed[0].space, ctx)
        case LeaveCaesar():
            pass
    end_turn(board, state, seat, ctx)


def advance(
    board: Board, state: State, seat: Seat, path: Path, deals: Sequence[Offer], ctx: Context
) -> Laurel | None:
    """Moves a senator. Hands out the path's laurel, which it returns, then rewards, then payments."""
    debts = payments.debts_of(board, state, deals)
    state.reseat(path.start, seat, None)
    state.reseat(path.end, None, seat)
    if laurel := laurel_on(state, path.id):
        _gain(state, seat, laurel.value)
        state.from_paths[seat] += laurel.value
        state.spaces[path.id] = draw_laurel(state, ctx)

    voters = sorted((voter for deal in deals for voter in deal.voters), key=state.order_from(seat).index)
    rewarded = voters[: state.rewards]
    for voter in rewarded:
        state.rewards -= 1
        _gain(state, voter, board.components.rewards.value)
        state.from_votes[voter] += board.components.rewards.value
    ctx.log(Advanced(seat, path.id, laurel, state.caesar == path.id, tuple(voters), tuple(rewarded)))

    for deal in deals:
        promises.judge_votes(state, seat, deal, ctx)
    negotiation.take_effect(state, deals, debts, ctx)
    if path.end == board.senate and len(state.seated(board.senate)) <= state.variant.showings:
        ctx.reveal()
        ctx.log(LaurelsShown(tuple(map(tuple, state.purses))))
    return laurel


def move_caesar(state: State, seat: Seat, space: PathId, ctx: Context) -> None:
    state.caesar = space
    ctx.log(CaesarMoved(seat, space))


def end_turn(board: Board, state: State, seat: Seat, ctx: Context) -> None:
    seats, following = len(state.seats), state.order_from(seat)[1]
    state.talks = new_talks(state.talks.turn + 1, seats)
    del state.promises[: -promises.MOST_LISTED]
    laps_left = idle_laps_left(board, state)
    if laps_left == 0 or None not in state.committees[board.senate]:
        end_game(board, state, following, ctx)
        return
    if laps_left and state.idle_turns % seats == 0:
        ctx.log(IdleWarning(laps_left))
    if state.talks.turn % seats == 0:
        state.course.append(scoring.running_scores(state))
    state.phase = Acting(following)


def idle_laps_left(board: Board, forum: Forum) -> int | None:
    """The idle laps left until the game is scored as it stands. None while it is too early to warn."""
    laps = forum.idle_turns // len(forum.seats)
    return board.limits.idle_laps - laps if laps >= board.limits.idle_laps_unwarned else None


def _gain(state: State, seat: Seat, token: int) -> None:
    state.purses[seat] = sorted([*state.purses[seat], token])
