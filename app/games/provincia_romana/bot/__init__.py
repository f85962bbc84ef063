"""The bots that need no search. They see what a player sees."""

from functools import partial
from random import Random
from statistics import fmean
from typing import TypeAlias

from app.engine import View, best_of
from app.games.provincia_romana.bot.valuation import Tastes, Valuation
from app.games.provincia_romana.components import CardId, Deck
from app.games.provincia_romana.game import ProvinciaRomana
from app.games.provincia_romana.model.actions import (
    Action,
    Activate,
    Bribe,
    Build,
    Buy,
    ChoosePile,
    Commit,
    Conspire,
    Discard,
    EndTurn,
    Extort,
    GiveUp,
    Invoke,
    Keep,
    Pick,
    Protect,
    SenateAction,
    Trade,
)
from app.games.provincia_romana.model.effects import Barter, Conspiracy, Gain
from app.games.provincia_romana.model.state import Discarding, Picking, Playing
from app.games.provincia_romana.rules import building, senate
from app.games.provincia_romana.rules.stock import times
from app.games.provincia_romana.views.prospects import Ready, Short
from app.games.provincia_romana.views.view import Private, Public

SeatView: TypeAlias = View[Public, Private, Action]

JITTER = 0.05
"""Chance adds up to this much prestige to a move's merit, which settles ties."""
CONSPIRACY_HARM = 4.0
PAUSES: dict[type, float] = {Pick: 0.4, Buy: 0.3, Discard: 0.2, Commit: 0.2, Activate: 0.4, EndTurn: 0.15}


def pause(action: Action) -> float:
    """Scales the delay, as a round has many small steps. It depends on the move's public type alone."""
    return PAUSES.get(type(action), 0.7)


def decide(tastes: Tastes, rules: ProvinciaRomana, view: SeatView, rng: Random) -> Action:
    """The move that most improves its position, one move at a time."""
    valuation, phase = Valuation(rules.box, view.public, view.private, tastes), view.public.phase
    actions = list(view.actions)
    if isinstance(phase, Discarding):
        return _discard(valuation)
    if isinstance(phase, Picking):
        merits = _of_picks(valuation, phase)
    else:
        actions += purchases(view)
        merits = [_of_move(valuation, view, action) for action in actions]
    # A bot misjudges what to take, but does not throw its goods away for nothing.
    return best_of(actions, merits, rng, jitter=JITTER if isinstance(phase, Playing) else tastes.jitter)


beginner = partial(decide, Tastes(jitter=6))
easy = partial(decide, Tastes(jitter=2))
normal = partial(decide, Tastes(jitter=JITTER, strength=0.45, goods=0.8, unbuilt=0.72, production=4.5))


def purchases(view: SeatView) -> list[Action]:
    """The purchases that complete a card's cost, if the seat may buy now."""
    prospects = view.private.prospects.values() if isinstance(view.public.phase, Playing) else ()
    return [short.offer.purchase for short in prospects if isinstance(short, Short) and short.offer]


def _of_picks(valuation: Valuation, deal: Picking) -> list[float]:
    """The merit of each free slot. A face-down card is estimated from the face-up ones."""
    if deal.deck == "opes":
        cards = [valuation.box.opes[slot.card] for slot in deal.slots if slot.card]
        is_quaestor = deal.chooser == valuation.private.seat
        shown = [valuation.of_exchange({}, card.quaestor if is_quaestor else card.others) for card in cards]
    else:
        shown = [_of_new_card(valuation, slot.card) for slot in deal.slots if slot.card]
    blind = 0.9 * fmean(shown)
    return [shown[at] if slot.card else blind for at, slot in enumerate(deal.slots) if slot.taker is None]


def _of_new_card(valuation: Valuation, card: CardId) -> float:
    if card in valuation.box.senate:
        return _of_senate_card(valuation, card)
    wishes = valuation.wishes_for([*valuation.private.hand, card])
    added = sum(wish.worth for wish in wishes) - sum(wish.worth for wish in valuation.wishes)
    return valuation.of_exchange({}, {}, wishes) + added * valuation.hope / 6


def _of_senate_card(valuation: Valuation, kind: CardId) -> float:
    card = valuation.box.senate[kind]
    match card.effect:
        case Barter(give, get):
            most = min(valuation.stock[good] // amount for good, amount in give.items())
            trades = (
                valuation.of_exchange(times(n, give), times(n, get)) for n in range(1, min(most, 6) + 1)
            )
            return max(0.0, max(trades, default=0)) + valuation.material
        case Conspiracy():
            gain = CONSPIRACY_HARM
        case effect:
            gain = valuation.of_effect(effect)
    return gain - card.cost.get("gold", 0) * valuation.gold - card.any_materials * valuation.material


def _discard(valuation: Valuation) -> Action:
    wishes = {wish.card: wish.worth for wish in valuation.wishes}

    def worth(card: CardId) -> float:
        return _of_senate_card(valuation, card) if card in valuation.box.senate else wishes.get(card, -9) / 3

    spare = [card for card in valuation.private.hand if card != valuation.box.figures.warehouse]
    return Discard(tuple(sorted(spare, key=worth)[: valuation.private.over_limit]))


def _of_move(valuation: Valuation, view: SeatView, action: Action) -> float:
    box = valuation.box
    match action:
        case Build():
            return _of_building(valuation, action)
        case Buy():
            return valuation.of_exchange(*building.bill(box, action)) - 0.2
        case Invoke() | Trade() | Bribe() | Extort() | Conspire():
            return _of_senate_play(valuation, view.public, action)
        case ChoosePile(deck):
            return _of_pile(valuation, deck)
        case Keep(card):
            return _of_new_card(valuation, card)
        case Commit(token):
            if token.colour == view.seat:
                return token.value
            return -token.value * (0.45 if _leads(view.public, token.colour) else 0.25)
        case Protect():
            return -2
        case GiveUp(standing):
            return -valuation.of_building(box.buildings[standing.card]) + standing.activated
        case Activate(card):
            return valuation.of_activation(box.buildings[card])
    return JITTER


def _of_building(valuation: Valuation, action: Build) -> float:
    card = valuation.box.buildings[action.card]
    others = list(valuation.wishes)
    built = others.pop([wish.card for wish in others].index(card.id))
    return built.worth + valuation.of_exchange(building.discounted(card.cost, action.discount), {}, others)


def _of_senate_play(valuation: Valuation, public: Public, action: SenateAction) -> float:
    card = valuation.box.senate[action.card]
    exchange = valuation.of_exchange(*senate.bill(card, action))
    if isinstance(action, Conspire):
        harm = valuation.box.buildings[action.building.card].prestige * 0.7
        return exchange + (harm if _leads(public, action.target) else harm / len(public.cities))
    if isinstance(action, Extort):
        target = public.cities[action.target]
        return exchange + (not target.perks.taxed) * valuation.taxes * valuation.gold / (
            len(public.cities) - 1
        )
    if isinstance(card.effect, Gain | Barter):
        return exchange - 0.1
    return exchange + valuation.of_effect(card.effect)


def _of_pile(valuation: Valuation, deck: Deck) -> float:
    """A pile's merit. Goods rank higher, and buildings lower, for each unaffordable building in hand."""
    unpaid = sum(not isinstance(valuation.private.prospects[wish.card], Ready) for wish in valuation.wishes)
    return {"opes": valuation.tastes.production + unpaid, "buildings": 3 - unpaid / 2, "senate": 1.6}[deck]


def _leads(public: Public, seat: int) -> bool:
    """Whether at most one city has more prestige."""
    return sum(city.prestige > public.cities[seat].prestige for city in public.cities) <= 1
