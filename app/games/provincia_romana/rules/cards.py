"""Moves cards between piles and hands."""

from bisect import insort
from itertools import combinations, islice

from app.engine import Context, IllegalAction, Seat
from app.games.provincia_romana.components import CardId
from app.games.provincia_romana.model.actions import Action, Discard
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.events import Discarded, Drew
from app.games.provincia_romana.model.state import City, Discarding, Pile, State

LISTED_DISCARDS = 6


def drawable(pile: Pile) -> int:
    return len(pile.top) + len(pile.cards) + len(pile.discards)


def draw(pile: Pile, count: int, ctx: Context) -> list[CardId]:
    """Up to `count` cards from the top. The discards become the pile when it runs out."""
    ctx.reveal()
    drawn = []
    for _ in range(min(count, drawable(pile))):
        if not pile.top and not pile.cards:
            pile.cards, pile.discards = pile.discards, []
        drawn.append(pile.top.pop(0) if pile.top else ctx.draw(pile.cards))
    return drawn


def take_secretly(state: State, seat: Seat, card: CardId, ctx: Context) -> None:
    insort(state.cities[seat].hand, card)
    ctx.log(Drew(seat, card), only=[seat])


def discard(box: Box, state: State, card: CardId) -> None:
    insort(state.piles[box.deck_of(card)].discards, card)


def require_in_hand(city: City, *cards: CardId) -> None:
    if any(cards.count(card) > city.hand.count(card) for card in cards):
        raise IllegalAction("not_in_hand", "You do not hold that card.")


def excess(box: Box, city: City) -> int:
    return max(0, len(city.hand) - box.figures.hand_limit)


def some_discards(box: Box, city: City) -> list[Action]:
    spare = [card for card in city.hand if card != box.figures.warehouse]
    examples = islice(combinations(spare, excess(box, city)), LISTED_DISCARDS)
    return [Discard(cards) for cards in dict.fromkeys(examples)]


def discard_to_limit(
    box: Box, state: State, phase: Discarding, seat: Seat, cards: tuple[CardId, ...], ctx: Context
) -> None:
    city = state.cities[seat]
    require_in_hand(city, *cards)
    if box.figures.warehouse in cards:
        raise IllegalAction("warehouse_stays", "The warehouse cannot be discarded.")
    if len(cards) != (count := excess(box, city)):
        raise IllegalAction("discard_count", f"Discard exactly {count} of your cards.", count=count)
    for card in cards:
        city.hand.remove(card)
        discard(box, state, card)
    ctx.log(Discarded(seat, count))
    state.phase = Discarding(tuple(other for other in phase.waiting if other != seat))
