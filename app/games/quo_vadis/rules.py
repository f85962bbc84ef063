"""Setting up, playing a turn, and going on from one game of an election to the next."""

from collections.abc import Sequence

from app.engine import Context, IllegalAction, Seat
from app.games.quo_vadis import negotiation, promises, scoring
from app.games.quo_vadis.actions import Action, Advance, Enter, LeaveCaesar, Move, MoveCaesar, Recall, Talk
from app.games.quo_vadis.board import Board
from app.games.quo_vadis.components import CommitteeId, Laurel, Path, PathId
from app.games.quo_vadis.events import (
    Advanced,
    CaesarMoved,
    Entered,
    IdleWarning,
    LaurelsShown,
    Opened,
    Recalled,
    Reckoned,
)
from app.games.quo_vadis.moves import check_move, duties, laurel_on
from app.games.quo_vadis.options import Options
from app.games.quo_vadis.state import (
    Acting,
    Aside,
    Forum,
    Over,
    PlacingCaesar,
    Recalling,
    State,
    Talks,
    Variant,
)
from app.games.quo_vadis.terms import CaesarOn, Offer


def set_up(board: Board, seats: int, options: Options, ctx: Context) -> State:
    box = board.components
    variant = Variant(
        rewards=box.rewards.limited[str(seats)] if options.limited_rewards else box.rewards.count,
        showings=box.variants.showings if options.showing else 0,
        games=box.variants.election_games if options.election else 1,
    )
    state = State(
        variant=variant,
        phase=Over(),
        committees={committee.id: [None] * committee.seats for committee in box.committees},
        reserve=[box.senators_per_player] * seats,
        spaces={},
        caesar=box.caesar_starts,
        rewards=0,
        talks=_silence(0, seats),
        motions=0,
        fates=[],
        promises=[],
        idle_turns=0,
        reckonings=[],
        pile=[],
        purses=[],
        aside={},
        from_paths=[0] * seats,
        from_votes=[0] * seats,
        course=[[0] * seats],
    )
    open_game(board, state, ctx.below(seats), ctx)
    return state


def open_game(board: Board, state: State, starter: Seat, ctx: Context) -> None:
    state.purses = [[] for _ in state.seats]
    state.rewards = state.variant.rewards
    state.pile = board.components.pile()
    state.spaces = {space: _draw(state, ctx) for space in board.spaces}
    state.caesar = board.components.caesar_starts
    state.idle_turns = 0
    state.phase = Acting(starter)
    ctx.log(Opened(len(state.reckonings) + 1, starter))


def waiting_for(forum: Forum) -> list[Seat]:
    if isinstance(forum.phase, Over):
        return []
    return [forum.phase.seat, *(forum.talks.motion.asked if forum.talks.motion else [])]


def judge(board: Board, state: State, seat: Seat, action: Action) -> Aside | None:
    """Refuse an illegal action, or give the tokens that it sets aside. Changes nothing."""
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
    return None


def deals_used(forum: Forum, move: Move) -> list[Offer]:
    return negotiation.deals_for(forum, move) if isinstance(move, Advance) else []


def play(board: Board, state: State, seat: Seat, action: Action, ctx: Context) -> None:
    aside = judge(board, state, seat, action)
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
            _replace(state, committee, None, seat)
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
    """The path's laurel, then the rewards, then the payments."""
    _replace(state, path.start, seat, None)
    _replace(state, path.end, None, seat)
    if laurel := laurel_on(state, path.id):
        _gain(state, seat, laurel.value)
        state.from_paths[seat] += laurel.value
        state.spaces[path.id] = _draw(state, ctx)

    voters = sorted((voter for deal in deals for voter in deal.voters), key=state.order_from(seat).index)
    rewarded = voters[: state.rewards]
    for voter in rewarded:
        state.rewards -= 1
        _gain(state, voter, board.components.rewards.value)
        state.from_votes[voter] += board.components.rewards.value
    ctx.log(Advanced(seat, path.id, laurel, state.caesar == path.id, tuple(voters), tuple(rewarded)))

    for deal in deals:
        promises.judge_votes(state, seat, deal, ctx)
    negotiation.take_effect(state, deals, ctx)
    if path.end == board.senate and len(state.seated(board.senate)) <= state.variant.showings:
        ctx.reveal()
        ctx.log(LaurelsShown(tuple(map(tuple, state.purses))))
    return laurel


def move_caesar(state: State, seat: Seat, space: PathId, ctx: Context) -> None:
    state.caesar = space
    ctx.log(CaesarMoved(seat, space))


def end_turn(board: Board, state: State, seat: Seat, ctx: Context) -> None:
    seats, following = len(state.seats), state.order_from(seat)[1]
    state.talks = _silence(state.talks.turn + 1, seats)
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
    """Until the game is scored as it stands. None while it is too early to warn of that."""
    laps = forum.idle_turns // len(forum.seats)
    return board.limits.idle_laps - laps if laps >= board.limits.idle_laps_unwarned else None


def end_game(board: Board, state: State, starter: Seat, ctx: Context) -> None:
    state.course.append(scoring.running_scores(state))
    state.reckonings.append(scoring.reckon(board, state))
    state.idle_turns = 0
    ctx.reveal()
    ctx.log(Reckoned(len(state.reckonings), state.reckonings[-1]))
    if len(state.reckonings) == state.variant.games:
        state.phase = Over()
        return
    for seat in state.seated(board.senate):
        _take_back(state, seat, board.senate)
    _next_recall(board, state, scoring.leader(state), starter, ctx)


def recall(board: Board, state: State, seat: Seat, committee: CommitteeId, ctx: Context) -> None:
    assert isinstance(state.phase, Recalling)
    _take_back(state, seat, committee)
    ctx.log(Recalled(seat, committee))
    _next_recall(board, state, seat + 1, state.phase.starter, ctx)


def _next_recall(board: Board, state: State, first: Seat, starter: Seat, ctx: Context) -> None:
    box = board.components
    for seat in state.order_from(first):
        if box.senators_per_player - state.reserve[seat] > box.variants.senators_staying:
            state.phase = Recalling(seat, starter)
            return
    open_game(board, state, starter, ctx)


def _take_back(state: State, seat: Seat, committee: CommitteeId) -> None:
    _replace(state, committee, seat, None)
    state.reserve[seat] += 1


def _replace(state: State, committee: CommitteeId, old: Seat | None, new: Seat | None) -> None:
    seats = state.committees[committee]
    seats[seats.index(old)] = new


def _gain(state: State, seat: Seat, token: int) -> None:
    state.purses[seat] = sorted([*state.purses[seat], token])


def _draw(state: State, ctx: Context) -> Laurel | None:
    return ctx.draw(state.pile) if state.pile else None


def _silence(turn: int, seats: int) -> Talks:
    return Talks(
        turn, motion=None, offers=[], deals=[], offers_made=[0] * seats, motions_named=[], refused=()
    )
