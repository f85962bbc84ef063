"""Sets up a new game."""

from app.engine import Context
from app.games.alea_iacta_est.components import Building, Components
from app.games.alea_iacta_est.model.holdings import Holdings
from app.games.alea_iacta_est.model.state import Discards, Over, Player, Stacks, State
from app.games.alea_iacta_est.rules.rounds import open_round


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
