"""Builds the public and private views. Rivals see only a count of Senate cards and fresh Fortuna tiles."""

from msgspec import Struct

from app.engine import Seat
from app.games.alea_iacta_est.components import (
    Building,
    CardId,
    Components,
    Dice,
    Layout,
    Patrician,
    Province,
)
from app.games.alea_iacta_est.model.state import ChoosingCard, Discards, Group, Over, Phase, Placing, State
from app.games.alea_iacta_est.rules.buildings import Demand, temple_demand
from app.games.alea_iacta_est.rules.evaluation import winning_groups
from app.games.alea_iacta_est.rules.fortuna import tiles_allowed, tiles_left
from app.games.alea_iacta_est.rules.scoring import Scorer, Sheet


class Standing(Struct, frozen=True, array_like=True):
    """A placement can shift all of a building's groups, so each goes as a short array."""

    seat: Seat
    dice: Dice
    wins: int
    """How many of the building's prizes, if the round ended now. With none, each die earns a chip."""


class PlayerView(Struct, frozen=True):
    dice: int
    in_latrine: int
    chips: int
    cards: int
    drawn: int
    fortuna: tuple[int, ...]
    sheet: Sheet
    """Without the Senate cards until the game is over."""


class Public(Struct, frozen=True):
    layout: Layout
    round: int
    start: Seat
    phase: Phase
    last_lap: bool
    buildings: dict[Building, list[Standing]]
    cards_on_offer: int
    cards_in_deck: int
    provinces: list[Province | None]
    patricians: list[Patrician | None]
    players: list[PlayerView]
    discards: Discards
    course: list[list[int]]
    tie_breaks: list[int] | None
    """What each seat's unhoused patricians are worth, once the game is over."""


class Private(Struct, frozen=True):
    seat: Seat
    drawn: list[int]
    offer: list[CardId]
    """The Senate cards that this seat is choosing among."""
    sheet: Sheet | None
    """With this seat's Senate cards, once it has any."""
    temple: Demand | None
    """What the Temple asks of this seat, on its turn."""


def standings(
    components: Components, state: State, building: Building, groups: list[Group]
) -> list[Standing]:
    if building is Building.TEMPLE:
        wins = [_tiles_kept(components, state, group, place) for place, group in enumerate(groups)]
    else:
        winners = winning_groups(state, building)
        wins = [int(place < winners) for place in range(len(groups))]
    return [Standing(group.seat, group.dice, won) for group, won in zip(groups, wins, strict=True)]


def _tiles_kept(components: Components, state: State, group: Group, place: int) -> int:
    """A leader may still be due tiles: the second for a lone die, or those of a previewed placement."""
    held = len(state.players[group.seat].drawn)
    return min(tiles_allowed(components, place), held + (tiles_left(state) if place == 0 else 0))


def public_view(scorer: Scorer, state: State) -> Public:
    over = isinstance(state.phase, Over)
    discards = state.discards
    return Public(
        layout=state.layout,
        round=state.round,
        start=state.start,
        phase=state.phase,
        last_lap=state.last_lap,
        buildings={
            building: standings(scorer.components, state, building, groups)
            for building, groups in state.buildings.items()
        },
        cards_on_offer=len(state.cards),
        cards_in_deck=len(state.stacks.cards),
        provinces=list(state.provinces),
        patricians=list(state.patricians),
        players=[
            PlayerView(
                dice=player.dice,
                in_latrine=player.in_latrine,
                chips=player.holdings.chips,
                cards=len(player.holdings.cards),
                drawn=len(player.drawn),
                fortuna=player.holdings.fortuna,
                sheet=scorer.sheet_of(player, with_cards=over),
            )
            for player in state.players
        ],
        discards=Discards(list(discards.provinces), list(discards.patricians), list(discards.fortuna)),
        course=list(state.course),
        tie_breaks=[scorer.sheet(player.holdings).tie_break for player in state.players] if over else None,
    )


def private_view(scorer: Scorer, state: State, seat: Seat) -> Private:
    player = state.players[seat]
    temple = state.buildings.get(Building.TEMPLE)
    placing = isinstance(state.phase, Placing) and state.phase.seat == seat
    return Private(
        seat=seat,
        drawn=list(player.drawn),
        offer=list(state.cards) if state.phase == ChoosingCard(seat) else [],
        sheet=scorer.sheet_of(player, with_cards=True) if player.holdings.cards else None,
        temple=temple_demand(temple, seat) if placing and temple is not None else None,
    )
