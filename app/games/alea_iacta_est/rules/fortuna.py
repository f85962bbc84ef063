"""Draws Fortuna tiles, and keeps the best of them."""

from app.engine import Context, Seat
from app.games.alea_iacta_est.components import Building, Components
from app.games.alea_iacta_est.model.events import TilesDrawn, TilesKept, TilesSeen
from app.games.alea_iacta_est.model.holdings import with_tiles
from app.games.alea_iacta_est.model.state import State


def tiles_left(state: State) -> int:
    return len(state.stacks.fortuna) + len(state.discards.fortuna)


def tiles_allowed(components: Components, place: int) -> int:
    """How many tiles the holding at this place in the Temple may keep."""
    return components.fortuna.leader_keeps if place == 0 else components.fortuna.others_keep


def draw_tiles(state: State, seat: Seat, wanted: int, ctx: Context) -> None:
    tiles = []
    for _ in range(min(wanted, tiles_left(state))):
        if not state.stacks.fortuna:
            state.stacks.fortuna, state.discards.fortuna = state.discards.fortuna, []
        tiles.append(ctx.draw(state.stacks.fortuna))
    player = state.players[seat]
    player.drawn = sorted(player.drawn + tiles)
    ctx.log(TilesDrawn(seat, len(tiles)))
    if tiles:
        ctx.log(TilesSeen(seat, tuple(sorted(tiles))), only=[seat])


def evaluate_temple(components: Components, state: State, ctx: Context) -> None:
    temple = state.buildings.get(Building.TEMPLE, [])
    if temple and (short := components.fortuna.leader_keeps - len(temple[0].dice)) > 0:
        # A lone die earns its owner a second tile.
        draw_tiles(state, temple[0].seat, short, ctx)
    for place, group in enumerate(temple):
        player = state.players[group.seat]
        best_first, allowed = player.drawn[::-1], tiles_allowed(components, place)
        kept, returned = best_first[:allowed], best_first[allowed:]
        player.holdings = with_tiles(player.holdings, kept)
        player.drawn = []
        player.dice += len(group.dice)
        state.discards.fortuna = sorted(state.discards.fortuna + returned)
        ctx.reveal()
        ctx.log(TilesKept(group.seat, tuple(kept), tuple(returned)))
    temple.clear()
