"""Sets up a new game, and each further game of an election."""

from app.engine import Context, Seat
from app.games.quo_vadis.components import Laurel
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.events import Opened
from app.games.quo_vadis.model.state import Acting, Over, State, Talks, Variant
from app.games.quo_vadis.options import Options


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
        talks=new_talks(0, seats),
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
    state.spaces = {space: draw_laurel(state, ctx) for space in board.spaces}
    state.caesar = board.components.caesar_starts
    state.idle_turns = 0
    state.phase = Acting(starter)
    ctx.log(Opened(len(state.reckonings) + 1, starter))


def draw_laurel(state: State, ctx: Context) -> Laurel | None:
    return ctx.draw(state.pile) if state.pile else None


def new_talks(turn: int, seats: int) -> Talks:
    return Talks(
        turn,
        motion=None,
        offers=[],
        deals=[],
        offers_made=[0] * seats,
        motions_named=[],
        given_up=(),
        refused=(),
    )
