"""Lists and applies each phase's actions, and plays on until someone has a real decision."""

from app.engine import Context, IllegalAction, NotYourTurn, Seat
from app.games.provincia_romana.model.actions import (
    SHOWS_A_HAND,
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
    Trade,
)
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.events import NoPileLeft
from app.games.provincia_romana.model.state import (
    Activating,
    Arming,
    Choosing,
    Discarding,
    Over,
    Picking,
    Playing,
    Searching,
    State,
    Threatened,
    awaited,
)
from app.games.provincia_romana.rules import building, cards, destruction, draft, fight, senate, upkeep
from app.games.provincia_romana.rules.rounds import move_on


def listed_actions(box: Box, state: State, seat: Seat) -> list[Action]:
    """Every action, but only examples of purchases, discards, orders of cards and further conspiracies."""
    city, phase = state.cities[seat], state.phase
    if seat not in awaited(phase):
        return []
    match phase:
        case Picking():
            return [Pick(place) for place in draft.free_slots(phase)]
        case Choosing():
            return [ChoosePile(deck) for deck in draft.open_piles(state)]
        case Playing():
            return [EndTurn(), *_plays(box, state, seat)]
        case Searching():
            return senate.ways_to_keep(state)
        case Discarding():
            return cards.some_discards(box, city)
        case Arming():
            return [Commit(token) for token in dict.fromkeys(city.tokens)]
        case Threatened():
            return destruction.answers(box, state, phase, seat)
        case _:
            return [EndTurn(), *map(Activate, upkeep.dormant(box, city))]


def _plays(box: Box, state: State, seat: Seat) -> list[Action]:
    city = state.cities[seat]
    plays = building.single_purchases(box, state, city)
    for card in dict.fromkeys(city.hand):
        if card in box.buildings:
            plays += building.ways_to_build(box, city, box.buildings[card])
        else:
            ways = senate.ways_to_play(box, state, seat, box.senate[card])
            # Every conspiracy has the same targets, which can be hundreds.
            is_repeat = ways and isinstance(ways[0], Conspire) and Conspire in map(type, plays)
            plays += ways[:1] if is_repeat else ways
    return plays


def play(box: Box, state: State, seat: Seat, action: Action, ctx: Context) -> None:
    carry_out(box, state, seat, action, ctx)
    if isinstance(action, SHOWS_A_HAND):
        ctx.disclose()
    run_on(box, state, ctx)


def carry_out(box: Box, state: State, seat: Seat, action: Action, ctx: Context) -> None:
    """Applies one action, but no automatic moves after it. Each branch checks before it changes anything."""
    phase = state.phase
    if seat not in awaited(phase):
        raise NotYourTurn
    match phase, action:
        case Picking(), Pick():
            draft.pick(box, state, phase, seat, action.slot, ctx)
        case Choosing(), ChoosePile():
            draft.choose_pile(box, state, phase, seat, action.deck, ctx)
        case Playing(), EndTurn():
            state.phase = Playing(phase.queue[1:], phase.last)
        case Playing(), Buy():
            building.buy(box, state, seat, action, ctx)
        case Playing(), Build():
            building.build(box, state, seat, action, ctx)
        case Playing(), Invoke() | Trade() | Bribe() | Extort() | Conspire():
            senate.play(box, state, phase, seat, action, ctx)
        case Searching(), Keep():
            senate.keep(state, phase, seat, action, ctx)
        case Discarding(), Discard():
            cards.discard_to_limit(box, state, phase, seat, action.cards, ctx)
        case Arming(), Commit():
            fight.commit(state, phase, seat, action.token)
        case Threatened(), Protect():
            destruction.protect(box, state, phase, seat, action.card, ctx)
        case Threatened(), GiveUp():
            destruction.give_up(box, state, phase, seat, action.building, ctx)
        case Activating(), Activate():
            upkeep.activate(box, state, seat, action.card, ctx)
        case Activating(), EndTurn():
            upkeep.collect_income(box, state, phase, seat, ctx)
        case _:
            raise IllegalAction("wrong_phase", "That cannot be done in this phase.")


def run_on(box: Box, state: State, ctx: Context) -> None:
    while not isinstance(phase := state.phase, Over):
        if not awaited(phase):
            move_on(box, state, ctx)
        elif isinstance(phase, Choosing) and not draft.open_piles(state):
            ctx.log(NoPileLeft(phase.queue[0]))
            state.phase = Choosing(phase.queue[1:])
        elif foregone := _foregone(box, state):
            carry_out(box, state, *foregone, ctx)
        else:
            return


def _foregone(box: Box, state: State) -> tuple[Seat, Action] | None:
    """A move that everyone can see is the only one. Nothing secret may decide who is asked."""
    phase = state.phase
    seat = awaited(phase)[0]
    city = state.cities[seat]
    match phase:
        case Picking() if (place := draft.sole_pick(phase)) is not None:
            return seat, Pick(place)
        case Choosing() if len(piles := draft.open_piles(state)) == 1:
            return seat, ChoosePile(piles[0])
        case Playing() if city.hand in ([], [box.figures.warehouse]) and not _plays(box, state, seat):
            return seat, EndTurn()
        case Searching(cards=1):
            return seat, senate.ways_to_keep(state)[0]
        case Threatened():
            for threat in phase.threats:
                if destruction.is_foregone(box, state, phase, threat):
                    return threat.seat, GiveUp(threat.buildings[0])
        case Activating() if not upkeep.dormant(box, city):
            return seat, EndTurn()
    return None
