"""Phase 1: choosing piles and picking cards."""

from bisect import insort

from msgspec.structs import replace

from app.engine import Context, IllegalAction, Seat
from app.games.provincia_romana.components import DECKS, CardId, Deck
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import Amounts
from app.games.provincia_romana.model.events import Picked, PileChosen, Produced
from app.games.provincia_romana.model.state import Choosing, Picking, Slot, State
from app.games.provincia_romana.rules.cards import discard, draw, drawable, take_secretly
from app.games.provincia_romana.rules.stock import receive, shortfall


def open_piles(state: State) -> list[Deck]:
    return [deck for deck in DECKS if state.piles[deck].markers and drawable(state.piles[deck])]


def choose_pile(box: Box, state: State, phase: Choosing, seat: Seat, deck: Deck, ctx: Context) -> None:
    pile, draft = state.piles[deck], box.figures.draft
    if not pile.markers:
        raise IllegalAction("no_marker", "That pile cannot be chosen again this round.")
    if not drawable(pile):
        raise IllegalAction("pile_empty", "That pile has no cards left.")
    pile.markers -= 1
    face_up = draw(pile, draft.face_up, ctx)
    pile.aside = draw(pile, draft.face_down, ctx)
    slots = (*(Slot(card, None) for card in face_up), *(Slot(None, None) for _ in pile.aside))
    ctx.log(PileChosen(seat, deck))
    state.phase = Picking(state.order_from(seat)[: len(slots)], deck, seat, slots, Choosing(phase.queue[1:]))


def free_slots(phase: Picking) -> list[int]:
    return [place for place, slot in enumerate(phase.slots) if slot.taker is None]


def sole_pick(phase: Picking) -> int | None:
    """The slot to take when everyone can see that the choice makes no difference."""
    free = free_slots(phase)
    card = phase.slots[free[0]].card
    alike = card is not None and all(phase.slots[place].card == card for place in free)
    return free[0] if alike or len(free) == 1 else None


def pick(box: Box, state: State, phase: Picking, seat: Seat, place: int, ctx: Context) -> None:
    if place not in free_slots(phase):
        raise IllegalAction("slot_empty", "There is no card in that place.")
    before, shown, after = phase.slots[:place], phase.slots[place].card, phase.slots[place + 1 :]
    if shown is None:
        ctx.reveal()
    card = shown or state.piles[phase.deck].aside.pop(before.count(Slot(None, None)))
    if phase.deck == "opes":
        _produce(box, state, seat, card, seat == phase.chooser, ctx)
    else:
        ctx.log(Picked(seat, phase.deck, shown))
        if shown:
            insort(state.cities[seat].hand, card)
        else:
            take_secretly(state, seat, card, ctx)
    state.phase = replace(phase, queue=phase.queue[1:], slots=(*before, Slot(shown, seat), *after))


def produce_of(box: Box, card: CardId, quaestor: bool) -> Amounts:
    return box.opes[card].quaestor if quaestor else box.opes[card].others


def _produce(box: Box, state: State, seat: Seat, card: CardId, quaestor: bool, ctx: Context) -> None:
    half = produce_of(box, card, quaestor)
    gained = receive(box, state, state.cities[seat], half)
    discard(box, state, card)
    ctx.log(Produced(seat, card, quaestor, gained, lost=shortfall(gained, half)))


def clear_deal(box: Box, state: State, phase: Picking) -> None:
    pile = state.piles[phase.deck]
    for card in (*(slot.card for slot in phase.slots if slot.card and slot.taker is None), *pile.aside):
        discard(box, state, card)
    pile.aside = []
    state.phase = phase.then
