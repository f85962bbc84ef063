"""Setting up, and opening a round and a turn."""

from app.engine import Context, Seat
from app.games.alea_iacta_est.components import FACES, Building, Components, Dice
from app.games.alea_iacta_est.events import RoundBegan
from app.games.alea_iacta_est.holdings import Holdings
from app.games.alea_iacta_est.state import Discards, Over, Placing, Player, Stacks, State


def set_up(components: Components, seats: int, ctx: Context) -> State:
    layout = components.layout(seats)
    contested = [Building.SENATE, Building.CASTRUM, Building.FORUM]
    nothing = Holdings(provinces=(), patricians=(), cards=(), fortuna=(), chips=0)
    state = State(
        layout=layout,
        round=1,
        start=ctx.below(seats),
        phase=Over(),
        buildings={building: [] for building in [Building.TEMPLE] * layout.temple + contested},
        cards=[],
        provinces=[],
        patricians=[],
        players=[Player(components.dice_per_player, 0, [], nothing) for _ in range(seats)],
        stacks=Stacks(
            provinces=components.provinces(),
            patricians=components.patricians(),
            fortuna=components.fortuna_tiles(layout),
            cards=components.deck(layout),
            under_cards=[],
        ),
        discards=Discards([], [], []),
        course=[],
    )
    open_round(state, ctx)
    return state


def open_round(state: State, ctx: Context) -> None:
    ctx.log(RoundBegan(state.round, state.start))
    state.provinces = [*sorted(ctx.draw(state.stacks.provinces) for _ in range(state.layout.provinces))]
    state.patricians = [*sorted(ctx.draw(state.stacks.patricians) for _ in range(state.layout.columns))]
    open_turn(state, state.start, ctx)


def open_turn(state: State, seat: Seat, ctx: Context) -> None:
    state.phase = Placing(seat, roll(state.players[seat].dice, ctx))


def roll(count: int, ctx: Context) -> Dice:
    return tuple(sorted([FACES[ctx.roll(len(FACES))] for _ in range(count)]))
