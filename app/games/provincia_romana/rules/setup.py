"""Sets up a new game."""

from app.engine import Context
from app.games.provincia_romana.components import DECKS, FEWEST_SEATS
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import GOODS
from app.games.provincia_romana.model.state import Choosing, City, Pile, Standing, State, Token
from app.games.provincia_romana.rules.cards import take_secretly
from app.games.provincia_romana.rules.rounds import begin_round
from app.games.provincia_romana.rules.stock import receive


def set_up(box: Box, seats: int, ctx: Context) -> State:
    """The first state. Bellum cards are drawn only at their fights, so there is none to hide."""
    figures = box.figures
    boards, tokens = list(range(len(figures.cities))), box.common_tokens(seats)
    state = State(
        round=0,
        start=ctx.below(seats),
        cities=[_found_city(box, seat, ctx.draw(boards), tokens, ctx) for seat in range(seats)],
        supply=dict(figures.supply),
        piles={deck: Pile(top=[], cards=box.cards(deck), aside=[], discards=[], markers=0) for deck in DECKS},
        left_out=[],
        fights=(),
        course=(),
        phase=Choosing(()),
    )
    buildings = state.piles["buildings"].cards
    state.left_out = sorted(ctx.draw(buildings) for _ in range(figures.buildings_left_out))
    start = figures.starts[seats - FEWEST_SEATS]
    for seat, materials, penalty in zip(state.turn_order, start.materials, start.penalties, strict=True):
        receive(box, state, state.cities[seat], materials)
        state.cities[seat].penalties = penalty
        take_secretly(state, seat, ctx.draw(buildings), ctx)
    begin_round(box, state, ctx)
    return state


def _found_city(box: Box, seat: int, board: int, common: list[Token], ctx: Context) -> City:
    figures = box.figures
    stock = dict.fromkeys(GOODS, 0)
    stock.update(
        {"gold": figures.starting_gold, "morale": figures.morale.start, "defence": figures.defence.start}
    )
    return City(
        board=board,
        stock=stock,
        penalties=0,
        buildings=(Standing(figures.warehouse, activated=False),),
        favours=(),
        hand=[],
        tokens=sorted([Token(seat, figures.tokens.own), *(ctx.draw(common) for _ in figures.tokens.common)]),
        committed=None,
    )
