"""Builds the public and private views, from only what may be known."""

from msgspec import Struct

from app.engine import Seat
from app.games.provincia_romana.components import CardId, Deck
from app.games.provincia_romana.model.box import Box, Perks
from app.games.provincia_romana.model.effects import ASSETS, Amounts
from app.games.provincia_romana.model.state import (
    Fight,
    Over,
    Phase,
    Picking,
    Searching,
    Standing,
    State,
    Token,
    awaited,
)
from app.games.provincia_romana.rules.cards import excess
from app.games.provincia_romana.rules.fight import next_fight, strength_by
from app.games.provincia_romana.rules.scoring import Sheet, prestige, sheets
from app.games.provincia_romana.rules.senate import with_same_targets
from app.games.provincia_romana.views.prospects import Prospect, prospect


class Stock(Struct, frozen=True, array_like=True):
    """Most moves change several of these, so they go as a short array."""

    clay: int
    wood: int
    stone: int
    gold: int
    morale: int
    defence: int

    def amounts(self) -> Amounts:
        return {asset: getattr(self, asset) for asset in ASSETS}


class Hand(Struct, frozen=True, array_like=True):
    buildings: int
    senate: int


class CityView(Struct, frozen=True):
    board: int
    stock: Stock
    penalties: int
    buildings: tuple[Standing, ...]
    favours: tuple[CardId, ...]
    hand: Hand
    prestige: int
    perks: Perks
    strength: int | None
    """In the next fight, before tokens, if nothing more is played."""


class PileView(Struct, frozen=True):
    cards: int
    discards: int
    markers: int


class Public(Struct, frozen=True):
    round: int
    start: Seat
    phase: Phase
    cities: list[CityView]
    supply: Amounts
    piles: dict[Deck, PileView]
    next_fight: int | None
    fights: tuple[Fight, ...]
    course: tuple[tuple[int, ...], ...]
    sheets: list[Sheet] | None
    """Once the game is over."""


class Private(Struct, frozen=True):
    seat: Seat
    hand: list[CardId]
    over_limit: int
    tokens: list[Token]
    committed: Token | None
    searching: list[CardId]
    prospects: dict[CardId, Prospect]
    """For the cards in hand, and for those on offer to this seat now."""
    same_targets: list[CardId]
    """Kinds of card in hand that can hit the same buildings. The actions list those for only one of them."""


def public_view(box: Box, state: State) -> Public:
    fight_round = next_fight(box, state)
    return Public(
        round=state.round,
        start=state.start,
        phase=state.phase,
        cities=[_city_view(box, state, seat, fight_round) for seat in state.seats],
        supply=dict(state.supply),
        piles={
            deck: PileView(len(pile.top) + len(pile.cards), len(pile.discards), pile.markers)
            for deck, pile in state.piles.items()
        },
        next_fight=fight_round,
        fights=state.fights,
        course=state.course,
        sheets=sheets(box, state) if isinstance(state.phase, Over) else None,
    )


def _city_view(box: Box, state: State, seat: Seat, fight_round: int | None) -> CityView:
    city = state.cities[seat]
    senate_in_hand = sum(map(box.senate.__contains__, city.hand))
    return CityView(
        board=city.board,
        stock=Stock(**city.stock),
        penalties=city.penalties,
        buildings=city.buildings,
        favours=city.favours,
        hand=Hand(len(city.hand) - senate_in_hand, senate_in_hand),
        prestige=prestige(box, city),
        perks=box.perks(city),
        strength=None if fight_round is None else strength_by(box, state, seat, fight_round),
    )


def private_view(box: Box, state: State, seat: Seat) -> Private:
    city, phase = state.cities[seat], state.phase
    searching: list[CardId] = []
    on_offer: list[CardId] = []
    if seat in awaited(phase):
        if isinstance(phase, Searching):
            searching = on_offer = list(state.piles["buildings"].aside)
        elif isinstance(phase, Picking) and phase.deck != "opes":
            on_offer = [slot.card for slot in phase.slots if slot.card and slot.taker is None]
    return Private(
        seat=seat,
        hand=list(city.hand),
        over_limit=excess(box, city),
        tokens=list(city.tokens),
        committed=city.committed,
        searching=searching,
        prospects={card: prospect(box, state, seat, card) for card in dict.fromkeys(city.hand + on_offer)},
        same_targets=with_same_targets(box, city),
    )
