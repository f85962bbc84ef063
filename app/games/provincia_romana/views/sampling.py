"""Samples a full state that fits one seat's view, dealing the hidden cards and tokens at random."""

from random import Random

from app.engine import Seat, deal, shuffled, unseen
from app.games.provincia_romana.components import DECKS, CardId, Deck
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.state import Arming, City, Picking, Pile, Searching, Slot, State, Token
from app.games.provincia_romana.views.view import Private, Public


def sample_state(box: Box, public: Public, private: Private, rng: Random) -> State:
    seen = [*private.hand, *private.searching, *_face_up(public)]
    hidden = {deck: shuffled(unseen(box.cards(deck), seen), rng) for deck in DECKS}
    cities = [
        City(
            board=shown.board,
            stock=shown.stock.amounts(),
            penalties=shown.penalties,
            buildings=shown.buildings,
            favours=shown.favours,
            hand=list(private.hand) if seat == private.seat else _hand(box, public, seat, hidden),
            tokens=list(private.tokens),
            committed=private.committed,
        )
        for seat, shown in enumerate(public.cities)
    ]
    _deal_rivals_tokens(box, public, private, cities, rng)
    piles = {deck: _pile(public, private, deck, hidden[deck]) for deck in DECKS}
    return State(
        round=public.round,
        start=public.start,
        cities=cities,
        supply=dict(public.supply),
        piles=piles,
        left_out=sorted(hidden["buildings"]),
        fights=public.fights,
        course=public.course,
        phase=public.phase,
    )


def _face_up(public: Public) -> list[CardId]:
    slots = public.phase.slots if isinstance(public.phase, Picking) else ()
    return [
        *(slot.card for slot in slots if slot.card and slot.taker is None),
        *(standing.card for city in public.cities for standing in city.buildings),
        *(card for city in public.cities for card in city.favours),
    ]


def _hand(box: Box, public: Public, seat: Seat, hidden: dict[Deck, list[CardId]]) -> list[CardId]:
    city, warehouse = public.cities[seat], box.figures.warehouse
    known = [] if any(standing.card == warehouse for standing in city.buildings) else [warehouse]
    buildings = deal(hidden["buildings"], city.hand.buildings - len(known))
    return sorted(known + buildings + deal(hidden["senate"], city.hand.senate))


def _pile(public: Public, private: Private, deck: Deck, hidden: list[CardId]) -> Pile:
    shown, phase = public.piles[deck], public.phase
    aside = []
    if isinstance(phase, Picking) and phase.deck == deck:
        aside = deal(hidden, phase.slots.count(Slot(None, None)))
    elif isinstance(phase, Searching) and deck == "buildings":
        aside = list(private.searching) or deal(hidden, phase.cards)
    cards, discards = sorted(deal(hidden, shown.cards)), sorted(deal(hidden, shown.discards))
    return Pile(top=[], cards=cards, aside=aside, discards=discards, markers=shown.markers)


def _deal_rivals_tokens(box: Box, public: Public, private: Private, cities: list[City], rng: Random) -> None:
    played = [token for fight in public.fights for token in fight.tokens]
    own = [Token(seat, box.figures.tokens.own) for seat in range(len(cities))]
    # Until a token like it has been played, a rival's own token is certain to be with them.
    certain = [token for token in own if token.colour != private.seat and token not in played]
    seen = [*played, *certain, *private.tokens, private.committed]
    hidden = shuffled(unseen([*own, *box.common_tokens(len(cities))], seen), rng)
    held = 1 + len(box.figures.tokens.common) - len(public.fights)
    for seat, city in enumerate(cities):
        if seat != private.seat:
            tokens = [token for token in certain if token.colour == seat]
            tokens += deal(hidden, held - len(tokens))
            has_chosen = isinstance(public.phase, Arming) and seat not in public.phase.waiting
            city.committed = tokens.pop(rng.randrange(held)) if has_chosen else None
            city.tokens = sorted(tokens)
